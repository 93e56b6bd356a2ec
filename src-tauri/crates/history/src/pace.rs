//! Where the time of one game went, in as much detail as is kept for every game.

use std::collections::BTreeMap;

use minesweeper_engine::{TimeParts, TimeSpent};
use minesweeper_solver::Stage;
use serde::{Deserialize, Serialize};

/// The parts of a game's time, and its stalls by the pattern that was overlooked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub(crate) time: TimeParts,
    pub(crate) stalls: Vec<Stalls>,
}

/// The stalls of one game that have the same pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub(crate) struct Stalls {
    /// `None` where no cell was provably safe.
    pub(crate) stage: Option<Stage>,
    pub(crate) count: u32,
    pub(crate) total_ms: u32,
    pub(crate) longest_ms: u32,
    /// The index of the click that ended the longest.
    pub(crate) longest_move: usize,
}

/// The names of the fields would take more room than their values.
type Packed = (Option<Stage>, u32, u32, u32, usize);

impl From<Packed> for Stalls {
    fn from((stage, count, total_ms, longest_ms, longest_move): Packed) -> Self {
        Self { stage, count, total_ms, longest_ms, longest_move }
    }
}

impl From<Stalls> for Packed {
    fn from(stalls: Stalls) -> Self {
        (stalls.stage, stalls.count, stalls.total_ms, stalls.longest_ms, stalls.longest_move)
    }
}

/// A shorter stall is not worth a drill.
const SHORTEST_DRILL_MS: u32 = 1500;

impl Pace {
    /// Sums up `spent`.
    pub fn of(spent: &TimeSpent) -> Self {
        let mut by_stage = BTreeMap::new();
        for stall in &spent.stalls {
            let stage = stall.missed.map(|missed| missed.stage);
            let sum = by_stage.entry(stage).or_insert(Stalls { stage, ..Stalls::default() });
            (sum.count, sum.total_ms) = (sum.count + 1, sum.total_ms + stall.ms);
            if stall.ms > sum.longest_ms {
                (sum.longest_ms, sum.longest_move) = (stall.ms, stall.move_index);
            }
        }
        Self { time: spent.time, stalls: by_stage.into_values().collect() }
    }

    /// How long the stalls at each pattern took together, and how many they were.
    pub fn stalls_by_stage(&self) -> impl Iterator<Item = (Stage, u32, u32)> {
        self.stalls.iter().filter_map(|stalls| Some((stalls.stage?, stalls.total_ms, stalls.count)))
    }

    /// The moves before which a position is worth practising: the longest stall of each pattern.
    pub fn drills(&self) -> impl Iterator<Item = usize> {
        let long = self.stalls.iter().filter(|stalls| stalls.longest_ms >= SHORTEST_DRILL_MS);
        long.filter(|stalls| stalls.stage.is_some()).map(|stalls| stalls.longest_move)
    }
}
