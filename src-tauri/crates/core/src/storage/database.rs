//! The connection to the stored games. It is opened again after a failure, and a damaged database
//! is set aside for a new one.

use std::sync::Arc;
use std::time::Duration;

use minesweeper_engine::{Draft, Game, Record};
use minesweeper_history::{History, HistoryError, Learnt, StandIn};

use super::recovery::Recovery;
use crate::host::Host;
use crate::notices::{Notice, Notices};

type Result<T> = std::result::Result<T, HistoryError>;

/// A disk that damages every new database must not be filled with them.
const MOST_SET_ASIDE: u32 = 3;

pub(super) struct Database {
    host: Arc<dyn Host>,
    notices: Arc<Notices>,
    history: Option<History>,
    /// What is read in its place, while it cannot be brought up to date.
    stand_in: Option<StandIn>,
    pub(super) recovery: Recovery,
    /// Set when upkeep has become due, for the owner to start a job and clear it.
    pub(super) has_new_upkeep: bool,
    /// Set when the running game's row has been lost, for the owner to save it and clear it.
    pub(super) lacks_running_game: bool,
    /// Whether the stored running game may be one that this launch could not read.
    has_unread_game: bool,
    failing: bool,
    pub(super) times_set_aside: u32,
}

impl Database {
    pub(super) fn new(host: Arc<dyn Host>, notices: Arc<Notices>) -> Self {
        let mut recovery = Recovery::default();
        recovery.find_damaged(host.data());
        Self {
            host,
            notices,
            history: None,
            stand_in: None,
            has_new_upkeep: recovery.is_due(),
            recovery,
            lacks_running_game: false,
            has_unread_game: false,
            failing: false,
            times_set_aside: 0,
        }
    }

    /// The game that was running when the app last ended.
    pub(super) fn restore(&mut self) -> Option<Game> {
        let mut stored = self.with(|history| history.running());
        if let Err(error @ HistoryError::StorageFailed { .. }) = &stored {
            self.report(Some(error));
            stored = self.stand_in().and_then(|copy| copy.history().running());
        }
        let recovered = match stored {
            Ok(Some(game)) => return Some(game),
            Ok(None) if !self.recovery.is_due() => return None,
            Ok(None) => self.recovery.running_game(self.host.data()),
            Err(HistoryError::GameDamaged) => None,
            Err(error) => {
                self.report(Some(&error));
                self.has_unread_game = true;
                return None;
            }
        };
        if recovered.is_none() {
            self.notices.post(Notice::RunningGameDamaged);
        }
        self.lacks_running_game = true;
        recovered
    }

    /// Returns whether it worked.
    pub(super) fn save(&mut self, ended: &[Record], running: &Draft, learnt: &Learnt) -> bool {
        let has_learnt = *learnt != Learnt::default();
        let save = |history: &mut History| {
            history.save(ended, Some(running))?;
            if has_learnt { history.save_learnt(learnt) } else { Ok(()) }
        };
        let saved = self.archive_unread_game().and_then(|()| self.with(save));
        if saved.is_ok() && (self.failing || has_learnt || !ended.is_empty()) {
            self.stand_in = None;
        }
        self.report(saved.as_ref().err());
        saved.is_ok()
    }

    /// Whether the file cannot even be read. It is then closed.
    pub(super) fn is_cut_off(&mut self) -> bool {
        let checked = self.try_once(|history| history.check_connection());
        matches!(checked, Err(HistoryError::StorageFailed { .. }))
    }

    /// Does one slice of upkeep and returns its progress, or `None` if there was none to do.
    pub(super) fn run_upkeep_slice(&mut self, turns: impl Iterator) -> Result<Option<f64>> {
        if let Some(copy) = &mut self.stand_in
            && copy.history().is_behind()
        {
            return copy.catch_up(turns);
        }
        let outcome = self.keep_file_up(turns);
        let is_usable = self.history.as_ref().is_some_and(History::is_readable);
        match self.handle_faults(outcome) {
            // There is a new database now, and more upkeep.
            Err(HistoryError::DatabaseDamaged) => Ok(Some(0.0)),
            Err(HistoryError::StorageFailed { .. }) if !is_usable && !self.recovery.is_due() => {
                Ok(self.stand_in()?.history().is_behind().then_some(0.0))
            }
            outcome => {
                self.stand_in = None;
                outcome
            }
        }
    }

