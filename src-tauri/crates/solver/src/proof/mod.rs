//! Finds the easiest proof that some cell is safe.
//!
//! The search takes ever harder steps that prove mines, until one proves a cell safe. It then
//! drops every step and every clue that the conclusion can do without.

mod cases;
mod facts;
mod link;
mod outline;
mod pattern;
mod search;
mod step;

use minesweeper_board::{Cell, Clues};

use crate::{SolveError, Watch, analyse};
pub use step::{Arithmetic, Case, Consequence, Ending, Pattern, PatternName, Step, Technique};

/// The easiest proof of a safe cell, or no step at all if no cell is provably safe.
///
/// Those of `flags` that are provably mines are taken as settled, and the rest ignored. Among
/// equally easy proofs, the one closest to `near` is chosen.
///
/// # Errors
/// - [`SolveError::ImpossibleNumber`] or [`SolveError::ImpossibleTotal`] if no layout fits.
/// - [`SolveError::TooComplex`] if the position or its proof is past the solver's limit.
/// - [`SolveError::Cancelled`] if `watch` is cancelled.
///
/// # Panics
/// May panic if a flag is off the board.
///
/// # Examples
/// ```
/// use minesweeper_board::{Cell, Clues};
/// use minesweeper_solver::{Technique, Watch, prove};
///
/// let proof = prove(&Clues::parse(&["....", "11.."], 2)?, &[], None, &Watch::new())?;
/// assert_eq!(proof[0].technique, Technique::Pair);
/// assert_eq!(proof[0].safe_cells, [Cell::new(0, 2), Cell::new(1, 2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prove(
    clues: &Clues,
    flags: &[Cell],
    near: Option<Cell>,
    watch: &Watch,
) -> Result<Vec<Step>, SolveError> {
    let analysis = analyse(clues, watch)?;
    if analysis.safe_cells().next().is_none() {
        return Ok(Vec::new());
    }
    let mut facts = facts::Facts::new(clues, watch);
    for &flag in flags {
        if analysis.probability(flag) == Some(1.0) && facts.is_undecided(flag) {
            facts.settle(flag, true);
        }
    }
    let given = facts.checkpoint();
    let mut outline = search::find(&mut facts, &analysis, near)?;
    facts.undo(given);
    outline.trim(&mut facts)?;
    outline.to_steps(&mut facts)
}
