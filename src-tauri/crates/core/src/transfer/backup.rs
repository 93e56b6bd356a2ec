//! Exports and imports the whole history, in slices between which the player's moves are stored.

use minesweeper_history::HistoryError;
use minesweeper_history::for_core::{Export, ExportReader, Import};
use minesweeper_solver::Watch;
use serde::Deserialize;

use super::Merged;
use crate::commands::arguments::NoArgs;
use crate::error::{AppError, Cause, Refusal, Result};
use crate::host::{Event, OutputFile, ReadSeek, SettingsEntries};
use crate::{App, jobs};

type Reader = ExportReader<Box<dyn ReadSeek>>;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ExportArgs {
    csv: Option<bool>,
}

pub(crate) async fn export_games(app: &App, args: ExportArgs) -> Result<Option<usize>> {
    let (watch, csv) = (app.jobs.transfers.start(), args.csv.unwrap_or(false));
    let name = if csv { "minesweeper.csv" } else { "minesweeper.jsonl" };
    let Some(place) = app.host.pick_place_to_save(name).await else { return Ok(None) };
    again_if_damaged(async || export(app, &*place, csv, &watch).await).await.map(Some)
}

/// The whole file is checked before anything is stored, so a bad one changes nothing.
pub(crate) async fn import_games(app: &App, _: NoArgs) -> Result<Option<Merged>> {
    let watch = app.jobs.transfers.start();
    let Some(file) = app.host.pick_file().await else { return Ok(None) };
    let mut reader = ExportReader::new(file.open().map_err(AppError::file)?)?;
    while reader.next_game()?.is_some() {
        end_slice(app, &reader, Pass::Checking, &watch).await?;
    }

    // A device that has been played on keeps its own settings. They are taken before the games,
    // since after a kill the history is no longer empty when the import is repeated.
    let is_unplayed = app.storage.with(|history| history.played())?.is_empty();
    let own_settings = is_unplayed.then(|| adopt_settings(app, reader.settings().clone()));
    let merged = again_if_damaged(async || add_or_undo(app, &mut reader, &watch).await).await;
    if let (Err(_), Some(own_settings)) = (&merged, own_settings) {
        adopt_settings(app, own_settings);
    }
    app.viewed.forget_stored();
    app.settings.flush();
    merged.map(Some)
}

/// Damage replaces the database, and work that was half done on the old one has to start over.
async fn again_if_damaged<T>(mut work: impl AsyncFnMut() -> Result<T>) -> Result<T> {
    match work().await {
        Err(Refusal(Cause::History(HistoryError::DatabaseDamaged))) => work().await,
        outcome => outcome,
    }
}

async fn export(app: &App, place: &dyn OutputFile, csv: bool, watch: &Watch) -> Result<usize> {
    let mut file = place.create().map_err(AppError::file)?;
    let mut export = app.storage.try_once(|history| match csv {
        true => Export::spreadsheet(history, &mut file),
        false => Export::backup(history, &mut file, app.settings.get().entries()),
    })?;
    let mut more = true;
    while more {
        app.host.give_way().await;
        more = app.storage.try_once(|history| {
            for _ in jobs::slice(&*app.host) {
                if !export.write_next(history, watch)? {
                    return Ok(false);
                }
            }
            Ok(true)
        })?;
    }
    let games = export.finish()?;
    file.commit().map_err(AppError::file)?;
    Ok(games)
}

async fn add_or_undo(app: &App, reader: &mut Reader, watch: &Watch) -> Result<Merged> {
    let mut import = Import::default();
    let merged = add_games(app, &mut import, reader, watch).await;
    if merged.is_err() {
        // If the disk fails here too, whole games stay behind, and the first error is the one to tell.
        while let Ok(true) = app.storage.try_once(|history| import.undo(history, jobs::SLICE_ITEMS))
        {
            app.host.give_way().await;
        }
    }
    merged
}

async fn add_games(
    app: &App,
    import: &mut Import,
    reader: &mut Reader,
    watch: &Watch,
) -> Result<Merged> {
    reader.rewind()?;
    while !reader.is_at_end() {
        app.storage.try_once(|history| {
            let batch = jobs::slice(&*app.host).map_while(|_| reader.next_game().transpose());
            import.add(history, batch)
        })?;
        end_slice(app, reader, Pass::Storing, watch).await?;
    }
    let (added, known) = app.storage.try_once(|history| import.finish(history))?;
    Ok(Merged { added, known })
}

/// An import reads its file twice.
enum Pass {
    Checking,
    Storing,
}

/// Reports progress, gives way, and fails if the import has been cancelled.
async fn end_slice(app: &App, reader: &Reader, pass: Pass, watch: &Watch) -> Result<()> {
    let (read, length) = reader.progress();
    // Storing a game takes about three times as long as checking it.
    let done = match pass {
        Pass::Checking => read,
        Pass::Storing => length + 3 * read,
    };
    watch.report(done, 4 * length);
    app.host.give_way().await;
    if watch.is_cancelled() { Err(HistoryError::Cancelled.into()) } else { Ok(()) }
}

/// Takes over another device's settings, if this version understands them. Returns the old ones.
fn adopt_settings(app: &App, mut entries: SettingsEntries) -> SettingsEntries {
    let before = app.settings.get().entries();
    // Cell sizes belong to a screen.
    entries.retain(|key, _| key != "zoom" && key != "cellSize");
    if let Ok(settings) = app.settings.change(|settings| settings.merge(entries))
        && app.session.set_up_undealt_board(settings.setup())
    {
        app.host.emit(Event::Game);
    }
    before
}
