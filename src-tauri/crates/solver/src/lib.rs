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
pub use error::SolveError;
pub use guess::{Guess, Reason};
pub use proof::{
    Arithmetic, Case, Consequence, Ending, Pattern, PatternName, Stage, Step, Sum, Technique,
    prove, prove_cells,
};
pub use watch::Watch;

use count::Counter;
use rule::{Puzzle, Rule};

/// Internals that the engine's review needs for speed. They are not a stable interface.
#[doc(hidden)]
pub mod for_review {
    pub use crate::follow::Follower;
    pub use crate::stakes::Stakes;
}

/// Internals with which the engine analyses partial positions. They are not a stable interface.
#[doc(hidden)]
pub mod for_sketches {
    pub use crate::premises::{Conclusions, Premises};
}

/// Internals with which the engine finds drills quickly. They are not a stable interface.
#[doc(hidden)]
pub mod for_drills {
    pub use crate::proof::{NamedStep, earliest_named_step};
}

/// Internals that the engine's dealer needs for speed. They are not a stable interface.
#[doc(hidden)]
pub mod for_dealer {
    pub use crate::count::{Counter, Settled};
    pub use crate::rule::{Puzzle, Rule};
}
