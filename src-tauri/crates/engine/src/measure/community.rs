//! The further figures that ranking sites show of a game.

use serde::Serialize;

use crate::{Metrics, Record, Replay, Shape};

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
    let size = record.setup.size();
    let constant = match (size.width(), size.height(), record.setup.mines()) {
        (8, 8, 10) => 36.0,
        (16, 16, 40) => 162.0,
        (30, 16, 99) => 435.0,
        _ => return None,
    };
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

/// How much of the 3BV had been cleared after each move. An opening counts from its first zero.
pub fn bbbv_after_each_move(record: &Record) -> Vec<usize> {
    let (shape, mut replay) = (Shape::of(record.layout()), Replay::at(record, 0));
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
    record.events.iter().map(after_next).collect()
}
