//! What is waiting to be written.

use std::time::Duration;

use minesweeper_engine::{Draft, GameId, Metrics, Origin, Outcome, Record};
use minesweeper_history::{Done, HistoryError, Learnt};

#[derive(Default)]
pub(super) struct Unsaved {
    /// The games that have ended or been left, each once and in that order.
    pub(super) ended: Vec<Record>,
    pub(super) learnt: Learnt,
    /// The time of the last entry that this launch has added to Learn's log.
    last_logged_at: i64,
    /// The running game is kept after it is written, in case the database has to be replaced.
    running: Option<Draft>,
    /// If its clock is running, the host's time when the draft was taken.
    running_since: Option<Duration>,
    /// Whether more than the clock has changed since the last save that worked.
    pub(super) changed: bool,
    pub(super) write_scheduled: bool,
    pub(super) tick_scheduled: bool,
}

impl Unsaved {
    pub(super) fn set_running(&mut self, draft: Draft, running_since: Option<Duration>) {
        // A game that was left and is running again leaves the history until it ends.
        self.ended.retain(|it| it.id != draft.id || Metrics::of(it).outcome != Outcome::Abandoned);
        (self.running, self.running_since) = (Some(draft), running_since);
    }

    pub(super) fn replace(&mut self, record: Record) {
        match self.ended.iter_mut().find(|it| it.id == record.id) {
            Some(waiting) => *waiting = record,
            None => self.ended.push(record),
        }
    }

    /// The log tells its entries apart by their time, so each is later than the last.
    pub(super) fn log(&mut self, done: Done) {
        self.last_logged_at = done.at.max(self.last_logged_at + 1);
        self.learnt.done.push(Done { at: self.last_logged_at, ..done });
    }

    /// Returns whether there was such a game. As in the history, a day's result cannot be deleted.
    pub(super) fn forget(&mut self, id: GameId) -> Result<bool, HistoryError> {
        match self.ended.iter().position(|record| record.id == id) {
            Some(place) if self.ended[place].origin == Origin::Daily => {
                Err(HistoryError::FirstAttempt)
            }
            place => Ok(place.map(|place| self.ended.remove(place)).is_some()),
        }
    }

    pub(super) fn clock_runs(&self) -> bool {
        self.running_since.is_some()
    }

    /// The running game, with its clock as it stands at `now`.
    pub(super) fn running_at(&self, now: Duration) -> Option<Draft> {
        let mut draft = self.running.clone()?;
        let passed = self.running_since.map_or(0, |since| now.saturating_sub(since).as_millis());
        draft.time_ms = draft.time_ms.saturating_add(passed.try_into().unwrap_or(u32::MAX));
        Some(draft)
    }
}
