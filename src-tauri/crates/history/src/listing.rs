//! Lists stored games, a page at a time.

use std::cmp::Ordering;

use minesweeper_engine::{Origin, Outcome};
use serde::Deserialize;

use crate::columns::name_of;
use crate::{Dimensions, History, Result, Summary};

/// Which games to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the names say which")]
#[non_exhaustive]
pub enum Shelf {
    /// The player's own, won or lost. Imported games under their own names are among those.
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
    /// The highest efficiency first, and wins before the rest.
    Efficiency,
}

/// One page of the history.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Query {
    /// Which games.
    pub shelf: Shelf,
    /// Of this level alone.
    pub level: Option<Dimensions>,
    /// Only those in which no flag was placed.
    pub no_flags: bool,
    /// Only those stored since [`History::bookmark`] gave this.
    pub stored_after: Option<i64>,
    /// In which order.
    pub order: Order,
    /// How many to pass over.
    pub offset: u32,
}

/// How many games a page holds.
const PAGE: u32 = 50;

impl Shelf {
    fn outcomes(self) -> &'static [Outcome] {
        match self {
            Self::Finished => &[Outcome::Won, Outcome::Lost],
            Self::Won => &[Outcome::Won],
            Self::Lost => &[Outcome::Lost],
            Self::Abandoned => &[Outcome::Abandoned],
            Self::Imported => &[Outcome::Won, Outcome::Lost, Outcome::Abandoned],
        }
    }

    /// Whether its games are imported, and whether they are claimed.
    fn owners(self) -> [(bool, bool); 2] {
        [(self == Self::Imported, false), (true, true)]
    }
}

impl Query {
    fn matches(&self, game: &Summary) -> bool {
        self.shelf.owners().contains(&(game.origin == Origin::Imported, game.claimed))
            && (game.metrics.no_flags || !self.no_flags)
            && self.shelf.outcomes().contains(&game.metrics.outcome)
            && self.level.is_none_or(|level| level == game.dimensions)
    }

    /// The same order as that of the query in [`History::list_up_to`].
    fn compare(&self, a: &Summary, b: &Summary) -> Ordering {
        let by_outcome = (a.metrics.outcome as u8).cmp(&(b.metrics.outcome as u8));
        let speed = |game: &Summary| game.speed.unwrap_or_default();
        match self.order {
            Order::Newest => b.started_at.cmp(&a.started_at),
            Order::Oldest => a.started_at.cmp(&b.started_at),
            Order::Time => by_outcome.then(a.metrics.time_ms.cmp(&b.metrics.time_ms)),
            Order::Speed => by_outcome.then(speed(b).total_cmp(&speed(a))),
            Order::Efficiency => by_outcome.then(b.efficiency.total_cmp(&a.efficiency)),
        }
    }
}

impl History {
    /// Marks where the stored games end, so that a list can show those that an import then adds.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn bookmark(&self) -> Result<i64> {
        Ok(self.db.query_row("SELECT coalesce(max(key), 0) FROM games", [], |row| row.get(0))?)
    }

    /// Up to 50 games.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn list(&self, query: Query) -> Result<Vec<Summary>> {
        let pending = self.pending()?;
        if pending.added.is_empty() && pending.outdated.is_empty() {
            return self.list_up_to(PAGE, query);
        }
        let limit = query.offset.saturating_add(PAGE + pending.outdated.len() as u32);
        let mut stored = self.list_up_to(limit, Query { offset: 0, ..query })?;
        // Equal games go by when they were stored, in the direction of the order, and the unsaved
        // ones will be stored last.
        let descends = !matches!(query.order, Order::Oldest | Order::Time);
        if descends {
            stored.reverse();
        }
        let mut games = pending.merge(stored, |game| query.matches(game));
        if descends {
            games.reverse();
        }
        games.sort_by(|a, b| query.compare(a, b));
        Ok(games.into_iter().skip(query.offset as usize).take(PAGE as usize).collect())
    }

    fn list_up_to(&self, limit: u32, query: Query) -> Result<Vec<Summary>> {
        let (column, direction, wins_first) = match query.order {
            Order::Newest => ("started_at", "DESC", ""),
            Order::Oldest => ("started_at", "ASC", ""),
            Order::Time => ("time_ms", "ASC", "outcome DESC,"),
            Order::Speed => ("speed", "DESC", "outcome DESC,"),
            Order::Efficiency => ("efficiency", "DESC", "outcome DESC,"),
        };
        let level =
            query.level.map_or(String::new(), |level| format!("AND level = {}", level.key()));
        let since = query.stored_after.map_or(String::new(), |key| format!("AND game > {key}"));
        let order = format!("summaries.{column} {direction}, game {direction}");
        // The first games of each kind come straight off an index, and only those few are sorted.
        let mut firsts = Vec::new();
        for (imported, claimed) in query.shelf.owners() {
            for outcome in query.shelf.outcomes().iter().filter_map(name_of) {
                for no_flags in u8::from(query.no_flags)..=1 {
                    firsts.push(format!(
                        "SELECT * FROM (SELECT game, outcome, {column} FROM summaries
                        WHERE imported = {} AND claimed = {} AND outcome = '{outcome}'
                        AND no_flags = {no_flags} {level} {since} ORDER BY {order} LIMIT ?1 + ?2)",
                        u8::from(imported),
                        u8::from(claimed),
                    ));
                }
            }
        }
        let rest = format!(
            "game IN (SELECT game FROM ({}) AS summaries ORDER BY {wins_first} {order} LIMIT ?2 OFFSET ?1)
            ORDER BY {wins_first} {order}",
            firsts.join(" UNION ALL ")
        );
        self.summaries(&rest, [query.offset, limit])
    }
}
