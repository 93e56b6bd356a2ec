//! The list of games, their statistics, and the upkeep that they may have to wait for.

use minesweeper_engine::GameId;
use minesweeper_history::for_core::{Category, list_with_unsaved, statistics_of};
use minesweeper_history::{History, Played, Query, Statistics, Summary};
use serde::Deserialize;

use super::players::follow_claims;
use crate::App;
use crate::commands::arguments::NoArgs;
use crate::error::Result;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DeleteArgs {
    id: GameId,
}

pub(crate) async fn list_games(app: &App, query: Query) -> Result<Vec<Summary>> {
    let running = app.session.read(|game, _| game.id());
    let list = |history: &mut History| match &app.storage.unsaved_games()[..] {
        [] => history.list(query),
        unsaved => list_with_unsaved(history, query, unsaved, running),
    };
    app.storage.with(list).await
}

pub(crate) async fn played_levels(app: &App, _: NoArgs) -> Result<Vec<Played>> {
    follow_claims(app).await?;
    app.storage.with(|history| history.played()).await
}

pub(crate) async fn statistics(app: &App, category: Category) -> Result<Statistics> {
    follow_claims(app).await?;
    app.storage.with(|history| statistics_of(history, category)).await
}

pub(crate) async fn delete_game(app: &App, DeleteArgs { id }: DeleteArgs) -> Result<()> {
    app.viewed.forget_stored();
    app.session.forget(id);
    let was_unsaved = app.storage.forget_unsaved(id);
    let deleted = app.storage.with(|history| history.delete(id)).await;
    // A game that never reached a full disk is gone, though nothing can be written.
    if was_unsaved { Ok(()) } else { deleted }
}

pub(crate) fn upkeep_progress(app: &App, _: NoArgs) -> Result<Option<f64>> {
    Ok(app.storage.upkeep.progress())
}

/// The work goes on when the history is next asked for, or at the next launch.
pub(crate) fn cancel_upkeep(app: &App, _: NoArgs) -> Result<()> {
    app.storage.upkeep.cancel();
    Ok(())
}
