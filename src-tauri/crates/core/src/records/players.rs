//! Which names in imported games are the player's own.

use minesweeper_history::HistoryError;
use minesweeper_history::for_core::{
    self, ImportedPlayer, LONGEST_NAME, MOST_OWN_NAMES, count_unfollowed, set_own_names,
};
use serde::Deserialize;

use crate::commands::arguments::NoArgs;
use crate::error::{AppError, Result};
use crate::{App, learn};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClaimArgs {
    names: Vec<String>,
}

pub(crate) async fn imported_players(app: &App, _: NoArgs) -> Result<Vec<ImportedPlayer>> {
    app.storage.with(|history| for_core::imported_players(history)).await
}

pub(crate) async fn claim_players(app: &App, ClaimArgs { names }: ClaimArgs) -> Result<()> {
    if names.len() > MOST_OWN_NAMES || names.iter().any(|it| it.chars().count() > LONGEST_NAME) {
        let detail = "up to 1,000 names can be claimed, each of up to 100 characters";
        return Err(AppError::bad_argument(detail).into());
    }
    app.storage.with(|history| set_own_names(history, &names)).await?;
    follow_claims(app).await?;
    learn::examine_new_games(app);
    Ok(())
}

/// Makes the games count as the names say. It shows as upkeep, and after an interruption goes on
/// when the statistics are next asked for.
pub(crate) async fn follow_claims(app: &App) -> Result<()> {
    let (total, mut done) = (app.storage.with(|history| count_unfollowed(history)).await?, 0);
    if total == 0 {
        return Ok(());
    }
    let watch = app.storage.upkeep.start();
    while !watch.is_cancelled() {
        match app
            .storage
            .with(|history| for_core::follow_claims(history, app.storage.turns()))
            .await?
        {
            0 => return Ok(()),
            games => done += games as u64,
        }
        watch.report(done, total.into());
        app.host.give_way().await;
    }
    Err(HistoryError::Cancelled.into())
}
