//! Reads and writes the settings through `tauri-plugin-store`.
//!
//! Each store is closed at once. The plugin saves an open store at exit by truncating its file, and
//! would overwrite a damaged one with nothing.

use std::io;
use std::path::Path;
use std::sync::Arc;

use minesweeper_core::SettingsEntries;
use minesweeper_core::disk::parse_settings;
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Error, Store, StoreExt};

pub(crate) fn read(tauri: &AppHandle, path: &Path) -> io::Result<SettingsEntries> {
    if !path.try_exists()? {
        return Ok(SettingsEntries::new());
    }
    let store = open_empty(tauri, path)?;
    // Only `reload` reports damage.
    let entries = store.reload().map(|()| store.entries().into_iter().collect());
    store.close_resource();
    entries.map_err(|error| match error {
        Error::Deserialize(cause) => io::Error::new(io::ErrorKind::InvalidData, cause),
        error => io::Error::other(error),
    })
}

pub(crate) fn write(tauri: &AppHandle, path: &Path, entries: SettingsEntries) -> io::Result<()> {
    let store = open_empty(tauri, path)?;
    entries.into_iter().for_each(|(key, value)| store.set(key, value));
    let saved = store.save();
    store.close_resource();
    saved.map_err(io::Error::other)
}

fn open_empty(tauri: &AppHandle, path: &Path) -> io::Result<Arc<Store<Wry>>> {
    let store = tauri
        .store_builder(path)
        .deserialize(|bytes| Ok(parse_settings(bytes)?.into_iter().collect()));
    store.disable_auto_save().create_new().build().map_err(io::Error::other)
}
