//! Merges an export into the history, in slices between which the player's moves are stored.

use minesweeper_history::{History, Import, Imported};
use minesweeper_solver::Watch;

use super::Merged;
use super::unfinished::UnfinishedImport;
use crate::commands::arguments::NoArgs;
use crate::error::{AppError, Result};
use crate::host::{InputFile, SettingsEntries};
use crate::{App, jobs, learn};

pub(crate) async fn import_games(app: &App, _: NoArgs, watch: &Watch) -> Result<Option<Merged>> {
    let Some(file) = app.host.pick_file().await else { return Ok(None) };
    import_export(app, &*file, watch).await.map(Some)
}

pub(super) async fn import_export(
    app: &App,
    file: &dyn InputFile,
    watch: &Watch,
) -> Result<Merged> {
    let note = file.address().map(UnfinishedImport::Export);
    let merged =
        app.imports.noted_during(app.host.data(), note, check_and_store(app, file, watch)).await?;
    app.viewed.forget_stored();
    learn::examine_new_games(app);
    Ok(merged)
}

async fn check_and_store(app: &App, file: &dyn InputFile, watch: &Watch) -> Result<Merged> {
    let mut import = Import::new(file.open().map_err(AppError::file)?)?;
    while import.check(jobs::slice(&*app.host), watch)? {
        app.host.give_way().await;
    }

    // A device that has been played on keeps its own settings. They are taken before the games,
    // since the history is no longer empty when an interrupted import goes on.
    let is_unplayed = app.storage.with(watch, |history| history.played()).await?.is_empty();
    let own_settings = is_unplayed.then(|| adopt_settings(app, import.settings().clone()));
    let step = |history: &mut History, is_replaced| {
        if is_replaced {
            import.start_over()?;
        }
        import.step(history, app.storage.turns(), watch)
    };
    if let Err(refusal) = app.storage.in_steps(watch, step).await {
        own_settings.map(|entries| adopt_settings(app, entries));
        return Err(refusal);
    }
    let Imported { added, known, .. } = import.finish();
    Ok(Merged { added, known })
}

/// Returns the settings from before.
fn adopt_settings(app: &App, entries: SettingsEntries) -> SettingsEntries {
    let before = app.settings.get().entries();
    let _ = app.settings.change(|settings| {
        settings.adopt(entries);
        Ok(())
    });
    app.settings.flush();
    app.announce_settings();
    before
}
