//! The fewest clicks that clear a finished game's board, and that solution as a game to watch.

use std::sync::Arc;
use std::time::Duration;

use minesweeper_engine::{Click, FewestClicks, Game, GameId, Layout, Record};
use minesweeper_solver::{SolveError, Watch};
use serde::Serialize;

use super::find;
use crate::commands::arguments::GameArgs;
use crate::error::Result;
use crate::play::fresh_id;
use crate::{App, jobs};

/// A pace at which the eye can follow.
const CLICK_TIME: Duration = Duration::from_millis(500);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FewestReport {
    #[serde(flatten)]
    fewest: FewestClicks,
    /// A game that makes those clicks. It is kept as an opened file is, and never stored.
    replay: GameId,
}

pub(crate) async fn fewest_clicks(
    app: &App,
    args: GameArgs,
    watch: &Watch,
) -> Result<FewestReport> {
    let record = find(app, args.id, watch).await?;
    let search = FewestClicks::in_slices(record.layout(), FewestClicks::BUDGET, watch);
    let fewest = jobs::run_sliced(&*app.host, search).await.ok_or(SolveError::Cancelled)?;
    let replay = fresh_id(&*app.host);
    app.viewed.hold_file(Arc::new(play(replay, record.layout(), &fewest.clicks)));
    Ok(FewestReport { fewest, replay })
}

fn play(id: GameId, layout: &Layout, clicks: &[Click]) -> Record {
    let (mut game, mut now) = (Game::on_layout(id, layout.clone()), Duration::ZERO);
    for &click in clicks {
        now += CLICK_TIME;
        game.play(click.into(), now).expect("the clicks are on the board");
    }
    game.record(now).expect("every board has a safe cell to open")
}
