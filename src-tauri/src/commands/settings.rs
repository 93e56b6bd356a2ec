use serde::Deserialize;
use serde_json::{Map, Value};
use tauri::{State, command};

use crate::args::Args;
use crate::error::Result;
use crate::notice::{Notice, Notices};
use crate::settings::{Settings, SettingsStore};

#[derive(Deserialize)]
pub(super) struct UpdateArgs {
    changes: Map<String, Value>,
}

#[command]
pub(super) fn settings(store: State<SettingsStore>) -> Settings {
    store.get()
}

#[command(async)]
pub(super) fn update_settings(
    args: Args<UpdateArgs>,
    store: State<SettingsStore>,
) -> Result<Settings> {
    store.update(args.0.changes)
}

#[command]
pub(super) fn take_notices(notices: State<Notices>) -> Vec<Notice> {
    notices.take()
}
