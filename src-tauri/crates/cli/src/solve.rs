use std::io::{self, Write};
use std::path::PathBuf;

use minesweeper_board::{Cell, Grid};
use minesweeper_engine::{Sketch, Solution as Solved, Square};
use minesweeper_formats::FormatError;
use minesweeper_solver::{Guess, Reason, Step, Watch};
use serde::Serialize;

use crate::board_args::row_and_col;
use crate::explain::write_proof;
use crate::failure::Failure;
use crate::output::{Answer, Output, cell_list, counted, percent};
use crate::positions::{self, Found};

/// Find the safe cells, the mines and every cell's probability
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    echo '{\"mines\": 1, \"rows\": [\"01..\", \"01..\"]}' | minesweeper-cli solve -")]
pub(crate) struct Args {
    /// A position (a screenshot, a typed grid, .mine, .board or a link), or lines of {"mines",
    /// "rows"} with `.` for a covered cell and 0-8 for an open one. `-` is standard input, answered
    /// line by line
    file: PathBuf,
    /// The mine total, in place of the position's own. With neither, there are no probabilities
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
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
    probability: Option<Grid<Option<f64>>>,
    safe_cells: Vec<Cell>,
    mine_cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Vec<Step>>,
    /// This is left out without `--guess`, and is `null` if there is nothing to advise.
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<Option<Cell>>,
    #[serde(skip)]
    best_guess: Option<Guess>,
    #[serde(skip)]
    asked: Option<Cell>,
    #[serde(skip)]
    sketch: Sketch,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    positions::answer_each(&args.file, output, |found| solve(found, args))
}

fn solve(Found { content, doubtful, .. }: Found, args: &Args) -> Result<Solution, Failure> {
    if !doubtful.is_empty() {
        let message = format!(
            "these cells may be misread: {}; `read` prints the position, to correct and then solve",
            cell_list(&doubtful)
        );
        return Err(Failure::new("doubtful-picture", message).with("cells", doubtful));
    }
    let mut sketch = content.sketch().ok_or(FormatError::NotAPosition)?;
    let watch = Watch::new();
    sketch.mines = args.mines.or(sketch.mines);
    let Solved { safe_cells, mine_cells, odds, best_guess } =
        sketch.solution(args.guess, &watch)?;
    let next_cell = best_guess.map(|guess| guess.cell).or(safe_cells.first().copied());
    let asked = args.cell.map(|(row, col)| sketch.squares.size().cell(row, col)).transpose()?;
    Ok(Solution {
        asked,
        guess: args.guess.then_some(next_cell),
        best_guess,
        probability: odds,
        safe_cells,
        mine_cells,
        proof: args.explain.then(|| sketch.proof(asked, &watch)).transpose()?,
        sketch,
    })
}

impl Solution {
    /// The reader of pasted text takes this table back, so its form is fixed.
    fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let size = self.sketch.squares.size();
        match self.sketch.total() {
            Some(mines) => {
                let mines = counted(mines, "mine", "mines");
                writeln!(out, "{size}, {mines}: S safe, * mine, or the chance of a mine")?
            }
            None => writeln!(out, "{size}, mines unknown: S safe, * mine, ? either")?,
        }
        write!(out, "    ")?;
        (0..size.width()).try_for_each(|col| write!(out, "{col:>4}"))?;
        for (cell, square) in self.sketch.squares.iter() {
            if cell.col == 0 {
                write!(out, "\n{:>3}|", cell.row)?;
            }
            let text = match (square, self.probability.as_ref().and_then(|odds| odds[cell])) {
                (Square::Open(0), _) => ".".to_owned(),
                (Square::Open(_) | Square::Beyond, _) => square.symbol().to_string(),
                _ if self.safe_cells.binary_search(&cell).is_ok() => "S".to_owned(),
                _ if self.mine_cells.binary_search(&cell).is_ok() => "*".to_owned(),
                (_, Some(chance)) => format!("{:.0}%", (chance * 100.0).clamp(1.0, 99.0)),
                (_, None) => "?".to_owned(),
            };
            write!(out, "{text:>4}")?;
        }
        writeln!(out)
    }
}

impl Answer for Solution {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_table(out)?;
        writeln!(out, "Safe: {}", cell_list(&self.safe_cells))?;
        writeln!(out, "Mines: {}", cell_list(&self.mine_cells))?;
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
            (None, Some(None)) if self.probability.is_none() => {
                writeln!(out, "Guess: none without a mine total")?
            }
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
