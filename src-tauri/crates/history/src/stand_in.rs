//! A copy of the history in memory, for when its file can be read but not brought up to date, as on a
//! full disk at the first launch of a new version.

use std::io;
use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};

use crate::{History, Result};

const EVERY_PAGE: i32 = -1;

/// It refuses every change, since none would last. It takes as much memory as the file is long.
#[derive(Debug)]
pub struct StandIn(History);

#[allow(clippy::missing_errors_doc, reason = "each fails if the file cannot be read")]
impl StandIn {
    /// Copies the database at `path`. Where none could be made yet, the copy is empty.
    pub fn of_file(path: &Path) -> Result<Self> {
        Self::of(&match path.try_exists()? {
            true => Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?,
            false => Connection::open_in_memory()?,
        })
    }

    /// The same, where there is no file system.
    pub fn of(stored: &Connection) -> Result<Self> {
        let mut copy = Connection::open_in_memory()?;
        if Backup::new(stored, &mut copy)?.step(EVERY_PAGE)? != StepResult::Done {
            return Err(io::Error::from(io::ErrorKind::ResourceBusy).into());
        }
        let history = History::on_connection(copy)?;
        history.db.pragma_update(None, "query_only", true)?;
        Ok(Self(history))
    }

    /// As [`History::catch_up`].
    pub fn catch_up(&mut self, turns: impl Iterator) -> Result<Option<f64>> {
        self.0.db.pragma_update(None, "query_only", false)?;
        let progress = self.0.catch_up(turns);
        self.0.db.pragma_update(None, "query_only", true)?;
        progress
    }

    /// The copy, to read from.
    pub fn history(&mut self) -> &mut History {
        &mut self.0
    }
}
