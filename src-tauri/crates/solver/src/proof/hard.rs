//! Chooses a step of three or more numbers, or with the mine total, where no easier one is left.

use std::collections::BTreeSet;

use minesweeper_board::Cell;

use super::argument::Argument;
use super::facts::Facts;
use super::link::{Finding, Link};
use crate::{Analysis, SolveError};

/// How many safe cells, and how many mines, are tried as the goal of a hard step.
const GOALS: usize = 10;
/// What a step that proves a mine adds to the effort, since another step must follow it.
const EFFORT_OF_DETOUR: usize = 4;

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
            let plainest = self.plainest(&links)?;
            return Ok(plainest.unwrap_or_else(|| links.swap_remove(0)));
        }
        // A cell that touches no number usually has the plainest argument.
        safe.sort_by_cached_key(|&(cell, _)| self.facts.numbers_at(cell).count());
        safe.dedup_by_key(|(cell, _)| self.facts.numbers_at(*cell).collect::<Vec<_>>());
        safe.truncate(GOALS);
        links = self.counts(&safe)?;
        if let Some(direct) = self.plainest(&links)? {
            return Ok(direct);
        }
        let detours = [self.chains(&mines)?, self.counts(&mines)?].concat();
        self.plainest(&detours)?.or(links.into_iter().next()).ok_or(SolveError::TooComplex)
    }

    /// A step that settles `goal`. If nobody could follow it, one for a cell on the way comes first.
    pub(super) fn towards(&mut self, goal: Finding) -> Result<Link, SolveError> {
        let direct = match self.chains(&[goal])?.pop() {
            Some(chain) => chain,
            None => self.fewest_clues(self.frontier.to_vec(), true, goal)?,
        };
        if Argument::of(self.facts, self.analysis, &direct, goal)?.effort.is_some() {
            return Ok(direct);
        }
        let cells = self.facts.touched_by(&direct.clues).into_keys();
        let on_the_way: Vec<Finding> =
            cells.filter_map(|cell| certain(self.analysis, cell)).take(GOALS).collect();
        let mut detours = self.chains(&on_the_way)?;
        if direct.uses_total {
            detours.extend(self.counts(&on_the_way)?);
        }
        Ok(self.plainest(&detours)?.unwrap_or(direct))
    }

    /// The one that takes the least effort, if a player could follow any.
    fn plainest(&mut self, links: &[Link]) -> Result<Option<Link>, SolveError> {
        let mut efforts = Vec::new();
        for link in links {
            let Some(goal @ (_, is_mine)) = link.goal else { continue };
            let effort = Argument::of(self.facts, self.analysis, link, goal)?.effort;
            efforts.extend(effort.map(|it| (it + EFFORT_OF_DETOUR * usize::from(is_mine), link)));
        }
        Ok(efforts.into_iter().min_by_key(|it| it.0).map(|(_, link)| link.clone()))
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
