//! Finds the record that a command names, wherever it is.

use std::sync::Arc;

use minesweeper_engine::{DailyNote, GameId, Metrics, Origin, Outcome, Record};
use minesweeper_history::HistoryError;
use minesweeper_solver::Watch;

use crate::App;
use crate::error::{AppError, Result};

/// Without an id, the running game if it is over. A record shows mines, so a game that is still
/// being played is never found, and nor is a daily puzzle that was left, since that can be resumed.
pub(crate) async fn find(app: &App, id: Option<GameId>, watch: &Watch) -> Result<Arc<Record>> {
    let record = find_any(app, id, watch).await?;
    if let Some(DailyNote { date, .. }) =
        record.notes.daily.filter(|_| record.origin == Origin::Daily)
        && Metrics::of(&record).outcome == Outcome::Abandoned
    {
        // The day may have been finished on another device.
        let days = app.storage.with(watch, |history| history.first_attempts()).await?;
        if days.get(&date).is_none_or(|first| first.metrics.outcome == Outcome::Abandoned) {
            return Err(AppError::UnfinishedPuzzle.into());
        }
    }
    Ok(record)
}

async fn find_any(app: &App, id: Option<GameId>, watch: &Watch) -> Result<Arc<Record>> {
    let running_id = app.session.read(|game, _| game.id());
    let id = id.unwrap_or(running_id);
    if id == running_id {
        let record = app.session.read(|game, now| {
            (game.id() == id && game.status().is_over()).then(|| game.record(now)).flatten()
        });
        return Ok(Arc::new(record.ok_or(HistoryError::NoSuchGame)?));
    }
    // Having seen its mines, the player cannot go back to it.
    app.session.forget(id);
    if let Some(record) = app.viewed.get(id) {
        return Ok(record);
    }
    let record = Arc::new(app.storage.record(id, watch).await?);
    app.viewed.hold_stored(record.clone());
    Ok(record)
}
