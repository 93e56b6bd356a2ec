//! The names in imported games, and how their games count.
//!
//! `own_names` is the truth, and changes at once. The summaries of those names' games are recounted a
//! batch at a time, so that a claim on any number of games never holds up a move.

use minesweeper_engine::{GameId, Origin};
use rusqlite::{Connection, OptionalExtension, Row};
use serde::Serialize;

use crate::names::CLAIMED;
use crate::summary::SUMMARIES;
use crate::{History, Result, Summary, derived};

/// How many games are recounted in each turn of a step.
const GAMES_PER_TURN: usize = 10;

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

#[allow(clippy::missing_errors_doc, reason = "each fails if the database does")]
impl History {
    /// Every name under which there are imported games, the most frequent first.
    pub fn imported_players(&self) -> Result<Vec<ImportedPlayer>> {
        let sql = format!(
            "SELECT *, name IN {CLAIMED} AS claimed FROM players ORDER BY games DESC, name"
        );
        let mut statement = self.db.prepare_cached(&sql)?;
        let rows = statement.query_map([], |row| {
            Ok(ImportedPlayer {
                name: row.get("name")?,
                games: row.get("games")?,
                claimed: row.get("claimed")?,
            })
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Whether it has this imported game under one of the player's names.
    pub fn is_claimed(&self, id: GameId) -> Result<bool> {
        Ok(self.stored_summary(id)?.is_some_and(|game| game.claimed))
    }
}

/// The summaries that disagree with `own_names`.
fn miscounted() -> String {
    format!(
        "players CROSS JOIN summaries INDEXED BY by_name
        ON imported AND summaries.name = players.name AND summaries.claimed = (players.name NOT IN {CLAIMED})"
    )
}

pub(crate) fn count_miscounted(db: &Connection) -> Result<u32> {
    Ok(db.query_row(&format!("SELECT count(*) FROM {}", miscounted()), [], |row| row.get(0))?)
}

/// Brings some of those up to date for each of `turns`, and returns how many.
pub(crate) fn recount(db: &mut Connection, turns: impl Iterator) -> Result<u32> {
    let transaction = db.transaction()?;
    let (sql, mut done) = (format!("SELECT game FROM {} LIMIT {GAMES_PER_TURN}", miscounted()), 0);
    for _ in turns {
        let mut statement = transaction.prepare_cached(&sql)?;
        let keys: Vec<i64> =
            statement.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        if keys.is_empty() {
            break;
        }
        done += keys.len() as u32;
        keys.into_iter().try_for_each(|key| turn_claim(&transaction, key))?;
    }
    transaction.commit()?;
    Ok(done)
}

/// The row is replaced, not updated, so that the triggers keep the tallies.
fn turn_claim(db: &Connection, key: i64) -> Result<()> {
    let sql = format!("{SUMMARIES} WHERE game = ?");
    let read = |row: &Row| Ok(Summary::read(row).zip(row.get("board").ok()));
    let found = db.prepare_cached(&sql)?.query_row([key], read).optional()?;
    db.prepare_cached("DELETE FROM summaries WHERE game = ?")?.execute([key])?;
    let Some((game, board)) = found.flatten() else { return Ok(()) };
    derived::insert_summary(db, key, &Summary { claimed: is_claimed(db, &game)?, ..game }, board)
}

pub(crate) fn is_claimed(db: &Connection, game: &Summary) -> Result<bool> {
    let sql = "SELECT 1 FROM own_names WHERE name = ? AND claimed";
    Ok(game.origin == Origin::Imported && db.prepare_cached(sql)?.exists([&game.player])?)
}
