//! Win rates, streaks and best times, read from the derived tables.

use std::collections::BTreeMap;

use minesweeper_engine::{Deal, LossCause, Outcome};
use rusqlite::{OptionalExtension, params};
use serde::Serialize;

use crate::columns::{name_of, named};
use crate::{Dimensions, History, Result, Summary};

/// A level and deal of which there are games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Played {
    /// The level.
    pub level: Dimensions,
    /// The deal.
    pub deal: Deal,
    /// How many of its games count in statistics.
    pub counted: u32,
}

/// The player's own dealt games of one level and deal.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Statistics {
    /// Wins, with help too.
    pub won: u32,
    /// Losses.
    pub lost: u32,
    /// Games left unfinished, which neither count as losses nor end a streak.
    pub abandoned: u32,
    /// Wins since the last loss.
    pub streak: u32,
    /// The most wins in a row.
    pub best_streak: u32,
    /// The five fastest wins without help.
    pub best: Vec<Summary>,
    /// The months with a finished game, in order.
    pub months: Vec<Month>,
}

/// One calendar month, in UTC.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Month {
    /// As in `2026-12`.
    pub month: String,
    /// The mean time of its wins without help.
    pub mean_time_ms: Option<f64>,
    /// Their mean 3BV/s.
    pub mean_speed: Option<f64>,
    /// Its losses, by cause.
    pub causes: BTreeMap<LossCause, u32>,
}

impl History {
    /// Every level and deal in the history, the most played first.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn played(&self) -> Result<Vec<Played>> {
        let mut statement = self.db.prepare_cached(
            "SELECT level, deal, sum(games * counted) FROM tallies WHERE games > 0
            GROUP BY level, deal ORDER BY 3 DESC, 1, 2",
        )?;
        let rows = statement.query_map([], |row| {
            let (level, counted) = (Dimensions::of_key(row.get(0)?), row.get(2)?);
            Ok(named(&row.get::<_, String>(1)?).map(|deal| Played { level, deal, counted }))
        })?;
        Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
    }

    /// The statistics of a level and deal.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn statistics(&self, level: Dimensions, deal: Deal) -> Result<Statistics> {
        let which = params![level.key(), name_of(deal)];
        let mut streaks = self
            .db
            .prepare_cached("SELECT running, best FROM streaks WHERE level = ? AND deal = ?")?;
        let streaks = streaks.query_row(which, |row| Ok((row.get(0)?, row.get(1)?))).optional()?;
        let (streak, best_streak) = streaks.unwrap_or_default();
        let best = self.best_times(level, deal)?;
        let mut all = Statistics { streak, best_streak, best, ..Statistics::default() };

        let mut months = BTreeMap::<String, Month>::new();
        let mut statement = self.db.prepare_cached(
            "SELECT month, outcome, ranked, cause, games, 1.0 * time_ms / games, speed / games
            FROM tallies WHERE level = ? AND deal = ? AND counted = 1 AND games > 0",
        )?;
        let mut rows = statement.query(which)?;
        while let Some(row) = rows.next()? {
            let (name, games): (String, u32) = (row.get(0)?, row.get(4)?);
            match named(&row.get::<_, String>(1)?) {
                Some(Outcome::Won) => all.won += games,
                Some(Outcome::Lost) => all.lost += games,
                _ => {
                    all.abandoned += games;
                    continue;
                }
            }
            let month =
                months.entry(name.clone()).or_insert(Month { month: name, ..Month::default() });
            if row.get(2)? {
                (month.mean_time_ms, month.mean_speed) = (row.get(5)?, row.get(6)?);
            }
            month.causes.extend(named(&row.get::<_, String>(3)?).map(|cause| (cause, games)));
        }
        Ok(Statistics { months: months.into_values().collect(), ..all })
    }

    /// Whether no other game of its level and deal was as fast. It need not be stored yet.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn is_personal_best(&self, game: &Summary) -> Result<bool> {
        let best = self.best_times(game.dimensions, game.deal)?;
        let rival = best.iter().find(|other| other.id != game.id);
        Ok(game.is_ranked()
            && rival.is_none_or(|rival| game.metrics.time_ms < rival.metrics.time_ms))
    }

    fn best_times(&self, level: Dimensions, deal: Deal) -> Result<Vec<Summary>> {
        let rest = "ranked AND level = ? AND summaries.deal = ?
            ORDER BY summaries.time_ms, summaries.started_at LIMIT 5";
        self.summaries(rest, params![level.key(), name_of(deal)])
    }
}
