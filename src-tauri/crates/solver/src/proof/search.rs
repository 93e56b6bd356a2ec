//! Proves mines by the easiest steps there are, until some step proves a cell safe.

use std::collections::BTreeSet;

use minesweeper_board::{Cell, Grid};

use super::facts::Facts;
use super::link::{Finding, Link};
use super::outline::Outline;
use crate::{Analysis, SolveError};

/// How many safe cells, and how many mines, are tried as the goal of a hard step.
const GOALS: usize = 10;

struct Search<'a, 'b> {
    facts: &'a mut Facts<'b>,
    analysis: &'a Analysis,
    near: Option<Cell>,
    /// The numbers with an undecided neighbour.
    frontier: Vec<Cell>,
    links: Vec<Link>,
    /// The link that proved each mine.
    reason: Grid<Option<usize>>,
}

pub(super) fn find(
    facts: &mut Facts,
    analysis: &Analysis,
    near: Option<Cell>,
) -> Result<Outline, SolveError> {
    let numbers = &facts.clues.numbers;
    let frontier =
        numbers.iter().filter(|(_, number)| number.is_some()).map(|(cell, _)| cell).collect();
    let reason = Grid::filled(numbers.size(), None);
    let mut search = Search { facts, analysis, near, frontier, links: Vec::new(), reason };
    loop {
        search.frontier.retain(|&clue| search.facts.need(clue).room() > 0);
        let mut useful =
            search.useful(search.frontier.iter().map(|&clue| Link::plain(&[clue])).collect())?;
        if useful.is_empty() {
            useful = search.useful(search.pairs())?;
        }
        if useful.is_empty() {
            let hard = search.hard_step()?;
            useful = search.useful(vec![hard])?;
        }
        if let Some(outline) = search.conclude(&useful) {
            return Ok(outline);
        }
        // Those that prove the most go first, so that fewer are needed.
        useful.sort_by_key(|(_, findings)| usize::MAX - findings.len());
        useful.into_iter().for_each(|(link, findings)| search.take(link, findings));
    }
}

impl Search<'_, '_> {
    fn useful(&mut self, links: Vec<Link>) -> Result<Vec<(Link, Vec<Finding>)>, SolveError> {
        let mut useful = Vec::new();
        for link in links {
            let findings = link.findings(self.facts)?;
            useful.extend((!findings.is_empty()).then_some((link, findings)));
        }
        Ok(useful)
    }

    fn pairs(&self) -> Vec<Link> {
        let with_partners = |&clue: &Cell| {
            let later = self.partners(clue).into_iter().filter(move |&other| other > clue);
            later.map(move |other| Link::plain(&[clue, other]))
        };
        self.frontier.iter().flat_map(with_partners).collect()
    }

    /// The numbers that share an undecided cell with `clue`.
    fn partners(&self, clue: Cell) -> BTreeSet<Cell> {
        self.facts.need(clue).cells().flat_map(|cell| self.facts.numbers_at(cell)).collect()
    }

    fn take(&mut self, link: Link, mut mines: Vec<Finding>) {
        mines.retain(|&(cell, _)| self.facts.is_undecided(cell));
        for &(cell, _) in &mines {
            self.facts.settle(cell, true);
            self.reason[cell] = Some(self.links.len());
        }
        self.links.extend((!mines.is_empty()).then_some(link));
    }

    /// The best outline that ends in one of these steps, if any of them proves a cell safe.
    fn conclude(&self, useful: &[(Link, Vec<Finding>)]) -> Option<Outline> {
        let endings = useful.iter().filter_map(|(link, findings)| {
            let safe = findings.iter().filter(|found| !found.1).map(|found| found.0);
            Some((link, safe.min_by_key(|&cell| self.distance(cell))?))
        });
        let nearest = endings.clone().map(|(_, cell)| self.distance(cell)).min()?;
        // A shorter proof is worth looking a little further for.
        let close = endings.filter(|&(_, cell)| self.distance(cell) <= nearest.saturating_add(2));
        let outlines =
            close.map(|(last, safe_cell)| Outline { links: self.leading_to(last), safe_cell });
        outlines.min_by_key(|outline| (outline.links.len(), self.distance(outline.safe_cell)))
    }

    /// The steps that `last` may depend on, followed by `last` itself.
    fn leading_to(&self, last: &Link) -> Vec<Link> {
        let mut needed = BTreeSet::new();
        let mut waiting = vec![(last, self.links.len())];
        while let Some((link, index)) = waiting.pop() {
            let around = link.clues.iter().flat_map(|&clue| self.reason.size().neighbours(clue));
            let reasons: Vec<usize> = match link.uses_total {
                true => (0..index).collect(),
                false => {
                    around.filter_map(|cell| self.reason[cell]).filter(|&it| it < index).collect()
                }
            };
            // A one-number step that proves mines depends on no earlier step.
            for reason in reasons.into_iter().filter(|&reason| needed.insert(reason)) {
                waiting.extend(
                    (self.links[reason].clues.len() > 1).then(|| (&self.links[reason], reason)),
                );
            }
        }
        needed.into_iter().map(|index| &self.links[index]).chain([last]).cloned().collect()
    }

    /// The step with the fewest clues among those for a few goals. It uses the total only if no
    /// cell is safe without.
    fn hard_step(&mut self) -> Result<Link, SolveError> {
        let mut safe: Vec<Finding> = self.analysis.safe_cells().map(|cell| (cell, false)).collect();
        let mut mines: Vec<Finding> = self.analysis.mine_cells().map(|cell| (cell, true)).collect();
        mines.retain(|&(cell, _)| self.facts.is_undecided(cell));
        safe.sort_by_key(|&(cell, _)| self.distance(cell));
        let mut links = self.chains(&safe)?;
        if let Some(first) = links.first().and_then(|link| link.goal) {
            mines.sort_by_key(|(cell, _)| cell.distance(first.0));
            links.extend(self.chains(&mines[..mines.len().min(GOALS)])?);
        } else {
            // A cell that touches no number usually has the plainest argument.
            safe.sort_by_key(|&(cell, _)| self.facts.numbers_at(cell).count());
            safe.dedup_by_key(|(cell, _)| self.facts.numbers_at(*cell).collect::<Vec<_>>());
            for &goal in safe.iter().take(GOALS) {
                links.push(self.fewest_clues(self.frontier.clone(), true, goal)?);
            }
        }
        // A step that proves a mine costs more, because another step must follow it. So does a
        // count whose goal touches one of its clues, because it needs cases.
        let cost = |link: &Link| {
            let (cell, mine) = link.goal.unwrap_or((Cell::new(0, 0), false));
            let inside = link.uses_total && link.clues.iter().any(|clue| clue.distance(cell) == 1);
            link.clues.len() + 2 * usize::from(mine) + 3 * usize::from(inside)
        };
        links.into_iter().min_by_key(cost).ok_or(SolveError::TooComplex)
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
                    clues[ring..].iter().flat_map(|&clue| self.partners(clue)).collect();
                ring = clues.len();
                clues.extend(next.into_iter().filter(|&clue| seen.insert(clue)));
            }
        }
        Ok(links)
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

    fn distance(&self, cell: Cell) -> u8 {
        self.near.map_or(0, |near| near.distance(cell))
    }
}
