//! A simulated player who always takes the step that comes earliest on the ladder.

use minesweeper_board::{Cell, Clues, Grid};
use minesweeper_solver::{NamedStep, Stage, Watch, prove};
use rand::seq::IndexedRandom;

use super::layouts::Laid;
use crate::rules::{BoardState, SeededRng};
use crate::{Action, Layout, Move, Question, Status};

pub(super) struct Pupil {
    pub(super) layout: Layout,
    pub(super) start: Cell,
    key: Option<Cell>,
    state: BoardState,
    clues: Clues,
    /// The mines that have been proven.
    flags: Vec<Cell>,
    is_flagged: Grid<bool>,
    /// The numbers that may still have a covered cell without a flag.
    frontier: Vec<Number>,
}

/// An open number, and what lies in its covered cells without a flag.
struct Number {
    cell: Cell,
    has_mine: bool,
    has_safe: bool,
}

/// The cells that a step settles, each with whether it is a mine.
pub(super) type Findings = Vec<(Cell, bool)>;

impl Pupil {
    /// Makes the first click.
    pub(super) fn begin(Laid { layout, start, key }: Laid) -> Self {
        let (size, mines) = (layout.size(), layout.mines());
        let mut pupil = Self {
            layout,
            start,
            key,
            state: BoardState::new(size),
            clues: Clues { numbers: Grid::filled(size, None), mines },
            flags: Vec::new(),
            is_flagged: Grid::filled(size, false),
            frontier: Vec::new(),
        };
        pupil.take(vec![(start, false)]);
        pupil
    }

    pub(super) fn has_won(&self) -> bool {
        self.state.status() == Status::Won
    }

    /// Whether there is nothing more to find, in the game or at its motif.
    pub(super) fn is_past_hope(&self) -> bool {
        self.has_won() || self.key.is_some_and(|key| !self.is_undecided(key))
    }

    pub(super) fn question(&self) -> Question {
        Question { flags: self.flags.clone(), ..Question::new(self.clues.clone()) }
    }

    /// Whether a full number shows each flag, so that no flag hides a harder step.
    pub(super) fn are_flags_plain(&self) -> bool {
        let (size, numbers) = (self.clues.size(), &self.clues.numbers);
        let covered = |clue| size.neighbours(clue).filter(|&near| numbers[near].is_none()).count();
        let is_full =
            |clue| numbers[clue].is_some_and(|number| usize::from(number) == covered(clue));
        self.flags.iter().all(|&flag| size.neighbours(flag).any(is_full))
    }

    /// The covered cells without a flag.
    pub(super) fn undecided(&self) -> impl Iterator<Item = Cell> {
        self.clues.size().cells().filter(|&cell| self.is_undecided(cell))
    }

    pub(super) fn touches_a_number(&self, cell: Cell) -> bool {
        self.clues.size().neighbours(cell).any(|near| self.clues.numbers[near].is_some())
    }

    /// The earliest stage up to `limit` that settles anything, and what it settles. One-number steps
    /// come all at once, first those that open cells.
    pub(super) fn next_step(&self, limit: Stage) -> Option<(Stage, Findings)> {
        let single = [(Stage::Satisfied, false), (Stage::Full, true)].into_iter().find_map(
            |(stage, mine)| {
                Some((stage, self.one_number_findings(mine)))
                    .filter(|(_, findings)| !findings.is_empty())
            },
        );
        let named = || {
            let step = (limit > Stage::Satisfied)
                .then(|| NamedStep::earliest(&self.clues, &self.flags))??;
            Some((step.stage, step.findings))
        };
        let hard = || {
            let proof = (limit > Stage::Corner)
                .then(|| prove(&self.clues, &self.flags, None, &Watch::new()))?;
            let step = proof.ok()?.into_iter().next()?;
            let found = |cells: Vec<Cell>, mine| cells.into_iter().map(move |cell| (cell, mine));
            Some((
                step.stage,
                found(step.safe_cells, false).chain(found(step.mine_cells, true)).collect(),
            ))
        };
        single.or_else(named).or_else(hard)
    }

    pub(super) fn take(&mut self, findings: Findings) {
        let Self { layout, state, clues, flags, is_flagged, frontier, .. } = self;
        for (cell, mine) in findings {
            if !mine {
                state.apply_noting(
                    Some(layout),
                    Move { cell, action: Action::Open },
                    |cell, number| {
                        clues.numbers[cell] = Some(number);
                        if number > 0 {
                            frontier.push(Number { cell, has_mine: true, has_safe: true });
                        }
                    },
                );
            } else if !std::mem::replace(&mut is_flagged[cell], true) {
                flags.push(cell);
            }
        }
        let mut frontier = std::mem::take(&mut self.frontier);
        frontier.retain_mut(|number| {
            (number.has_mine, number.has_safe) = (false, false);
            self.undecided_around(number.cell).for_each(|near| {
                let is_mine = self.layout.is_mine(near);
                number.has_mine |= is_mine;
                number.has_safe |= !is_mine;
            });
            number.has_mine || number.has_safe
        });
        self.frontier = frontier;
    }

    /// Opens some safe cell, as a player does who guesses and survives.
    pub(super) fn guess_luckily(&mut self, rng: &mut SeededRng) {
        let safe: Vec<Cell> = self.undecided().filter(|&cell| !self.layout.is_mine(cell)).collect();
        self.take(safe.choose(rng).map(|&cell| (cell, false)).into_iter().collect());
    }

    /// Opens another area if there is one, as a player does who clicks around at the start.
    pub(super) fn open_elsewhere(&mut self, rng: &mut SeededRng) {
        let zeros: Vec<Cell> =
            self.undecided().filter(|&cell| self.layout.number(cell) == Some(0)).collect();
        self.take(zeros.choose(rng).map(|&cell| (cell, false)).into_iter().collect());
    }

    /// A number settles its undecided neighbours exactly when they are all mines or all safe.
    fn one_number_findings(&self, mine: bool) -> Findings {
        let settles = |number: &&Number| if mine { !number.has_safe } else { !number.has_mine };
        let numbers = self.frontier.iter().filter(settles);
        let cells = numbers.flat_map(|number| self.undecided_around(number.cell));
        cells.map(|cell| (cell, mine)).collect()
    }

    fn undecided_around(&self, clue: Cell) -> impl Iterator<Item = Cell> {
        self.clues.size().neighbours(clue).filter(|&near| self.is_undecided(near))
    }

    fn is_undecided(&self, cell: Cell) -> bool {
        self.clues.numbers[cell].is_none() && !self.is_flagged[cell]
    }
}
