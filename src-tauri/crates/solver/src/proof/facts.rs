//! The cells that a proof has settled so far, with checkpoints for undoing assumptions.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper_board::{Cell, Clues, Grid};

use super::Arithmetic;
use crate::rule::{bits, neighbour};
use crate::{Counter, Puzzle, Rule, SolveError, Watch};

/// The limit on one proof, in the solver's units: a second or two.
const MAX_WORK: u64 = 60_000_000;

pub(super) struct Facts<'a> {
    pub(super) clues: &'a Clues,
    settled: Grid<Option<bool>>,
    settled_order: Vec<Cell>,
    undecided: i32,
    mines_left: i32,
    counter: Counter,
    /// The work done outside the counter.
    work: u64,
    watch: &'a Watch,
}

/// The mines that a number still needs among its undecided neighbours. Unlike a [`Rule`], it may be
/// impossible, as happens under a false assumption.
#[derive(Clone, Copy)]
pub(super) struct Need {
    pub(super) clue: Cell,
    around: u8,
    pub(super) mines: i32,
}

impl Need {
    pub(super) fn room(self) -> i32 {
        self.around.count_ones() as i32
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        bits(self.around).map(move |bit| neighbour(self.clue, bit))
    }

    /// `Some(true)` if its undecided neighbours must all be mines, and `Some(false)` if all safe.
    pub(super) fn verdict(self) -> Option<bool> {
        (self.room() > 0 && (self.mines == 0 || self.mines == self.room()))
            .then_some(self.mines > 0)
    }

    fn is_broken(self) -> bool {
        !(0..=self.room()).contains(&self.mines)
    }
}

impl<'a> Facts<'a> {
    pub(super) fn new(clues: &'a Clues, watch: &'a Watch) -> Self {
        Self {
            clues,
            settled: Grid::filled(clues.size(), None),
            settled_order: Vec::new(),
            undecided: clues.numbers.values().iter().filter(|number| number.is_none()).count()
                as i32,
            mines_left: clues.mines as i32,
            counter: Counter::new(),
            work: 0,
            watch,
        }
    }

    pub(super) fn is_undecided(&self, cell: Cell) -> bool {
        self.clues.numbers[cell].is_none() && self.settled[cell].is_none()
    }

    pub(super) fn settle(&mut self, cell: Cell, mine: bool) {
        self.settled[cell] = Some(mine);
        self.settled_order.push(cell);
        self.undecided -= 1;
        self.mines_left -= i32::from(mine);
    }

    /// A point to [undo](Facts::undo) to.
    pub(super) fn checkpoint(&self) -> usize {
        self.settled_order.len()
    }

    pub(super) fn undo(&mut self, checkpoint: usize) {
        for cell in self.settled_order.drain(checkpoint..) {
            self.undecided += 1;
            self.mines_left += i32::from(self.settled[cell].take() == Some(true));
        }
    }

    pub(super) fn need(&self, clue: Cell) -> Need {
        let mut need =
            Need { clue, around: 0, mines: self.clues.numbers[clue].unwrap_or(0).into() };
        for bit in 0..8 {
            let near = neighbour(clue, bit);
            if self.clues.size().cell(near.row, near.col).is_ok() {
                need.around |= u8::from(self.is_undecided(near)) << bit;
                need.mines -= i32::from(self.settled[near] == Some(true));
            }
        }
        need
    }

    pub(super) fn mines_left(&self) -> usize {
        self.mines_left.max(0) as usize
    }

    /// The undecided cells beside `clues`, each with the indices of those that touch it.
    pub(super) fn touched_by(&self, clues: &[Cell]) -> BTreeMap<Cell, Vec<usize>> {
        let mut touched = BTreeMap::<Cell, Vec<usize>>::new();
        for (index, &clue) in clues.iter().enumerate() {
            self.need(clue).cells().for_each(|cell| touched.entry(cell).or_default().push(index));
        }
        touched
    }

    /// The open cells beside `cell`.
    pub(super) fn numbers_at(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.clues.size().neighbours(cell).filter(|&near| self.clues.numbers[near].is_some())
    }

    /// The numbers that share an undecided cell with `clue`.
    pub(super) fn partners(&self, clue: Cell) -> BTreeSet<Cell> {
        self.need(clue).cells().flat_map(|cell| self.numbers_at(cell)).collect()
    }

    /// Counts some work, and fails if there has been too much or the proof is cancelled.
    pub(super) fn spend(&mut self, work: usize) -> Result<(), SolveError> {
        self.work += work as u64;
        match self.work + self.counter.work() {
            _ if self.watch.is_cancelled() => Err(SolveError::Cancelled),
            MAX_WORK.. => Err(SolveError::TooComplex),
            _ => Ok(()),
        }
    }

    /// Whether `clues`, with the total if it is used, prove that `cell` is a mine or safe, as
    /// `mine` says.
    pub(super) fn forces(
        &mut self,
        clues: &[Cell],
        uses_total: bool,
        (cell, mine): (Cell, bool),
    ) -> Result<bool, SolveError> {
        let checkpoint = self.checkpoint();
        self.settle(cell, !mine);
        let possible = match self.arithmetic(clues) {
            Ok(Some(_)) if uses_total => self.fits_total(clues),
            outcome => outcome.map(|sums| sums.is_some()),
        };
        self.undo(checkpoint);
        Ok(!possible?)
    }

    /// Compares the mines that `clues` need with the total. Returns `None` if they contradict each
    /// other.
    pub(super) fn arithmetic(&mut self, clues: &[Cell]) -> Result<Option<Arithmetic>, SolveError> {
        self.spend(clues.len())?;
        let Some(rules) = self.rules(clues) else { return Ok(None) };
        let range = self.counter.range(self.puzzle(&rules), self.watch)?;
        Ok(range.map(|[least, most, elsewhere]| Arithmetic {
            mines_left: self.mines_left,
            least: least as i32,
            most: most as i32,
            elsewhere: elsewhere as i32,
        }))
    }

    fn fits_total(&mut self, clues: &[Cell]) -> Result<bool, SolveError> {
        match self.rules(clues).filter(|_| self.mines_left >= 0) {
            Some(rules) => self.counter.is_possible(self.puzzle(&rules), self.watch),
            None => Ok(false),
        }
    }

    fn rules(&self, clues: &[Cell]) -> Option<Vec<Rule>> {
        let needs = clues.iter().map(|&clue| self.need(clue));
        let rule =
            |need: Need| Rule { clue: need.clue, around: need.around, mines: need.mines as u8 };
        let unmet = needs.filter(|need| need.room() > 0 || need.mines != 0);
        unmet.map(|need| (!need.is_broken()).then(|| rule(need))).collect()
    }

    fn puzzle<'r>(&self, rules: &'r [Rule]) -> Puzzle<'r> {
        let (undecided, mines) = (self.undecided as usize, self.mines_left());
        Puzzle { size: self.clues.size(), rules, undecided, mines }
    }
}
