//! Win rates, streaks and best times, read from the derived tables.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use minesweeper_engine::{Deal, LossCause, Outcome, Rules};
use rusqlite::{OptionalExtension, params};
use serde::Serialize;

use crate::summary::IN_CATEGORY;
use crate::tallies::Tally;
use crate::{Category, Dimensions, History, Result, Summary};

/// How many best times the statistics give.
const BEST_TIMES: usize = 5;

/// A level and deal of which there are games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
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
    /// How many of both kinds were won.
    pub won: u32,
    /// How many of both kinds were lost.
    pub lost: u32,
    /// The time of the fastest win without help.
    pub best_ms: Option<u32>,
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

/// How a win stands among the player's other games of its [`Category`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Standing {
    /// The time of the fastest other win without help.
    pub best_ms: Option<u32>,
    /// Wins since the last loss.
    pub streak: u32,
}

impl Standing {
    /// Whether the win that has this standing is a personal best.
    pub fn is_best(self, win: &Summary) -> bool {
        win.is_ranked() && self.best_ms.is_none_or(|best| win.metrics.time_ms < best)
    }
}

#[allow(clippy::missing_errors_doc, reason = "each fails if the database cannot be read")]
impl History {
    /// Every level and deal in the history, the most played first.
    pub fn played(&self) -> Result<Vec<Played>> {
        let mut tallies = self.tallies(None)?;
        tallies.sort_by_cached_key(|tally| tally.category.keys());
        let sum_up = |its: &[Tally]| {
            let Category { level, deal, rules } = its[0].category;
            let counted = Tally::sum(its.iter().filter(|tally| tally.counted));
            let claimed = Tally::sum(its.iter().filter(|tally| tally.tracked && !tally.counted));
            let own = || its.iter().filter(|tally| tally.counted || tally.tracked);
            let [won, lost] = [Outcome::Won, Outcome::Lost]
                .map(|outcome| Tally::sum(own().filter(|tally| tally.outcome == outcome)));
            let best = self.best_times(its[0].category, false)?;
            let best_ms = best.first().map(|game| game.metrics.time_ms);
            Ok(Played { level, deal, rules, counted, claimed, won, lost, best_ms })
        };
        let categories = tallies.chunk_by(|a, b| a.category == b.category);
        let with_games = categories.filter(|its| Tally::sum(its.iter()) > 0);
        let mut played = with_games.map(sum_up).collect::<Result<Vec<_>>>()?;
        played.sort_by_cached_key(|played| Reverse(u64::from(played.counted + played.claimed)));
        Ok(played)
    }

    /// The statistics of a level, deal and rules.
    pub fn statistics(&self, category: Category) -> Result<Statistics> {
        let tallies = self.tallies(Some(category))?;
        let count =
            |outcome| Tally::sum(tallies.iter().filter(|it| it.counted && it.outcome == outcome));
        let (streak, best_streak) = self.streaks(category)?;
        Ok(Statistics {
            won: count(Outcome::Won),
            lost: count(Outcome::Lost),
            abandoned: count(Outcome::Abandoned),
            streak,
            best_streak,
            best: self.best_times(category, false)?,
            best_no_flags: self.best_times(category, true)?,
            months: months(tallies),
        })
    }

    /// Only a win that is in the history, and counts for its win rate, has one.
    pub fn standing(&self, game: &Summary) -> Result<Option<Standing>> {
        // It may have been deleted, or have given way to a loss on another device.
        let kept = self.pending()?.merge(Vec::from_iter(self.stored_summary(game.id)?), |_| true);
        let is_kept = kept.iter().any(|other| (other.id, other.metrics) == (game.id, game.metrics));
        if !is_kept || !game.is_counted() || game.metrics.outcome != Outcome::Won {
            return Ok(None);
        }
        let best = self.best_times(Category::of(game), false)?;
        let best_ms =
            best.iter().find(|other| other.id != game.id).map(|other| other.metrics.time_ms);
        Ok(Some(Standing { best_ms, streak: self.streaks(Category::of(game))?.0 }))
    }

