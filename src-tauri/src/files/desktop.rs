//! On a desktop, every place that the system names is a path.

use std::path::PathBuf;

use minesweeper_core::disk::DataFolder;
use minesweeper_core::{Input, InputFile, OutputFile};
use tauri::AppHandle;
use tauri_plugin_fs::FilePath;

use crate::dialogs;

pub(crate) fn input(_: &AppHandle, _: &DataFolder, place: FilePath) -> Input {
    path_of(place).into()
}

pub(crate) fn input_file(_: &AppHandle, _: &DataFolder, place: FilePath) -> Box<dyn InputFile> {
    Box::new(path_of(place))
}

pub(crate) fn pick_place_to_save(
    tauri: &AppHandle,
    data: &DataFolder,
    name: &str,
) -> Option<Box<dyn OutputFile>> {
    Some(data.output_file(path_of(dialogs::save(tauri, name)?)))
}

/// macOS opens a file by a percent-encoded URL. Any other URL is reported as a file that is missing.
fn path_of(place: FilePath) -> PathBuf {
    place.clone().into_path().unwrap_or_else(|_| place.to_string().into())
}
