//! Keeps the settings through `tauri-plugin-store`, around two of its habits: it saves by
//! truncating the file in place, and it loads a damaged file as empty and overwrites it at exit.

use std::error::Error;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use serde_json::{Map, Value};
use tauri::AppHandle;
use tauri_plugin_store::StoreExt;

use super::Settings;
use crate::error::{AppError, Result};
use crate::files;
use crate::notice::{Notice, Notices};

pub(crate) struct SettingsStore {
    app: AppHandle,
    path: PathBuf,
    notices: Notices,
    current: Mutex<Settings>,
    /// Held through a whole update, so that saves keep their order while reads never wait.
    file: Mutex<FileState>,
}

struct FileState {
    /// A damaged file is still in the way, because it could not be renamed.
    damaged: bool,
    failing: bool,
}

impl SettingsStore {
    pub(crate) fn open(app: &AppHandle, folder: &Path, notices: &Notices) -> Self {
        let path = folder.join("settings.json");
        let stored = if path.exists() { read(app, &path) } else { Some(Settings::default()) };
        let mut damaged = stored.is_none();
        if damaged && let Ok(file) = files::set_aside(&path) {
            notices.post(Notice::SettingsSetAside { file });
            damaged = false;
        }
        Self {
            app: app.clone(),
            path,
            notices: notices.clone(),
            current: Mutex::new(stored.unwrap_or_default()),
            file: Mutex::new(FileState { damaged, failing: false }),
        }
    }

    pub(crate) fn get(&self) -> Settings {
        self.current.lock().clone()
    }

    /// Changes some keys. If they cannot be saved they still apply, and the player is told once.
    pub(crate) fn update(&self, changes: Map<String, Value>) -> Result<Settings> {
        let mut file = self.file.lock();
        let known = self.get().entries();
        if let Some(key) = changes.keys().find(|&key| !known.contains_key(key)) {
            return Err(AppError::bad_argument(format!("there is no setting {key:?}")).into());
        }
        let settings = self.get().changed(changes)?;
        *self.current.lock() = settings.clone();
        let saved = self.write(&settings, &mut file);
        if let (Err(error), false) = (&saved, file.failing) {
            self.notices.post(Notice::SettingsNotSaved { detail: error.to_string() });
        }
        file.failing = saved.is_err();
        Ok(settings)
    }

    /// Takes over another device's settings, if this version understands them.
    pub(crate) fn adopt(&self, mut settings: Map<String, Value>) {
        let known = self.get().entries();
        // Cell sizes belong to a screen.
        settings.retain(|key, _| known.contains_key(key) && key != "zoom" && key != "cellSize");
        let _ = self.update(settings);
    }

    fn write(
        &self,
        settings: &Settings,
        file: &mut FileState,
    ) -> std::result::Result<(), Box<dyn Error>> {
        if file.damaged {
            files::set_aside(&self.path)?;
            file.damaged = false;
        }
        let draft_path = self.path.with_extension("json.new");
        let draft = self.app.store_builder(&draft_path).disable_auto_save().create_new().build()?;
        settings.entries().into_iter().for_each(|(key, value)| draft.set(key, value));
        let saved = draft.save();
        draft.close_resource();
        saved?;
        Ok(files::replace(&draft_path, &self.path)?)
    }
}

fn read(app: &AppHandle, path: &Path) -> Option<Settings> {
    let store = app.store_builder(path).disable_auto_save().create_new().build().ok()?;
    // Only `reload` reports damage.
    let entries = store.reload().map(|()| store.entries());
    store.close_resource();
    Settings::default().changed(entries.ok()?).ok()
}
