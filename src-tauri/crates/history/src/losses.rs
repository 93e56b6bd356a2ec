//! What a player's losses come from, and how many of them could have been avoided.

use std::collections::BTreeMap;

use minesweeper_engine::LossCause;
use serde::Serialize;

use crate::Summary;

/// Some lost games, counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LossTally {
    /// Those lost by a guess for a first opening. They are in no other count.
    pub sought_opening: usize,
    /// All the others.
    pub losses: usize,
    /// Those of them that came from a needless guess, a provable mine or a wrong flag.
    pub avoidable: usize,
    /// Each cause that occurs, with its count.
    pub causes: BTreeMap<LossCause, usize>,
}

impl LossTally {
    /// Counts `game` if it was lost.
    pub fn add(&mut self, game: &Summary) {
        match game.cause {
            None => {}
            Some(_) if game.sought_opening => self.sought_opening += 1,
            Some(cause) => {
                self.losses += 1;
                self.avoidable += usize::from(is_avoidable(cause));
                *self.causes.entry(cause).or_default() += 1;
            }
        }
    }
}

pub(crate) fn is_avoidable(cause: LossCause) -> bool {
    matches!(cause, LossCause::NeedlessGuess | LossCause::ProvableMine | LossCause::WrongFlag)
}
