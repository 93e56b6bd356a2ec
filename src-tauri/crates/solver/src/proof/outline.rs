//! A proof that holds only the clues of each step. What a step settles is recomputed every time, so
//! a step or a clue can be removed to see whether the proof still holds.

use minesweeper_board::Cell;

use super::argument::Argument;
use super::facts::Facts;
use super::link::{Link, pair};
use super::{Stage, Step, Technique, pattern, stage};
use crate::{Analysis, SolveError};

pub(super) struct Outline {
    pub(super) links: Vec<Link>,
    /// The cells that it must settle.
    pub(super) goals: Vec<Cell>,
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

    pub(super) fn to_steps(
        &self,
        facts: &mut Facts,
        analysis: &Analysis,
    ) -> Result<Vec<Step>, SolveError> {
        self.links.iter().map(|link| write_step(link, facts, analysis)).collect()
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
        let proven = !self.goals.iter().any(|&cell| facts.is_undecided(cell));
        facts.undo(checkpoint);
        Ok(proven)
    }
}

fn write_step(link: &Link, facts: &mut Facts, analysis: &Analysis) -> Result<Step, SolveError> {
    let (technique, mut clues) = (link.technique(), link.clues.clone());
    let findings = link.findings(facts)?;
    if technique == Technique::Pair && pair(facts.need(clues[0]), facts.need(clues[1])).is_empty() {
        clues.reverse();
    }
    let arithmetic = if link.uses_total { facts.arithmetic(&clues)? } else { None };
    let found =
        |wanted| findings.iter().filter(move |found| found.1 == wanted).map(|found| found.0);
    let ordered = Link { clues: clues.clone(), ..*link };
    let Argument { sum, ways, .. } = Argument::of(facts, analysis, &ordered, findings[0])?;
    let pattern =
        (technique == Technique::Pair).then(|| pattern::find(facts, clues[0], clues[1])).flatten();
    let has_mines = found(true).next().is_some();
    let stage = stage::find(facts, technique, has_mines, sum.as_ref(), pattern.as_ref());
    let step = Step {
        technique,
        stage,
        reduces_to: (stage == Stage::Reduction)
            .then(|| stage::by_needs(has_mines, pattern.as_ref())),
        needs: clues.iter().map(|&clue| facts.need(clue).mines as u8).collect(),
        uses_total: link.uses_total,
        safe_cells: found(false).collect(),
        mine_cells: found(true).collect(),
        pattern,
        sum,
        clues,
        arithmetic,
        ways,
    };
    findings.into_iter().for_each(|(cell, mine)| facts.settle(cell, mine));
    Ok(step)
}
