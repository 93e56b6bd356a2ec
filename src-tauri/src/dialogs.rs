//! The system's file dialogs.

use minesweeper_core::Wanted;
use tauri::{AppHandle, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath, PickerMode};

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
pub(crate) fn choose_files(tauri: &AppHandle, wanted: Wanted) {
    let (dialog, tauri) = (dialog(tauri), tauri.clone());
    match wanted {
        Wanted::Files => {
            dialog.pick_files(move |files| inbox::deliver(&tauri, files.into_iter().flatten()));
        }
        #[cfg(desktop)]
        Wanted::Folder => dialog.pick_folder(move |folder| inbox::deliver(&tauri, folder)),
        // Phones have no dialog for a folder, but can pick many files.
        #[cfg(mobile)]
        Wanted::Folder => {
            dialog
                .pick_files(move |files| inbox::post(&tauri, files.map(inbox::Delivery::AsFolder)));
        }
        Wanted::Picture => {
            // GTK tells capitals from small letters.
            let endings = ["png", "jpg", "jpeg", "webp", "PNG", "JPG"];
            let gallery = dialog.set_picker_mode(PickerMode::Image);
            let filtered = gallery.add_filter("PNG, JPEG, WebP", &endings);
            filtered.pick_file(move |picture| inbox::deliver(&tauri, picture));
        }
    }
}
