//! Disproves an assumption by following it one number at a time, and splitting into cases if
//! needed.

use std::collections::BTreeSet;

use minesweeper_board::Cell;

use super::facts::Facts;
use super::link::{Finding, Link};
use super::{Case, Consequence, Ending};
use crate::SolveError;

/// Shows why the clues of `link` contradict `assumed`. The caller must know that they do.
pub(super) fn rule_out(
    facts: &mut Facts,
    link: &Link,
    assumed: Finding,
) -> Result<Case, SolveError> {
    let checkpoint = facts.checkpoint();
    let (mut consequences, ending) = follow(facts, link, assumed)?;
    let ending = match ending {
        Some(ending) => ending,
        None => {
            let (cell, first) = best_split(facts, link)?;
            let cases = [first, !first].map(|mine| rule_out(facts, link, (cell, mine)));
            Ending::Split { cases: cases.into_iter().collect::<Result<_, _>>()? }
        }
    };
    facts.undo(checkpoint);
    keep_needed(&mut consequences, &ending, link);
    Ok(Case { cell: assumed.0, mine: assumed.1, consequences, ending })
}

/// Settles `assumed` and what follows, up to the first contradiction if there is one.
fn follow(
    facts: &mut Facts,
    link: &Link,
    (cell, mine): Finding,
) -> Result<(Vec<Consequence>, Option<Ending>), SolveError> {
    facts.settle(cell, mine);
    let mut consequences = Vec::new();
    loop {
        facts.spend(2 * link.clues.len())?;
        let mut needs = link.clues.iter().map(|&clue| facts.need(clue));
        if let Some(broken) = needs.clone().find(|need| need.is_broken()) {
            let clue = broken.clue;
            let ending =
                if broken.mines < 0 { Ending::TooMany { clue } } else { Ending::TooFew { clue } };
            return Ok((consequences, Some(ending)));
        }
        let Some((need, mine)) = needs.find_map(|need| Some((need, need.verdict()?))) else {
            break;
        };
        need.cells().for_each(|cell| facts.settle(cell, mine));
        consequences.push(Consequence { clue: need.clue, cells: need.cells().collect(), mine });
    }
    let sums = if link.uses_total { facts.arithmetic(&link.clues)? } else { None };
    let contradiction =
        sums.filter(|sums| !(sums.least..=sums.most + sums.elsewhere).contains(&sums.mines_left));
    Ok((consequences, contradiction.map(|arithmetic| Ending::Total { arithmetic })))
}

/// The cell whose two cases end soonest or settle most, and the case to take first.
fn best_split(facts: &mut Facts, link: &Link) -> Result<Finding, SolveError> {
    let cells: BTreeSet<Cell> =
        link.clues.iter().flat_map(|&clue| facts.need(clue).cells()).collect();
    let mut best = None;
    for cell in cells {
        let mut scores = [0, 0];
        for mine in [false, true] {
            let checkpoint = facts.checkpoint();
            let (consequences, ending) = follow(facts, link, (cell, mine))?;
            let ended = 1000 - consequences.len().min(500);
            scores[usize::from(mine)] = ending.map_or(facts.checkpoint() - checkpoint, |_| ended);
            facts.undo(checkpoint);
        }
        best = best.max(Some((scores[0] * scores[1], cell, scores[1] >= scores[0])));
    }
    best.map(|(_, cell, mine)| (cell, mine)).ok_or(SolveError::TooComplex)
}

/// Drops the consequences that settle no cell beside a number that is read later.
fn keep_needed(consequences: &mut Vec<Consequence>, ending: &Ending, link: &Link) {
    let mut read = Vec::new();
    numbers_read(ending, link, &mut read);
    for index in (0..consequences.len()).rev() {
        let Consequence { clue, cells, .. } = &consequences[index];
        if cells.iter().any(|cell| read.iter().any(|number| number.distance(*cell) == 1)) {
            read.push(*clue);
        } else {
            consequences.remove(index);
        }
    }
}

fn numbers_read(ending: &Ending, link: &Link, read: &mut Vec<Cell>) {
    match ending {
        Ending::TooMany { clue } | Ending::TooFew { clue } => read.push(*clue),
        Ending::Total { .. } => read.extend(&link.clues),
        Ending::Split { cases } => {
            for case in cases {
                read.extend(case.consequences.iter().map(|consequence| consequence.clue));
                numbers_read(&case.ending, link, read);
            }
        }
    }
}
