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
    match name.rsplit_once('.') {
        // Unless it is given exactly one type, Android's dialog lists no location. With this one it
        // leaves the name as it is.
        _ if cfg!(target_os = "android") => dialog.add_filter(name, &["application/octet-stream"]),
        // Windows adds an extension to a name that is typed only if there is a filter.
        Some((_, extension)) if cfg!(windows) => {
            dialog.add_filter(extension.to_uppercase(), &[extension])
        }
        // Elsewhere a filter would keep the player from choosing another format.
        _ => dialog,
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
