//! Writes the running game and the history to disk, on a thread of its own.
//!
//! A move only leaves a copy of the game here. What cannot be written stays in memory and is tried
//! again, so a full disk loses nothing while the app runs.

mod database;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use minesweeper_engine::{Draft, Game, Record};
use minesweeper_history::{History, HistoryError};
use parking_lot::{Condvar, Mutex};

use crate::error::{AppError, Result};
use crate::notice::Notices;
use database::Database;

/// How often a running clock is saved between moves, and a failed save is tried again.
const TICK: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(crate) struct Storage(Arc<Shared>);

struct Shared {
    unsaved: Mutex<Unsaved>,
    wake: Condvar,
    /// Locked before `unsaved`, so that saves keep their order.
    database: Mutex<Database>,
}

#[derive(Default)]
struct Unsaved {
    ended: Vec<Record>,
    running: Option<Running>,
    fresh: bool,
}

#[derive(Clone)]
struct Running {
    draft: Draft,
    /// When the draft was taken, if its clock has run on since.
    ticking_since: Option<Instant>,
}

impl Storage {
    /// Also returns the game that was running when the app last ended.
    pub(crate) fn open(folder: &Path, notices: Notices) -> (Self, Option<Game>) {
        let mut database = Database::new(folder.join("games.sqlite"), notices);
        let running = database.with(|history| history.running());
        database.report(running.as_ref().err());
        let (unsaved, wake) = Default::default();
        let shared = Arc::new(Shared { unsaved, wake, database: Mutex::new(database) });
        let writer = Arc::clone(&shared);
        std::thread::spawn(move || writer.write_forever());
        (Self(shared), running.ok().flatten())
    }

    /// Returns at once. `ended` is a game that has just ended or been left.
    pub(crate) fn keep(&self, draft: Draft, ticking: bool, ended: Option<Record>) {
        let mut unsaved = self.0.unsaved.lock();
        unsaved.running = Some(Running { draft, ticking_since: ticking.then(Instant::now) });
        unsaved.ended.extend(ended);
        unsaved.fresh = true;
        self.0.wake.notify_one();
    }

    /// Waits until everything is on disk, or has failed to get there.
    pub(crate) fn flush(&self) {
        self.0.write(&mut self.0.database.lock());
    }

    /// Works on the history, with every game so far in it. This blocks.
    pub(crate) fn with<T>(
        &self,
        work: impl FnMut(&mut History) -> std::result::Result<T, HistoryError>,
    ) -> Result<T> {
        let mut database = self.0.database.lock();
        self.0.write(&mut database);
        Ok(database.with(work)?)
    }

    /// [`Storage::with`], off the threads that serve moves.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut History) -> std::result::Result<T, HistoryError> + Send + 'static,
    ) -> Result<T> {
        let storage = self.clone();
        let asking = tauri::async_runtime::spawn_blocking(move || storage.with(work));
        asking.await.map_err(AppError::internal)?
    }
}

impl Shared {
    fn write_forever(&self) -> ! {
        loop {
            let mut unsaved = self.unsaved.lock();
            match (unsaved.fresh, unsaved.running.is_some()) {
                (true, _) => {}
                (false, true) => _ = self.wake.wait_for(&mut unsaved, TICK),
                (false, false) => self.wake.wait(&mut unsaved),
            }
            drop(unsaved);
            self.write(&mut self.database.lock());
        }
    }

    fn write(&self, database: &mut Database) {
        let Unsaved { mut ended, running, .. } = std::mem::take(&mut *self.unsaved.lock());
        let Some(running) = running else { return };
        let mut draft = running.draft.clone();
        let since = running.ticking_since.map_or(0, |since| since.elapsed().as_millis());
        draft.time_ms = draft.time_ms.saturating_add(since.try_into().unwrap_or(u32::MAX));
        let saved = database.with(|history| history.save(&ended, Some(&draft)));
        database.report(saved.as_ref().err());

        let mut unsaved = self.unsaved.lock();
        if saved.is_err() {
            ended.append(&mut unsaved.ended);
            unsaved.ended = ended;
        }
        if saved.is_err() || running.ticking_since.is_some() {
            unsaved.running.get_or_insert(running);
            // The writer may be asleep for good, if another thread did this write.
            self.wake.notify_one();
        }
    }
}
