//! The records themselves, and the running game.

use minesweeper_engine::{Deal, Draft, Game, GameId, Metrics, Origin, Outcome, Record, TrackPoint};
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::columns::{self, Columns, key_of};
use crate::derived::Changes;
use crate::extras::Extras;
use crate::{History, HistoryError, Result, rebuild};

impl History {
    /// Stores games that have ended or been left, and the one that is running, all or nothing.
    ///
    /// A stored game with the same id is replaced. One that was left and is now running again
    /// leaves the history until it ends.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn save(&mut self, ended: &[Record], running: Option<&Draft>) -> Result<()> {
        rebuild::prepare_tables(&mut self.db)?;
        let transaction = self.db.transaction()?;
        let mut changes = Changes::default();
        for record in ended {
            remove(&transaction, record.id, &mut changes)?;
            insert(&transaction, record, &mut changes)?;
        }
        if let Some(draft) = running {
            let mut values = columns::values(draft);
            values.push(("key", 1.into()));
            values.push(("seed", draft.seed.map(|seed| seed.to_bytes().to_vec()).into()));
            columns::write(&transaction, "REPLACE INTO running", values)?;
            let resumed = "DELETE FROM games WHERE id = ?
                AND (SELECT outcome FROM summaries WHERE game = key) = 'abandoned'";
            transaction.prepare_cached(resumed)?.execute([key_of(draft.id)])?;
        }
        changes.finish(&transaction)?;
        transaction.commit()?;
        self.unsaved = Default::default();
        Ok(())
    }

    /// Adds the games that are not stored yet, and returns how many those were.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn add(&mut self, records: &[Record]) -> Result<usize> {
        rebuild::prepare_tables(&mut self.db)?;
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
        let found = self.db.query_row("SELECT * FROM running", [], |row| Ok(columns::running(row)));
        found.optional()?.map(|game| game.ok_or(HistoryError::GameDamaged)).transpose()
    }

    /// A stored game.
    ///
    /// # Errors
    /// If there is no such game, it is damaged, or the database cannot be read.
    pub fn record(&self, id: GameId) -> Result<Record> {
        if let Some(record) = self.unsaved.ended.iter().find(|record| record.id == id) {
            return Ok(record.clone());
        }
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
}

pub(crate) fn highest_key(db: &Connection) -> Result<i64> {
    Ok(db.query_row("SELECT ifnull(max(key), 0) FROM games", [], |row| row.get(0))?)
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
    let sql = "SELECT key, outcome != 'abandoned' OR games.time_ms >= ?2, outcome NOTNULL
        FROM games LEFT JOIN summaries ON game = key WHERE id = ?1";
    let read_row = |row: &Row| Ok((row.get::<_, i64>(0)?, row.get(2)? && row.get(1)?));
    let values = params![key_of(record.id), record.time_ms];
    if let Some((key, as_far)) = db.prepare_cached(sql)?.query_row(values, read_row).optional()? {
        let is_whole = as_far && matches!(next_after(db, key - 1)?, Some((_, Some(_))));
        return Ok(if is_whole { Stored::InFull } else { Stored::InPart });
    }
    // The running game joins the history only when it ends or is left.
    let mut running = db.prepare_cached("SELECT 1 FROM running WHERE id = ?")?;
    let is_under_way =
        running.exists([key_of(record.id)])? && Metrics::of(record).outcome == Outcome::Abandoned;
    Ok(if is_under_way { Stored::InFull } else { Stored::No })
}

/// Stores `record` unless it is there already, at least as far played. Returns whether it did.
pub(crate) fn merge(db: &Connection, record: &Record, changes: &mut Changes) -> Result<bool> {
    if let Stored::InFull = stored(db, record)? {
        return add_missing_mode(db, record, changes).map(|()| false);
    }
    remove(db, record.id, changes)?;
    insert(db, record, changes).map(|()| true)
}

/// Release 1.0.0 imported replays without their mode, which reading the file again supplies.
fn add_missing_mode(db: &Connection, record: &Record, changes: &mut Changes) -> Result<()> {
    let (deal, helped, extras) =
        (record.setup.deal(), record.notes.helped, Extras::of(&record.notes).to_column());
    if record.origin != Origin::Imported || (deal == Deal::Safe && !helped && extras.is_empty()) {
        return Ok(());
    }
    let sql = "UPDATE games SET deal = ?, helped = ?, extras = ?
        WHERE id = ? AND origin = 'imported' AND deal = 'safe' AND NOT helped AND extras = '' RETURNING key";
    let values = params![columns::name_of(deal), helped, extras, key_of(record.id)];
    if let Some(key) =
        db.prepare_cached(sql)?.query_row(values, |row| row.get::<_, i64>(0)).optional()?
        && let Some((_, Some(stored))) = next_after(db, key - 1)?
    {
        db.execute("DELETE FROM summaries WHERE game = ?", [key])?;
        changes.added(db, key, &stored)?;
    }
    Ok(())
}

pub(crate) fn insert(db: &Connection, record: &Record, changes: &mut Changes) -> Result<()> {
    let key = columns::write(db, "INSERT INTO games", columns::values(record))?;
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
        "SELECT *,
            (SELECT points FROM tracks WHERE game = key) AS points,
            (SELECT left_clicks + right_clicks + double_clicks FROM summaries WHERE game = key) AS clicks
        FROM games WHERE {condition}"
    )
}

/// `None` if the row is damaged, or no longer has the moves that were summarised. A damaged track
/// costs only the track.
fn read(row: &Row) -> Option<Record> {
    let mut draft = columns::draft(row)?;
    if row.number("clicks").is_some_and(|clicks| clicks != draft.events.len() as i64) {
        return None;
    }
    draft.notes.track = row.blob("points").and_then(columns::decode_track).unwrap_or_default();
    draft.try_into().ok()
}
