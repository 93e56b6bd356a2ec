//! The tables that follow from the records. They are kept up as games come and go, so that no
//! screen has to read every game.

use std::collections::BTreeSet;

use minesweeper_engine::{GameId, Origin, Outcome, Record};
use rusqlite::{Connection, OptionalExtension, params};

use crate::columns::{key_of, name_of};
use crate::summary::Category;
use crate::{Result, Summary, players};

/// Raise this when a metric, a verdict or one of these tables changes.
pub(crate) const VERSION: i64 = 5;

/// The `last_at` of a streak that must be counted again. No game is later, so none extends it.
const POSTPONED: i64 = i64::MAX;

pub(crate) const TABLES: &str = include_str!("derived.sql");

/// The levels and deals whose streaks must be counted again before a transaction ends.
#[derive(Default)]
pub(crate) struct Changes(BTreeSet<(i64, String)>);

/// The streaks that [`Changes::postpone`] left to be counted.
pub(crate) fn postponed(db: &Connection) -> Result<Changes> {
    let mut statement = db.prepare_cached("SELECT level, deal FROM streaks WHERE last_at = ?")?;
    let found = statement.query_map([POSTPONED], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(Changes(found.collect::<rusqlite::Result<_>>()?))
}

pub(crate) fn insert_summary(db: &Connection, key: i64, game: &Summary, board: i64) -> Result<()> {
    let (metrics, is_imported) = (game.metrics, game.origin == Origin::Imported);
    let (count, (level, deal)) = (|count: usize| count as i64, Category::of(game).keys());
    let day = game.daily.filter(|_| game.origin == Origin::Daily).map(|note| note.date.to_string());
    // Practising its mistakes would give away a puzzle that is still to be finished.
    let is_waiting = day.is_some() && metrics.outcome == Outcome::Abandoned;
    let sql = "INSERT INTO summaries VALUES
        (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)";
    db.prepare_cached(sql)?.execute(params![
        key,
        level,
        deal,
        is_imported,
        game.origin == Origin::Dealt,
        game.is_ranked(),
        game.started_at,
        name_of(metrics.outcome),
        metrics.time_ms,
        game.speed.unwrap_or_default(),
        name_of(game.cause).unwrap_or_default(),
        count(metrics.bbbv),
        count(metrics.bbbv_solved),
        count(metrics.left),
        count(metrics.right),
        count(metrics.double),
        count(metrics.effective),
        !is_imported && !is_waiting || game.is_tracked(),
        game.efficiency,
        metrics.no_flags,
        game.sought_opening,
        game.player,
        game.claimed,
        game.is_tracked(),
        game.is_tracked(),
        board,
        day,
    ])?;
    Ok(())
}

/// The same for all games on one layout, and seldom for any two others. It is negative, so that a
/// salvage never takes it for the key of a game.
pub(crate) fn fingerprint(record: &Record) -> i64 {
    -1 - i64::from(crc32fast::hash(&record.layout().to_bitmap()))
}

impl Changes {
    pub(crate) fn added(&mut self, db: &Connection, key: i64, record: &Record) -> Result<()> {
        let mut summary = Summary::of(record);
        summary.claimed = players::is_claimed(db, &summary)?;
        insert_summary(db, key, &summary, fingerprint(record))?;
        let Summary { started_at, metrics, .. } = summary;
        if summary.origin == Origin::Dealt && metrics.outcome != Outcome::Abandoned {
            let (level, deal) = Category::of(&summary).keys();
            let won = metrics.outcome == Outcome::Won;
            let extend = "INSERT INTO streaks VALUES (?1, ?2, ?3, ?3, ?4) ON CONFLICT DO UPDATE
                SET running = (running + 1) * ?3, best = max(best, (running + 1) * ?3), last_at = ?4
                WHERE last_at <= ?4";
            // A game from before the last one cannot simply extend the streak.
            if db.prepare_cached(extend)?.execute(params![level, deal, won, started_at])? == 0 {
                self.0.insert((level, deal));
            }
        }
        Ok(())
    }

    pub(crate) fn removing(&mut self, db: &Connection, id: GameId) -> Result<()> {
        let sql = "SELECT level, summaries.deal FROM games JOIN summaries ON game = key
            WHERE id = ? AND counted AND outcome != 'abandoned'";
        let found =
            db.prepare_cached(sql)?.query_row([key_of(id)], |row| Ok((row.get(0)?, row.get(1)?)));
        self.0.extend(found.optional()?);
        Ok(())
    }

    /// Marks the streaks as out of date. Counting reads every game of a level, which is too slow
    /// to repeat for each batch of a long job.
    pub(crate) fn postpone(self, db: &Connection) -> Result<()> {
        for (level, deal) in self.0 {
            let sql = "UPDATE streaks SET last_at = ? WHERE level = ? AND deal = ?";
            db.prepare_cached(sql)?.execute(params![POSTPONED, level, deal])?;
        }
        Ok(())
    }

    pub(crate) fn finish(self, db: &Connection) -> Result<()> {
        for (level, deal) in self.0 {
            let mut statement = db.prepare_cached(
                "SELECT outcome = 'won', started_at FROM summaries
                WHERE imported = 0 AND outcome IN ('won', 'lost') AND level = ? AND deal = ? AND counted
                ORDER BY started_at, game",
            )?;
            let (mut running, mut best, mut last_at) = (0, 0, i64::MIN);
            let mut games = statement.query(params![level, deal])?;
            while let Some(game) = games.next()? {
                running = if game.get(0)? { running + 1 } else { 0 };
                (best, last_at) = (running.max(best), game.get(1)?);
            }
            db.execute(
                "REPLACE INTO streaks VALUES (?, ?, ?, ?, ?)",
                params![level, deal, running, best, last_at],
            )?;
        }
        Ok(())
    }
}
