//! A proof that holds only the clues of each step. What a step settles is recomputed every time, so
//! a step or a clue can be removed to see whether the proof still holds.

use minesweeper_board::Cell;

use super::facts::Facts;
use super::link::{Link, pair};
use super::{Step, Technique, cases, pattern};
use crate::SolveError;

pub(super) struct Outline {
    pub(super) links: Vec<Link>,
    pub(super) safe_cell: Cell,
}

impl Outline {
    /// Drops steps and clues until every remaining one is needed.
    pub(super) fn trim(&mut self, facts: &mut Facts) -> Result<(), SolveError> {
        loop {
            let before = self.length();
            for index in (0..self.links.len()).rev() {
                let link = self.links.remove(index);
                if !self.holds(facts)? {
                    self.links.insert(index, link);
                    self.trim_link(index, facts)?;
                }
            }
            if self.length() == before {
                return Ok(());
            }
        }
    }

    pub(super) fn to_steps(&self, facts: &mut Facts) -> Result<Vec<Step>, SolveError> {
        self.links.iter().map(|link| write_step(link, facts)).collect()
    }

    fn trim_link(&mut self, index: usize, facts: &mut Facts) -> Result<(), SolveError> {
        if self.links[index].technique() == Technique::Single {
            return Ok(());
        }
        for place in (0..self.links[index].clues.len()).rev() {
            let clue = self.links[index].clues.remove(place);
            if !self.holds(facts)? {
                self.links[index].clues.insert(place, clue);
            }
        }
        Ok(())
    }

    fn length(&self) -> usize {
        self.links.iter().map(|link| 1 + link.clues.len()).sum()
    }

    fn holds(&self, facts: &mut Facts) -> Result<bool, SolveError> {
        let checkpoint = facts.checkpoint();
        for link in &self.links {
            link.findings(facts)?.into_iter().for_each(|(cell, mine)| facts.settle(cell, mine));
        }
        let proven = !facts.is_undecided(self.safe_cell);
        facts.undo(checkpoint);
        Ok(proven)
    }
}

fn write_step(link: &Link, facts: &mut Facts) -> Result<Step, SolveError> {
    let (technique, mut clues) = (link.technique(), link.clues.clone());
    let mut findings = link.findings(facts)?;
    if technique == Technique::Pair && pair(facts, clues[0], clues[1]).is_empty() {
        clues.reverse();
    }
    let arithmetic = if link.uses_total { facts.arithmetic(&clues)? } else { None };
    let is_elsewhere = |cell: Cell| clues.iter().all(|clue| clue.distance(cell) > 1);
    let mut cases = Vec::new();
    if arithmetic.is_some_and(|sums| sums.least == sums.mines_left) && is_elsewhere(findings[0].0) {
        let elsewhere = facts
            .clues
            .size()
            .cells()
            .filter(|&cell| facts.is_undecided(cell) && is_elsewhere(cell));
        findings = elsewhere.map(|cell| (cell, false)).collect();
    } else if technique >= Technique::Chain {
        cases.push(cases::rule_out(facts, link, (findings[0].0, !findings[0].1))?);
    }
    let found =
        |wanted| findings.iter().filter(move |found| found.1 == wanted).map(|found| found.0);
    let step = Step {
        technique,
        needs: clues.iter().map(|&clue| facts.need(clue).mines as u8).collect(),
        uses_total: link.uses_total,
        safe_cells: found(false).collect(),
        mine_cells: found(true).collect(),
        pattern: (technique == Technique::Pair)
            .then(|| pattern::find(facts, clues[0], clues[1]))
            .flatten(),
        clues,
        arithmetic,
        cases,
    };
    findings.into_iter().for_each(|(cell, mine)| facts.settle(cell, mine));
    Ok(step)
}
