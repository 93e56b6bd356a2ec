//! Merges an export into the history, in slices between which the player's moves are stored.

use minesweeper_history::HistoryError;
use minesweeper_history::for_core::{ExportReader, Import};
use minesweeper_solver::Watch;

use super::Merged;
use super::unfinished::UnfinishedImport;
use crate::commands::arguments::NoArgs;
use crate::error::{AppError, Result};
use crate::host::{InputFile, ReadSeek, SettingsEntries};
use crate::records::players::follow_claims;
use crate::{App, jobs, learn};

type Reader = ExportReader<Box<dyn ReadSeek>>;

/// An import reads its file twice.
enum Pass {
    Checking,
    Storing,
}

pub(crate) async fn import_games(app: &App, _: NoArgs) -> Result<Option<Merged>> {
    let watch = app.jobs.transfers.start();
    let Some(file) = app.host.pick_file().await else { return Ok(None) };
    import_export(app, &*file, &watch).await.map(Some)
}

pub(super) async fn import_export(
    app: &App,
    file: &dyn InputFile,
    watch: &Watch,
) -> Result<Merged> {
    let note = file.address().map(UnfinishedImport::Export);
    let merged =
        UnfinishedImport::noted_during(app, note, check_and_store(app, file, watch)).await?;
    app.viewed.forget_stored();
    // The games are in, whatever becomes of this. It goes on when the statistics are next asked for.
    let _ = follow_claims(app).await;
    learn::examine_new_games(app);
    Ok(merged)
}

/// The whole file is checked before anything is stored, so a bad one changes nothing.
async fn check_and_store(app: &App, file: &dyn InputFile, watch: &Watch) -> Result<Merged> {
    let mut reader = open(file)?;
    while reader.next_game()?.is_some() {
        end_slice(app, &reader, Pass::Checking, watch).await?;
    }

    // A device that has been played on keeps its own settings. They are taken before the games,
    // since the history is no longer empty when an interrupted import goes on.
    let is_unplayed = app.storage.with(|history| history.played()).await?.is_empty();
    let own_settings = is_unplayed.then(|| adopt_settings(app, reader.settings().clone()));
    let merged = app.storage.with_slices(async || store_or_undo(app, file, watch).await).await;
    if let (Err(_), Some(own_settings)) = (&merged, own_settings) {
        adopt_settings(app, own_settings);
    }
    merged
}

async fn store_or_undo(app: &App, file: &dyn InputFile, watch: &Watch) -> Result<Merged> {
    let mut import = Import::default();
    let merged = store(app, &mut import, file, watch).await;
    if merged.is_err() {
        // If the disk fails here too, whole games stay behind, and the first error is the one to tell.
        while let Ok(true) = app.storage.slice(|history| import.undo(history, jobs::SLICE_ITEMS)) {
            app.host.give_way().await;
        }
    }
    merged
}

async fn store(
    app: &App,
    import: &mut Import,
    file: &dyn InputFile,
    watch: &Watch,
) -> Result<Merged> {
    let mut reader = open(file)?;
    while !reader.is_at_end() {
        app.storage.slice(|history| {
            let batch = app.storage.turns().map_while(|_| reader.next_game().transpose());
            import.add(history, batch)
        })?;
        end_slice(app, &reader, Pass::Storing, watch).await?;
    }
    let (added, known) = app.storage.slice(|history| import.finish(history, reader.profile()))?;
    Ok(Merged { added, known })
}

fn open(file: &dyn InputFile) -> Result<Reader> {
    Ok(ExportReader::new(file.open().map_err(AppError::file)?)?)
}

/// Reports progress, gives way, and fails if the import has been cancelled.
async fn end_slice(app: &App, reader: &Reader, pass: Pass, watch: &Watch) -> Result<()> {
    let (read, length) = reader.progress();
    // Storing is the slower pass, so it gets most of the bar.
    let done = match pass {
        Pass::Checking => read,
        Pass::Storing => length + 3 * read,
    };
    watch.report(done, 4 * length);
    app.host.give_way().await;
    if watch.is_cancelled() { Err(HistoryError::Cancelled.into()) } else { Ok(()) }
}

/// Takes over those of another device's settings that this version understands, and returns the
/// old ones.
fn adopt_settings(app: &App, mut entries: SettingsEntries) -> SettingsEntries {
    let before = app.settings.get().entries();
    // These belong to a screen or to a browser.
    entries.retain(|key, _| {
        !["zoom", "place", "cellSize", "evictionExplained"].contains(&key.as_str())
    });
    let _ = app.settings.change(|settings| {
        settings.merge_what_fits(entries);
        Ok(())
    });
    app.settings.flush();
    app.announce_settings();
    before
}
