//! Files that the system hands over: launch arguments, drops, and "open with".

#[cfg(desktop)]
use std::path::PathBuf;

use parking_lot::Mutex;
use tauri::{AppHandle, Emitter, Manager};
use tauri_plugin_fs::FilePath;

/// They wait here until the page asks, since it may not have loaded yet.
#[derive(Default)]
pub(crate) struct Inbox(Mutex<Vec<FilePath>>);

impl Inbox {
    pub(crate) fn take(&self) -> Vec<FilePath> {
        std::mem::take(&mut self.0.lock())
    }
}

pub(crate) fn deliver(app: &AppHandle, files: impl IntoIterator<Item = impl Into<FilePath>>) {
    app.state::<Inbox>().0.lock().extend(files.into_iter().map(Into::into));
    // A page that misses the event asks when it loads.
    let _ = app.emit("files", ());
}

/// `arguments` begin with the program's own name, and are relative to `folder`.
#[cfg(desktop)]
pub(crate) fn deliver_arguments(
    app: &AppHandle,
    arguments: impl IntoIterator<Item = impl Into<PathBuf>>,
    folder: PathBuf,
) {
    let paths = arguments.into_iter().skip(1).map(Into::into);
    let files = paths.filter(|path: &PathBuf| !path.to_string_lossy().starts_with('-'));
    deliver(app, files.map(|path| folder.join(path)));
}
