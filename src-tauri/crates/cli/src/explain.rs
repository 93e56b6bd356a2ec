//! Puts what the coach finds into English.

use std::io::{self, Write};

use minesweeper_board::Cell;
use minesweeper_engine::{Lesson, Saving};
use minesweeper_solver::{Arithmetic, Stage, Step, Sum, Technique, Ways};

use crate::output::{cell_list, name_of, seconds};

pub(crate) fn pattern_name(stage: Stage, reduces_to: Option<Stage>) -> String {
    match reduces_to {
        Some(pattern) => format!("{} to {}", name_of(stage), name_of(pattern)),
        None => name_of(stage),
    }
}

pub(crate) fn describe_lesson(lesson: &Lesson) -> String {
    let saved = |how, Saving { clicks, ms, .. }| {
        format!("{how} would have saved {clicks} clicks and {}", seconds(ms))
    };
    match *lesson {
        Lesson::Mistake { moment, count } => {
            let pattern =
                moment.stage.map(|it| format!(", {}", pattern_name(it, moment.reduces_to)));
            format!("{} ({count} in all){}", name_of(moment.kind), pattern.unwrap_or_default())
        }
        Lesson::Stalls { stage, reduces_to, count, ms } => {
            let pattern = stage.map_or("one number".to_owned(), |it| pattern_name(it, reduces_to));
            format!("stalls at {pattern} ({count} in all) cost {}", seconds(ms))
        }
        Lesson::Chording(saving) => saved("chording", saving),
        Lesson::FewerFlags(saving) => saved("fewer flags", saving),
        Lesson::WastedClicks(saving) => saved("fewer wasted clicks", saving),
        Lesson::Pace(round) => format!(
            "{} takes {:.2} 3BV/s on this board, against your {:.2}",
            seconds(round.target_ms),
            round.needed_speed,
            round.speed
        ),
    }
}

pub(crate) fn write_proof(out: &mut impl Write, proof: &[Step]) -> io::Result<()> {
    for (number, step) in (1..).zip(proof) {
        write!(out, "{number}. Pattern {}. ", pattern_name(step.stage, step.reduces_to))?;
        match (&step.ways, &step.sum) {
            (None, Some(sum)) if step.technique > Technique::Pair => write_sum(out, step, sum)?,
            (ways, _) => {
                writeln!(out, "{}", premise(step))?;
                ways.iter().try_for_each(|ways| write_ways(out, ways))?;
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
        (_, Some(Arithmetic { mines_left, .. })) => format!(
            "Take the numbers at {} together with the mines left, which are {mines_left}.",
            cell_list(clues)
        ),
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

fn write_ways(out: &mut impl Write, Ways { groups, mines, count, .. }: &Ways) -> io::Result<()> {
    let Some(listed) = mines else {
        return writeln!(out, "   They can be met in {count} ways, which are too many to list.");
    };
    writeln!(out, "   These are all the ways to meet them, as the mines in each group of cells:")?;
    for (index, cells) in groups.iter().enumerate() {
        let counts: String = listed.iter().map(|way| format!("{:>3}", way[index])).collect();
        writeln!(out, "   {counts}  in {}", cell_list(cells))?;
    }
    Ok(())
}
