//! The system's file dialogs.

use tauri::{AppHandle, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

use crate::inbox;

/// Its `blocking_` methods must not run on the main thread.
pub(crate) fn dialog(tauri: &AppHandle) -> FileDialogBuilder<Wry> {
    let dialog = tauri.dialog().file();
    #[cfg(desktop)]
    let dialog = match tauri::Manager::get_webview_window(tauri, "main") {
        Some(window) => dialog.set_parent(&window),
        None => dialog,
    };
    dialog
}

/// Waits until the player has chosen where to save, so it must not run on the main thread.
pub(crate) fn save(tauri: &AppHandle, name: &str) -> Option<FilePath> {
    let dialog = dialog(tauri).set_file_name(name);
    // Windows adds an extension to a name that is typed only if there is a filter. Elsewhere a filter
    // would keep the player from choosing another format.
    match name.rsplit_once('.').filter(|_| cfg!(windows)) {
        Some((_, extension)) => dialog.add_filter(extension.to_uppercase(), &[extension]),
        None => dialog,
    }
    .blocking_save_file()
}

/// What the player chooses goes to the inbox, as dropped files do.
pub(crate) fn choose_files(tauri: &AppHandle, folder: bool) {
    let (dialog, tauri) = (dialog(tauri), tauri.clone());
    // Phones have no dialog for a folder, but can pick many files.
    if folder && cfg!(desktop) {
        #[cfg(desktop)]
        dialog.pick_folder(move |folder| inbox::deliver(&tauri, folder));
    } else if folder {
        dialog.pick_files(move |files| inbox::post(&tauri, files.map(inbox::Delivery::AsFolder)));
    } else {
        dialog.pick_files(move |files| inbox::deliver(&tauri, files.into_iter().flatten()));
    }
}
