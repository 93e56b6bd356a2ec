//! Finds the record that a command names, wherever it is.

use std::sync::Arc;

use minesweeper_engine::{GameId, Record};
use minesweeper_history::HistoryError;
use parking_lot::Mutex;
use tauri::{AppHandle, Manager};

use crate::error::Result;
use crate::session::Session;
use crate::storage::Storage;

#[derive(Default)]
pub(crate) struct Viewed {
    /// The stored game last looked at, since a replay asks for it at every frame.
    stored: Mutex<Option<Arc<Record>>>,
    /// Replays opened from files, which are nowhere else.
    files: Mutex<Vec<Arc<Record>>>,
}

/// More viewers than this are not open on top of each other.
const MOST_FILES: usize = 8;

impl Viewed {
    pub(crate) fn forget_stored(&self) {
        *self.stored.lock() = None;
    }

    pub(crate) fn hold_file(&self, record: Arc<Record>) {
        let mut files = self.files.lock();
        files.insert(0, record);
        files.truncate(MOST_FILES);
    }

    fn get(&self, id: GameId) -> Option<Arc<Record>> {
        self.files.lock().iter().chain(&*self.stored.lock()).find(|record| record.id == id).cloned()
    }
}

/// Without an id, the running game if it is over. A record shows mines, so a game that is still
/// being played is never found.
pub(crate) async fn find(app: &AppHandle, id: Option<GameId>) -> Result<Arc<Record>> {
    let running = app.state::<Session>().read(|game, now| {
        let meant = id.is_none_or(|id| id == game.id());
        meant.then(|| game.status().is_over().then(|| game.record(now)).flatten())
    });
    let (None, Some(id)) = (&running, id) else {
        return Ok(Arc::new(running.flatten().ok_or(HistoryError::NoSuchGame)?));
    };
    // Having seen its mines, the player cannot go back to it.
    app.state::<Session>().forget(id);
    let viewed = app.state::<Viewed>();
    if let Some(record) = viewed.get(id) {
        return Ok(record);
    }
    let record = Arc::new(app.state::<Storage>().ask(move |history| history.record(id)).await?);
    *viewed.stored.lock() = Some(Arc::clone(&record));
    Ok(record)
}
