//! The records themselves, and the running game.

use std::path::Path;

use minesweeper_engine::{Draft, Game, GameId, Record, Seed, TrackPoint};
use rusqlite::{Connection, OpenFlags, OptionalExtension, Row, params, params_from_iter};

use crate::columns::{self, COLUMNS, PLACES, key_of};
use crate::derived::Changes;
use crate::{History, HistoryError, Result};

/// Salvage gives up after this many unreadable rows in a row.
const MOST_FAILURES: u32 = 5000;

impl History {
    /// Stores games that have ended or been left, and the one that is running, all or nothing.
    ///
    /// A stored game with the same id is replaced. One that was left and is now running again
    /// leaves the history until it ends.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn save(&mut self, ended: &[Record], running: Option<&Draft>) -> Result<()> {
        let transaction = self.db.transaction()?;
        let mut changes = Changes::default();
        for record in ended {
            remove(&transaction, record.id, &mut changes)?;
            insert(&transaction, record, &mut changes)?;
        }
        if let Some(draft) = running {
            let mut values = columns::values(draft);
            values.push(draft.seed.map(|seed| seed.to_bytes().to_vec()).into());
            let sql =
                format!("REPLACE INTO running (key, {COLUMNS}, seed) VALUES (1, {PLACES}, ?)");
            transaction.prepare_cached(&sql)?.execute(params_from_iter(values))?;
            let resumed = "DELETE FROM games WHERE id = ?
                AND (SELECT outcome FROM summaries WHERE game = key) = 'abandoned'";
            transaction.prepare_cached(resumed)?.execute([key_of(draft.id)])?;
        }
        changes.finish(&transaction)?;
        Ok(transaction.commit()?)
    }

    /// Adds the games that are not stored yet, and returns how many those were.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn add(&mut self, records: &[Record]) -> Result<usize> {
        let transaction = self.db.transaction()?;
        let (mut changes, mut added) = (Changes::default(), 0);
        for record in records {
            added += usize::from(merge(&transaction, record, &mut changes)?);
        }
        changes.finish(&transaction)?;
        transaction.commit()?;
        Ok(added)
    }

    /// The game that was running, paused.
    ///
    /// # Errors
    /// If the database cannot be read, or the game in it is damaged.
    pub fn running(&self) -> Result<Option<Game>> {
        let read = |row: &Row| {
            let seed = row.get::<_, Option<[u8; 32]>>("seed").ok()?;
            let mut draft = columns::draft(row)?;
            draft.seed = seed.map(Seed::from_bytes);
            Game::restore(draft).ok()
        };
        let sql = format!("SELECT {COLUMNS}, seed FROM running");
        let found = self.db.query_row(&sql, [], |row| Ok(read(row))).optional()?;
        found.map(|game| game.ok_or(HistoryError::DatabaseDamaged)).transpose()
    }

    /// A stored game.
    ///
    /// # Errors
    /// If there is no such game, it is damaged, or the database cannot be read.
    pub fn record(&self, id: GameId) -> Result<Record> {
        let mut statement = self.db.prepare_cached(&select("id = ?"))?;
        let found = statement.query_row([key_of(id)], |row| Ok(read(row))).optional()?;
        found.ok_or(HistoryError::NoSuchGame)?.ok_or(HistoryError::GameDamaged)
    }

    /// Gives a stored game the path of the mouse.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn set_track(&mut self, id: GameId, track: &[TrackPoint]) -> Result<()> {
        let sql = "REPLACE INTO tracks SELECT key, ?2 FROM games WHERE id = ?1";
        self.db.execute(sql, params![key_of(id), columns::encode_track(track)])?;
        Ok(())
    }

    /// Forgets a game, if it is stored.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn delete(&mut self, id: GameId) -> Result<()> {
        let transaction = self.db.transaction()?;
        let mut changes = Changes::default();
        remove(&transaction, id, &mut changes)?;
        changes.finish(&transaction)?;
        Ok(transaction.commit()?)
    }

    /// Copies in whatever games can still be read from a damaged database, and says how many.
    ///
    /// # Errors
    /// If `damaged` cannot be opened at all, or this database cannot be written.
    pub fn salvage(&mut self, damaged: &Path) -> Result<usize> {
        let old = Connection::open_with_flags(damaged, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // This makes SQLite read a file that is shorter than its header says.
        old.pragma_update(None, "writable_schema", true)?;
        let (mut after, mut failures, mut saved, mut batch) = (0, 0, 0, Vec::new());
        while failures < MOST_FAILURES {
            match next_after(&old, after) {
                Ok(Some((key, record))) => {
                    (after, failures) = (key, 0);
                    batch.extend(record);
                }
                Ok(None) => break,
                Err(_) => (after, failures) = (after + 1, failures + 1),
            }
            if batch.len() == 1000 {
                saved += self.add(&std::mem::take(&mut batch))?;
            }
        }
        Ok(saved + self.add(&batch)?)
    }
}

/// The next row by key, with its record unless that is damaged.
pub(crate) fn next_after(db: &Connection, key: i64) -> Result<Option<(i64, Option<Record>)>> {
    let mut statement = db.prepare_cached(&select("key > ? ORDER BY key LIMIT 1"))?;
    Ok(statement.query_row([key], |row| Ok((row.get("key")?, read(row)))).optional()?)
}

/// How much of a game the history has.
pub(crate) enum Stored {
    No,
    /// It was abandoned at an earlier point, or its row is damaged.
    InPart,
    InFull,
}

pub(crate) fn stored(db: &Connection, record: &Record) -> Result<Stored> {
    let sql =
        "SELECT ifnull(outcome != 'abandoned' OR (outcome NOTNULL AND games.time_ms >= ?2), 0)
        FROM games LEFT JOIN summaries ON game = key WHERE id = ?1";
    let values = params![key_of(record.id), record.time_ms];
    let in_full = db.prepare_cached(sql)?.query_row(values, |row| row.get(0)).optional()?;
    Ok(match in_full {
        None => Stored::No,
        Some(false) => Stored::InPart,
        Some(true) => Stored::InFull,
    })
}

/// Stores `record` unless it is there already, at least as far played. Returns whether it did.
pub(crate) fn merge(db: &Connection, record: &Record, changes: &mut Changes) -> Result<bool> {
    if let Stored::InFull = stored(db, record)? {
        return Ok(false);
    }
    remove(db, record.id, changes)?;
    insert(db, record, changes).map(|()| true)
}

pub(crate) fn insert(db: &Connection, record: &Record, changes: &mut Changes) -> Result<()> {
    let sql = format!("INSERT INTO games ({COLUMNS}) VALUES ({PLACES})");
    let key = db.prepare_cached(&sql)?.insert(params_from_iter(columns::values(record)))?;
    if !record.notes.track.is_empty() {
        let points = columns::encode_track(&record.notes.track);
        db.prepare_cached("INSERT INTO tracks VALUES (?, ?)")?.execute(params![key, points])?;
    }
    changes.added(db, key, record)
}

pub(crate) fn remove(db: &Connection, id: GameId, changes: &mut Changes) -> Result<()> {
    changes.removing(db, id)?;
    db.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([key_of(id)])?;
    Ok(())
}

fn select(condition: &str) -> String {
    format!(
        "SELECT {COLUMNS}, key, points FROM games LEFT JOIN tracks ON game = key WHERE {condition}"
    )
}

fn read(row: &Row) -> Option<Record> {
    let mut draft = columns::draft(row)?;
    let points = row.get_ref("points").ok()?.as_blob_or_null().ok()?;
    draft.notes.track = columns::decode_track(points.unwrap_or_default())?;
    draft.try_into().ok()
}
