//! What lists and statistics need to know of one game.

use minesweeper_engine::{
    DailyNote, Deal, GameId, Grade, Loss, LossCause, Metrics, Origin, Outcome, Record, Rules,
};
use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::columns::{name_of, named, possible_date};
use crate::extras::Extras;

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

/// The games that are compared with each other in statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "they are those of `Summary`")]
pub struct Category {
    pub level: Dimensions,
    pub deal: Deal,
    #[serde(default)]
    pub rules: Rules,
}

impl Category {
    /// That of a game.
    pub fn of(game: &Summary) -> Self {
        Self { level: game.dimensions, deal: game.deal, rules: game.rules }
    }

    /// The columns `level` and `deal` of the derived tables. The second also names any other than the classic rules.
    pub(crate) fn keys(self) -> (i64, String) {
        let [deal, rules] =
            [name_of(self.deal), name_of(self.rules)].map(Option::unwrap_or_default);
        (
            self.level.key(),
            if self.rules == Rules::Classic { deal } else { format!("{deal} {rules}") },
        )
    }

    pub(crate) fn of_keys(level: i64, deal_and_rules: &str) -> Option<Self> {
        let (deal, rules) = deal_and_rules.split_once(' ').unwrap_or((deal_and_rules, "classic"));
        Some(Self { level: Dimensions::of_key(level), deal: named(deal)?, rules: named(rules)? })
    }
}

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary {
    /// Which game it is.
    pub id: GameId,
    /// Only a dealt game counts for the win rate and streaks.
    pub origin: Origin,
    /// Its level.
    #[serde(flatten)]
    pub dimensions: Dimensions,
    /// Its deal.
    pub deal: Deal,
    /// The grade asked for.
    pub grade: Option<Grade>,
    /// Its rules.
    pub rules: Rules,
    /// The daily puzzle that it is of.
    pub daily: Option<DailyNote>,
    /// Its date in Unix milliseconds, or 0 if that is not known.
    pub started_at: i64,
    /// Whether the player took a hint.
    pub helped: bool,
    /// Whether an imported game's file says that the player knew the board.
    pub known_board: bool,
    /// Who played an imported game.
    pub player: String,
    /// Whether it is an imported game that is stored under one of the player's own names.
    pub claimed: bool,
    /// Its measures.
    #[serde(flatten)]
    pub metrics: Metrics,
    /// Its [3BV/s](Metrics::speed).
    pub speed: Option<f64>,
    /// Its [efficiency](Metrics::efficiency).
    pub efficiency: f64,
    /// Why it was lost.
    pub cause: Option<LossCause>,
    /// Whether it was lost by a guess [for a first opening](minesweeper_engine::Judged::seeks_opening).
    pub sought_opening: bool,
}

/// The columns of `games` joined with `summaries` that [`Summary::read`] takes.
pub(crate) const SUMMARY: &str = "id, origin, level, games.deal, grade, games.started_at, helped, player, \
    outcome, games.time_ms, bbbv, bbbv_solved, left_clicks, right_clicks, double_clicks, effective, cause, \
    no_flags, sought_opening, claimed, extras";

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
            rules: record.setup.rules(),
            daily: record.notes.daily,
            started_at: possible_date(record.notes.started_at),
            helped: record.notes.helped,
            known_board: record.notes.known_board,
            player: record.notes.player.clone(),
            claimed: false,
            metrics,
            speed: metrics.speed(),
            efficiency: metrics.efficiency(),
            sought_opening: loss.as_ref().is_some_and(|loss| loss.fatal.seeks_opening),
            cause: loss.map(|loss| loss.cause),
        }
    }

    /// Whether it can set a best time.
    pub fn is_ranked(&self) -> bool {
        self.is_tracked() && self.metrics.outcome == Outcome::Won
    }

    /// Whether it counts for the player's progress: their own game, on an unseen board, without help.
    pub fn is_tracked(&self) -> bool {
        (self.origin == Origin::Dealt || self.claimed) && !self.helped && !self.known_board
    }

    /// `None` if the row is damaged.
    pub(crate) fn read(row: &Row) -> Option<Self> {
        let text = |column| row.get_ref(column).ok()?.as_str().ok();
        let number = |column| row.get::<_, i64>(column).ok();
        let metrics = serde_json::json!({
            "outcome": text(8), "timeMs": number(9), "bbbv": number(10), "bbbvSolved": number(11),
            "left": number(12), "right": number(13), "double": number(14), "effective": number(15),
            "noFlags": number(17)? != 0,
        });
        let metrics = Metrics::deserialize(metrics).ok()?;
        let Extras { known_board, rules, daily, .. } =
            Extras::from_column(Some(&row.get_ref(20).ok()?))?;
        Some(Self {
            id: GameId(u128::from_be_bytes(row.get(0).ok()?)),
            origin: named(text(1)?)?,
            dimensions: Dimensions::of_key(number(2)?),
            deal: named(text(3)?)?,
            grade: text(4).and_then(named),
            started_at: possible_date(number(5)?),
            helped: number(6)? != 0,
            known_board,
            rules,
            daily,
            player: text(7)?.to_owned(),
            claimed: number(19)? != 0,
            metrics,
            speed: metrics.speed(),
            efficiency: metrics.efficiency(),
            sought_opening: number(18)? != 0,
            cause: named(text(16)?),
        })
    }
}
