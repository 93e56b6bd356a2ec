//! Which of the player's mistakes are still to be practised. Games are reviewed only when asked.

use minesweeper_engine::{GameId, Record};
use rusqlite::{Connection, OptionalExtension, params};

use crate::columns::key_of;
use crate::{History, Result, games};

impl History {
    /// The latest game that may hold a mistake to practise, once `skip` such games are passed
    /// over, with the moves of it that are solved already.
    ///
    /// # Errors
    /// If the database cannot be read or written.
    pub fn to_practise(&mut self, skip: u32) -> Result<Option<(Record, Vec<u32>)>> {
        let sql = "SELECT game FROM summaries WHERE unpractised ORDER BY started_at DESC LIMIT 1 OFFSET ?";
        while let Some(key) =
            self.db.query_row(sql, [skip], |row| row.get::<_, i64>(0)).optional()?
        {
            if let Some((_, Some(record))) = games::next_after(&self.db, key - 1)? {
                return Ok(Some((record, solved(&self.db, key)?)));
            }
            self.db.execute("UPDATE summaries SET unpractised = 0 WHERE game = ?", [key])?;
        }
        Ok(None)
    }

    /// Notes that these games hold nothing more to practise.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn set_practised(&mut self, ids: &[GameId]) -> Result<()> {
        let transaction = self.db.transaction()?;
        for &id in ids {
            let sql = "UPDATE summaries SET unpractised = 0 WHERE game = (SELECT key FROM games WHERE id = ?)";
            transaction.prepare_cached(sql)?.execute([key_of(id)])?;
        }
        Ok(transaction.commit()?)
    }

    /// Notes that the position before a move, counted from 0, has been solved.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn set_solved(&mut self, id: GameId, index: u32) -> Result<()> {
        mark_solved(&self.db, id, index)
    }
}

pub(crate) fn mark_solved(db: &Connection, id: GameId, index: u32) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO solved_mistakes SELECT key, ?2 FROM games WHERE id = ?1";
    db.prepare_cached(sql)?.execute(params![key_of(id), index])?;
    Ok(())
}

pub(crate) fn solved(db: &Connection, key: i64) -> Result<Vec<u32>> {
    let mut statement = db.prepare_cached("SELECT move FROM solved_mistakes WHERE game = ?")?;
    Ok(statement.query_map([key], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}
