//! Games that could not be saved yet, as on a full disk. Whatever reads the history counts them.

use std::time::Duration;

use minesweeper_engine::{Draft, Metrics, Outcome, Record};

use crate::{History, Result, Summary};

/// What a [`History::save`] that is still due will be given.
#[derive(Debug, Default)]
pub(crate) struct Unsaved {
    pub(crate) ended: Vec<Record>,
    running: Option<Draft>,
}

/// What that save will change.
#[derive(Default)]
pub(crate) struct Pending {
    /// In the order in which they ended.
    pub(crate) added: Vec<Summary>,
    /// Stored games that were left, and have been taken up again since.
    pub(crate) outdated: Vec<Summary>,
}

impl Pending {
    /// Brings some `stored` games up to date, and adds the new ones that are wanted after them.
    pub(crate) fn merge(
        self,
        mut stored: Vec<Summary>,
        is_wanted: impl FnMut(&Summary) -> bool,
    ) -> Vec<Summary> {
        stored.retain(|game| self.outdated.iter().all(|outdated| outdated.id != game.id));
        stored.extend(self.added.into_iter().filter(is_wanted));
        stored
    }
}

impl History {
    /// Makes lists, statistics and exports read as if [`History::save`] had been given these, until
    /// the next call of either.
    pub fn assume_saved(&mut self, ended: Vec<Record>, running: Option<Draft>) {
        self.unsaved = Unsaved { ended, running };
    }

    pub(crate) fn pending(&self) -> Result<Pending> {
        let mut pending = Pending::default();
        let is_left = |game: &Summary| game.metrics.outcome == Outcome::Abandoned;
        for record in &self.unsaved.ended {
            let stored = self.stored_summary(record.id)?;
            if stored.as_ref().is_none_or(is_left) {
                pending.added.push(Summary::of(record));
                pending.outdated.extend(stored);
            }
        }
        if let Some(running) = &self.unsaved.running
            && self.unsaved.ended.iter().all(|record| record.id != running.id)
        {
            pending.outdated.extend(self.stored_summary(running.id)?.filter(is_left));
        }
        Ok(pending)
    }

    /// The running game, once it has a reveal and unless its row is damaged.
    pub(crate) fn running_record(&self) -> Option<Record> {
        match &self.unsaved.running {
            Some(draft) => draft.clone().try_into().ok(),
            None => self.running().ok()??.record(Duration::ZERO),
        }
    }

    /// The same until it ends, and so joins the other games.
    pub(crate) fn game_under_way(&self) -> Option<Record> {
        self.running_record().filter(|record| Metrics::of(record).outcome == Outcome::Abandoned)
    }
}