    /// The fastest win without help for each 3BV, from the lowest.
    pub fn bests_by_bbbv(&self, category: Category, no_flags: bool) -> Result<Vec<Summary>> {
        // One look at the index finds both the next 3BV and its best game.
        let rest = format!(
            "{} AND {IN_CATEGORY} AND bbbv > ?
            ORDER BY bbbv, summaries.time_ms, summaries.started_at LIMIT 1",
            ranked(no_flags)
        );
        let (mut stored, mut bbbv, (level, deal, rules)) = (Vec::new(), 0, category.keys());
        while let Some(best) = self.summaries(&rest, params![level, deal, rules, bbbv])?.pop() {
            bbbv = best.metrics.bbbv as i64;
            stored.push(best);
        }
        let mut bests = self.with_unsaved_bests(stored, category, no_flags)?;
        bests.sort_by_cached_key(|game| game.metrics.bbbv);
        bests.dedup_by_key(|game| game.metrics.bbbv);
        Ok(bests)
    }

    fn best_times(&self, category: Category, no_flags: bool) -> Result<Vec<Summary>> {
        let rest = format!(
            "{} AND {IN_CATEGORY} ORDER BY summaries.time_ms, summaries.started_at LIMIT {BEST_TIMES}",
            ranked(no_flags)
        );
        let mut best =
            self.with_unsaved_bests(self.summaries(&rest, category.keys())?, category, no_flags)?;
        best.truncate(BEST_TIMES);
        Ok(best)
    }

    /// The fastest first.
    fn with_unsaved_bests(
        &self,
        stored: Vec<Summary>,
        category: Category,
        no_flags: bool,
    ) -> Result<Vec<Summary>> {
        let mut games = self.pending()?.merge(stored, |game| {
            Category::of(game) == category
                && game.is_ranked()
                && (game.metrics.no_flags || !no_flags)
        });
        games.sort_by_key(|game| (game.metrics.time_ms, game.started_at));
        Ok(games)
    }

    /// The wins since the last loss, and the most in a row.
    fn streaks(&self, category: Category) -> Result<(u32, u32)> {
        let sql = "SELECT running, best FROM streaks WHERE (level, deal, rules) = (?, ?, ?)";
        let stored = self.db.prepare_cached(sql)?.query_row(category.keys(), |row| row.try_into());
        let (mut running, mut best): (u32, u32) = stored.optional()?.unwrap_or_default();
        for game in self.pending()?.added {
            if game.is_counted() && Category::of(&game) == category {
                running = match game.metrics.outcome {
                    Outcome::Won => running + 1,
                    Outcome::Lost => 0,
                    Outcome::Abandoned => running,
                };
                best = best.max(running);
            }
        }
        Ok((running, best))
    }
}

fn months(mut tallies: Vec<Tally>) -> Vec<Month> {
    tallies.retain(|it| (it.counted || it.tracked) && it.outcome != Outcome::Abandoned);
    tallies.sort_by(|a, b| a.month.cmp(&b.month));
    let sum_up = |its: &[Tally]| {
        let wins = || its.iter().filter(|it| it.tracked && it.outcome == Outcome::Won);
        let count = Some(f64::from(Tally::sum(wins()))).filter(|&count| count > 0.0);
        let mean = |sum: fn(&Tally) -> f64| Some(wins().map(sum).sum::<f64>() / count?);
        let losses = |cause| Tally::sum(its.iter().filter(|it| it.cause == Some(cause)));
        Month {
            month: its[0].month.clone(),
            mean_time_ms: mean(|it| it.time_ms as f64),
            mean_speed: mean(|it| it.speed),
            causes: its
                .iter()
                .filter_map(|it| it.cause)
                .map(|cause| (cause, losses(cause)))
                .collect(),
        }
    };
    tallies.chunk_by(|a, b| a.month == b.month).map(sum_up).collect()
}

/// The condition of the indexes of best times.
fn ranked(no_flags: bool) -> &'static str {
    if no_flags { "ranked AND no_flags" } else { "ranked" }
}
