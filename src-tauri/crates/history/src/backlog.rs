//! The work that the derived tables still need: a rebuild after an update, the games of an import, or
//! a recount after the player's names have changed. Each goes on where it was after an interruption.

use rusqlite::Connection;

use crate::rebuild::Rebuild;
use crate::{History, Result, incoming, players};

#[derive(Debug)]
pub(crate) enum Backlog {
    Rebuild(Rebuild),
    Import { done: u32, total: u32, last_row: i64 },
    Recount { done: u32, total: u32 },
}

impl Backlog {
    pub(crate) fn of(db: &Connection) -> Result<Option<Self>> {
        if let Some(rebuild) = Rebuild::if_due(db)? {
            return Ok(Some(Self::Rebuild(rebuild)));
        }
        if let Some(total) = incoming::count_due(db)? {
            return Ok(Some(Self::Import { done: 0, total, last_row: 0 }));
        }
        let total = players::count_miscounted(db)?;
        Ok((total > 0).then_some(Self::Recount { done: 0, total }))
    }
}

impl History {
    /// Whether [`History::catch_up`] has work to do.
    pub fn is_behind(&self) -> bool {
        self.backlog.is_some()
    }

    /// Whether lists and statistics are true of the games that they count, though it may be behind.
    pub fn is_readable(&self) -> bool {
        !matches!(self.backlog, Some(Backlog::Rebuild(_)))
    }

    /// Does one step of the work that lists and statistics need after an update, an import or a
    /// change of the player's names. Returns its progress from 0 to 1, or `None` if there was none to do.
    ///
    /// # Errors
    /// If the database cannot be read or written.
    pub fn catch_up(&mut self, turns: impl Iterator) -> Result<Option<f64>> {
        let (more, progress) = match &mut self.backlog {
            None => return Ok(None),
            Some(Backlog::Rebuild(rebuild)) => {
                (rebuild.step(&mut self.db, turns)?, rebuild.progress())
            }
            Some(Backlog::Import { done, total, last_row }) => {
                let games = incoming::admit(&mut self.db, last_row, turns)?;
                *done += games;
                (games > 0, f64::from(*done) / f64::from(*total).max(1.0))
            }
            Some(Backlog::Recount { done, total }) => {
                let games = players::recount(&mut self.db, turns)?;
                *done += games;
                (games > 0 && done < total, f64::from(*done) / f64::from(*total))
            }
        };
        if !more {
            self.find_backlog()?;
        }
        Ok(Some(progress.min(1.0)))
    }

    pub(crate) fn find_backlog(&mut self) -> Result<()> {
        self.backlog = Backlog::of(&self.db)?;
        Ok(())
    }
}
