//! Recovers the games of each damaged database. It goes on where it was after a relaunch.

use minesweeper_engine::Game;
use minesweeper_history::{History, HistoryError, Salvage};

use crate::host::{DataStore, ReadSeek};
use crate::notices::{Notice, Notices};

#[derive(Default)]
pub(super) struct Recovery {
    /// The names of the damaged databases, the oldest first.
    to_recover: Vec<String>,
    /// The recovery of the first of them, once it has begun.
    salvage: Option<Salvage<Box<dyn ReadSeek>>>,
    failure_is_told: bool,
    /// How many games the recoveries of this launch have found to be lost.
    pub(super) games_lost: usize,
}

impl Recovery {
    /// Looks for damaged databases, and starts over on any that was partly recovered.
    pub(super) fn find_damaged(&mut self, data: &dyn DataStore) {
        (self.to_recover, self.salvage) = (data.histories_to_recover(), None);
    }

    pub(super) fn is_due(&self) -> bool {
        !self.to_recover.is_empty()
    }

    /// The game that was running in the database that was set aside last.
    pub(super) fn running_game(&self, data: &dyn DataStore) -> Option<Game> {
        open_salvage(data, self.to_recover.last()?)?.running()
    }

    /// Does one slice, and returns the progress from 0 to 1.
    pub(super) fn run_slice(
        &mut self,
        history: &mut History,
        turns: impl Iterator,
        data: &dyn DataStore,
        notices: &Notices,
    ) -> Result<f64, HistoryError> {
        let Some(file) = self.to_recover.first().cloned() else { return Ok(1.0) };
        let Some(mut salvage) = self.salvage.take().or_else(|| open_salvage(data, &file)) else {
            // The games that are stored now must not wait for a file that cannot be opened.
            self.to_recover.remove(0);
            notices.post(Notice::RecoveryFailed { file });
            return Ok(0.0);
        };
        let outcome = salvage.step(history, turns);
        if outcome == Ok(false) {
            let (salvaged, lost) = salvage.counts();
            self.games_lost += lost;
            self.to_recover.remove(0);
            // If the marker stays, the next launch only finds every game stored already.
            let _ = data.mark_recovered(&file);
            notices.post(Notice::GamesSetAside { file, salvaged, lost });
            if salvage.lacks_learning() {
                notices.post(Notice::LearningLost);
            }
            return Ok(1.0);
        }
        if outcome.is_err() && !std::mem::replace(&mut self.failure_is_told, true) {
            notices.post(Notice::RecoveryFailed { file });
        }
        outcome.and(Ok(self.salvage.insert(salvage).progress()))
    }
}

fn open_salvage(data: &dyn DataStore, name: &str) -> Option<Salvage<Box<dyn ReadSeek>>> {
    Salvage::new(data.open_history_to_recover(name).ok()?).ok()
}
