//! Things that the player must be told, although no command of theirs failed.

use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;

use crate::host::{Event, Host};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Notice {
    SettingsSetAside { file: String },
    SettingsNotSaved { detail: String },
    GamesSetAside { file: String, salvaged: usize },
    GamesNotSaved { detail: String },
    GamesTooNew,
    SavingAgain,
}

/// Notices wait here until the page takes them, since it may not have loaded yet.
pub(crate) struct Notices {
    host: Arc<dyn Host>,
    waiting: Mutex<Vec<Notice>>,
}

impl Notices {
    pub(crate) fn new(host: Arc<dyn Host>) -> Self {
        Self { host, waiting: Mutex::default() }
    }

    pub(crate) fn post(&self, notice: Notice) {
        self.waiting.lock().push(notice);
        self.host.emit(Event::Notice);
    }

    pub(crate) fn take(&self) -> Vec<Notice> {
        std::mem::take(&mut self.waiting.lock())
    }
}
