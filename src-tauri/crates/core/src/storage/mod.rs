//! Stores the running game and the history.
//!
//! A move only leaves a copy of the game here, and a job writes it. What cannot be written stays in
//! memory and is tried again, so a full disk loses nothing while the app runs.

mod database;
mod unsaved;
mod upkeep;

use std::sync::Arc;
use std::time::Duration;

use minesweeper_engine::{Draft, Game, GameId, Record};
use minesweeper_history::{History, HistoryError};
use parking_lot::Mutex;

use crate::error::{Cause, Refusal, Result};
use crate::host::Host;
use crate::jobs::{self, Jobs, START_DELAY};
use crate::notices::Notices;
use database::Database;
use unsaved::Unsaved;

/// How often a running clock is saved between moves, and a failed save is tried again.
pub(crate) const TICK: Duration = Duration::from_secs(1);

type HistoryResult<T> = std::result::Result<T, HistoryError>;

/// The methods that reach the history wait for the disk, so only a job may call them.
pub(crate) struct Storage {
    host: Arc<dyn Host>,
    /// Locked before `unsaved`, so that saves keep their order.
    database: Mutex<Database>,
    unsaved: Mutex<Unsaved>,
    /// The jobs that are rebuilding or recovering the history.
    pub(crate) upkeep: Jobs,
}

impl Storage {
    /// Also returns the game that was running when the app last ended.
    pub(crate) fn open(host: Arc<dyn Host>, notices: Arc<Notices>) -> (Arc<Self>, Option<Game>) {
        let mut database = Database::new(host.clone(), notices);
        let running = database.restore();
        let (unsaved, upkeep) = Default::default();
        (Arc::new(Self { host, database: Mutex::new(database), unsaved, upkeep }), running)
    }

    /// A game of the history, for the launch, which waits for no upkeep.
    pub(crate) fn stored_game(&self, id: GameId) -> Option<Game> {
        let record = self.database.lock().try_once(|history| history.record(id)).ok()?;
        Game::restore(Draft::clone(&record)).ok()
    }

    /// Takes the game that the launch begins with, and starts any work that opening has left.
    pub(crate) fn start(self: &Arc<Self>, running: Draft) {
        self.unsaved.lock().set_running(running, None);
        self.with_database(|_| {});
    }

    /// Returns at once. `ended` are the games that have just ended or been left.
    pub(crate) fn save_soon(
        self: &Arc<Self>,
        draft: Draft,
        clock_runs: bool,
        ended: impl IntoIterator<Item = Record>,
    ) {
        let mut unsaved = self.unsaved.lock();
        unsaved.set_running(draft, clock_runs.then(|| self.host.now()));
        unsaved.ended.extend(ended);
        self.schedule_write(&mut unsaved);
    }

    /// Waits until everything is on disk, or has failed to get there.
    pub(crate) fn flush(self: &Arc<Self>) {
        self.with_database(|database| {
            let unsaved = self.unsaved.lock();
            let is_due = unsaved.changed || unsaved.clock_runs();
            drop(unsaved);
            if is_due {
                self.write(database);
            }
        });
    }

    /// The games that have ended or been left, but are not on disk yet.
    pub(crate) fn unsaved_games(&self) -> Vec<Record> {
        self.unsaved.lock().ended.clone()
    }

    /// Returns whether there was such a game.
    pub(crate) fn forget_unsaved(&self, id: GameId) -> bool {
        self.unsaved.lock().ended.extract_if(.., |record| record.id == id).count() > 0
    }

    /// Works on the whole history, once any upkeep is done and the last move is saved.
    pub(crate) async fn with<T>(
        self: &Arc<Self>,
        mut work: impl FnMut(&mut History) -> HistoryResult<T>,
    ) -> Result<T> {
        self.with_slices(async || self.slice(&mut work)).await
    }

    /// As [`Storage::with`], for work that calls [`Storage::slice`] many times. If the database
    /// turns out damaged, `work` starts over when its games have been recovered.
    pub(crate) async fn with_slices<T>(
        self: &Arc<Self>,
        mut work: impl AsyncFnMut() -> Result<T>,
    ) -> Result<T> {
        loop {
            self.finish_upkeep().await?;
            match work().await {
                // Only so many databases are set aside, so this ends.
                Err(Refusal(Cause::History(HistoryError::DatabaseDamaged))) => {}
                outcome => return outcome,
            }
        }
    }

