//! The names in imported games, and which of them are the player's own.
//!
//! `own_names` is the truth, and changes at once. The summaries of those names' games follow it a
//! batch at a time, so that a claim on any number of games never holds up a move.

#![allow(clippy::missing_errors_doc, reason = "each fails if the database does")]

use minesweeper_engine::Origin;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::Serialize;

use crate::columns::key_of;
use crate::summary::SUMMARY;
use crate::{History, Result, Summary, derived};

/// How many names can be the player's own, and how many characters each can have. With these limits
/// they fit in the first line of an export.
pub const MOST_OWN_NAMES: usize = 1000;
/// See [`MOST_OWN_NAMES`].
pub const LONGEST_NAME: usize = 100;
/// How many games follow a claim in each turn of a slice.
const GAMES_PER_TURN: usize = 10;

/// The summaries that disagree with `own_names`.
const OUT_OF_DATE: &str = "players CROSS JOIN summaries INDEXED BY by_name
    ON imported AND summaries.name = players.name AND claimed = (players.name NOT IN own_names)";

/// A name under which there are imported games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ImportedPlayer {
    /// It is empty for the files that name nobody.
    pub name: String,
    /// How many games have it.
    pub games: u32,
    /// Whether it is the player's own.
    pub claimed: bool,
}

/// Every such name, the most frequent first.
pub fn imported_players(history: &History) -> Result<Vec<ImportedPlayer>> {
    let sql = "SELECT name, games, name IN own_names FROM players ORDER BY games DESC, name";
    let mut statement = history.db.prepare_cached(sql)?;
    let rows = statement.query_map([], |row| {
        Ok(ImportedPlayer { name: row.get(0)?, games: row.get(1)?, claimed: row.get(2)? })
    })?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

/// Makes these the player's only names. The caller must then [follow the claims](follow_claims).
pub fn set_own_names(history: &mut History, names: &[String]) -> Result<()> {
    let transaction = history.db.transaction()?;
    transaction.execute("DELETE FROM own_names", [])?;
    add_own_names(&transaction, names)?;
    Ok(transaction.commit()?)
}

/// How many games have yet to follow a change of the player's names.
pub fn count_unfollowed(history: &History) -> Result<u32> {
    Ok(history
        .db
        .query_row(&format!("SELECT count(*) FROM {OUT_OF_DATE}"), [], |row| row.get(0))?)
}

/// Brings some of those up to date for each of `turns`, and returns how many.
pub fn follow_claims(history: &mut History, turns: impl Iterator) -> Result<usize> {
    let transaction = history.db.transaction()?;
    let (sql, mut followed) = (format!("SELECT game FROM {OUT_OF_DATE} LIMIT {GAMES_PER_TURN}"), 0);
    for _ in turns {
        let mut statement = transaction.prepare_cached(&sql)?;
        let keys: Vec<i64> =
            statement.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        if keys.is_empty() {
            break;
        }
        followed += keys.len();
        keys.into_iter().try_for_each(|key| turn_claim(&transaction, key))?;
    }
    transaction.commit()?;
    Ok(followed)
}

/// The row is replaced, not updated, so that the triggers keep the tallies.
fn turn_claim(db: &Connection, key: i64) -> Result<()> {
    let sql = format!(
        "SELECT {SUMMARY}, board FROM summaries CROSS JOIN games ON key = game WHERE game = ?"
    );
    let read = |row: &Row| Ok(Summary::read(row).zip(row.get("board").ok()));
    let found = db.prepare_cached(&sql)?.query_row([key], read).optional()?;
    db.prepare_cached("DELETE FROM summaries WHERE game = ?")?.execute([key])?;
    let Some((game, board)) = found.flatten() else { return Ok(()) };
    derived::insert_summary(db, key, &Summary { claimed: is_claimed(db, &game)?, ..game }, board)
}

/// Whether the history has this imported game under one of the player's names.
pub fn holds_as_own(history: &History, game: &Summary) -> Result<bool> {
    let sql = "SELECT 1 FROM games JOIN summaries ON game = key WHERE id = ? AND claimed";
    Ok(history.db.prepare_cached(sql)?.exists([key_of(game.id)])?)
}

pub(crate) fn is_claimed(db: &Connection, game: &Summary) -> Result<bool> {
    let sql = "SELECT 1 FROM own_names WHERE name = ?";
    Ok(game.origin == Origin::Imported && db.prepare_cached(sql)?.exists([&game.player])?)
}

pub(crate) fn own_names(db: &Connection) -> Result<Vec<String>> {
    let mut statement = db.prepare("SELECT name FROM own_names ORDER BY name")?;
    Ok(statement.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// Names past the limits are left out.
pub(crate) fn add_own_names(db: &Connection, names: &[String]) -> Result<()> {
    let sql = format!(
        "INSERT OR IGNORE INTO own_names SELECT ? WHERE (SELECT count(*) FROM own_names) < {MOST_OWN_NAMES}"
    );
    for name in names.iter().filter(|name| name.chars().count() <= LONGEST_NAME) {
        db.prepare_cached(&sql)?.execute([name])?;
    }
    Ok(())
}
