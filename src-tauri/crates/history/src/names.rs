//! Which names in imported games are the player's own. An unticked name is remembered with the time
//! of that change, so that the latest change wins wherever two histories meet.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::columns::{Columns, possible_date};
use crate::{History, Result};

/// The names that are the player's now, for use in a query.
pub(crate) const CLAIMED: &str = "(SELECT own.name FROM own_names AS own WHERE own.claimed)";

/// This is a stored format: it may only grow.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct NameChange {
    pub(crate) name: String,
    pub(crate) claimed: bool,
    /// In Unix milliseconds.
    pub(crate) changed_at: i64,
}

impl NameChange {
    /// A claim from before changes had times, which any later one overrules.
    pub(crate) fn undated(name: &str) -> Self {
        Self { name: name.to_owned(), claimed: true, changed_at: 0 }
    }

    pub(crate) fn read(row: &impl Columns) -> Option<Self> {
        let name = row.text("name")?;
        let dated = || {
            Some(Self {
                name: name.to_owned(),
                claimed: row.flag("claimed")?,
                changed_at: row.number("changed_at")?,
            })
        };
        Some(dated().unwrap_or_else(|| Self::undated(name)))
    }
}

impl History {
    /// How many names can be the player's own, and how many unticked ones are remembered. With this
    /// limit and the next, they fit in the first line of an export.
    pub const MOST_OWN_NAMES: usize = 1000;
    /// How many characters each can have.
    pub const LONGEST_NAME: usize = 100;

    /// Makes these the player's only names, at `now` in Unix milliseconds. Their games count once it
    /// [has caught up](History::catch_up).
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn set_own_names(&mut self, names: &[String], now: i64) -> Result<()> {
        let transaction = self.db.transaction()?;
        let known = changes(&transaction)?;
        let is_new = |name: &&String| known.iter().all(|known| known.name != **name);
        let new = names.iter().filter(is_new).map(|name| (name.clone(), true, now));
        // A change comes after the one that it undoes, even if another device's clock was ahead.
        let turned = known.iter().filter(|it| it.claimed != names.contains(&it.name));
        let turned = turned.map(|it| (it.name.clone(), !it.claimed, now.max(it.changed_at + 1)));
        let changes = new.chain(turned).map(|(name, claimed, changed_at)| NameChange {
            name,
            claimed,
            changed_at,
        });
        merge(&transaction, changes)?;
        transaction.commit()?;
        self.find_backlog()
    }
}

pub(crate) fn changes(db: &Connection) -> Result<Vec<NameChange>> {
    let mut statement = db.prepare("SELECT * FROM own_names ORDER BY name")?;
    let rows = statement.query_map([], |row| Ok(NameChange::read(row)))?;
    Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
}

/// Past the limits, the oldest changes are forgotten.
pub(crate) fn merge(db: &Connection, changes: impl Iterator<Item = NameChange>) -> Result<()> {
    let sql = "INSERT INTO own_names (name, changed_at, claimed) VALUES (?1, ?2, ?3)
        ON CONFLICT DO UPDATE SET changed_at = ?2, claimed = ?3 WHERE (changed_at, claimed) < (?2, ?3)";
    for change in changes.filter(|change| change.name.chars().count() <= History::LONGEST_NAME) {
        db.prepare_cached(sql)?.execute(params![
            change.name,
            possible_date(change.changed_at),
            change.claimed
        ])?;
    }
    let sql = "DELETE FROM own_names WHERE name IN (
        SELECT name FROM own_names WHERE claimed = ? ORDER BY changed_at DESC, name LIMIT -1 OFFSET ?)";
    for claimed in [true, false] {
        db.prepare_cached(sql)?.execute(params![claimed, History::MOST_OWN_NAMES as u32])?;
    }
    Ok(())
}
