//! How the player is doing on one level and deal, across games.

use minesweeper_engine::Outcome;
use minesweeper_history::{Category, Insights, Pace, Summary, Wins};
use minesweeper_solver::Watch;
use serde::Deserialize;

use super::time::split_time;
use crate::App;
use crate::error::Result;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct WinsArgs {
    #[serde(flatten)]
    category: Category,
    /// In Unix milliseconds. Only the page knows when a local day begins.
    since: Option<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct BestsArgs {
    #[serde(flatten)]
    category: Category,
    no_flags: Option<bool>,
}

pub(crate) async fn list_wins(
    app: &App,
    WinsArgs { category, since }: WinsArgs,
    watch: &Watch,
) -> Result<Wins> {
    app.storage.with(watch, |history| history.wins_since(category, since.unwrap_or(0))).await
}

pub(crate) async fn bests_by_bbbv(
    app: &App,
    args: BestsArgs,
    watch: &Watch,
) -> Result<Vec<Summary>> {
    let no_flags = args.no_flags.unwrap_or(false);
    app.storage.with(watch, |history| history.bests_by_bbbv(args.category, no_flags)).await
}

pub(crate) async fn insights(app: &App, category: Category, watch: &Watch) -> Result<Insights> {
    let recent =
        async |outcome| app.storage.with(watch, |it| it.recent_games(category, outcome)).await;
    let wins = paces_of(app, recent(Outcome::Won).await?, watch).await?;
    Ok(Insights::of(&wins, &recent(Outcome::Lost).await?))
}

/// Any of the games that the background has not come to yet is examined now. A damaged one is left out.
pub(crate) async fn paces_of(
    app: &App,
    games: Vec<Summary>,
    watch: &Watch,
) -> Result<Vec<(Summary, Pace)>> {
    let (mut found, mut new_paces) = (Vec::new(), Vec::new());
    for game in games {
        if let Some(pace) = app.storage.with(watch, |history| history.pace(game.id)).await? {
            found.push((game, pace));
        } else if let Ok(record) = app.storage.with(watch, |history| history.record(game.id)).await
        {
            let pace = Pace::of(&split_time(app, &record, watch).await?);
            new_paces.push((game.id, pace.clone()));
            found.push((game, pace));
            app.host.give_way().await;
        }
    }
    // Storing them only saves time, so a full disk is no reason to withhold the answer.
    let _ = app.storage.with(watch, |history| history.save_paces(&new_paces)).await;
    Ok(found)
}
