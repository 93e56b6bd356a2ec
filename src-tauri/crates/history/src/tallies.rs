//! Counts of the games that are alike, from which statistics follow without reading any game.

use minesweeper_engine::{LossCause, Outcome};
use rusqlite::Row;

use crate::columns::Columns;
use crate::{Category, History, Result, Summary};

pub(crate) struct Tally {
    pub(crate) category: Category,
    pub(crate) counted: bool,
    pub(crate) tracked: bool,
    pub(crate) month: String,
    pub(crate) outcome: Outcome,
    pub(crate) cause: Option<LossCause>,
    /// It is -1 for a stored game that is outdated.
    pub(crate) games: i64,
    /// The sums of their times and of their 3BV/s.
    pub(crate) time_ms: i64,
    pub(crate) speed: f64,
}

impl Tally {
    pub(crate) fn sum<'a>(tallies: impl Iterator<Item = &'a Self>) -> u32 {
        tallies.map(|tally| tally.games).sum::<i64>().try_into().unwrap_or(0)
    }

    fn of(game: &Summary, games: i64) -> Self {
        Self {
            category: Category::of(game),
            counted: game.is_counted(),
            tracked: game.is_tracked(),
            month: game.month(),
            outcome: game.metrics.outcome,
            cause: game.cause,
            games,
            time_ms: games * i64::from(game.metrics.time_ms),
            speed: games as f64 * game.speed.unwrap_or_default(),
        }
    }

    fn read(row: &Row) -> Option<Self> {
        Some(Self {
            category: Category::read(row)?,
            counted: row.flag("counted")?,
            tracked: row.flag("tracked")?,
            month: row.text("month")?.to_owned(),
            outcome: row.variant("outcome")?,
            cause: row.variant("cause"),
            games: row.number("games")?,
            time_ms: row.number("time_ms")?,
            speed: row.get("speed").ok()?,
        })
    }
}

impl History {
    /// Those of one category, or of all.
    pub(crate) fn tallies(&self, category: Option<Category>) -> Result<Vec<Tally>> {
        let levels = category.map_or([0, i64::MAX], |category| [category.level.key(); 2]);
        let sql = "SELECT * FROM tallies WHERE level BETWEEN ? AND ? AND games > 0";
        let mut statement = self.db.prepare_cached(sql)?;
        let rows = statement.query_map(levels, |row| Ok(Tally::read(row)))?;
        let mut tallies: Vec<_> =
            rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?;
        let pending = self.pending()?;
        tallies.extend(pending.added.iter().map(|game| Tally::of(game, 1)));
        tallies.extend(pending.outdated.iter().map(|game| Tally::of(game, -1)));
        tallies.retain(|tally| category.is_none_or(|wanted| wanted == tally.category));
        Ok(tallies)
    }
}
