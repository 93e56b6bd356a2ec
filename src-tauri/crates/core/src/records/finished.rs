//! One finished game: its result, its replay, and playing its board again.

use minesweeper_board::Cell;
use minesweeper_engine::{GameId, Loss, Replay, TrackPoint, View};
use minesweeper_history::Summary;
use serde::{Deserialize, Serialize};

use super::find::find;
use crate::App;
use crate::commands::arguments::{GameArgs, MomentArgs};
use crate::error::{AppError, Result};
use crate::play::NewGame;

/// More than an hour of constant mouse movement.
const MOST_TRACK_POINTS: usize = 400_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TrackArgs {
    id: GameId,
    track: Vec<TrackPoint>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameResult {
    summary: Summary,
    speed: Option<f64>,
    efficiency: f64,
    personal_best: bool,
    loss: Option<Loss>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Timeline {
    /// The time and cell of each move.
    moves: Vec<(u32, Cell)>,
    track: Vec<TrackPoint>,
}

pub(crate) async fn game_result(app: &App, args: GameArgs) -> Result<GameResult> {
    let record = find(app, args.id).await?;
    let summary = Summary::of(&record);
    let personal_best = summary.is_ranked() && is_personal_best(app, &summary);
    let (speed, efficiency) = (summary.metrics.speed(), summary.metrics.efficiency());
    Ok(GameResult { summary, speed, efficiency, personal_best, loss: Loss::of(&record) })
}

/// A result does not wait for the history, so it claims no best while that is not whole.
fn is_personal_best(app: &App, game: &Summary) -> bool {
    let is_best = app.storage.slice(|history| {
        let unsaved: Vec<_> = app.storage.unsaved_games().iter().map(Summary::of).collect();
        let beats_it = |other: &Summary| {
            (other.dimensions, other.deal) == (game.dimensions, game.deal)
                && other.id != game.id
                && other.is_ranked()
                && other.metrics.time_ms <= game.metrics.time_ms
        };
        // The game on the screen may have been deleted from the history.
        let is_kept = unsaved.iter().any(|it| it.id == game.id) || history.record(game.id).is_ok();
        Ok(is_kept && !unsaved.iter().any(beats_it) && history.is_personal_best(game)?)
    });
    is_best.unwrap_or(false)
}

pub(crate) async fn timeline(app: &App, args: GameArgs) -> Result<Timeline> {
    let record = find(app, args.id).await?;
    let moves = record.events.iter().map(|event| (event.at_ms, event.played.cell)).collect();
    Ok(Timeline { moves, track: record.notes.track.clone() })
}

pub(crate) async fn replay_view(app: &App, args: MomentArgs) -> Result<View> {
    Ok(Replay::at(&*find(app, args.id).await?, args.moves).view())
}

pub(crate) async fn try_again(app: &App, args: GameArgs) -> Result<View> {
    Ok(app.session.begin(NewGame::TryAgain(&*find(app, args.id).await?)))
}

pub(crate) async fn play_on(app: &App, args: GameArgs) -> Result<View> {
    Ok(app.session.begin(NewGame::PlayOn(&*find(app, args.id).await?)))
}

pub(crate) async fn save_track(app: &App, TrackArgs { id, track }: TrackArgs) -> Result<()> {
    if track.len() > MOST_TRACK_POINTS || !track.is_sorted_by_key(|point| point.0) {
        let detail = "a track has up to 400,000 points, in order of time";
        return Err(AppError::bad_argument(detail).into());
    }
    app.session.change(|game, _| {
        if game.id() == id {
            game.notes_mut().track.clone_from(&track);
        }
    });
    app.storage.with(|history| history.set_track(id, &track)).await?;
    app.viewed.forget_stored();
    Ok(())
}
