//! Where the time of one game went.

use minesweeper_engine::{Outcome, Record, TimeSpent};
use minesweeper_history::mean;
use minesweeper_solver::Watch;
use serde::Serialize;

use super::find;
use crate::commands::arguments::GameArgs;
use crate::error::Result;
use crate::{App, jobs};

/// An average of fewer wins than this would mislead.
const FEWEST_FOR_AVERAGE: usize = 3;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TimeReport {
    #[serde(flatten)]
    spent: TimeSpent,
    /// How much of the 3BV was cleared after each move.
    cleared: Vec<usize>,
    /// The mean 3BV/s of the player's other recent wins of this level and deal.
    usual_speed: Option<f64>,
}

pub(crate) async fn time_report(app: &App, args: GameArgs, watch: &Watch) -> Result<TimeReport> {
    let record = find(app, args.id, watch).await?;
    let spent = split_time(app, &record, watch).await?;
    Ok(TimeReport {
        spent,
        cleared: record.bbbv_after_each_move(),
        usual_speed: usual_speed(app, &record),
    })
}

pub(crate) async fn split_time(app: &App, record: &Record, watch: &Watch) -> Result<TimeSpent> {
    Ok(jobs::run_sliced(&*app.host, TimeSpent::in_slices(record, watch)).await?)
}

/// A replay does not wait for the history, so there is none while that is recovered or rebuilt.
fn usual_speed(app: &App, record: &Record) -> Option<f64> {
    let wins =
        app.storage.without_waiting(|it| it.recent_games(record.setup.into(), Outcome::Won))?;
    let others = wins.iter().filter(|win| win.id != record.id);
    let speeds: Vec<f64> = others.filter_map(|win| win.speed).collect();
    (speeds.len() >= FEWEST_FOR_AVERAGE).then(|| mean(&speeds))
}
