//! The cells that have been proven so far. A proof stays true as more cells open.

use std::collections::BTreeSet;

use minesweeper_board::{Cell, Grid};

use crate::position::{CellState, Position};
use crate::stakes::Stakes;
use crate::{Rule, SolveError};

#[derive(Debug)]
pub(super) struct Known {
    pub(super) position: Position,
    /// The safe cells that are still covered.
    pub(super) safe: BTreeSet<Cell>,
    /// The cells that were opened or settled since the parts last took this list.
    pub(super) changed: Vec<Cell>,
    /// The cells around which two-number steps have yet to be looked for.
    unpaired: Vec<Cell>,
    /// Which numbers are in the present round of two-number steps. All false between rounds.
    in_round: Grid<bool>,
}

impl Known {
    pub(super) fn new(position: Position) -> Self {
        let in_round = Grid::filled(position.size(), false);
        Self { position, safe: BTreeSet::new(), changed: vec![], unpaired: vec![], in_round }
    }

    pub(super) fn open(&mut self, cell: Cell, number: u8) {
        self.position.open(cell, number - self.position.mines_around(cell));
        self.safe.remove(&cell);
        self.note(cell);
    }

    pub(super) fn settle(&mut self, cell: Cell, mine: bool) {
        if self.position.state(cell) == CellState::Undecided {
            self.position.settle(cell, mine);
            self.note(cell);
        }
    }

    /// Settles every cell that is settled in `solved`, which has the same cells open.
    pub(super) fn learn_from(&mut self, solved: &Position) {
        for (state, mine) in [(CellState::Safe, false), (CellState::Mine, true)] {
            solved.cells_in_state(state).for_each(|cell| self.settle(cell, mine));
        }
    }

    /// The stakes of opening `cells`, if the settled cells tell.
    pub(super) fn stakes(&self, cells: &[Cell]) -> Option<Stakes> {
        let mut states = cells.iter().map(|&cell| self.position.state(cell));
        if states.clone().any(|state| state == CellState::Mine) {
            return Some(Stakes::Mine);
        }
        states.all(|state| state == CellState::Safe).then_some(Stakes::Safe)
    }

    /// Takes all one-number steps, or else one round of two-number steps. Returns whether any cell
    /// was settled.
    pub(super) fn take_easy_steps(&mut self) -> Result<bool, SolveError> {
        let undecided = self.position.undecided();
        self.take_one_number_steps()?;
        if self.position.undecided() == undecided {
            self.take_two_number_steps();
        }
        Ok(self.position.undecided() < undecided)
    }

    fn take_one_number_steps(&mut self) -> Result<(), SolveError> {
        let mut settled = Vec::new();
        self.position.propagate_noting(|cell| settled.push(cell))?;
        settled.into_iter().for_each(|cell| self.note(cell));
        Ok(())
    }

    fn take_two_number_steps(&mut self) {
        let Self { position, unpaired, in_round, .. } = self;
        let mut round = Vec::new();
        for cell in unpaired.drain(..) {
            let rules = position.rules_around(cell).chain(position.rule(cell));
            round.extend(rules.filter(|rule| !std::mem::replace(&mut in_round[rule.clue], true)));
        }
        let mut found = Vec::new();
        for rule in round {
            in_round[rule.clue] = false;
            for other in position.within_two(rule.clue).filter_map(|near| position.rule(near)) {
                found.extend(pair_step(rule, other).chain(pair_step(other, rule)));
            }
        }
        found.into_iter().for_each(|(cell, mine)| self.settle(cell, mine));
    }

    fn note(&mut self, cell: Cell) {
        if self.position.state(cell) == CellState::Safe {
            self.safe.insert(cell);
        }
        self.changed.push(cell);
        self.unpaired.push(cell);
    }
}

/// If `more` needs as many mines beyond those of `fewer` as it has cells of its own, those cells are
/// mines, and the cells that only `fewer` touches are safe.
fn pair_step(more: Rule, fewer: Rule) -> impl Iterator<Item = (Cell, bool)> {
    let own = |rule: Rule, other: Rule| rule.cells().filter(move |it| it.distance(other.clue) > 1);
    let surplus = more.mines.checked_sub(fewer.mines).map(usize::from);
    let decides = surplus.is_some_and(|surplus| surplus == own(more, fewer).count());
    let cells = decides.then(|| {
        own(more, fewer).map(|cell| (cell, true)).chain(own(fewer, more).map(|cell| (cell, false)))
    });
    cells.into_iter().flatten()
}
