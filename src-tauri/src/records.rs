//! Finds the record that a command names, wherever it is.

use std::sync::Arc;

use minesweeper_engine::{GameId, Record};
use minesweeper_history::HistoryError;
use parking_lot::Mutex;
use tauri::{AppHandle, Manager};

use crate::error::Result;
use crate::session::Session;
use crate::storage::Storage;

/// The record last looked at. A replay asks for it at every frame, and one opened from a file
/// is nowhere else.
#[derive(Default)]
pub(crate) struct Viewed(Mutex<Option<Arc<Record>>>);

impl Viewed {
    pub(crate) fn set(&self, record: Option<Arc<Record>>) {
        *self.0.lock() = record;
    }
}

/// Without an id, the running game if it is over. A record shows mines, so a game that is still
/// being played is never found.
pub(crate) async fn find(app: &AppHandle, id: Option<GameId>) -> Result<Arc<Record>> {
    let running = app.state::<Session>().read(|game, now| {
        let meant = id.is_none_or(|id| id == game.id());
        meant.then(|| game.record(now).filter(|_| game.status().is_over()))
    });
    let (None, Some(id)) = (&running, id) else {
        return Ok(Arc::new(running.flatten().ok_or(HistoryError::NoSuchGame)?));
    };
    // Having seen its mines, the player cannot go back to it.
    app.state::<Session>().forget(id);
    let viewed = app.state::<Viewed>();
    if let Some(record) = viewed.0.lock().clone().filter(|record| record.id == id) {
        return Ok(record);
    }
    let record = Arc::new(app.state::<Storage>().ask(move |history| history.record(id)).await?);
    viewed.set(Some(Arc::clone(&record)));
    Ok(record)
}
