//! The tables that follow from the records. They are kept up as games come and go, so that no
//! screen has to read every game.

use std::collections::BTreeSet;

use minesweeper_engine::{GameId, Origin, Outcome, Record};
use rusqlite::{Connection, OptionalExtension, params};

use crate::columns::{key_of, name_of};
use crate::{Result, Summary};

/// Raise this when a metric, a verdict or one of these tables changes.
pub(crate) const VERSION: i64 = 2;

/// The `last_at` of a streak that must be counted again. No game is later, so none extends it.
const POSTPONED: i64 = i64::MAX;

pub(crate) const TABLES: &str = "
    DROP TABLE IF EXISTS summaries;
    DROP TABLE IF EXISTS tallies;
    DROP TABLE IF EXISTS streaks;
    CREATE TABLE summaries (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        level INTEGER NOT NULL,
        deal TEXT NOT NULL,
        imported INTEGER NOT NULL,
        counted INTEGER NOT NULL,
        ranked INTEGER NOT NULL,
        started_at INTEGER NOT NULL,
        outcome TEXT NOT NULL,
        time_ms INTEGER NOT NULL,
        speed REAL NOT NULL,
        cause TEXT NOT NULL,
        bbbv INTEGER NOT NULL,
        bbbv_solved INTEGER NOT NULL,
        left_clicks INTEGER NOT NULL,
        right_clicks INTEGER NOT NULL,
        double_clicks INTEGER NOT NULL,
        effective INTEGER NOT NULL,
        unpractised INTEGER NOT NULL,
        month TEXT AS (ifnull(strftime('%Y-%m', started_at / 1000, 'unixepoch'), ''))
    );
    CREATE INDEX by_date ON summaries (imported, outcome, started_at);
    CREATE INDEX by_time ON summaries (imported, outcome, time_ms);
    CREATE INDEX by_speed ON summaries (imported, outcome, speed);
    CREATE INDEX by_level_and_date ON summaries (imported, outcome, level, started_at);
    CREATE INDEX by_level_and_time ON summaries (imported, outcome, level, time_ms);
    CREATE INDEX by_level_and_speed ON summaries (imported, outcome, level, speed);
    CREATE INDEX best_times ON summaries (level, deal, time_ms, started_at) WHERE ranked;
    CREATE INDEX to_practise ON summaries (started_at) WHERE unpractised;

    CREATE TABLE tallies (
        level, deal, counted, month, outcome, ranked, cause, games, time_ms, speed,
        PRIMARY KEY (level, deal, counted, month, outcome, ranked, cause)
    ) WITHOUT ROWID;
    CREATE TRIGGER tally_in AFTER INSERT ON summaries BEGIN
        INSERT INTO tallies VALUES (new.level, new.deal, new.counted, new.month, new.outcome,
            new.ranked, new.cause, 1, new.time_ms, new.speed)
        ON CONFLICT DO UPDATE
        SET games = games + 1, time_ms = time_ms + new.time_ms, speed = speed + new.speed;
    END;
    CREATE TRIGGER tally_out AFTER DELETE ON summaries BEGIN
        UPDATE tallies
        SET games = games - 1, time_ms = time_ms - old.time_ms, speed = speed - old.speed
        WHERE (level, deal, counted, month, outcome, ranked, cause)
            = (old.level, old.deal, old.counted, old.month, old.outcome, old.ranked, old.cause);
    END;

    CREATE TABLE streaks (level, deal, running, best, last_at, PRIMARY KEY (level, deal)) WITHOUT ROWID;
";

/// The levels and deals whose streaks must be counted again before a transaction ends.
#[derive(Default)]
pub(crate) struct Changes(BTreeSet<(i64, String)>);

/// The streaks that [`Changes::postpone`] left to be counted.
pub(crate) fn postponed(db: &Connection) -> Result<Changes> {
    let mut statement = db.prepare_cached("SELECT level, deal FROM streaks WHERE last_at = ?")?;
    let found = statement.query_map([POSTPONED], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(Changes(found.collect::<rusqlite::Result<_>>()?))
}

impl Changes {
    pub(crate) fn added(&mut self, db: &Connection, key: i64, record: &Record) -> Result<()> {
        let summary = Summary::of(record);
        let Summary { started_at, metrics, .. } = summary;
        let (level, deal) = (summary.dimensions.key(), name_of(summary.deal).unwrap_or_default());
        let (imported, counted) =
            (summary.origin == Origin::Imported, summary.origin == Origin::Dealt);
        let sql =
            "INSERT INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let [bbbv, solved, left, right, double, effective] = [
            metrics.bbbv,
            metrics.bbbv_solved,
            metrics.left,
            metrics.right,
            metrics.double,
            metrics.effective,
        ]
        .map(|count| count as i64);
        let (outcome, cause) =
            (name_of(metrics.outcome), name_of(summary.cause).unwrap_or_default());
        let (ranked, speed) = (summary.is_ranked(), metrics.speed().unwrap_or_default());
        db.prepare_cached(sql)?.execute(params![
            key,
            level,
            deal,
            imported,
            counted,
            ranked,
            started_at,
            outcome,
            metrics.time_ms,
            speed,
            cause,
            bbbv,
            solved,
            left,
            right,
            double,
            effective,
            !imported
        ])?;
        if counted && metrics.outcome != Outcome::Abandoned {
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
