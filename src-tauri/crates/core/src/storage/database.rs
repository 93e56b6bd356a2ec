//! The connection to the stored games. It is opened again after a failure, and a damaged database
//! is replaced by one with the games that could be read.

use std::sync::Arc;
use std::time::Duration;

use minesweeper_engine::{Draft, Game, Record};
use minesweeper_history::{History, HistoryError};

use crate::host::{Host, file_name};
use crate::notices::{Notice, Notices};

pub(super) struct Database {
    host: Arc<dyn Host>,
    notices: Arc<Notices>,
    history: Option<History>,
    failing: bool,
    /// Whether the stored running game may be one that this launch could not read.
    has_unread_game: bool,
}

impl Database {
    pub(super) fn new(host: Arc<dyn Host>, notices: Arc<Notices>) -> Self {
        Self { host, notices, history: None, failing: false, has_unread_game: true }
    }

    /// The game that was running when the app last ended.
    pub(super) fn restore(&mut self) -> Option<Game> {
        let running = self.with(|history| history.running());
        self.report(running.as_ref().err());
        self.has_unread_game = running.is_err();
        running.ok().flatten()
    }

    /// Returns whether it worked.
    pub(super) fn save(&mut self, ended: &[Record], running: &Draft) -> bool {
        let saved = self
            .archive_unread_game()
            .and_then(|()| self.with(|history| history.save(ended, Some(running))));
        self.report(saved.as_ref().err());
        saved.is_ok()
    }

    /// A game that could not be read at launch goes to the history, before another takes its place.
    fn archive_unread_game(&mut self) -> Result<(), HistoryError> {
        if self.has_unread_game {
            self.with(|history| {
                let unfinished = history.running()?.filter(|game| !game.status().is_over());
                history.add(unfinished.and_then(|game| game.record(Duration::ZERO)).as_slice())
            })?;
            self.has_unread_game = false;
        }
        Ok(())
    }

    /// Runs `work`, and once more on a new database if it finds this one damaged.
    pub(super) fn with<T>(
        &mut self,
        mut work: impl FnMut(&mut History) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        match self.try_once(&mut work) {
            Err(HistoryError::DatabaseDamaged) => self.try_once(work),
            outcome => outcome,
        }
    }

    /// Runs `work`. If that finds the database damaged, the next attempt has a new one.
    pub(super) fn try_once<T>(
        &mut self,
        work: impl FnOnce(&mut History) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        let outcome = self.open().and_then(work);
        match outcome {
            Err(HistoryError::DatabaseDamaged) => self.replace_damaged()?,
            // A connection to a file that was read-only stays read-only.
            Err(HistoryError::StorageFailed { .. }) => self.history = None,
            _ => {}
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
        let history = self.history.take().map_or_else(|| self.host.open_history(), Ok)?;
        Ok(self.history.insert(history))
    }

    fn replace_damaged(&mut self) -> Result<(), HistoryError> {
        self.history = None;
        let damaged = self.host.set_history_aside()?;
        let salvaged =
            self.open().and_then(|history| history.salvage(&damaged)).unwrap_or_default();
        self.notices.post(Notice::GamesSetAside { file: file_name(&damaged), salvaged });
        Ok(())
    }
}
