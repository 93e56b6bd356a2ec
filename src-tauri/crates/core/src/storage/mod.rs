//! Stores the running game and the history.
//!
//! A move only leaves a copy of the game here, and a job writes it. What cannot be written stays in
//! memory and is tried again, so a full disk loses nothing while the app runs.

mod database;

use std::sync::Arc;
use std::time::Duration;

use minesweeper_engine::{Draft, Game, Record};
use minesweeper_history::{History, HistoryError};
use parking_lot::Mutex;

use crate::error::Result;
use crate::host::Host;
use crate::jobs;
use crate::notices::Notices;
use database::Database;

/// How often a running clock is saved between moves, and a failed save is tried again.
const TICK: Duration = Duration::from_secs(1);

pub(crate) struct Storage {
    host: Arc<dyn Host>,
    /// Locked before `unsaved`, so that saves keep their order.
    database: Mutex<Database>,
    unsaved: Mutex<Unsaved>,
}

#[derive(Default)]
struct Unsaved {
    ended: Vec<Record>,
    running: Option<Running>,
    /// Whether more than the clock has changed since the last save that worked.
    changed: bool,
    write_scheduled: bool,
    tick_scheduled: bool,
}

struct Running {
    draft: Draft,
    /// If the game's clock is running: the host's time when the draft was taken, and the game's.
    running_since: Option<(Duration, u32)>,
}

impl Storage {
    /// Also returns the game that was running when the app last ended.
    pub(crate) fn open(host: Arc<dyn Host>, notices: Arc<Notices>) -> (Arc<Self>, Option<Game>) {
        let mut database = Database::new(host.clone(), notices);
        let running = database.restore();
        let storage = Self { host, database: Mutex::new(database), unsaved: Mutex::default() };
        (Arc::new(storage), running)
    }

    /// Returns at once. `ended` are the games that have just ended or been left.
    pub(crate) fn save_soon(
        self: &Arc<Self>,
        draft: Draft,
        clock_runs: bool,
        ended: impl IntoIterator<Item = Record>,
    ) {
        let mut unsaved = self.unsaved.lock();
        let running_since = clock_runs.then(|| (self.host.now(), draft.time_ms));
        unsaved.running = Some(Running { draft, running_since });
        unsaved.ended.extend(ended);
        unsaved.changed = true;
        if !std::mem::replace(&mut unsaved.write_scheduled, true) {
            let storage = self.clone();
            jobs::spawn(&*self.host, async move || {
                let mut database = storage.database.lock();
                storage.unsaved.lock().write_scheduled = false;
                storage.write_changes(&mut database);
            });
        }
    }

    /// Waits until everything is on disk, or has failed to get there.
    pub(crate) fn flush(self: &Arc<Self>) {
        self.write(&mut self.database.lock());
    }

    /// Works on the history, with every game so far in it. If the database turns out damaged,
    /// `work` runs again on its replacement. This waits for the disk, so only a job may call it.
    pub(crate) fn with<T>(
        self: &Arc<Self>,
        work: impl FnMut(&mut History) -> std::result::Result<T, HistoryError>,
    ) -> Result<T> {
        let mut database = self.database.lock();
        self.write_changes(&mut database);
        Ok(database.with(work)?)
    }

    /// As [`Storage::with`], for a slice of work that cannot be repeated on another database.
    pub(crate) fn try_once<T>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut History) -> std::result::Result<T, HistoryError>,
    ) -> Result<T> {
        let mut database = self.database.lock();
        self.write_changes(&mut database);
        Ok(database.try_once(work)?)
    }

    fn write_changes(self: &Arc<Self>, database: &mut Database) {
        if self.unsaved.lock().changed {
            self.write(database);
        }
    }

    fn write(self: &Arc<Self>, database: &mut Database) {
        let (mut ended, running) = {
            let mut unsaved = self.unsaved.lock();
            unsaved.changed = false;
            (std::mem::take(&mut unsaved.ended), unsaved.running.take())
        };
        let Some(mut running) = running else { return };
        if let Some((since, time_ms)) = running.running_since {
            let passed = self.host.now().saturating_sub(since).as_millis();
            running.draft.time_ms = time_ms.saturating_add(passed.try_into().unwrap_or(u32::MAX));
        }
        let saved = database.save(&ended, &running.draft);

        // Moves may have come in meanwhile. They are newer, and so go after what is put back.
        let mut unsaved = self.unsaved.lock();
        if !saved {
            ended.append(&mut unsaved.ended);
            (unsaved.ended, unsaved.changed) = (ended, true);
        }
        if !saved || running.running_since.is_some() {
            unsaved.running.get_or_insert(running);
            self.schedule_tick(&mut unsaved);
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
