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
    pub(crate) reduces_to: Option<Stage>,
    pub(crate) count: u32,
    pub(crate) total_ms: u32,
    pub(crate) longest_ms: u32,
    /// The index of the click that ended the longest.
    pub(crate) longest_move: usize,
}

/// The names of the fields would take more room than their values.
type Packed = (Option<Stage>, Option<Stage>, u32, u32, u32, usize);

impl From<Packed> for Stalls {
    fn from((stage, reduces_to, count, total_ms, longest_ms, longest_move): Packed) -> Self {
        Self { stage, reduces_to, count, total_ms, longest_ms, longest_move }
    }
}

impl From<Stalls> for Packed {
    fn from(
        Stalls { stage, reduces_to, count, total_ms, longest_ms, longest_move }: Stalls,
    ) -> Self {
        (stage, reduces_to, count, total_ms, longest_ms, longest_move)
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
            let reduces_to = stall.missed.and_then(|missed| missed.reduces_to);
            let none = Stalls { stage, reduces_to, ..Stalls::default() };
            let sum = by_stage.entry((stage, reduces_to)).or_insert(none);
            (sum.count, sum.total_ms) = (sum.count + 1, sum.total_ms + stall.ms);
            if stall.ms > sum.longest_ms {
                (sum.longest_ms, sum.longest_move) = (stall.ms, stall.move_index);
            }
        }
        Self { time: spent.time, stalls: by_stage.into_values().collect() }
    }

    /// Each stage with what it reduces to, how long the stalls at it took together, and how many they were.
    pub fn stalls_by_pattern(&self) -> impl Iterator<Item = (Stage, Option<Stage>, u32, u32)> {
        self.stalls.iter().filter_map(|it| Some((it.stage?, it.reduces_to, it.total_ms, it.count)))
    }

    /// The stalls that are worth practising, the longest of each pattern: the move that ended it, and
    /// its length.
    pub fn drills(&self) -> impl Iterator<Item = (usize, u32)> {
        let long = self.stalls.iter().filter(|stalls| stalls.longest_ms >= SHORTEST_DRILL_MS);
        long.filter(|stalls| stalls.stage.is_some()).map(|it| (it.longest_move, it.longest_ms))
    }
}
