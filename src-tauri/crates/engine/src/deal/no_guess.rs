//! Deals boards that logic clears. Drawing boards until one passes a complete test is uniform, so
//! that comes first, and [repair](super::repair) only where it cannot finish.

use minesweeper_board::Cell;
use minesweeper_solver::{SolveError, Watch};
use rand::seq::SliceRandom;

use super::candidate::Candidate;
use super::dealt::{DealError, Dealt, is_ruled_out};
use super::row::Row;
use super::steps::Logic;
use crate::rules::Dice;
use crate::{Grade, Setup};

/// The work spent on drawing before a custom setup turns to repair: about two milliseconds.
const DRAWING_WORK: u64 = 100_000;
/// The work after which a setup is given up: about a second, and more on a large board.
const BASE_WORK: u64 = 40_000_000;
const WORK_PER_CELL: u64 = 6_000;

pub(super) struct Dealer<'a, R> {
    pub(super) setup: Setup,
    pub(super) start: Cell,
    pub(super) dice: Dice,
    pub(super) candidate: Candidate<R>,
    pub(super) logic: Logic<'a>,
    watch: &'a Watch,
    /// The cells that may hold a mine.
    places: Vec<Cell>,
}

impl<'a, R: Row> Dealer<'a, R> {
    pub(super) fn new(
        setup: Setup,
        start: Cell,
        places: Vec<Cell>,
        dice: Dice,
        watch: &'a Watch,
    ) -> Self {
        let (candidate, logic) = (Candidate::new(setup.size()), Logic::new(watch));
        Self { setup, start, dice, candidate, logic, watch, places }
    }

    pub(super) fn deal(mut self) -> Result<Dealt, DealError> {
        // The limit is looked at only between candidates, so it favours no board over another.
        let mut uniform = true;
        while self.setup.level().is_some() || self.logic.work() < DRAWING_WORK {
            self.check_cancelled()?;
            self.draw();
            if self.candidate.has_coin_flip() {
                continue;
            }
            self.candidate.settle(self.start);
            let limit = self.hardest_allowed();
            match self.logic.advance(&mut self.candidate, limit) {
                Ok(grade) => {
                    if let Some(dealt) = self.accept(grade, uniform) {
                        return Ok(dealt);
                    }
                }
                // A board past the solver's limit may have been a good one, passed over.
                Err(error) => uniform &= error != SolveError::TooComplex,
            }
        }
        self.deal_by_repair()
    }

    pub(super) fn deal_by_repair(mut self) -> Result<Dealt, DealError> {
        loop {
            self.check_limits()?;
            self.draw();
            if let Some(dealt) = self.repair()?.and_then(|grade| self.accept(grade, false)) {
                return Ok(dealt);
            }
        }
    }

    pub(super) fn hardest_allowed(&self) -> Grade {
        self.setup.grade().unwrap_or(Grade::Hard)
    }

    /// Reports progress, and ends a repair that is cancelled or has used up its work.
    pub(super) fn check_limits(&self) -> Result<(), DealError> {
        self.check_cancelled()?;
        let limit = BASE_WORK + WORK_PER_CELL * self.setup.size().area() as u64;
        self.watch.report(self.logic.work(), limit);
        match self.logic.work() < limit {
            true => Ok(()),
            false => Err(DealError::CannotDeal { grade: self.setup.grade() }),
        }
    }

    fn check_cancelled(&self) -> Result<(), DealError> {
        if self.watch.is_cancelled() { Err(DealError::Cancelled) } else { Ok(()) }
    }

    fn draw(&mut self) {
        let (mines, _) = self.places.partial_shuffle(&mut self.dice, self.setup.mines());
        self.candidate.lay(mines);
        self.logic.charge::<u64>(32 + mines.len());
        self.logic.charge::<R>(2 * self.setup.size().height());
    }

    /// The candidate, if logic has cleared it at a grade that will do.
    fn accept(&self, grade: Grade, uniform: bool) -> Option<Dealt> {
        if !self.candidate.is_cleared() || self.setup.grade().is_some_and(|asked| asked != grade) {
            return None;
        }
        let layout = self.candidate.layout();
        let ruled_out = grade == Grade::Easy && is_ruled_out(self.setup, &layout, self.start);
        (!ruled_out).then_some(Dealt { layout, grade: Some(grade), uniform })
    }
}
