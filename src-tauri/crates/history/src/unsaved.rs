//! Games that could not be saved yet, as on a full disk. Whatever reads the history counts them.

use std::time::Duration;

use minesweeper_engine::{Draft, Record};

use crate::copies::{is_left, reconcile};
use crate::{History, Learnt, Result, Summary, games, merge};

/// What the saves that are still due will be given.
#[derive(Debug, Default)]
pub(crate) struct Unsaved {
    pub(crate) ended: Vec<Record>,
    running: Option<Draft>,
    pub(crate) learnt: Learnt,
}

/// What that save will change.
#[derive(Default)]
pub(crate) struct Pending {
    /// In the order in which they ended.
    pub(crate) added: Vec<Summary>,
    /// The stored copies that those or the running game replace.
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
    /// Makes lists, statistics and exports read as if [`History::save`] had been given the games,
    /// and [`History::save_learnt`] the rest, until the next call of this or the next save.
    pub fn assume_saved(&mut self, ended: Vec<Record>, running: Option<Draft>, learnt: Learnt) {
        self.unsaved = Unsaved { ended, running, learnt };
    }

    pub(crate) fn pending(&self) -> Result<Pending> {
        let (mut pending, Unsaved { ended, running, .. }) = (Pending::default(), &self.unsaved);
        for record in ended {
            let before = merge::readable_copies(&self.db, record.id)?;
            let after = reconcile([&before[..], std::slice::from_ref(record)].concat());
            pending.added.extend(after.iter().filter(|it| !before.contains(it)).map(Summary::of));
            for copy in before.iter().filter(|it| !after.contains(it)) {
                pending.outdated.extend(self.stored_summary(copy.id)?);
            }
        }
        if let Some(running) =
            running.as_ref().filter(|it| ended.iter().all(|other| other.id != it.id))
        {
            for copy in games::left_copies(&self.db, running.id)?.into_iter().filter_map(|it| it.1)
            {
                if merge::is_spare(&copy, running) {
                    pending.outdated.extend(self.stored_summary(copy.id)?);
                }
            }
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
        self.running_record().filter(is_left)
    }
}
