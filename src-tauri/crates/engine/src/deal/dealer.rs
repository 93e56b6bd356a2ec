//! What drawing and repairing a no-guess board share: the candidate, its player and the work done.

use minesweeper_board::Cell;
use minesweeper_solver::Watch;
use rand::seq::SliceRandom;

use super::candidate::Candidate;
use super::dealt::{DealError, Dealt, is_one_click_win_on_preset};
use super::logic_player::LogicPlayer;
use super::row::Row;
use super::sieve::Sieve;
use super::work_limit::work_limit;
use crate::rules::SeededRng;
use crate::slices::end_slice;
use crate::{Grade, Setup};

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
    pub(super) async fn check_cancelled(&mut self) -> Result<(), DealError> {
        if self.logic.work() >= self.slice_ends_at {
            self.slice_ends_at = self.logic.work() + SLICE_WORK;
            end_slice().await;
        }
        if self.watch.is_cancelled() { Err(DealError::Cancelled) } else { Ok(()) }
    }

    pub(super) fn sieve(&self) -> Option<Sieve> {
        Sieve::new(self.setup, self.start, &self.mine_places)
    }

    /// Lays mines that have passed the `sieve`, if it gives any.
    pub(super) fn draw_through(&mut self, sieve: &mut Sieve) -> bool {
        let (mines, tries) = sieve.draw(&mut self.rng);
        self.logic.add_work::<u64>(8 * tries + mines.map_or(0, <[Cell]>::len));
        mines.inspect(|mines| self.candidate.lay_mines(mines)).is_some()
    }

    pub(super) fn draw(&mut self) {
        let (mines, _) = self.mine_places.partial_shuffle(&mut self.rng, self.setup.mines());
        self.candidate.lay_mines(mines);
        self.logic.add_work::<u64>(32 + mines.len());
        self.logic.add_work::<R>(2 * self.setup.size().height());
    }

    /// The candidate as a dealt board, if logic has cleared it at an acceptable grade.
    pub(super) fn accept(&self, grade: Grade, uniform: bool) -> Option<Dealt> {
        if !self.candidate.is_cleared() || self.setup.grade().is_some_and(|asked| asked != grade) {
            return None;
        }
        let layout = self.candidate.layout();
        let ruled_out =
            grade == Grade::Easy && is_one_click_win_on_preset(self.setup, &layout, self.start);
        (!ruled_out).then_some(Dealt { layout, grade: Some(grade), uniform })
    }
}
