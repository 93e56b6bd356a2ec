//! The one door to the history. Behind it, whatever upkeep is due has been done, and the games that
//! could not be saved yet count as the others do.

use std::sync::Arc;

use minesweeper_engine::{GameId, Record};
use minesweeper_history::{History, HistoryError};
use minesweeper_solver::Watch;

use super::Storage;
use crate::error::Result;
use crate::jobs::{self, Slice};

type HistoryResult<T> = std::result::Result<T, HistoryError>;

impl Storage {
    /// Works on the history, and first waits for any upkeep, unless `watch` is cancelled.
    pub(crate) async fn with<T>(
        self: &Arc<Self>,
        watch: &Watch,
        mut work: impl FnMut(&mut History) -> HistoryResult<T>,
    ) -> Result<T> {
        self.when_whole(watch, |history, _| work(history)).await
    }

    /// As [`Storage::with`], for an answer that goes without the history rather than wait for it.
    pub(crate) fn without_waiting<T>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut History) -> HistoryResult<T>,
    ) -> Option<T> {
        self.enter(History::is_behind, |history, _| work(history))?.ok()
    }

    /// Repeats `step` while it has more to do, and stores the player's moves in between. Its second
    /// argument says that the database has been replaced since its last call, so it must start over.
    pub(crate) async fn in_steps(
        self: &Arc<Self>,
        watch: &Watch,
        mut step: impl FnMut(&mut History, bool) -> HistoryResult<bool>,
    ) -> Result<()> {
        let mut last_database = None;
        let mut step = |history: &mut History, database| {
            step(history, last_database.replace(database).is_some_and(|last| last != database))
        };
        while self.when_whole(watch, &mut step).await? {
            self.host.give_way().await;
        }
        Ok(())
    }

    /// One game. One that is not saved yet is found even if there is no database to wait for.
    pub(crate) async fn record(self: &Arc<Self>, id: GameId, watch: &Watch) -> Result<Record> {
        let unsaved = self.unsaved.lock().ended.iter().find(|record| record.id == id).cloned();
        match unsaved {
            Some(record) => Ok(record),
            None => self.with(watch, |history| history.record(id)).await,
        }
    }

    /// A game of the history, for the launch, which waits for no upkeep.
    pub(crate) fn stored_game(&self, id: GameId) -> Option<Record> {
        self.database.lock().read(|history| history.record(id)).ok()
    }

    pub(crate) async fn delete(self: &Arc<Self>, id: GameId, watch: &Watch) -> Result<()> {
        let was_unsaved = self.unsaved.lock().forget(id)?;
        let deleted = self.with(watch, |history| history.delete(id)).await;
        // A game that never reached a full disk is gone, though nothing can be written.
        if was_unsaved { Ok(()) } else { deleted }
    }

    /// The turns of a slice that holds the database. They end as soon as a move waits to be stored.
    pub(crate) fn turns(&self) -> impl Iterator<Item = usize> {
        let is_bulk = Arc::strong_count(&self.imports) > 1 && !self.unsaved.lock().clock_runs();
        let slice = if is_bulk { Slice::LONG } else { Slice::SHORT };
        let turns = slice.turns(&*self.host);
        turns.take_while(|&turn| turn == 0 || !self.unsaved.lock().write_scheduled)
    }

    /// For as long as the result is held, slices are long whenever no game is being played.
    #[must_use]
    pub(crate) fn begin_import(&self) -> impl Send + use<> {
        self.imports.clone()
    }

    /// How many games have been found lost to damage since the launch.
    pub(crate) fn games_lost(&self) -> usize {
        self.database.lock().recovery.games_lost
    }

    /// Does any upkeep for the core's own sake, until that job is cancelled.
    pub(crate) async fn keep_up(self: &Arc<Self>) -> Result<()> {
        match self.without_waiting(|_| Ok(())) {
            Some(()) => Ok(()),
            None => Ok(self.finish_upkeep(&self.jobs.start(jobs::UPKEEP)).await?),
        }
    }

    async fn when_whole<T>(
        self: &Arc<Self>,
        watch: &Watch,
        mut work: impl FnMut(&mut History, u32) -> HistoryResult<T>,
    ) -> Result<T> {
        self.mend().await;
        // Only so many damaged databases are set aside, so this ends.
        loop {
            let outcome = match self.finish_upkeep(watch).await {
                Ok(()) => self.enter(History::is_behind, &mut work),
                // A full disk may hold an import's games back, but must not hide the others.
                Err(error @ HistoryError::StorageFailed { .. }) => {
                    let outcome = self.enter(|history| !history.is_readable(), &mut work);
                    if matches!(outcome, Some(Ok(_))) {
                        self.database.lock().give_up_writing(&error);
                    }
                    outcome.or(Some(Err(error)))
                }
                Err(error) => Some(Err(error)),
            };
            if let Some(outcome) = outcome {
                return Ok(outcome?);
            }
        }
    }

    /// Any number of jobs may be here at once. They take turns at the same work, and each leaves
    /// only when it is done or their own `watch` is cancelled.
    async fn finish_upkeep(self: &Arc<Self>, watch: &Watch) -> HistoryResult<()> {
        let mut shown = None;
        while !watch.is_cancelled() {
            let progress = self.with_database(|database| {
                self.write_changes(database);
                database.run_upkeep_slice(self.turns())
            });
            let Some(progress) = progress? else { return Ok(()) };
            let shown = shown.get_or_insert_with(|| self.jobs.start(jobs::UPKEEP));
            shown.report((progress * 1000.0) as u64, 1000);
            self.host.give_way().await;
        }
        Err(HistoryError::Cancelled)
    }

    /// Saves the last move and runs `work`, unless it must wait for upkeep. `work` is also given a number that
    /// changes whenever a new database takes a damaged one's place.
    fn enter<T>(
        self: &Arc<Self>,
        must_wait: fn(&History) -> bool,
        work: impl FnOnce(&mut History, u32) -> HistoryResult<T>,
    ) -> Option<HistoryResult<T>> {
        self.with_database(|database| {
            self.write_changes(database);
            let unsaved = self.unsaved.lock();
            let (ended, running) = (unsaved.ended.clone(), unsaved.running_at(self.host.now()));
            let learnt = unsaved.learnt.clone();
            drop(unsaved);
            let number = database.times_set_aside;
            database.if_whole(must_wait, |history| {
                history.assume_saved(ended, running, learnt);
                work(history, number)
            })
        })
    }
}
