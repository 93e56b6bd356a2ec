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

struct Running {
    draft: Draft,
    /// When the draft was taken and what its clock said then, if that has run on since.
    ticking_since: Option<(Instant, u32)>,
}

impl Storage {
    /// Also returns the game that was running when the app last ended.
    pub(crate) fn open(folder: &Path, notices: Notices) -> (Self, Option<Game>) {
        let mut database = Database::new(folder.join("games.sqlite"), notices);
        let running = database.restore();
        let (unsaved, wake) = Default::default();
        let shared = Arc::new(Shared { unsaved, wake, database: Mutex::new(database) });
        let writer = Arc::clone(&shared);
        std::thread::spawn(move || writer.write_forever());
        (Self(shared), running)
    }

    /// Returns at once. `ended` is a game that has just ended or been left.
    pub(crate) fn keep(&self, draft: Draft, ticking: bool, ended: Option<Record>) {
        let mut unsaved = self.0.unsaved.lock();
        let ticking_since = ticking.then(|| (Instant::now(), draft.time_ms));
        unsaved.running = Some(Running { draft, ticking_since });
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
        let Some(mut running) = running else { return };
        if let Some((since, time_ms)) = running.ticking_since {
            let passed = since.elapsed().as_millis().try_into().unwrap_or(u32::MAX);
            running.draft.time_ms = time_ms.saturating_add(passed);
        }
        let saved = database.save(&ended, &running.draft);

        let mut unsaved = self.unsaved.lock();
        if !saved {
            ended.append(&mut unsaved.ended);
            unsaved.ended = ended;
        }
        if !saved || running.ticking_since.is_some() {
            unsaved.running.get_or_insert(running);
            // The writer may be asleep for good, if another thread did this write.
            self.wake.notify_one();
        }
    }
}
