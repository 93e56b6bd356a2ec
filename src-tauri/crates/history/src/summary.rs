//! What lists and statistics need to know of one game.

use minesweeper_engine::{Deal, GameId, Grade, Loss, LossCause, Metrics, Origin, Outcome, Record};
use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::columns::{named, possible_date};

/// A level, preset or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Dimensions {
    /// Columns.
    pub width: u8,
    /// Rows.
    pub height: u8,
    /// Mines.
    pub mines: u16,
}

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary {
    /// Which game it is.
    pub id: GameId,
    /// Only a dealt game counts in statistics.
    pub origin: Origin,
    /// Its level.
    #[serde(flatten)]
    pub dimensions: Dimensions,
    /// Its deal.
    pub deal: Deal,
    /// The grade asked for.
    pub grade: Option<Grade>,
    /// Its date in Unix milliseconds, or 0 if that is not known.
    pub started_at: i64,
    /// Whether the player took a hint.
    pub helped: bool,
    /// Who played an imported game.
    pub player: String,
    /// Its measures.
    #[serde(flatten)]
    pub metrics: Metrics,
    /// Why it was lost.
    pub cause: Option<LossCause>,
}

/// The columns of `games` joined with `summaries` that [`Summary::read`] takes.
pub(crate) const SUMMARY: &str = "id, origin, level, games.deal, grade, games.started_at, helped, player, \
    outcome, games.time_ms, bbbv, bbbv_solved, left_clicks, right_clicks, double_clicks, effective, cause";

impl Dimensions {
    pub(crate) fn key(self) -> i64 {
        i64::from(self.width) << 24 | i64::from(self.height) << 16 | i64::from(self.mines)
    }

    pub(crate) fn of_key(key: i64) -> Self {
        Self { width: (key >> 24) as u8, height: (key >> 16) as u8, mines: key as u16 }
    }
}

impl From<minesweeper_engine::Setup> for Dimensions {
    fn from(setup: minesweeper_engine::Setup) -> Self {
        let size = setup.size();
        Self { width: size.width() as u8, height: size.height() as u8, mines: setup.mines() as u16 }
    }
}

impl Summary {
    /// Measures a game, stored or not.
    pub fn of(record: &Record) -> Self {
        let metrics = Metrics::of(record);
        let loss = (metrics.outcome == Outcome::Lost).then(|| Loss::of(record)).flatten();
        Self {
            id: record.id,
            origin: record.origin,
            dimensions: record.setup.into(),
            deal: record.setup.deal(),
            grade: record.setup.grade(),
            started_at: possible_date(record.notes.started_at),
            helped: record.notes.helped,
            player: record.notes.player.clone(),
            metrics,
            cause: loss.map(|loss| loss.cause),
        }
    }

    /// Whether it can set a best time.
    pub fn is_ranked(&self) -> bool {
        self.origin == Origin::Dealt && self.metrics.outcome == Outcome::Won && !self.helped
    }

    /// `None` if the row is damaged.
    pub(crate) fn read(row: &Row) -> Option<Self> {
        let text = |column| row.get_ref(column).ok()?.as_str().ok();
        let number = |column| row.get::<_, i64>(column).ok();
        let metrics = serde_json::json!({
            "outcome": text(8), "timeMs": number(9), "bbbv": number(10), "bbbvSolved": number(11),
            "left": number(12), "right": number(13), "double": number(14), "effective": number(15),
        });
        Some(Self {
            id: GameId(u128::from_be_bytes(row.get(0).ok()?)),
            origin: named(text(1)?)?,
            dimensions: Dimensions::of_key(number(2)?),
            deal: named(text(3)?)?,
            grade: text(4).and_then(named),
            started_at: possible_date(number(5)?),
            helped: number(6)? != 0,
            player: text(7)?.to_owned(),
            metrics: Metrics::deserialize(metrics).ok()?,
            cause: named(text(16)?),
        })
    }
}
