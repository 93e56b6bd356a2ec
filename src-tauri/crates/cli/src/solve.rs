use std::io::{self, Write};
use std::path::PathBuf;

use minesweeper_board::{Cell, Clues, Grid};
use minesweeper_solver::{Guess, Reason, Step, Watch, analyse, prove, prove_cells};
use serde::Serialize;

use crate::board_args::row_and_col;
use crate::explain::write_proof;
use crate::failure::Failure;
use crate::output::{Answer, Output, cell_list, percent};
use crate::positions::Positions;

/// Find the safe cells, the mines and every cell's probability
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    echo '{\"mines\": 1, \"rows\": [\"01..\", \"01..\"]}' | minesweeper-cli solve -")]
pub(crate) struct Args {
    /// A .mine position, or lines of {"mines", "rows"} with `.` for a covered cell and 0-8 for an
    /// open one. `-` is standard input, answered line by line
    file: PathBuf,
    /// Add the easiest proof of a safe cell
    #[arg(long)]
    explain: bool,
    /// Prove this one cell instead, safe or a mine. The proof is empty if it is neither
    #[arg(long, value_name = "ROW,COL", requires = "explain", allow_hyphen_values = true)]
    #[arg(value_parser = row_and_col)]
    cell: Option<(i64, i64)>,
    /// Add the cell to open next: a safe one, or else the guess that promises the most wins
    #[arg(long)]
    guess: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Solution {
    probability: Grid<Option<f64>>,
    safe_cells: Vec<Cell>,
    mine_cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Vec<Step>>,
    /// This is left out without `--guess`, and is `null` if every covered cell is a mine.
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<Option<Cell>>,
    #[serde(skip)]
    best_guess: Option<Guess>,
    #[serde(skip)]
    asked: Option<Cell>,
    #[serde(skip)]
    clues: Clues,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    let name = args.file.display();
    let mut positions = match Positions::open(&args.file) {
        Ok(positions) => positions,
        Err(error) => return output.fail(&Failure::new("cannot-read", error).prefixed(name)),
    };
    while let Some(position) = positions.next() {
        let at_line = |failure: Failure| failure.prefixed(format!("line {}", positions.line));
        let solution = position.and_then(|clues| solve(clues, args).map_err(at_line));
        output.print(solution.map_err(|failure| failure.prefixed(&name)))?;
        if let Some(total) = positions.total_bytes {
            output.progress(positions.bytes_read, total);
        }
        if positions.may_block() {
            output.flush()?;
        }
    }
    Ok(())
}

fn solve(clues: Clues, args: &Args) -> Result<Solution, Failure> {
    let watch = Watch::new();
    let analysis = analyse(&clues, &watch)?;
    let best_guess = if args.guess { analysis.best_guess(&watch)? } else { None };
    let next_cell = || best_guess.map(|guess| guess.cell).or_else(|| analysis.safe_cells().next());
    let asked = args.cell.map(|(row, col)| clues.size().cell(row, col)).transpose()?;
    let explain = || match asked {
        Some(cell) => prove_cells(&clues, &[], &[cell], &watch),
        None => prove(&clues, &[], None, &watch),
    };
    Ok(Solution {
        asked,
        guess: args.guess.then(next_cell),
        best_guess,
        probability: analysis.probabilities(),
        safe_cells: analysis.safe_cells().collect(),
        mine_cells: analysis.mine_cells().collect(),
        proof: args.explain.then(explain).transpose()?,
        clues,
    })
}

impl Answer for Solution {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let size = self.clues.size();
        writeln!(
            out,
            "{size}, {} mines: S safe, * mine, or the chance of a mine",
            self.clues.mines
        )?;
        write!(out, "    ")?;
        (0..size.width()).try_for_each(|col| write!(out, "{col:>4}"))?;
        for (cell, chance) in self.probability.iter() {
            if cell.col == 0 {
                write!(out, "\n{:>3}|", cell.row)?;
            }
            let text = match (self.clues.numbers[cell], chance.unwrap_or_default()) {
                (Some(0), _) => ".".to_owned(),
                (Some(number), _) => number.to_string(),
                (None, 0.0) => "S".to_owned(),
                (None, 1.0) => "*".to_owned(),
                (None, chance) => format!("{:.0}%", (chance * 100.0).clamp(1.0, 99.0)),
            };
            write!(out, "{text:>4}")?;
        }
        writeln!(
            out,
            "\nSafe: {}\nMines: {}",
            cell_list(&self.safe_cells),
            cell_list(&self.mine_cells)
        )?;
        match (self.proof.as_deref(), self.asked) {
            (Some([]), Some(cell)) => {
                writeln!(out, "{cell} is neither provably safe nor provably a mine.")?
            }
            (Some([]), None) => writeln!(out, "No cell is provably safe.")?,
            (Some(proof), _) => write_proof(out, proof)?,
            (None, _) => {}
        }
        match (self.best_guess, self.guess) {
            (Some(guess), _) => writeln!(out, "Guess: {}", describe(guess))?,
            (None, Some(Some(cell))) => writeln!(out, "Guess: none needed, {cell} is safe")?,
            (None, Some(None)) => writeln!(out, "Guess: none, only mines are left")?,
            (None, None) => {}
        }
        writeln!(out)
    }
}

fn describe(Guess { cell, risk, reason, .. }: Guess) -> String {
    let why = match reason {
        Reason::Endgame { win_chance, .. } => {
            format!(", perfect play wins {}", percent(win_chance))
        }
        Reason::Outlook { progress, .. } => {
            format!(", leads to a safe cell {} of the time", percent(progress))
        }
        Reason::Unavoidable => ", a risk that cannot be avoided".to_owned(),
        _ => String::new(),
    };
    format!("{cell}, {} safe{why}", percent(1.0 - risk))
}
