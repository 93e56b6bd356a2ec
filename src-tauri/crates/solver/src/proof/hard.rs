//! Chooses a step of three or more numbers, or with the mine total, where no easier one is left.

use std::collections::BTreeSet;

use minesweeper_board::Cell;

use super::facts::Facts;
use super::link::{Finding, Link};
use super::sum;
use crate::{Analysis, SolveError};

/// How many safe cells, and how many mines, are tried as the goal of a hard step.
const GOALS: usize = 10;
/// A step that has no sum is told by cases, which is harder to follow than any sum.
const COST_OF_CASES: usize = 1000;

pub(super) struct HardSteps<'a, 'b> {
    pub(super) facts: &'a mut Facts<'b>,
    pub(super) analysis: &'a Analysis,
    /// The numbers with an undecided neighbour.
    pub(super) frontier: &'a [Cell],
}

impl HardSteps<'_, '_> {
    /// The plainest step towards any safe cell. It uses the total only if no cell is safe without.
    pub(super) fn towards_any(&mut self, near: Option<Cell>) -> Result<Link, SolveError> {
        let mut safe: Vec<Finding> = self.analysis.safe_cells().map(|cell| (cell, false)).collect();
        safe.sort_by_cached_key(|(cell, _)| {
            near.map_or(0, |near| usize::from(near.distance(*cell)))
        });
        let mut links = self.chains(&safe)?;
        let first = links.first().and_then(|link| link.goal).or(safe.first().copied());
        let mut mines: Vec<Finding> = self.analysis.mine_cells().map(|cell| (cell, true)).collect();
        mines.retain(|&(cell, _)| self.facts.is_undecided(cell));
        mines.sort_by_cached_key(|(cell, _)| {
            first.map_or(0, |it| usize::from(it.0.distance(*cell)))
        });
        mines.truncate(GOALS);
        if !links.is_empty() {
            links.extend(self.chains(&mines)?);
            return self.plainest(links);
        }
        // A cell that touches no number usually has the plainest argument.
        safe.sort_by_cached_key(|&(cell, _)| self.facts.numbers_at(cell).count());
        safe.dedup_by_key(|(cell, _)| self.facts.numbers_at(*cell).collect::<Vec<_>>());
        safe.truncate(GOALS);
        links = self.counts(&safe)?;
        if !links.iter().any(|link| self.has_sum(link)) {
            let detours = [self.chains(&mines)?, self.counts(&mines)?].concat();
            links.extend(detours.into_iter().filter(|link| self.has_sum(link)));
        }
        self.plainest(links)
    }

    /// A step that settles `goal`. If that would need cases, a sum for a cell on the way comes first.
    pub(super) fn towards(&mut self, goal: Finding) -> Result<Link, SolveError> {
        let direct = match self.chains(&[goal])?.pop() {
            Some(chain) => chain,
            None => self.fewest_clues(self.frontier.to_vec(), true, goal)?,
        };
        if self.has_sum(&direct) {
            return Ok(direct);
        }
        let cells: BTreeSet<Cell> =
            direct.clues.iter().flat_map(|&clue| self.facts.need(clue).cells()).collect();
        let mut on_the_way: Vec<Finding> =
            cells.into_iter().filter_map(|cell| certain(self.analysis, cell)).collect();
        on_the_way.truncate(GOALS);
        let mut detours = self.chains(&on_the_way)?;
        if direct.uses_total {
            detours.extend(self.counts(&on_the_way)?);
        }
        detours.retain(|link| self.has_sum(link));
        if detours.is_empty() { Ok(direct) } else { self.plainest(detours) }
    }

    fn plainest(&self, links: Vec<Link>) -> Result<Link, SolveError> {
        let cost = |link: &Link| {
            let telling = match self.sum_of(link) {
                Some(sum) => {
                    let mixes = sum.total != 0 && !sum.plus.is_empty() && !sum.minus.is_empty();
                    2 * sum::overlaps(self.facts, &sum) + 4 * usize::from(mixes)
                }
                None => COST_OF_CASES,
            };
            // A step that proves a mine costs more, because another step must follow it.
            let is_mine = link.goal.is_some_and(|(_, mine)| mine);
            link.clues.len() + telling + 2 * usize::from(is_mine)
        };
        links.into_iter().min_by_key(cost).ok_or(SolveError::TooComplex)
    }

    fn sum_of(&self, link: &Link) -> Option<super::Sum> {
        sum::find(self.facts, self.analysis, link, link.goal?)
    }

    fn has_sum(&self, link: &Link) -> bool {
        self.sum_of(link).is_some()
    }

    /// A step without the total for each of the first few `goals` that have one.
    fn chains(&mut self, goals: &[Finding]) -> Result<Vec<Link>, SolveError> {
        let mut links = Vec::new();
        for &goal in goals {
            // Add the numbers around the goal ring by ring, until they prove it or there are no
            // more.
            let mut clues: Vec<Cell> = self.facts.numbers_at(goal.0).collect();
            let (mut seen, mut ring) = (BTreeSet::from_iter(clues.clone()), 0);
            while ring < clues.len() && links.len() < GOALS {
                if self.facts.forces(&clues, false, goal)? {
                    links.push(self.fewest_clues(clues, false, goal)?);
                    break;
                }
                let next: Vec<Cell> =
                    clues[ring..].iter().flat_map(|&clue| self.facts.partners(clue)).collect();
                ring = clues.len();
                clues.extend(next.into_iter().filter(|&clue| seen.insert(clue)));
            }
        }
        Ok(links)
    }

    /// A step with the total for each of `goals`.
    fn counts(&mut self, goals: &[Finding]) -> Result<Vec<Link>, SolveError> {
        goals.iter().map(|&goal| self.fewest_clues(self.frontier.to_vec(), true, goal)).collect()
    }

    /// Drops clues, the last first, for as long as the rest force `goal`.
    fn fewest_clues(
        &mut self,
        mut clues: Vec<Cell>,
        uses_total: bool,
        goal: Finding,
    ) -> Result<Link, SolveError> {
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if !self.facts.forces(&clues, uses_total, goal)? {
                clues.insert(index, clue);
            }
        }
        Ok(Link { clues, uses_total, goal: Some(goal) })
    }
}

/// What `cell` is, if it is covered and certain.
pub(super) fn certain(analysis: &Analysis, cell: Cell) -> Option<Finding> {
    let chance = analysis.probability(cell)?;
    (chance == 0.0 || chance == 1.0).then_some((cell, chance == 1.0))
}
