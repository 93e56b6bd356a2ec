//! The games from which a player's progress on one level and deal is told. No query here reads more
//! than a fixed number of them, however long the history is.

use minesweeper_engine::{GameId, Outcome};
use rusqlite::params;
use serde::Serialize;

use crate::columns::{key_of, name_of};
use crate::pace::Pace;
use crate::summary::{Category, IN_CATEGORY};
use crate::trend::RECENT_GAMES;
use crate::{History, Result, Summary};

/// A plot has no room for more wins than this.
const MOST_WINS: usize = 1000;
/// A range with more is cut into this many spans of time, each of which gives its latest wins.
const SPANS: i64 = 100;

/// The wins without help in some range of dates.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Wins {
    /// In order of date.
    pub wins: Vec<Win>,
    /// Whether there are too many to give them all.
    pub is_sample: bool,
}

/// One point of a plot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "they are those of `Summary`")]
pub struct Win {
    pub started_at: i64,
    pub time_ms: u32,
    pub speed: f64,
    pub efficiency: f64,
}

#[allow(clippy::missing_errors_doc, reason = "each fails if the database does")]
impl History {
    /// The wins from `from_ms` on. Those of an unknown date are in no range.
    pub fn wins_since(&self, category: Category, from_ms: i64) -> Result<Wins> {
        let mut found = self.stored_wins_since(category, from_ms.max(1))?;
        for game in self.pending()?.added {
            if is_progress(&game, category, Outcome::Won) && game.started_at >= from_ms.max(1) {
                let (time_ms, speed) = (game.metrics.time_ms, game.speed.unwrap_or_default());
                found.wins.push(Win {
                    started_at: game.started_at,
                    time_ms,
                    speed,
                    efficiency: game.efficiency,
                });
            }
        }
        found.wins.sort_by_cached_key(|win| win.started_at);
        Ok(found)
    }

    fn stored_wins_since(&self, category: Category, from_ms: i64) -> Result<Wins> {
        let (level, deal, rules) = category.keys();
        let between =
            |from_ms: i64, to_ms: i64, direction: &str, limit: usize| -> Result<Vec<Win>> {
                let mut statement = self.db.prepare_cached(&format!(
                "SELECT started_at, time_ms, speed, efficiency FROM summaries INDEXED BY progress
                WHERE tracked AND {IN_CATEGORY} AND outcome = 'won' AND started_at BETWEEN ? AND ?
                ORDER BY started_at {direction}, game {direction} LIMIT {limit}"
            ))?;
                let rows =
                    statement.query_map(params![level, deal, rules, from_ms, to_ms], |row| {
                        let (started_at, time_ms) = (row.get("started_at")?, row.get("time_ms")?);
                        Ok(Win {
                            started_at,
                            time_ms,
                            speed: row.get("speed")?,
                            efficiency: row.get("efficiency")?,
                        })
                    })?;
                Ok(rows.collect::<rusqlite::Result<_>>()?)
            };
        let wins = between(from_ms, i64::MAX, "ASC", MOST_WINS + 1)?;
        if wins.len() <= MOST_WINS {
            return Ok(Wins { wins, is_sample: false });
        }
        let first = wins[0].started_at;
        let last = between(first, i64::MAX, "DESC", 1)?.first().map_or(first, |win| win.started_at);
        let (length, mut wins) = ((last - first) / SPANS + 1, Vec::new());
        for start in (0..SPANS).map(|span| first + span * length) {
            let latest = between(start, start + length - 1, "DESC", MOST_WINS / SPANS as usize)?;
            wins.extend(latest.into_iter().rev());
        }
        Ok(Wins { wins, is_sample: true })
    }

    /// The latest games with `outcome` that count for progress, in order of date.
    pub fn recent_games(&self, category: Category, outcome: Outcome) -> Result<Vec<Summary>> {
        let (level, deal, rules) = category.keys();
        let rest = format!(
            "game IN (SELECT game FROM summaries INDEXED BY progress
                WHERE tracked AND {IN_CATEGORY} AND outcome = ?
                ORDER BY started_at DESC, game DESC LIMIT {RECENT_GAMES})
            ORDER BY summaries.started_at, game"
        );
        let stored = self.summaries(&rest, params![level, deal, rules, name_of(outcome)])?;
        let mut games = self.pending()?.merge(stored, |game| is_progress(game, category, outcome));
        games.sort_by_cached_key(|game| game.started_at);
        Ok(games.split_off(games.len().saturating_sub(RECENT_GAMES)))
    }

    /// Where the time of a game went, if that has been [stored](History::save_paces).
    pub fn pace(&self, id: GameId) -> Result<Option<Pace>> {
        let sql =
            "SELECT (SELECT pace FROM summaries WHERE game = (SELECT key FROM games WHERE id = ?))";
        let text: Option<String> =
            self.db.prepare_cached(sql)?.query_row([key_of(id)], |row| row.get(0))?;
        Ok(text.and_then(|text| serde_json::from_str(&text).ok()))
    }

    /// Keeps what has been worked out, to spare doing it again.
    pub fn save_paces(&mut self, paces: &[(GameId, Pace)]) -> Result<()> {
        let transaction = self.db.transaction()?;
        for (id, pace) in paces {
            let sql =
                "UPDATE summaries SET pace = ? WHERE game = (SELECT key FROM games WHERE id = ?)";
            let text = serde_json::json!(pace).to_string();
            transaction.prepare_cached(sql)?.execute(params![text, key_of(*id)])?;
        }
        Ok(transaction.commit()?)
    }
}

fn is_progress(game: &Summary, category: Category, outcome: Outcome) -> bool {
    game.is_tracked() && (Category::of(game), game.metrics.outcome) == (category, outcome)
}
