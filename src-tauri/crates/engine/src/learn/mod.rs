//! Makes what the ladder of Learn needs: drills, whole boards, and the verdict on an answer. Every
//! position comes from a simulated game on a random board.

mod answer;
mod boards;
mod drills;
mod guesses;
mod layouts;
mod pupil;

use minesweeper_solver::Stage;
use serde::{Deserialize, Serialize};

pub use answer::Answer;
pub use boards::PracticeBoard;

/// One stage of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Rung {
    /// Picking the best cell where none is safe.
    Guessing,
    /// Clearing a patch in the fewest clicks.
    Efficiency,
    /// A kind of step.
    #[serde(untagged)]
    Pattern(Stage),
}

impl Rung {
    /// All of them, in the order in which they are learnt.
    pub fn all() -> impl Iterator<Item = Self> {
        use Stage::*;
        let stages = [
            Full,
            Satisfied,
            OneOne,
            OneTwo,
            OneTwoOne,
            OneTwoTwoOne,
            Reduction,
            Hole,
            Triangle,
            Corner,
            Chain,
            Count,
        ];
        stages.into_iter().map(Self::Pattern).chain([Self::Guessing, Self::Efficiency])
    }
}

/// How much else is on the board of a drill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Scale {
    /// Little more than the pattern.
    #[default]
    Small,
    /// As much as a phone shows whole.
    Busy,
}
