//! Holds the settings in force, and has the host store them.

use std::io;
use std::sync::Arc;

use parking_lot::Mutex;

use super::values::Settings;
use crate::error::Result;
use crate::host::Host;
use crate::jobs;
use crate::notices::{Notice, Notices};
use crate::storage::{Storage, TICK};

pub(crate) struct SettingsStore {
    host: Arc<dyn Host>,
    notices: Arc<Notices>,
    /// In a browser the two share a store, which only this can mend.
    storage: Arc<Storage>,
    current: Mutex<Settings>,
    /// Held through a whole save, so that saves keep their order while reads never wait.
    file: Mutex<FileState>,
}

#[derive(Default)]
struct FileState {
    /// Until the file has been read, nothing may overwrite it.
    is_read: bool,
    /// What the file holds, unless it has to be written anew in any case.
    saved: Option<Settings>,
    failing: bool,
    retry_scheduled: bool,
}

impl SettingsStore {
    pub(crate) fn open(
        host: Arc<dyn Host>,
        notices: Arc<Notices>,
        storage: Arc<Storage>,
    ) -> Arc<Self> {
        let (current, file) = Default::default();
        let store = Arc::new(Self { host, notices, storage, current, file });
        if store.read().is_err() {
            store.notices.post(Notice::SettingsNotRead);
        }
        store
    }

    pub(crate) fn get(&self) -> Settings {
        self.current.lock().clone()
    }

    pub(crate) fn is_read(&self) -> bool {
        self.file.lock().is_read
    }

    /// Takes in the stored settings. What the player has changed since the launch stays.
    pub(crate) fn read(self: &Arc<Self>) -> io::Result<()> {
        let mut file = self.file.lock();
        let entries = match self.host.read_settings() {
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                let file = self.host.data().set_settings_aside()?;
                self.notices.post(Notice::SettingsSetAside { file });
                Default::default()
            }
            entries => entries?,
        };
        let mut settings = Settings::default();
        let keys = settings.merge_what_fits(entries);
        (file.is_read, file.saved) = (true, keys.is_empty().then(|| settings.clone()));
        if !keys.is_empty() {
            self.notices.post(Notice::SettingsReset { keys });
        }
        let mut current = self.current.lock();
        settings.merge_what_fits(current.changes_from_default());
        *current = settings;
        if file.saved.as_ref() != Some(&current) {
            self.save_soon();
        }
        Ok(())
    }

    /// Applies `change` at once and saves it in a job. If it fails, or leaves settings from which
    /// no board can be dealt, nothing changes.
    pub(crate) fn change(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Settings) -> Result<()>,
    ) -> Result<Settings> {
        let mut current = self.current.lock();
        let mut changed = current.clone();
        change(&mut changed)?;
        changed.checked_setup()?;
        changed.end_ranked_if_broken();
        *current = changed.clone();
        self.save_soon();
        Ok(changed)
    }

    /// Saves any change. One that cannot be saved still applies and is tried again, and the player
    /// is told once.
    pub(crate) fn flush(self: &Arc<Self>) {
        let mut file = self.file.lock();
        let settings = self.get();
        if !file.is_read || file.saved.as_ref() == Some(&settings) {
            return;
        }
        let Err(error) = self.host.write_settings(settings.entries()) else {
            (file.saved, file.failing) = (Some(settings), false);
            return;
        };
        if !std::mem::replace(&mut file.failing, true) {
            self.notices.post(Notice::SettingsNotSaved { detail: error.to_string() });
        }
        if !std::mem::replace(&mut file.retry_scheduled, true) {
            let store = self.clone();
            jobs::spawn(&*self.host, async move || {
                store.host.sleep(TICK).await;
                store.storage.mend().await;
                store.file.lock().retry_scheduled = false;
                store.flush();
            });
        }
    }

    fn save_soon(self: &Arc<Self>) {
        let store = self.clone();
        jobs::spawn(&*self.host, async move || store.flush());
    }
}
