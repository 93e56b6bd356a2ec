//! Exact Minesweeper deductions and probabilities. The solver sees only [`Clues`], so it cannot
//! cheat: the crate that knows where mines are depends on this one.
//!
//! ```
//! use minesweeper_board::{Cell, Clues};
//! use minesweeper_solver::{Watch, analyse};
//!
//! let analysis = analyse(&Clues::parse(&["01..", "01.."], 1)?, &Watch::new())?;
//! assert_eq!(analysis.probability(Cell::new(0, 2)), Some(0.5));
//! // The only mine is beside the ones, so the last column is safe.
//! assert!(analysis.safe_cells().eq([Cell::new(0, 3), Cell::new(1, 3)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Clues`]: minesweeper_board::Clues

mod analysis;
mod count;
mod error;
mod follow;
mod guess;
mod position;
mod premises;
mod proof;
mod rule;
mod sealed;
mod stakes;
mod watch;

pub use analysis::{Analysis, analyse};
pub use count::{Counter, Settled};
pub use error::SolveError;
pub use follow::Follower;
pub use guess::{Guess, Reason};
pub use premises::{Conclusions, Premises};
pub use proof::{
    Arithmetic, NamedStep, Pattern, PatternName, Stage, Step, Sum, Technique, Ways, prove,
    prove_cells,
};
pub use rule::{Puzzle, Rule};
pub use stakes::Stakes;
pub use watch::Watch;
