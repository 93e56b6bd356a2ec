//! Files that the system hands over: launch arguments, drops, and "open with".

#[cfg(desktop)]
use std::path::PathBuf;

use minesweeper_core::Event;
use parking_lot::Mutex;
use tauri::{AppHandle, Emitter, Manager};
use tauri_plugin_fs::FilePath;

/// They wait here until the page asks, since they may arrive before the app has started.
#[derive(Default)]
pub(crate) struct Inbox(Mutex<Vec<Delivery>>);

pub(crate) enum Delivery {
    /// A file or a folder.
    One(FilePath),
    /// The files that were picked in place of a folder. Even a single one is to be imported.
    #[cfg_attr(desktop, expect(dead_code, reason = "a desktop has a dialog for folders"))]
    AsFolder(Vec<FilePath>),
}

pub(crate) fn take(tauri: &AppHandle) -> Vec<Delivery> {
    std::mem::take(&mut tauri.state::<Inbox>().0.lock())
}

pub(crate) fn deliver(tauri: &AppHandle, files: impl IntoIterator<Item = impl Into<FilePath>>) {
    post(tauri, files.into_iter().map(|file| Delivery::One(file.into())));
}

pub(crate) fn post(tauri: &AppHandle, deliveries: impl IntoIterator<Item = Delivery>) {
    tauri.state::<Inbox>().0.lock().extend(deliveries);
    // A page that misses the event asks when it loads.
    let _ = tauri.emit(Event::Files.name(), ());
}

/// `arguments` begin with the program's own name, and are relative to `folder`.
#[cfg(desktop)]
pub(crate) fn deliver_arguments(
    tauri: &AppHandle,
    arguments: impl IntoIterator<Item = impl Into<PathBuf>>,
    folder: PathBuf,
) {
    let paths = arguments.into_iter().skip(1).map(Into::into);
    let files = paths.filter(|path: &PathBuf| !path.to_string_lossy().starts_with('-'));
    deliver(tauri, files.map(|path| folder.join(path)));
}
