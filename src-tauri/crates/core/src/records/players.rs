//! Which names in imported games are the player's own.

use minesweeper_history::{History, ImportedPlayer};
use minesweeper_solver::Watch;
use serde::Deserialize;

use crate::commands::arguments::NoArgs;
use crate::error::{AppError, Result};
use crate::{App, learn};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClaimArgs {
    names: Vec<String>,
}

pub(crate) async fn imported_players(
    app: &App,
    _: NoArgs,
    watch: &Watch,
) -> Result<Vec<ImportedPlayer>> {
    app.storage.with(watch, |history| history.imported_players()).await
}

pub(crate) async fn claim_players(
    app: &App,
    ClaimArgs { names }: ClaimArgs,
    watch: &Watch,
) -> Result<()> {
    if names.len() > History::MOST_OWN_NAMES
        || names.iter().any(|it| it.chars().count() > History::LONGEST_NAME)
    {
        let detail = "up to 1,000 names can be claimed, each of up to 100 characters";
        return Err(AppError::bad_argument(detail).into());
    }
    app.storage.with(watch, |history| history.set_own_names(&names, app.host.unix_ms())).await?;
    learn::examine_new_games(app);
    Ok(())
}
