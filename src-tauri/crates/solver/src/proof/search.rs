//! Takes the easiest steps there are, until one proves a cell safe or the wanted cells are settled.

use std::collections::BTreeSet;

use minesweeper_board::{Cell, Grid};

use super::facts::Facts;
use super::hard::HardSteps;
use super::link::{Finding, Link};
use super::outline::Outline;
use crate::{Analysis, SolveError};

/// A step, and the cells that it would settle.
type Useful = (Link, Vec<Finding>);

struct Search<'a, 'b> {
    facts: &'a mut Facts<'b>,
    analysis: &'a Analysis,
    near: Option<Cell>,
    /// The numbers with an undecided neighbour.
    frontier: Vec<Cell>,
    links: Vec<Link>,
    /// The link that settled each cell.
    reason: Grid<Option<usize>>,
}

/// Proves mines until some step proves a cell safe. There must be such a cell. For a shorter proof,
/// it may be up to `detour` cells further from `near` than the nearest.
pub(super) fn any_safe_cell(
    facts: &mut Facts,
    analysis: &Analysis,
    near: Option<Cell>,
    detour: u8,
) -> Result<Outline, SolveError> {
    let mut search = Search::new(facts, analysis, near);
    loop {
        let useful = search.easiest_steps(|mut hard| hard.towards_any(near))?;
        if let Some(outline) = search.conclude(&useful, detour) {
            return Ok(outline);
        }
        search.take_all(useful);
    }
}

/// Settles cells until all of `goals` are settled. Each must be certain.
pub(super) fn these_cells(
    facts: &mut Facts,
    analysis: &Analysis,
    goals: &[Finding],
) -> Result<Outline, SolveError> {
    let mut search = Search::new(facts, analysis, None);
    while let Some(&goal) = goals.iter().find(|goal| search.facts.is_undecided(goal.0)) {
        let useful = search.easiest_steps(|mut hard| hard.towards(goal))?;
        search.take_all(useful);
    }
    let goals: Vec<Cell> = goals.iter().map(|goal| goal.0).collect();
    let links = search.with_reasons(goals.iter().filter_map(|&cell| search.reason[cell]).collect());
    Ok(Outline { links, goals })
}

impl<'a, 'b> Search<'a, 'b> {
    fn new(facts: &'a mut Facts<'b>, analysis: &'a Analysis, near: Option<Cell>) -> Self {
        let numbers = &facts.clues.numbers;
        let frontier =
            numbers.iter().filter(|(_, number)| number.is_some()).map(|(cell, _)| cell).collect();
        let reason = Grid::filled(numbers.size(), None);
        Self { facts, analysis, near, frontier, links: Vec::new(), reason }
    }

    /// All steps of one number, or else all of two, or else the one that `hard_step` chooses.
    fn easiest_steps(
        &mut self,
        hard_step: impl FnOnce(HardSteps) -> Result<Link, SolveError>,
    ) -> Result<Vec<Useful>, SolveError> {
        self.frontier.retain(|&clue| self.facts.need(clue).room() > 0);
        let mut useful =
            self.useful(self.frontier.iter().map(|&clue| Link::plain(&[clue])).collect())?;
        if useful.is_empty() {
            useful = self.useful(self.pairs())?;
        }
        if useful.is_empty() {
            let Self { facts, analysis, frontier, .. } = self;
            let link = hard_step(HardSteps { facts, analysis, frontier })?;
            useful = self.useful(vec![link])?;
        }
        Ok(useful)
    }

    fn useful(&mut self, links: Vec<Link>) -> Result<Vec<Useful>, SolveError> {
        let mut useful = Vec::new();
        for link in links {
            let findings = link.findings(self.facts)?;
            useful.extend((!findings.is_empty()).then_some((link, findings)));
        }
        Ok(useful)
    }

    fn pairs(&self) -> Vec<Link> {
        let with_partners = |&clue: &Cell| {
            let later = self.facts.partners(clue).into_iter().filter(move |&other| other > clue);
            later.map(move |other| Link::plain(&[clue, other]))
        };
        self.frontier.iter().flat_map(with_partners).collect()
    }

    fn take_all(&mut self, mut useful: Vec<Useful>) {
        // Those that prove the most go first, so that fewer are needed.
        useful.sort_by_cached_key(|(_, findings)| usize::MAX - findings.len());
        for (link, mut findings) in useful {
            findings.retain(|&(cell, _)| self.facts.is_undecided(cell));
            for &(cell, mine) in &findings {
                self.facts.settle(cell, mine);
                self.reason[cell] = Some(self.links.len());
            }
            self.links.extend((!findings.is_empty()).then_some(link));
        }
    }

    /// The best outline that ends in one of these steps, if any of them proves a cell safe.
    fn conclude(&self, useful: &[Useful], detour: u8) -> Option<Outline> {
        let endings = useful.iter().filter_map(|(link, findings)| {
            let safe = findings.iter().filter(|found| !found.1).map(|found| found.0);
            Some((link, safe.min_by_key(|&cell| self.distance(cell))?))
        });
        let nearest = endings.clone().map(|(_, cell)| self.distance(cell)).min()?;
        let close =
            endings.filter(|&(_, cell)| self.distance(cell) <= nearest.saturating_add(detour));
        let outlines = close.map(|(last, cell)| {
            let mut links = self.with_reasons(self.reasons_for(last, self.links.len()));
            links.push(last.clone());
            Outline { links, goals: vec![cell] }
        });
        outlines.min_by_key(|outline| (outline.links.len(), self.distance(outline.goals[0])))
    }

    /// The steps with these indices and all that they may depend on, in order.
    fn with_reasons(&self, mut waiting: Vec<usize>) -> Vec<Link> {
        let mut needed = BTreeSet::new();
        while let Some(index) = waiting.pop() {
            if needed.insert(index) {
                waiting.extend(self.reasons_for(&self.links[index], index));
            }
        }
        needed.into_iter().map(|index| self.links[index].clone()).collect()
    }

    /// The indices of the steps before `index` whose cells `link` reads.
    fn reasons_for(&self, link: &Link, index: usize) -> Vec<usize> {
        if link.uses_total {
            return (0..index).collect();
        }
        // A lone number that needs all its cells does so whether or not some are known to be mines.
        let around = link.clues.iter().flat_map(|&clue| self.reason.size().neighbours(clue));
        let is_mine = |cell| self.analysis.probability(cell) == Some(1.0);
        let is_full = link.clues.len() == 1
            && around.clone().any(|cell| self.reason[cell] == Some(index) && is_mine(cell));
        let read = around.filter(|&cell| !(is_full && is_mine(cell)));
        read.filter_map(|cell| self.reason[cell]).filter(|&reason| reason < index).collect()
    }

    fn distance(&self, cell: Cell) -> u8 {
        self.near.map_or(0, |near| near.distance(cell))
    }
}
