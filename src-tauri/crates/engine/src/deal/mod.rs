//! Lays the mines for a first click.

mod candidate;
mod no_guess;
mod repair;
mod row;
mod steps;

use minesweeper_board::{Cell, CellError, Grid};
use minesweeper_solver::Watch;
use rand::seq::SliceRandom;
use serde::Serialize;

use crate::field::Field;
use crate::{Deal, Grade, Layout, Seed, Setup};
use no_guess::Dealer;
use row::{LongRow, Row};

/// A freshly dealt board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dealt {
    /// Where the mines are.
    pub layout: Layout,
    /// For a no-guess board, the hardest step that it needs.
    pub grade: Option<Grade>,
    /// Whether it was drawn evenly from all boards that keep the deal's promise. Only a no-guess
    /// board that had to be repaired was not.
    pub uniform: bool,
}

/// Why there is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum DealError {
    #[error(
        "found no no-guess board{} for this size, mine count and first click: try {}",
        if grade.is_some() { " of that grade" } else { "" },
        if grade.is_some() { "any grade, or another mine count" } else { "fewer mines, or another first cell" }
    )]
    CannotDeal { grade: Option<Grade> },
    #[error("cancelled")]
    Cancelled,
    #[error(transparent)]
    #[serde(untagged)]
    Cell(#[from] CellError),
}

/// Lays the mines of `setup` for a first click on `start`.
///
/// Every board that keeps the deal's promise is equally likely, unless [`Dealt::uniform`] says
/// otherwise. A preset level is always uniform, but never gets a board that the first click wins.
///
/// ```
/// use minesweeper_board::Cell;
/// use minesweeper_engine::{Deal, Grade, Level, Seed, Setup, deal};
/// use minesweeper_solver::Watch;
///
/// let setup = Setup::of_level(Level::Expert, Deal::NoGuess).graded(Some(Grade::Medium));
/// let dealt = deal(setup, Cell::new(0, 0), Seed::from_text("a"), &Watch::new())?;
/// assert_eq!((dealt.grade, dealt.uniform), (Some(Grade::Medium), true));
/// assert_eq!(dealt.layout.number(Cell::new(0, 0)), Some(0));
/// # Ok::<(), minesweeper_engine::DealError>(())
/// ```
pub fn deal(setup: Setup, start: Cell, seed: Seed, watch: &Watch) -> Result<Dealt, DealError> {
    let size = setup.size();
    size.cell(start.row, start.col)?;
    let mut dice = seed.dice();
    let mut places = Vec::with_capacity(size.area());
    let free = size.cells().filter(|&cell| !setup.deal().spares(cell, start));
    free.for_each(|cell| places.push(cell));
    match setup.deal() {
        Deal::NoGuess if size.width() <= u64::WIDTH => {
            Dealer::<u64>::new(setup, start, places, dice, watch).deal()
        }
        Deal::NoGuess => Dealer::<LongRow>::new(setup, start, places, dice, watch).deal(),
        _ => loop {
            let mut mined = Grid::filled(size, false);
            let (mines, _) = places.partial_shuffle(&mut dice, setup.mines());
            mines.iter().for_each(|&mine| mined[mine] = true);
            let layout = Layout::from_grid(mined);
            if !is_ruled_out(setup, &layout, start) {
                return Ok(Dealt { layout, grade: None, uniform: true });
            }
        },
    }
}

/// A best time on a preset level must not come from a single click.
fn is_ruled_out(setup: Setup, layout: &Layout, start: Cell) -> bool {
    setup.level().is_some() && Field::is_won_by(layout, start)
}
