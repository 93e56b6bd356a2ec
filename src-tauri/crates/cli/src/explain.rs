//! Prints a proof as English sentences.

use std::io::{self, Write};

use minesweeper_board::Cell;
use minesweeper_solver::{Arithmetic, Case, Ending, Step, Sum, Technique};

use crate::output::cell_list;

pub(crate) fn write_proof(out: &mut impl Write, proof: &[Step]) -> io::Result<()> {
    for (number, step) in (1..).zip(proof) {
        let stage = serde_json::json!(step.stage);
        write!(out, "{number}. Pattern {}. ", stage.as_str().unwrap_or_default())?;
        match &step.sum {
            Some(sum) if step.technique > Technique::Pair => write_sum(out, step, sum)?,
            _ => {
                writeln!(out, "{}", premise(step))?;
                step.cases.iter().try_for_each(|case| write_case(out, case, 1))?;
            }
        }
        let found = [("a mine at", &step.mine_cells), ("no mine at", &step.safe_cells)];
        let found = found.iter().filter(|(_, cells)| !cells.is_empty());
        let found: Vec<String> =
            found.map(|(what, cells)| format!("{what} {}", cell_list(cells))).collect();
        writeln!(out, "   So there is {}.", found.join(", and "))?;
    }
    Ok(())
}

fn premise(Step { technique, clues, needs, arithmetic, mine_cells, .. }: &Step) -> String {
    match (technique, arithmetic) {
        (_, Some(sums)) if clues.is_empty() => format!("Mines left: {}.", sums.mines_left),
        (_, Some(sums)) => {
            format!("By the numbers at {}: {}.", cell_list(clues), describe_arithmetic(sums))
        }
        (Technique::Single, _) if mine_cells.is_empty() => {
            format!("The number at {} has all its mines.", clues[0])
        }
        (Technique::Single, _) => {
            format!("The number at {} needs every covered cell that it has left.", clues[0])
        }
        (Technique::Pair, _) => format!(
            "The number at {} still needs {}, and has room for {} apart from the cells that it shares \
             with {}, which needs {}.",
            clues[0],
            needs[0],
            mine_cells.len(),
            clues[1],
            needs[1]
        ),
        _ => format!("Take the numbers at {} together.", cell_list(clues)),
    }
}

fn write_sum(out: &mut impl Write, step: &Step, sum: &Sum) -> io::Result<()> {
    let side = |clues: &[Cell], has_total: bool| {
        let own = step.clues.iter().zip(&step.needs).filter(|(clue, _)| clues.contains(clue));
        let mut terms: Vec<_> =
            own.map(|(clue, &need)| (clue.to_string(), i32::from(need))).collect();
        let total = step.arithmetic.filter(|_| has_total);
        terms.extend(total.map(|sums| ("the whole board".to_owned(), sums.mines_left)));
        let needs: i32 = terms.iter().map(|(_, need)| need).sum();
        let terms: Vec<_> = terms.iter().map(|(name, need)| format!("{need} for {name}")).collect();
        (needs, if terms.is_empty() { "none".to_owned() } else { terms.join(" + ") })
    };
    let (more, first) = side(&sum.minus, sum.total < 0);
    let (fewer, second) = side(&sum.plus, sum.total > 0);
    writeln!(out, "Compare two groups by the mines that they still need.")?;
    writeln!(out, "   First: {more} ({first}).\n   Second: {fewer} ({second}).")?;
    writeln!(
        out,
        "   The first gets {} more only if every cell that counts more for it is a mine, and every \
         cell that counts more for the second is safe.",
        more - fewer
    )
}

fn write_case(out: &mut impl Write, case: &Case, depth: usize) -> io::Result<()> {
    let indent = "   ".repeat(depth);
    let value = |mine| if mine { "a mine" } else { "no mine" };
    writeln!(out, "{indent}Suppose there is {} at {}.", value(case.mine), case.cell)?;
    for consequence in &case.consequences {
        writeln!(
            out,
            "{indent}Then the number at {} puts {} at {}.",
            consequence.clue,
            value(consequence.mine),
            cell_list(&consequence.cells)
        )?;
    }
    match &case.ending {
        Ending::TooMany { clue } => {
            writeln!(out, "{indent}But the number at {clue} then has too many mines.")
        }
        Ending::TooFew { clue } => {
            writeln!(out, "{indent}But the number at {clue} then has no room for its mines.")
        }
        Ending::Total { arithmetic } => {
            writeln!(out, "{indent}But that cannot add up: {}.", describe_arithmetic(arithmetic))
        }
        Ending::Split { cases } => {
            cases.iter().try_for_each(|case| write_case(out, case, depth + 1))
        }
    }
}

fn describe_arithmetic(
    Arithmetic { mines_left, least, most, elsewhere, .. }: &Arithmetic,
) -> String {
    format!("mines left {mines_left}, the numbers take {least} to {most}, other cells {elsewhere}")
}
