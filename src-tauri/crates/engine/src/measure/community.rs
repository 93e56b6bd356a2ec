//! The further figures that ranking sites show of a game.

use serde::Serialize;

use crate::{Level, Metrics, Record, Replay, Setup, Shape};

const STNB_CONSTANTS: [(Level, f64); 3] =
    [(Level::Beginner, 36.0), (Level::Intermediate, 162.0), (Level::Expert, 435.0)];

/// What ranked players read besides the [`Metrics`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the rest are those of `Shape` and `Metrics`")]
pub struct CommunityFigures {
    pub zini: usize,
    pub openings: usize,
    pub islands: usize,
    pub click_rate: Option<f64>,
    /// A score of speed that is comparable across the three ranked levels, and defined only for them.
    pub stnb: Option<f64>,
    /// How far the mouse moved, in pixels of the classic 16-pixel cells, if it was recorded.
    pub path: Option<f64>,
}

impl CommunityFigures {
    /// `metrics` must be those of `record`.
    pub fn of(record: &Record, metrics: &Metrics) -> Self {
        let shape = Shape::of(record.layout());
        Self {
            zini: shape.zini(record.layout()),
            openings: shape.openings(),
            islands: shape.islands(),
            click_rate: metrics.click_rate(),
            stnb: stnb(record, metrics),
            path: path(record),
        }
    }
}

fn stnb(record: &Record, metrics: &Metrics) -> Option<f64> {
    let board = |setup: Setup| (setup.size(), setup.mines());
    let is_its = |level| Setup::ranked(level).map(board) == Some(board(record.setup));
    let (_, constant) = STNB_CONSTANTS.into_iter().find(|&(level, _)| is_its(level))?;
    let (solved, seconds) = (metrics.bbbv_solved as f64, f64::from(metrics.time_ms) / 1000.0);
    (seconds > 0.0)
        .then(|| constant * solved / seconds.powf(1.7) * (solved / metrics.bbbv as f64).sqrt())
}

/// Programs store different places for a mouse that is off the board, so those points are left out.
fn path(record: &Record) -> Option<f64> {
    let size = record.setup.size();
    let on_board = record.notes.track.iter().filter(|(_, x, y)| size.cell(y >> 4, x >> 4).is_ok());
    let places = on_board.map(|&(_, x, y)| (f64::from(x), f64::from(y)));
    let steps = places.clone().zip(places.skip(1));
    steps.map(|(from, to)| (to.0 - from.0).hypot(to.1 - from.1)).reduce(|sum, step| sum + step)
}

impl Record {
    /// How much of the 3BV had been cleared after each move. An opening counts from its first zero.
    pub fn bbbv_after_each_move(&self) -> Vec<usize> {
        let (shape, mut replay) = (Shape::of(self.layout()), Replay::at(self, 0));
        let (mut is_opened, mut cleared) = (vec![false; shape.openings()], 0);
        let after_next = |_| {
            replay.step_noting(|cell, _| {
                cleared += usize::from(match shape.opening_of[cell] {
                    Some(opening) => !std::mem::replace(&mut is_opened[usize::from(opening)], true),
                    None => shape.isolated[cell],
                });
            });
            cleared
        };
        self.events.iter().map(after_next).collect()
    }
}
