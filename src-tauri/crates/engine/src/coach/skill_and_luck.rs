use serde::Serialize;

use crate::{Judged, Verdict};

/// A review added up: how many moves were sound, and how lucky the guesses were.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SkillAndLuck {
    /// Moves that opened a cell, except the first click and those past the solver's limit.
    pub judged: usize,
    /// Moves that could not have hit a mine.
    pub proven: usize,
    /// Moves that were no [mistake](Judged::is_mistake). Skill is their share of the judged ones.
    pub sound: usize,
    /// Forced and needless guesses. A blunder is not a guess.
    pub guesses: usize,
    /// The chance of surviving all the guesses that the rules left to chance. It is 1 without any.
    pub survival: f64,
}

impl SkillAndLuck {
    /// Adds up the moves of a [review](crate::review()).
    pub fn of(moves: &[Judged]) -> Self {
        let mut sum = Self { judged: 0, proven: 0, sound: 0, guesses: 0, survival: 1.0 };
        for judged in moves {
            match judged.verdict {
                None | Some(Verdict::First | Verdict::Unknown) => continue,
                Some(Verdict::Proven) => sum.proven += 1,
                Some(Verdict::Blunder) => {}
                Some(Verdict::Forced | Verdict::Needless) => {
                    sum.guesses += 1;
                    sum.survival *= 1.0 - judged.risk.filter(|_| !judged.ruled).unwrap_or(0.0);
                }
            }
            sum.judged += 1;
            sum.sound += usize::from(!judged.is_mistake());
        }
        sum
    }
}
