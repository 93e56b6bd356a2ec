//! The list of games, their statistics, export and import.

use minesweeper_engine::{Deal, GameId};
use minesweeper_history::{Dimensions, Played, Query, Statistics, Summary};
use serde::{Deserialize, Serialize};
use tauri::{Manager, State, WebviewWindow, command};

use crate::args::Args;
use crate::error::Result;
use crate::jobs::Jobs;
use crate::picker;
use crate::records::Viewed;
use crate::session::Session;
use crate::settings::SettingsStore;
use crate::storage::Storage;

/// Exports and imports that are under way.
#[derive(Default)]
pub(crate) struct Transfers(pub(crate) Jobs);

#[derive(Deserialize)]
pub(super) struct StatisticsArgs {
    level: Dimensions,
    deal: Deal,
}

#[derive(Deserialize)]
pub(super) struct DeleteArgs {
    id: GameId,
}

#[derive(Deserialize)]
pub(super) struct ExportArgs {
    #[serde(default)]
    csv: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Merged {
    pub(super) added: usize,
    pub(super) known: usize,
}

#[command]
pub(super) async fn list_games(
    args: Args<Query>,
    storage: State<'_, Storage>,
) -> Result<Vec<Summary>> {
    storage.ask(move |history| history.list(args.0)).await
}

#[command]
pub(super) async fn played_levels(storage: State<'_, Storage>) -> Result<Vec<Played>> {
    storage.ask(|history| history.played()).await
}

#[command]
pub(super) async fn statistics(
    args: Args<StatisticsArgs>,
    storage: State<'_, Storage>,
) -> Result<Statistics> {
    storage.ask(move |history| history.statistics(args.0.level, args.0.deal)).await
}

#[command]
pub(super) async fn delete_game(args: Args<DeleteArgs>, window: WebviewWindow) -> Result<()> {
    let id = args.0.id;
    window.state::<Viewed>().forget_stored();
    window.state::<Session>().forget(id);
    window.state::<Storage>().ask(move |history| history.delete(id)).await
}

#[command]
pub(super) async fn export_games(
    args: Args<ExportArgs>,
    window: WebviewWindow,
    transfers: State<'_, Transfers>,
) -> Result<Option<usize>> {
    let name = if args.0.csv { "minesweeper.csv" } else { "minesweeper.jsonl" };
    let exporting = transfers.0.run(move |watch| {
        let settings = window.state::<SettingsStore>().get().entries();
        picker::save(&window, name, |file, _| {
            window.state::<Storage>().with(|history| match args.0.csv {
                true => history.export_csv(file, watch),
                false => history.export(file, settings.clone(), watch),
            })
        })
    });
    exporting.await?
}

#[command]
pub(super) async fn import_games(
    window: WebviewWindow,
    transfers: State<'_, Transfers>,
) -> Result<Option<Merged>> {
    let importing = transfers.0.run(move |watch| {
        let Some(place) = picker::dialog(&window).blocking_pick_file() else { return Ok(None) };
        let file = picker::open(&window, place)?;
        let (was_empty, imported) = window
            .state::<Storage>()
            .with(|history| Ok((history.played()?.is_empty(), history.import(&file, watch)?)))?;
        // A device that has been played on has settings of its own.
        if was_empty {
            window.state::<SettingsStore>().adopt(imported.settings);
        }
        Ok(Some(Merged { added: imported.added, known: imported.known }))
    });
    importing.await?
}

#[command]
pub(super) fn transfer_progress(transfers: State<Transfers>) -> Option<f64> {
    transfers.0.progress()
}

#[command]
pub(super) fn cancel_transfer(transfers: State<Transfers>) {
    transfers.0.cancel();
}
