//! Stores the running game and the history.
//!
//! A move only leaves a copy of the game here, and a job writes it. What cannot be written stays in
//! memory and is tried again, so a full disk loses nothing while the app runs.

mod database;
mod reader;
mod recovery;
mod unsaved;

use std::sync::Arc;
use std::time::Duration;

use minesweeper_engine::{Draft, Game, GameId, Record};
use minesweeper_history::Done;
use parking_lot::Mutex;

use crate::host::Host;
use crate::jobs::{self, Jobs, START_DELAY};
use crate::notices::Notices;
use database::Database;
use unsaved::Unsaved;

/// How often a running clock is saved between moves, and a failed save is tried again.
pub(crate) const TICK: Duration = Duration::from_secs(1);

/// The methods that reach the history wait for the disk, so only a job may call them.
pub(crate) struct Storage {
    host: Arc<dyn Host>,
    /// Locked before `unsaved`, so that saves keep their order.
    database: Mutex<Database>,
    unsaved: Mutex<Unsaved>,
    jobs: Arc<Jobs>,
    /// Each import that is under way holds a clone.
    imports: Arc<()>,
}

impl Storage {
    /// Also returns the game that was running when the app last ended.
    pub(crate) fn open(
        host: Arc<dyn Host>,
        jobs: Arc<Jobs>,
        notices: Arc<Notices>,
    ) -> (Arc<Self>, Option<Game>) {
        let mut database = Database::new(host.clone(), notices);
        let running = database.restore();
        (
            Arc::new(Self {
                host,
                database: Mutex::new(database),
                unsaved: Mutex::default(),
                jobs,
                imports: Arc::default(),
            }),
            running,
        )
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
        self.change(|unsaved| {
            unsaved.set_running(draft, clock_runs.then(|| self.host.now()));
            unsaved.ended.extend(ended);
        });
    }

    /// The same for a game that has ended before, and has gained something since.
    pub(crate) fn save_again_soon(self: &Arc<Self>, record: Record) {
        self.change(|unsaved| unsaved.replace(record));
    }

    /// The same for an entry of Learn's log.
    pub(crate) fn log_soon(self: &Arc<Self>, done: Done) {
        self.change(|unsaved| unsaved.log(done));
    }

    /// The same for a position that has been solved, which came before the move at `index`.
    pub(crate) fn set_solved_soon(self: &Arc<Self>, id: GameId, index: u32) {
        self.change(|unsaved| unsaved.learnt.solved.push((id, index)));
    }

    /// Waits until everything is on disk, or has failed to get there. Returns whether it is.
    pub(crate) fn flush(self: &Arc<Self>) -> bool {
        self.with_database(|database| {
            let unsaved = self.unsaved.lock();
            let is_due = unsaved.changed || unsaved.clock_runs();
            drop(unsaved);
            !is_due || self.write(database)
        })
    }

    /// Has the host open its store anew if that has stopped answering, as a browser's can.
    pub(crate) async fn mend(self: &Arc<Self>) {
        if self.with_database(Database::is_cut_off) {
            self.host.data().reconnect().await;
        }
    }

    fn change(self: &Arc<Self>, change: impl FnOnce(&mut Unsaved)) {
        let mut unsaved = self.unsaved.lock();
        change(&mut unsaved);
        self.schedule_write(&mut unsaved);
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
                let _ = storage.keep_up().await;
            });
        }
        outcome
    }

    fn write_changes(self: &Arc<Self>, database: &mut Database) {
        if self.unsaved.lock().changed {
            self.write(database);
        }
    }

    fn write(self: &Arc<Self>, database: &mut Database) -> bool {
        let mut unsaved = self.unsaved.lock();
        let Some(running) = unsaved.running_at(self.host.now()) else { return true };
        let (ended, learnt) = (unsaved.ended.clone(), unsaved.learnt.clone());
        unsaved.changed = false;
        // Moves go on while the disk works.
        drop(unsaved);
        let saved = database.save(&ended, &running, &learnt);

        let mut unsaved = self.unsaved.lock();
        if saved {
            unsaved.ended.retain(|record| !ended.contains(record));
            unsaved.learnt.done.drain(..learnt.done.len());
            unsaved.learnt.solved.drain(..learnt.solved.len());
        }
        unsaved.changed |= !saved;
        if !saved || unsaved.clock_runs() {
            self.schedule_tick(&mut unsaved);
        }
        saved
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
                storage.mend().await;
                storage.unsaved.lock().tick_scheduled = false;
                storage.flush();
            });
        }
    }
}