    fn keep_file_up(&mut self, turns: impl Iterator) -> Result<Option<f64>> {
        self.open()?;
        match &mut self.history {
            Some(history) if history.is_behind() => history.catch_up(turns),
            Some(history) if self.recovery.is_due() => {
                self.recovery.run_slice(history, turns, self.host.data(), &self.notices).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Runs `work` on the whole history. `None` if upkeep is due, which `work` may have found out.
    pub(super) fn if_whole<T>(
        &mut self,
        must_wait: fn(&History) -> bool,
        work: impl FnOnce(&mut History) -> Result<T>,
    ) -> Option<Result<T>> {
        if self.recovery.is_due() {
            return None;
        }
        match self.read(|history| (!must_wait(history)).then(|| work(history)).transpose()) {
            Err(HistoryError::DatabaseDamaged) if self.stand_in.is_none() => None,
            outcome => outcome.transpose(),
        }
    }

    /// Runs `work` on the stand-in if there is one, and otherwise on the file.
    pub(super) fn read<T>(&mut self, work: impl FnOnce(&mut History) -> Result<T>) -> Result<T> {
        match &mut self.stand_in {
            Some(copy) => work(copy.history()),
            None => self.try_once(work),
        }
    }

    fn stand_in(&mut self) -> Result<&mut StandIn> {
        let copy = self.stand_in.take().map_or_else(|| self.host.data().copy_history(), Ok)?;
        Ok(self.stand_in.insert(copy))
    }

    /// Runs `work`. If that finds the database damaged, the next attempt has a new one.
    fn try_once<T>(&mut self, work: impl FnOnce(&mut History) -> Result<T>) -> Result<T> {
        let outcome = self.open().and_then(work);
        self.handle_faults(outcome)
    }

    /// Runs `work`, and once more on a new database if it finds this one damaged.
    fn with<T>(&mut self, mut work: impl FnMut(&mut History) -> Result<T>) -> Result<T> {
        match self.try_once(&mut work) {
            Err(HistoryError::DatabaseDamaged) => self.try_once(work),
            outcome => outcome,
        }
    }

    /// A game that could not be read at launch goes to the history, before another takes its place.
    fn archive_unread_game(&mut self) -> Result<()> {
        if self.has_unread_game {
            match self.with(|history| history.running()) {
                Ok(game) => {
                    let unfinished = game.filter(|game| !game.status().is_over());
                    let record = unfinished.and_then(|game| game.record(Duration::ZERO));
                    self.with(|history| history.save(record.as_slice(), None))?;
                }
                Err(HistoryError::GameDamaged) => self.notices.post(Notice::RunningGameDamaged),
                Err(error) => return Err(error),
            }
            self.has_unread_game = false;
        }
        Ok(())
    }

    fn handle_faults<T>(&mut self, outcome: Result<T>) -> Result<T> {
        match outcome {
            Err(HistoryError::DatabaseDamaged) => self.set_aside()?,
            // A connection to a file that was read-only stays read-only.
            Err(HistoryError::StorageFailed { .. }) => self.history = None,
            _ => {}
        }
        outcome
    }

    /// For now. The next attempt has a new connection, since one that was read-only stays so.
    pub(super) fn give_up_writing(&mut self, error: &HistoryError) {
        self.history = None;
        self.report(Some(error));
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

    fn open(&mut self) -> Result<&mut History> {
        let history = match self.history.take() {
            Some(history) => history,
            None => {
                let history = self.host.data().open_history()?;
                self.has_new_upkeep |= history.is_behind();
                history
            }
        };
        Ok(self.history.insert(history))
    }

    fn set_aside(&mut self) -> Result<()> {
        (self.history, self.stand_in) = (None, None);
        if self.times_set_aside == MOST_SET_ASIDE {
            let detail = "every new database is damaged".to_owned();
            return Err(HistoryError::StorageFailed { detail });
        }
        self.host.data().set_history_aside()?;
        self.times_set_aside += 1;
        self.recovery.find_damaged(self.host.data());
        (self.has_new_upkeep, self.lacks_running_game) = (true, true);
        Ok(())
    }
}
