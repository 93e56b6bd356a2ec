//! Writes the whole history to a file, in slices between which the player's moves are stored.

use minesweeper_engine::Record;
use minesweeper_history::for_core::{Export, Exported};
use minesweeper_solver::Watch;
use serde::Deserialize;

use crate::App;
use crate::error::{AppError, Result};
use crate::host::{OutputFile, PendingFile, Saving};
use crate::notices::Notice;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ExportArgs {
    csv: Option<bool>,
}

pub(crate) async fn export_history(app: &App, args: ExportArgs) -> Result<Option<Exported>> {
    let (watch, csv) = (app.jobs.transfers.start(), args.csv.unwrap_or(false));
    let name = if csv { "minesweeper.csv" } else { "minesweeper.jsonl" };
    let Some(place) = app.host.pick_place_to_save(name).await else { return Ok(None) };
    let lost_before = app.storage.games_lost();
    let export = async || write_file(app, &*place, csv, lost_before, &watch).await;
    let (file, exported) = app.storage.with_slices(export).await?;
    Ok((file.commit().map_err(AppError::file)? == Saving::Done).then_some(exported))
}

/// Its result has no room for what the file lacks, so that becomes a notice.
pub(crate) async fn export_games(app: &App, args: ExportArgs) -> Result<Option<usize>> {
    let Some(Exported { games, left_out }) = export_history(app, args).await? else {
        return Ok(None);
    };
    if left_out > 0 {
        app.notices.post(Notice::ExportIncomplete { left_out });
    }
    Ok(Some(games))
}

async fn write_file(
    app: &App,
    place: &dyn OutputFile,
    csv: bool,
    lost_before: usize,
    watch: &Watch,
) -> Result<(Box<dyn PendingFile>, Exported)> {
    let mut file = place.create().map_err(AppError::file)?;
    let mut export = app.storage.slice(|history| match csv {
        true => Export::spreadsheet(history, &mut file),
        false => Export::backup(history, &mut file, app.settings.get().entries()),
    })?;
    // A table has a row for each game of the history, which the running one has not joined yet.
    let mut in_memory = app.storage.unsaved_games();
    in_memory.extend(game_under_way(app).filter(|_| !csv));
    export.pass_over(in_memory.iter().map(|record| record.id));

    let mut more = true;
    while more {
        app.host.give_way().await;
        more = app.storage.slice(|history| {
            for _ in app.storage.turns() {
                if !export.write_next(history, watch)? {
                    return Ok(false);
                }
            }
            Ok(true)
        })?;
    }
    for record in &in_memory {
        app.storage.slice(|history| export.write(history, record))?;
        app.host.give_way().await;
    }
    let exported = export.finish(app.storage.games_lost() - lost_before)?;
    Ok((file, exported))
}

fn game_under_way(app: &App) -> Option<Record> {
    app.session.read(|game, now| game.record(now).filter(|_| !game.status().is_over()))
}
