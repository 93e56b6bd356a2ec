//! Merges an export into the history, in slices between which the player's moves are stored.

use std::sync::Arc;

use minesweeper_history::{History, Import, Imported};
use minesweeper_solver::Watch;

use super::Merged;
use super::unfinished::UnfinishedImport;
use crate::commands::arguments::NoArgs;
use crate::error::{AppError, Result};
use crate::host::{InputFile, SettingsEntries};
use crate::notices::Notice;
use crate::{App, learn, play};

pub(crate) async fn import_games(
    app: &App,
    _: NoArgs,
    watch: &Arc<Watch>,
) -> Result<Option<Merged>> {
    let Some(file) = app.host.pick_file().await else { return Ok(None) };
    import_export(app, &*file, watch).await.map(Some)
}

/// Imports the export that `open_files` has offered, if that is still to do.
pub(crate) async fn import_opened(
    app: &App,
    _: NoArgs,
    watch: &Arc<Watch>,
) -> Result<Option<Merged>> {
    let Some(file) = app.opened_export.lock().take() else { return Ok(None) };
    let merged = import_export(app, &*file, watch).await;
    if merged.is_err() {
        app.opened_export.lock().get_or_insert(file);
    }
    merged.map(Some)
}

pub(super) async fn import_export(
    app: &App,
    file: &dyn InputFile,
    watch: &Arc<Watch>,
) -> Result<Merged> {
    let _import = app.storage.begin_import();
    let forks_before = app.storage.with(watch, |history| history.fork_count()).await?;
    let entry = file.address().map_or(UnfinishedImport::Lost, UnfinishedImport::Export);
    let merged =
        app.imports.noted_during(app.host.data(), entry, watch, read(app, file, watch)).await;
    if merged.is_ok() {
        // The import is whole, so cancelling now only ends the wait for its games.
        let _ = settle_copies(app, forks_before, watch).await;
    }
    learn::examine_new_games(app);
    merged
}

/// A new fork can change a result, and the game on the screen, so the player is told of it.
async fn settle_copies(app: &App, forks_before: u32, watch: &Watch) -> Result<()> {
    play::follow_copies(app, watch).await?;
    if app.storage.with(watch, |history| history.fork_count()).await? > forks_before {
        app.notices.post(Notice::CopiesDiffer);
    }
    Ok(())
}

/// Does what an import has left to do if it was cancelled, or the app ended.
pub(crate) async fn tidy_up(app: &App, watch: &Watch) -> Result<()> {
    play::follow_copies(app, watch).await?;
    let discard = |history: &mut History, _| {
        Ok(app.imports.is_idle() && history.discard_unfinished_imports(app.storage.turns())?)
    };
    app.storage.in_steps(watch, discard).await
}

async fn read(app: &App, file: &dyn InputFile, watch: &Watch) -> Result<Merged> {
    let mut import = Import::new(file.open().map_err(AppError::file)?)?;
    let (mut is_read, mut outcome) = (false, None);
    let step = |history: &mut History, is_replaced| {
        if is_replaced {
            (import, is_read) = (Import::new(file.open()?)?, false);
        }
        if is_read {
            outcome = Some((history.played()?.is_empty(), import.finish(history)?));
        } else {
            is_read = !import.step(history, app.storage.turns(), watch)?;
        }
        Ok(outcome.is_none())
    };
    app.storage.in_steps(watch, step).await?;
    let (was_unplayed, Imported { added, known, settings, .. }) =
        outcome.expect("the last step has set it");
    // A device that has been played on keeps its own settings.
    if was_unplayed {
        adopt_settings(app, settings);
    }
    Ok(Merged { added, known })
}

fn adopt_settings(app: &App, entries: SettingsEntries) {
    let _ = app.settings.change(|settings| {
        settings.adopt(entries);
        Ok(())
    });
    app.settings.flush();
    app.announce_settings();
}
