//! Win rates, streaks and best times, read from the derived tables.

use std::collections::BTreeMap;

use minesweeper_engine::{Deal, LossCause, Outcome, Rules};
use rusqlite::{OptionalExtension, params};
use serde::Serialize;

use crate::columns::{name_of, named};
use crate::summary::Category;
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
    /// The rules.
    pub rules: Rules,
    /// How many of its games were dealt here, and so count in all statistics.
    pub counted: u32,
    /// How many of its imported games count as the player's own.
    pub claimed: u32,
}

/// The player's own games of one level and deal. People mostly save wins, so imported games count
/// only for the best times and the months.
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
    /// The same among the wins without a flag.
    pub best_no_flags: Vec<Summary>,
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
            "SELECT level, deal, sum(games * counted), sum(games * (tracked AND NOT counted))
            FROM tallies WHERE games > 0
            GROUP BY level, deal ORDER BY sum(games * (counted OR tracked)) DESC, 1, 2",
        )?;
        let rows = statement.query_map([], |row| {
            let (category, counted, claimed) = (
                Category::of_keys(row.get(0)?, &row.get::<_, String>(1)?),
                row.get(2)?,
                row.get(3)?,
            );
            Ok(category.map(|Category { level, deal, rules }| Played {
                level,
                deal,
                rules,
                counted,
                claimed,
            }))
        })?;
        Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
    }

    /// The statistics of a level and deal, under the classic rules.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn statistics(&self, level: Dimensions, deal: Deal) -> Result<Statistics> {
        statistics_of(self, Category { level, deal, rules: Rules::Classic })
    }

    /// Whether no other game of its level and deal was as fast. It need not be stored yet.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn is_personal_best(&self, game: &Summary) -> Result<bool> {
        let best = self.best_times(Category::of(game), false)?;
        let rival = best.iter().find(|other| other.id != game.id);
        Ok(game.is_ranked()
            && rival.is_none_or(|rival| game.metrics.time_ms < rival.metrics.time_ms))
    }

    fn best_times(&self, category: Category, no_flags: bool) -> Result<Vec<Summary>> {
        let rest = format!(
            "{} AND level = ? AND summaries.deal = ?
            ORDER BY summaries.time_ms, summaries.started_at LIMIT 5",
            ranked(no_flags)
        );
        self.summaries(&rest, category.keys())
    }

    fn months(&self, category: Category) -> Result<Vec<Month>> {
        let mut statement = self.db.prepare_cached(
            "SELECT month, cause, sum(games), max(tracked AND outcome = 'won'),
                1.0 * sum(time_ms * tracked) / sum(games * tracked), sum(speed * tracked) / sum(games * tracked)
            FROM tallies
            WHERE level = ? AND deal = ? AND (counted OR tracked) AND games > 0 AND outcome != 'abandoned'
            GROUP BY month, cause",
        )?;
        let mut months = BTreeMap::<String, Month>::new();
        let mut rows = statement.query(category.keys())?;
        while let Some(row) = rows.next()? {
            let (name, games): (String, u32) = (row.get(0)?, row.get(2)?);
            let month =
                months.entry(name.clone()).or_insert(Month { month: name, ..Month::default() });
            if row.get(3)? {
                (month.mean_time_ms, month.mean_speed) = (row.get(4)?, row.get(5)?);
            }
            month.causes.extend(named(&row.get::<_, String>(1)?).map(|cause| (cause, games)));
        }
        Ok(months.into_values().collect())
    }
}

/// As [`History::statistics`], under any rules.
///
/// # Errors
/// If the database cannot be read.
pub fn statistics_of(history: &History, category: Category) -> Result<Statistics> {
    let (db, (level, deal)) = (&history.db, category.keys());
    let mut streaks =
        db.prepare_cached("SELECT running, best FROM streaks WHERE level = ? AND deal = ?")?;
    let streaks =
        streaks.query_row(params![level, deal], |row| Ok((row.get(0)?, row.get(1)?))).optional()?;
    let (streak, best_streak) = streaks.unwrap_or_default();
    let count = |outcome: Outcome| {
        let sql = "SELECT ifnull(sum(games), 0) FROM tallies
            WHERE level = ? AND deal = ? AND counted = 1 AND outcome = ?";
        db.prepare_cached(sql)?.query_row(params![level, deal, name_of(outcome)], |row| row.get(0))
    };
    Ok(Statistics {
        won: count(Outcome::Won)?,
        lost: count(Outcome::Lost)?,
        abandoned: count(Outcome::Abandoned)?,
        streak,
        best_streak,
        best: history.best_times(category, false)?,
        best_no_flags: history.best_times(category, true)?,
        months: history.months(category)?,
    })
}

/// The fastest win without help for each 3BV, from the lowest.
///
/// # Errors
/// If the database cannot be read.
pub fn bests_by_bbbv(
    history: &History,
    category: Category,
    no_flags: bool,
) -> Result<Vec<Summary>> {
    // One look at the index finds both the next 3BV and its best game.
    let rest = format!(
        "{} AND level = ? AND summaries.deal = ? AND bbbv > ?
        ORDER BY bbbv, summaries.time_ms, summaries.started_at LIMIT 1",
        ranked(no_flags)
    );
    let (mut bests, mut bbbv, (level, deal)) = (Vec::new(), 0, category.keys());
    while let Some(best) = history.summaries(&rest, params![level, deal, bbbv])?.pop() {
        bbbv = best.metrics.bbbv as i64;
        bests.push(best);
    }
    Ok(bests)
}

/// The condition of the indexes of best times.
fn ranked(no_flags: bool) -> &'static str {
    if no_flags { "ranked AND no_flags" } else { "ranked" }
}
