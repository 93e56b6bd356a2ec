//! The database through its faults: opened again after a failure, and set aside when damaged.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use minesweeper_engine::{Draft, Game, Record};
use minesweeper_history::{History, HistoryError};

use crate::files;
use crate::notice::{Notice, Notices};

pub(super) struct Database {
    path: PathBuf,
    history: Option<History>,
    notices: Notices,
    failing: bool,
    /// Whether the stored running game may be one that this launch could not read.
    unread: bool,
}

impl Database {
    pub(super) fn new(path: PathBuf, notices: Notices) -> Self {
        Self { path, history: None, notices, failing: false, unread: true }
    }

    /// The game that was running when the app last ended.
    pub(super) fn restore(&mut self) -> Option<Game> {
        let running = self.with(|history| history.running());
        self.report(running.as_ref().err());
        self.unread = running.is_err();
        running.ok().flatten()
    }

    /// Says whether it worked.
    pub(super) fn save(&mut self, ended: &[Record], running: &Draft) -> bool {
        let saved =
            self.rescue().and_then(|()| self.with(|history| history.save(ended, Some(running))));
        self.report(saved.as_ref().err());
        saved.is_ok()
    }

    /// A game that could not be read at launch goes to the history, before another takes its place.
    fn rescue(&mut self) -> Result<(), HistoryError> {
        if self.unread {
            self.with(|history| {
                let unfinished = history.running()?.filter(|game| !game.status().is_over());
                history.add(unfinished.and_then(|game| game.record(Duration::ZERO)).as_slice())
            })?;
            self.unread = false;
        }
        Ok(())
    }

    /// Runs `work`, and once more on a new database if it finds this one damaged.
    pub(super) fn with<T>(
        &mut self,
        mut work: impl FnMut(&mut History) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        let outcome = match self.open().and_then(&mut work) {
            Err(HistoryError::DatabaseDamaged) => self.start_over().and_then(work),
            outcome => outcome,
        };
        if let Err(HistoryError::StorageFailed { .. }) = outcome {
            // A connection to a file that was read-only stays read-only.
            self.history = None;
        }
        outcome
    }

    /// Tells the player when saving begins to fail and when it works again, not at every move.
    fn report(&mut self, error: Option<&HistoryError>) {
        if std::mem::replace(&mut self.failing, error.is_some()) != error.is_some() {
            self.notices.post(match error {
                None => Notice::SavingAgain,
                Some(HistoryError::DatabaseTooNew) => Notice::GamesTooNew,
                Some(error) => Notice::GamesNotSaved { detail: error.to_string() },
            });
        }
    }

    fn open(&mut self) -> Result<&mut History, HistoryError> {
        let history = self.history.take().map_or_else(|| History::open(&self.path), Ok)?;
        Ok(self.history.insert(history))
    }

    fn start_over(&mut self) -> Result<&mut History, HistoryError> {
        self.history = None;
        let file = files::set_aside(&self.path)?;
        let damaged = self.path.with_file_name(&file);
        // A journal belongs to its file, and would spoil the new one. Usually there is none.
        let _ = fs::rename(
            self.path.with_extension("sqlite-journal"),
            damaged.with_added_extension("journal"),
        );
        let salvaged =
            self.open().and_then(|history| history.salvage(&damaged)).unwrap_or_default();
        self.notices.post(Notice::GamesSetAside { file, salvaged });
        self.open()
    }
}
