//! Things that the player must be told, although no command of theirs failed.

use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;

use crate::host::{Event, Host};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Notice {
    SettingsSetAside { file: String },
    SettingsReset { keys: Vec<String> },
    SettingsNotRead,
    SettingsNotSaved { detail: String },
    GamesSetAside { file: String, salvaged: usize, lost: usize },
    LearningLost,
    RecoveryFailed { file: String },
    RunningGameDamaged,
    GamesNotSaved { detail: String },
    GamesTooNew,
    SavingAgain,
    ImportFinished { games: usize },
    ImportNotFinished,
    CopiesDiffer,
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
