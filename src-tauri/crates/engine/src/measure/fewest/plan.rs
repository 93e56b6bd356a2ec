//! Turns the candidates into the steps of a sweep.
//!
//! The choices behind the sweep matter to those ahead in two ways, each of which fits in a word:
//!
//! - An *item* is a mine or an isolated number with candidates on both sides. It is *paid* once a
//!   chord has flagged or opened it.
//! - A *port* is a candidate just ahead, or an opening that borders one further on. A group of chords
//!   can grow only through its ports.
//!
//! Each holds a bit only while the sweep is passing it.

use std::collections::BTreeMap;

use minesweeper_board::{Cell, Grid};

use super::bits;
use super::candidates::Candidates;

/// The choice of whether to chord one candidate.
#[derive(Default)]
pub(super) struct Step {
    /// The ports of the openings that this candidate is the first to border.
    pub(super) new_openings: u64,
    /// The ports through which a chord here joins earlier groups.
    pub(super) joins: u64,
    /// The ports that it gives its group.
    pub(super) offers: u64,
    /// The ports that lead nowhere after this step.
    pub(super) closed_ports: u64,
    /// The items that a chord here flags, and those that it opens.
    pub(super) mines: u64,
    pub(super) numbers: u64,
    /// The items that no later candidate touches.
    pub(super) closed_items: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Port {
    Candidate(Cell),
    Opening(u16),
}

pub(super) struct Planner<'a> {
    candidates: &'a Candidates<'a>,
    /// Each candidate's place in the order.
    place: Grid<usize>,
    /// The last candidate that borders each opening.
    last_of_opening: Vec<Option<Cell>>,
    items: Bits<Cell>,
    ports: Bits<Port>,
}

/// Of the sweeps along either side, the one with the fewest items and ports at its widest places.
/// `None` if none fits in a word.
pub(super) fn best_order(candidates: &Candidates) -> Option<Vec<Cell>> {
    let orders = [false, true].map(|by_column| {
        let mut order: Vec<Cell> = candidates.cells().collect();
        if by_column {
            order.sort_by_key(|cell| (cell.col, cell.row));
        }
        order
    });
    let rated = orders.into_iter().filter_map(|order| {
        let (mut planner, mut effort) = (Planner::new(candidates, &order), 0u64);
        for &cell in &order {
            planner.step(cell)?;
            effort += 1 << ((planner.items.held.len() + planner.ports.held.len()) / 3);
        }
        Some((effort, order))
    });
    rated.min_by_key(|(effort, _)| *effort).map(|(_, order)| order)
}

impl<'a> Planner<'a> {
    pub(super) fn new(candidates: &'a Candidates<'a>, order: &[Cell]) -> Self {
        let mut place = Grid::filled(candidates.layout.size(), 0);
        let mut last_of_opening = vec![None; candidates.shape.openings()];
        for (index, &cell) in order.iter().enumerate() {
            place[cell] = index;
            for opening in candidates.openings_at(cell) {
                last_of_opening[usize::from(opening)] = Some(cell);
            }
        }
        Self { candidates, place, last_of_opening, items: Bits::new(), ports: Bits::new() }
    }

    /// The step of `cell`, which must be next in the order. `None` if there are not enough bits.
    pub(super) fn step(&mut self, cell: Cell) -> Option<Step> {
        let Self { candidates, place, last_of_opening, items, ports } = self;
        let is_ahead = |other: Cell| place[other] > place[cell];
        let mut step = Step::default();
        for opening in candidates.openings_at(cell) {
            let is_new = !ports.held.contains_key(&Port::Opening(opening));
            let bit = ports.hold(Port::Opening(opening))?;
            step.joins |= bit;
            step.new_openings |= if is_new { bit } else { 0 };
        }
        // Two numbers on the same opening are joined through it already.
        for near in candidates.around(cell).filter(|&near| is_ahead(near)) {
            if !candidates.share_an_opening(cell, near) {
                step.offers |= ports.hold(Port::Candidate(near))?;
            }
        }
        for mine in candidates.mines_at(cell) {
            step.mines |= items.hold(mine)?;
        }
        for number in candidates.cleared_by(cell) {
            step.numbers |= items.hold(number)?;
        }

        step.closed_ports = ports.release(Port::Candidate(cell));
        step.joins |= step.closed_ports;
        for opening in candidates.openings_at(cell) {
            if last_of_opening[usize::from(opening)] == Some(cell) {
                step.closed_ports |= ports.release(Port::Opening(opening));
            }
        }
        for item in candidates.mines_at(cell).chain(candidates.cleared_by(cell)) {
            if !candidates.around(item).chain([item]).any(is_ahead) {
                step.closed_items |= items.release(item);
            }
        }
        Some(step)
    }

    /// For each port's bit, the ports that are joined to it whenever both are chorded, itself too.
    pub(super) fn linked_ports(&self) -> [u64; 64] {
        let are_linked = |a: Port, b: Port| match (a, b) {
            (Port::Candidate(a), Port::Candidate(b)) => a.distance(b) <= 1,
            _ => a == b,
        };
        let mut linked = [0; 64];
        for (&port, &bit) in &self.ports.held {
            let others = self.ports.held.iter().filter(|&(&other, _)| are_linked(port, other));
            bits(bit).for_each(|index| linked[index] = others.clone().map(|(_, bit)| bit).sum());
        }
        linked
    }
}

/// Lends out the bits of a word.
struct Bits<Key> {
    held: BTreeMap<Key, u64>,
    free: u64,
}

impl<Key: Ord> Bits<Key> {
    fn new() -> Self {
        Self { held: BTreeMap::new(), free: u64::MAX }
    }

    /// The bit of `key`, or `None` if it has none and none is free.
    fn hold(&mut self, key: Key) -> Option<u64> {
        if let Some(&bit) = self.held.get(&key) {
            return Some(bit);
        }
        let bit = 1 << bits(self.free).next()?;
        self.free &= !bit;
        self.held.insert(key, bit);
        Some(bit)
    }

    /// Returns the bit that `key` held, or 0.
    fn release(&mut self, key: Key) -> u64 {
        let bit = self.held.remove(&key).unwrap_or(0);
        self.free |= bit;
        bit
    }
}
