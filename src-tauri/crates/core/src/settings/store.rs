//! Holds the settings in force, and has the host store them.

use std::io;
use std::sync::Arc;

use parking_lot::Mutex;

use super::values::Settings;
use crate::error::Result;
use crate::host::{Host, file_name};
use crate::jobs;
use crate::notices::{Notice, Notices};

pub(crate) struct SettingsStore {
    host: Arc<dyn Host>,
    notices: Arc<Notices>,
    current: Mutex<Settings>,
    /// Held through a whole save, so that saves keep their order while reads never wait.
    file: Mutex<FileState>,
}

struct FileState {
    /// What the next launch would start with.
    saved: Settings,
    /// A damaged file is still in the way, because it could not be renamed.
    damaged: bool,
    failing: bool,
}

impl SettingsStore {
    pub(crate) fn open(host: Arc<dyn Host>, notices: Arc<Notices>) -> Self {
        let stored = read(&*host);
        let mut damaged = stored.is_none();
        if damaged && let Ok(path) = host.set_settings_aside() {
            notices.post(Notice::SettingsSetAside { file: file_name(&path) });
            damaged = false;
        }
        let saved = stored.unwrap_or_default();
        let current = Mutex::new(saved.clone());
        Self {
            host,
            notices,
            current,
            file: Mutex::new(FileState { saved, damaged, failing: false }),
        }
    }

    pub(crate) fn get(&self) -> Settings {
        self.current.lock().clone()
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
        *current = changed.clone();
        let store = self.clone();
        jobs::spawn(&*self.host, async move || store.flush());
        Ok(changed)
    }

    /// Saves any change. One that cannot be saved still applies, and the player is told once.
    pub(crate) fn flush(&self) {
        let mut file = self.file.lock();
        let settings = self.get();
        if settings == file.saved {
            return;
        }
        let outcome = self.write(settings, &mut file);
        if let (Err(error), false) = (&outcome, file.failing) {
            self.notices.post(Notice::SettingsNotSaved { detail: error.to_string() });
        }
        file.failing = outcome.is_err();
    }

    fn write(&self, settings: Settings, file: &mut FileState) -> io::Result<()> {
        if file.damaged {
            self.host.set_settings_aside()?;
            file.damaged = false;
        }
        self.host.write_settings(settings.entries())?;
        file.saved = settings;
        Ok(())
    }
}

/// `None` if the stored settings are damaged.
fn read(host: &dyn Host) -> Option<Settings> {
    let mut settings = Settings::default();
    settings.merge(host.read_settings().ok()?).ok()?;
    settings.checked_setup().is_ok().then_some(settings)
}
