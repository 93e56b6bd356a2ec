//! The system's file dialogs. The page never names a path: only the player chooses one.
//!
//! These block, so they must not run on the main thread.

use std::fs::File;
use std::path::Path;

use tauri::{Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::error::{AppError, Result};

pub(crate) fn dialog(window: &WebviewWindow) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

/// On Android `place` is a content URI, which only the system can open.
pub(crate) fn open(window: &WebviewWindow, place: FilePath) -> Result<File> {
    let mut options = OpenOptions::new();
    options.read(true);
    Ok(window.app_handle().fs().open(place, options).map_err(AppError::file)?)
}

/// Asks where to save, and has `write` fill the file, given its name.
/// `None` if the player thinks better of it.
pub(crate) fn save<T>(
    window: &WebviewWindow,
    name: &str,
    write: impl FnOnce(&File, &Path) -> Result<T>,
) -> Result<Option<T>> {
    let Some(place) = dialog(window).set_file_name(name).blocking_save_file() else {
        return Ok(None);
    };
    if let Some(path) = place.as_path().filter(|_| cfg!(desktop)) {
        return write_whole(path, |file| write(file, path)).map(Some);
    }
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    write(&window.app_handle().fs().open(place, options).map_err(AppError::file)?, name.as_ref())
        .map(Some)
}

/// A failure leaves an earlier file of that name as it was.
fn write_whole<T>(path: &Path, write: impl FnOnce(&File) -> Result<T>) -> Result<T> {
    let folder = path.parent().unwrap_or(path);
    // Made as any other file is, and not for its owner's eyes alone.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    let draft = draft.map_err(AppError::file)?;
    let outcome = write(draft.as_file())?;
    draft.as_file().sync_all().map_err(AppError::file)?;
    draft.persist(path).map_err(|failure| AppError::file(failure.error))?;
    Ok(outcome)
}
