//! A link is one step of a proof while it is being searched for: just its clues and its goal.

use minesweeper_board::Cell;

use super::Technique;
use super::facts::{Facts, Need};
use crate::SolveError;

/// A cell, and whether it is a mine.
pub(super) type Finding = (Cell, bool);

#[derive(Clone, Debug)]
pub(super) struct Link {
    pub(super) clues: Vec<Cell>,
    pub(super) uses_total: bool,
    /// What the step must prove, if it has more than two clues or uses the total.
    pub(super) goal: Option<Finding>,
}

impl Link {
    pub(super) fn plain(clues: &[Cell]) -> Self {
        Self { clues: clues.to_vec(), uses_total: false, goal: None }
    }

    /// What it settles, given `facts`.
    pub(super) fn findings(&self, facts: &mut Facts) -> Result<Vec<Finding>, SolveError> {
        facts.spend(2)?;
        let goal = self.goal.filter(|&(cell, _)| facts.is_undecided(cell));
        Ok(match (&self.clues[..], self.uses_total, goal) {
            (&[clue], false, _) => single(facts.need(clue)),
            (&[a, b], false, _) => {
                let (a, b) = (facts.need(a), facts.need(b));
                let found = [pair(a, b), pair(b, a), single(a), single(b)];
                found.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
            }
            (clues, uses_total, Some(goal)) if facts.forces(clues, uses_total, goal)? => {
                self.spared_by_total(facts, goal.0)?.unwrap_or(vec![goal])
            }
            _ => Vec::new(),
        })
    }

    /// If the clues need every mine that is left and `goal` is beside none of them, all such cells.
    fn spared_by_total(
        &self,
        facts: &mut Facts,
        goal: Cell,
    ) -> Result<Option<Vec<Finding>>, SolveError> {
        let is_elsewhere = |cell: Cell| self.clues.iter().all(|clue| clue.distance(cell) > 1);
        if !self.uses_total || !is_elsewhere(goal) {
            return Ok(None);
        }
        let takes_all =
            facts.arithmetic(&self.clues)?.is_some_and(|sums| sums.least == sums.mines_left);
        let spared = facts
            .clues
            .size()
            .cells()
            .filter(|&cell| facts.is_undecided(cell) && is_elsewhere(cell));
        Ok(takes_all.then(|| spared.map(|cell| (cell, false)).collect()))
    }

    pub(super) fn technique(&self) -> Technique {
        match self.clues.len() {
            _ if self.uses_total => Technique::Count,
            1 => Technique::Single,
            2 => Technique::Pair,
            _ => Technique::Chain,
        }
    }
}

fn single(need: Need) -> Vec<Finding> {
    need.verdict().into_iter().flat_map(|mine| need.cells().map(move |cell| (cell, mine))).collect()
}

/// If `more` needs so many more mines than `fewer` that every cell which only `more` touches must
/// be a mine, then every cell which only `fewer` touches is safe.
pub(super) fn pair(more: Need, fewer: Need) -> Vec<Finding> {
    let mines = more.cells().filter(|cell| cell.distance(fewer.clue) > 1);
    let safe = fewer.cells().filter(|cell| cell.distance(more.clue) > 1);
    match more.mines - fewer.mines == mines.clone().count() as i32 {
        true => mines.map(|cell| (cell, true)).chain(safe.map(|cell| (cell, false))).collect(),
        false => Vec::new(),
    }
}
