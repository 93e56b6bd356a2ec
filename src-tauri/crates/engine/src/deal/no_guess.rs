//! Deals boards that logic alone can clear. Drawing random boards until one is solvable makes every
//! solvable board equally likely, so that is tried first. [Repair](super::repair) is used only when
//! drawing takes too long.

use minesweeper_board::Cell;
use minesweeper_solver::{SolveError, Watch};
use rand::seq::SliceRandom;

use super::candidate::Candidate;
use super::dealt::{DealError, Dealt, is_one_click_win_on_preset};
use super::logic_player::LogicPlayer;
use super::row::Row;
use super::work_limit::work_limit;
use crate::rules::SeededRng;
use crate::slices::end_slice;
use crate::{Grade, Setup};

/// The work spent on drawing before a custom setup turns to repair: about two milliseconds.
const DRAWING_WORK: u64 = 100_000;
/// The work after which a slice ends: about two milliseconds.
const SLICE_WORK: u64 = 100_000;

pub(super) struct Dealer<'a, R> {
    pub(super) setup: Setup,
    pub(super) start: Cell,
    pub(super) rng: SeededRng,
    pub(super) candidate: Candidate<R>,
    pub(super) logic: LogicPlayer<'a>,
    watch: &'a Watch,
    /// The cells that may hold a mine.
    mine_places: Vec<Cell>,
    work_limit: u64,
    slice_ends_at: u64,
}

impl<'a, R: Row> Dealer<'a, R> {
    pub(super) fn new(
        setup: Setup,
        start: Cell,
        mine_places: Vec<Cell>,
        rng: SeededRng,
        watch: &'a Watch,
    ) -> Self {
        let (candidate, logic) = (Candidate::new(setup.size()), LogicPlayer::new(watch));
        Self {
            setup,
            start,
            rng,
            candidate,
            logic,
            watch,
            mine_places,
            work_limit: work_limit(setup),
            slice_ends_at: SLICE_WORK,
        }
    }

    pub(super) async fn deal(mut self) -> Result<Dealt, DealError> {
        // The limit is checked only between candidates, so that it favours no board over another.
        let mut uniform = true;
        while self.setup.level().is_some() || self.logic.work() < DRAWING_WORK {
            self.check_cancelled().await?;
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
                // A board past the solver's limit may have been solvable, so skipping it is a bias.
                Err(error) => uniform &= error != SolveError::TooComplex,
            }
        }
        self.deal_by_repair().await
    }

    async fn deal_by_repair(mut self) -> Result<Dealt, DealError> {
        loop {
            self.check_limits().await?;
            self.draw();
            if let Some(dealt) = self.repair().await?.and_then(|grade| self.accept(grade, false)) {
                return Ok(dealt);
            }
        }
    }

    pub(super) fn hardest_allowed(&self) -> Grade {
        self.setup.grade().unwrap_or(Grade::Hard)
    }

    /// Reports progress, and ends a repair that is cancelled or has used up its work.
    pub(super) async fn check_limits(&mut self) -> Result<(), DealError> {
        self.check_cancelled().await?;
        self.watch.report(self.logic.work(), self.work_limit);
        match self.logic.work() < self.work_limit {
            true => Ok(()),
            false => Err(DealError::CannotDeal { grade: self.setup.grade() }),
        }
    }

    /// A host with one thread can only cancel between slices, so they end here.
    async fn check_cancelled(&mut self) -> Result<(), DealError> {
        if self.logic.work() >= self.slice_ends_at {
            self.slice_ends_at = self.logic.work() + SLICE_WORK;
            end_slice().await;
        }
        if self.watch.is_cancelled() { Err(DealError::Cancelled) } else { Ok(()) }
    }

    fn draw(&mut self) {
        let (mines, _) = self.mine_places.partial_shuffle(&mut self.rng, self.setup.mines());
        self.candidate.lay_mines(mines);
        self.logic.add_work::<u64>(32 + mines.len());
        self.logic.add_work::<R>(2 * self.setup.size().height());
    }

    /// The candidate as a dealt board, if logic has cleared it at an acceptable grade.
    fn accept(&self, grade: Grade, uniform: bool) -> Option<Dealt> {
        if !self.candidate.is_cleared() || self.setup.grade().is_some_and(|asked| asked != grade) {
            return None;
        }
        let layout = self.candidate.layout();
        let ruled_out =
            grade == Grade::Easy && is_one_click_win_on_preset(self.setup, &layout, self.start);
        (!ruled_out).then_some(Dealt { layout, grade: Some(grade), uniform })
    }
}
