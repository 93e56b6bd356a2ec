//! The list of games and their statistics.

use minesweeper_engine::GameId;
use minesweeper_history::{Category, Played, Query, Statistics, Summary};
use minesweeper_solver::Watch;
use serde::Deserialize;

use crate::App;
use crate::commands::arguments::NoArgs;
use crate::error::Result;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DeleteArgs {
    id: GameId,
}

pub(crate) async fn list_games(app: &App, query: Query, watch: &Watch) -> Result<Vec<Summary>> {
    app.storage.with(watch, |history| history.list(query)).await
}

pub(crate) async fn played_levels(app: &App, _: NoArgs, watch: &Watch) -> Result<Vec<Played>> {
    app.storage.with(watch, |history| history.played()).await
}

pub(crate) async fn statistics(app: &App, category: Category, watch: &Watch) -> Result<Statistics> {
    app.storage.with(watch, |history| history.statistics(category)).await
}

pub(crate) async fn delete_game(
    app: &App,
    DeleteArgs { id }: DeleteArgs,
    watch: &Watch,
) -> Result<()> {
    app.viewed.forget_stored();
    app.storage.delete(id, watch).await?;
    app.session.forget(id);
    Ok(())
}
