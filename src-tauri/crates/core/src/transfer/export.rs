//! Writes the whole history to a file, in slices between which the player's moves are stored.

use minesweeper_history::{Export, Exported, History};
use minesweeper_solver::Watch;
use serde::Deserialize;

use crate::App;
use crate::error::{AppError, Result};
use crate::host::Saving;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ExportArgs {
    csv: Option<bool>,
}

pub(crate) async fn export_history(
    app: &App,
    args: ExportArgs,
    watch: &Watch,
) -> Result<Option<Exported>> {
    let csv = args.csv.unwrap_or(false);
    let name = if csv { "minesweeper.csv" } else { "minesweeper.jsonl" };
    let Some(place) = app.host.pick_place_to_save(name).await else { return Ok(None) };
    let begin = |file| match csv {
        true => Export::spreadsheet(file),
        false => Ok(Export::backup(file, app.settings.get().entries_that_travel())),
    };
    let lost_before = app.storage.games_lost();
    let mut export = Some(begin(place.create().map_err(AppError::file)?)?);
    let step = |history: &mut History, is_replaced| {
        // The old file is closed first, because Android writes the new one in the same place.
        export.take_if(|_| is_replaced);
        let export = match &mut export {
            Some(export) => export,
            none => none.insert(begin(place.create()?)?),
        };
        export.step(history, app.storage.turns(), watch)
    };
    app.storage.in_steps(watch, step).await?;
    let export = export.expect("the last step has left one");
    let (file, exported) = export.finish(app.storage.games_lost() - lost_before)?;
    Ok((file.commit().map_err(AppError::file)? == Saving::Done).then_some(exported))
}