    /// Saves the last move and runs `work`. It fails as damaged if the history is not whole, which
    /// another job may have found out since the last slice.
    pub(crate) fn slice<T>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut History) -> HistoryResult<T>,
    ) -> Result<T> {
        Ok(self.with_database(|database| {
            self.write_changes(database);
            match database.upkeep.is_due() {
                true => Err(HistoryError::DatabaseDamaged),
                false => database.try_once(work),
            }
        })?)
    }

    /// The turns of a slice that holds the database. They end as soon as a move waits to be stored.
    pub(crate) fn turns(&self) -> impl Iterator<Item = usize> {
        jobs::slice(&*self.host)
            .take_while(|&turn| turn == 0 || !self.unsaved.lock().write_scheduled)
    }

    /// How many games have been found lost to damage since the launch.
    pub(crate) fn games_lost(&self) -> usize {
        self.database.lock().upkeep.games_lost
    }

    /// Any number of jobs may be here at once. They take turns at the same work.
    async fn finish_upkeep(self: &Arc<Self>) -> Result<()> {
        let mut watch = None;
        while let Some(progress) = self.with_database(|database| {
            self.write_changes(database);
            database.run_upkeep_slice(self.turns())
        })? {
            let watch = watch.get_or_insert_with(|| self.upkeep.start());
            watch.report((progress * 1000.0) as u64, 1000);
            self.host.give_way().await;
            if watch.is_cancelled() {
                return Err(HistoryError::Cancelled.into());
            }
        }
        Ok(())
    }

    /// Runs `work` under the lock, and then starts whatever jobs a fault has made necessary.
    fn with_database<T>(self: &Arc<Self>, work: impl FnOnce(&mut Database) -> T) -> T {
        let mut database = self.database.lock();
        let outcome = work(&mut database);
        if std::mem::take(&mut database.lacks_running_game) {
            self.schedule_write(&mut self.unsaved.lock());
        }
        if std::mem::take(&mut database.has_new_upkeep) {
            let storage = self.clone();
            jobs::spawn(&*self.host, async move || {
                storage.host.sleep(START_DELAY).await;
                // After a failure, upkeep is taken up again when the history is next asked for.
                let _ = storage.finish_upkeep().await;
            });
        }
        outcome
    }

    fn write_changes(self: &Arc<Self>, database: &mut Database) {
        if self.unsaved.lock().changed {
            self.write(database);
        }
    }

    fn write(self: &Arc<Self>, database: &mut Database) {
        let mut unsaved = self.unsaved.lock();
        let Some(running) = unsaved.running_at(self.host.now()) else { return };
        let ended = unsaved.ended.clone();
        unsaved.changed = false;
        // Moves go on while the disk works.
        drop(unsaved);
        let saved = database.save(&ended, &running);

        let mut unsaved = self.unsaved.lock();
        if saved {
            unsaved.ended.retain(|record| !ended.contains(record));
        }
        unsaved.changed |= !saved;
        if !saved || unsaved.clock_runs() {
            self.schedule_tick(&mut unsaved);
        }
    }

    fn schedule_write(self: &Arc<Self>, unsaved: &mut Unsaved) {
        unsaved.changed = true;
        if !std::mem::replace(&mut unsaved.write_scheduled, true) {
            let storage = self.clone();
            jobs::spawn(&*self.host, async move || {
                storage.with_database(|database| {
                    storage.unsaved.lock().write_scheduled = false;
                    storage.write_changes(database);
                });
            });
        }
    }

    fn schedule_tick(self: &Arc<Self>, unsaved: &mut Unsaved) {
        if !std::mem::replace(&mut unsaved.tick_scheduled, true) {
            let storage = self.clone();
            jobs::spawn(&*self.host, async move || {
                storage.host.sleep(TICK).await;
                storage.unsaved.lock().tick_scheduled = false;
                storage.flush();
            });
        }
    }
}
