//! Makes the derived tables anew when the analysis has changed, a few games at a time.
//!
//! Each step is committed, so a rebuild that is interrupted goes on where it was.

use rusqlite::{Connection, OptionalExtension};

use crate::derived::{self, Changes, TABLES, VERSION};
use crate::{Result, games};

/// What `analysis.version` holds while the tables are of this version but not yet complete.
const UNFINISHED: i64 = -VERSION;

/// A rebuild that is due or under way.
#[derive(Debug)]
pub(crate) struct Rebuild {
    /// The key of the last game that has been dealt with.
    last_key: i64,
    highest_key: i64,
}

impl Rebuild {
    /// `None` if the derived tables are up to date.
    pub(crate) fn if_due(db: &Connection) -> Result<Option<Self>> {
        if version(db)? == Some(VERSION) {
            return Ok(None);
        }
        Ok(Some(Self { last_key: 0, highest_key: games::highest_key(db)? }))
    }

    /// Summarises a game for each of `turns`. Returns whether there is more to do.
    pub(crate) fn step(&mut self, db: &mut Connection, turns: impl Iterator) -> Result<bool> {
        prepare_tables(db)?;
        let transaction = db.transaction()?;
        let (mut changes, mut last_key) = (Changes::default(), self.last_key);
        for _ in turns {
            let sql = "SELECT key FROM games LEFT JOIN summaries ON game = key
                WHERE key > ? AND game ISNULL ORDER BY key LIMIT 1";
            let next = transaction.prepare_cached(sql)?.query_row([last_key], |row| row.get(0));
            let Some(key) = next.optional()? else {
                changes.postpone(&transaction)?;
                derived::postponed(&transaction)?.finish(&transaction)?;
                transaction.execute("UPDATE analysis SET version = ?", [VERSION])?;
                transaction.commit()?;
                return Ok(false);
            };
            if let Some((_, Some(record))) = games::next_after(&transaction, key - 1)? {
                changes.added(&transaction, key, &record)?;
            }
            last_key = key;
        }
        changes.postpone(&transaction)?;
        transaction.commit()?;
        self.last_key = last_key;
        Ok(true)
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        (self.last_key as f64 / self.highest_key.max(1) as f64).min(1.0)
    }
}

/// Replaces derived tables of another version by empty ones, so that games can be stored.
pub(crate) fn prepare_tables(db: &mut Connection) -> Result<()> {
    if !matches!(version(db)?, Some(VERSION | UNFINISHED)) {
        let transaction = db.transaction()?;
        transaction.execute_batch(TABLES)?;
        transaction.execute("DELETE FROM analysis", [])?;
        transaction.execute("INSERT INTO analysis VALUES (?)", [UNFINISHED])?;
        transaction.commit()?;
    }
    Ok(())
}

fn version(db: &Connection) -> Result<Option<i64>> {
    let mut statement = db.prepare_cached("SELECT CAST(version AS INTEGER) FROM analysis")?;
    Ok(statement.query_row([], |row| row.get(0)).optional()?)
}
