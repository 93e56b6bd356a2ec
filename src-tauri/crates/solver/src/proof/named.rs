//! Lists the steps of a position that have a shape of their own, without analysing it.

use minesweeper_board::{Cell, Clues};

use super::facts::{Facts, Need};
use super::link::{Finding, pair};
use super::{Stage, Sum, Technique, pattern, stage};
use crate::Watch;

/// A step of two numbers, or of a corner.
#[derive(Clone, Debug)]
pub struct NamedStep {
    /// The name by which players know it.
    pub stage: Stage,
    /// Each cell that it settles, and whether that is a mine.
    pub findings: Vec<(Cell, bool)>,
}

impl NamedStep {
    /// The step of two numbers or of a corner whose stage comes first, if there is any. The `mines` are
    /// taken as settled, and no single number may settle anything.
    pub fn earliest(clues: &Clues, mines: &[Cell]) -> Option<Self> {
        let watch = Watch::new();
        let mut facts = Facts::new(clues, &watch);
        mines.iter().for_each(|&mine| facts.settle(mine, true));
        let numbers = clues.size().cells().filter(|&cell| clues.numbers[cell] > Some(0));
        let frontier: Vec<Need> =
            numbers.map(|cell| facts.need(cell)).filter(|need| need.room() > 0).collect();
        let within = |reach: u8, centre: Cell| {
            let others = frontier.iter().copied();
            others.filter(move |other| (1..=reach).contains(&other.clue.distance(centre)))
        };
        let pairs = frontier.iter().flat_map(|&more| {
            let partners = within(2, more.clue).filter(move |fewer| fewer.mines <= more.mines);
            partners.map(move |fewer| (more, fewer))
        });
        let earliest = pairs
            .filter_map(|(more, fewer)| pair_step(&facts, more, fewer))
            .min_by_key(|step| step.stage);
        earliest.or_else(|| {
            frontier.iter().find_map(|&Need { clue: corner, .. }| {
                let beside = || within(1, corner).map(|need| need.clue);
                let in_its_row = beside().filter(|arm| arm.row == corner.row);
                let in_its_column = || beside().filter(|arm| arm.col == corner.col);
                let mut arms = in_its_row.flat_map(|a| in_its_column().map(move |b| [a, b]));
                arms.find_map(|arms| corner_step(&facts, corner, arms))
            })
        })
    }
}

fn pair_step(facts: &Facts, more: Need, fewer: Need) -> Option<NamedStep> {
    let findings = Some(pair(more, fewer)).filter(|findings| !findings.is_empty())?;
    let (more, fewer) = (more.clue, fewer.clue);
    let sum = Sum { plus: vec![fewer], minus: vec![more], total: 0 };
    let (has_mines, pattern) = (findings[0].1, pattern::find(facts, more, fewer));
    Some(NamedStep {
        stage: stage::find(facts, Technique::Pair, has_mines, Some(&sum), pattern.as_ref()),
        findings,
    })
}

fn corner_step(facts: &Facts, corner: Cell, arms: [Cell; 2]) -> Option<NamedStep> {
    let sums = [(vec![corner], arms.to_vec()), (arms.to_vec(), vec![corner])];
    sums.into_iter().find_map(|(plus, minus)| {
        let sum = Sum { plus, minus, total: 0 };
        let stage = stage::find(facts, Technique::Chain, false, Some(&sum), None);
        (stage == Stage::Corner)
            .then(|| settled_by(facts, &sum))
            .flatten()
            .map(|findings| NamedStep { stage, findings })
    })
}

/// What `sum` settles, if its needs are the least that its cells can give.
fn settled_by(facts: &Facts, Sum { plus, minus, .. }: &Sum) -> Option<Vec<Finding>> {
    let signed = || plus.iter().map(|&clue| (clue, 1)).chain(minus.iter().map(|&clue| (clue, -1)));
    let mut cells: Vec<Cell> = signed().flat_map(|(clue, _)| facts.need(clue).cells()).collect();
    cells.sort_unstable();
    cells.dedup();
    let weight = |cell: Cell| {
        signed().filter(|(clue, _)| clue.distance(cell) == 1).map(|it| it.1).sum::<i32>()
    };
    let needs: i32 = signed().map(|(clue, sign)| sign * facts.need(clue).mines).sum();
    let least: i32 = cells.iter().map(|&cell| weight(cell).min(0)).sum();
    cells.retain(|&cell| weight(cell) != 0);
    (needs == least && !cells.is_empty())
        .then(|| cells.iter().map(|&cell| (cell, weight(cell) < 0)).collect())
}
