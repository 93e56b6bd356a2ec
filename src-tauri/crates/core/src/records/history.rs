//! The list of games, and their statistics.

use minesweeper_engine::{Deal, GameId};
use minesweeper_history::{Dimensions, Played, Query, Statistics, Summary};
use serde::Deserialize;

use crate::App;
use crate::commands::arguments::NoArgs;
use crate::error::Result;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StatisticsArgs {
    level: Dimensions,
    deal: Deal,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DeleteArgs {
    id: GameId,
}

pub(crate) async fn list_games(app: &App, query: Query) -> Result<Vec<Summary>> {
    app.storage.with(|history| history.list(query))
}

pub(crate) async fn played_levels(app: &App, _: NoArgs) -> Result<Vec<Played>> {
    app.storage.with(|history| history.played())
}

pub(crate) async fn statistics(app: &App, args: StatisticsArgs) -> Result<Statistics> {
    app.storage.with(|history| history.statistics(args.level, args.deal))
}

pub(crate) async fn delete_game(app: &App, DeleteArgs { id }: DeleteArgs) -> Result<()> {
    app.viewed.forget_stored();
    app.session.forget(id);
    app.storage.with(|history| history.delete(id))
}
