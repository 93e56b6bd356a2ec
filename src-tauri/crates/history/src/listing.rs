//! Lists stored games, a page at a time.

use rusqlite::Params;
use serde::Deserialize;

use crate::summary::SUMMARY;
use crate::{Dimensions, History, Result, Summary};

/// Which games to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the names say which")]
#[non_exhaustive]
pub enum Shelf {
    /// The player's own, won or lost.
    #[default]
    Finished,
    Won,
    Lost,
    Abandoned,
    Imported,
}

/// In which order to list games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Order {
    /// The latest first.
    #[default]
    Newest,
    /// The earliest first.
    Oldest,
    /// The shortest time first, and wins before the rest.
    Time,
    /// The highest 3BV/s first, and wins before the rest.
    Speed,
}

/// One page of the history.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Query {
    /// Which games.
    pub shelf: Shelf,
    /// Of this level alone.
    pub level: Option<Dimensions>,
    /// In which order.
    pub order: Order,
    /// How many to pass over.
    pub offset: u32,
}

/// How many games a page holds.
const PAGE: u32 = 50;

impl History {
    /// Up to 50 games.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn list(&self, query: Query) -> Result<Vec<Summary>> {
        let outcomes: &[&str] = match query.shelf {
            Shelf::Finished => &["won", "lost"],
            Shelf::Won => &["won"],
            Shelf::Lost => &["lost"],
            Shelf::Abandoned => &["abandoned"],
            Shelf::Imported => &["won", "lost", "abandoned"],
        };
        let (column, direction, wins_first) = match query.order {
            Order::Newest => ("started_at", "DESC", ""),
            Order::Oldest => ("started_at", "ASC", ""),
            Order::Time => ("time_ms", "ASC", "outcome DESC,"),
            Order::Speed => ("speed", "DESC", "outcome DESC,"),
        };
        let imported = u8::from(query.shelf == Shelf::Imported);
        let level =
            query.level.map_or(String::new(), |level| format!("AND level = {}", level.key()));
        let order = format!("summaries.{column} {direction}, game {direction}");
        // Each outcome's first games come straight off an index, and only those few are sorted.
        let firsts = outcomes.iter().map(|outcome| {
            format!(
                "SELECT * FROM (SELECT game FROM summaries WHERE imported = {imported}
                    AND outcome = '{outcome}' {level} ORDER BY {order} LIMIT ?1 + {PAGE})"
            )
        });
        let firsts = firsts.collect::<Vec<_>>().join(" UNION ALL ");
        let rest =
            format!("game IN ({firsts}) ORDER BY {wins_first} {order} LIMIT {PAGE} OFFSET ?1");
        self.summaries(&rest, [query.offset])
    }

    /// `rest` is what follows WHERE.
    pub(crate) fn summaries(&self, rest: &str, values: impl Params) -> Result<Vec<Summary>> {
        let sql =
            format!("SELECT {SUMMARY} FROM summaries CROSS JOIN games ON key = game WHERE {rest}");
        let mut statement = self.db.prepare_cached(&sql)?;
        let rows = statement.query_map(values, |row| Ok(Summary::read(row)))?;
        Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
    }
}
