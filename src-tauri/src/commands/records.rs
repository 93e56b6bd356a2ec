//! One finished game: its result, its replay, and playing its board again.

use minesweeper_board::Cell;
use minesweeper_engine::{GameId, Loss, Replay, TrackPoint, View};
use minesweeper_history::Summary;
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager, State, command};

use crate::args::Args;
use crate::error::{AppError, Result};
use crate::records::find;
use crate::session::{NewGame, Session};
use crate::storage::Storage;

/// An hour of a mouse that never rests.
const MOST_TRACK_POINTS: usize = 400_000;

#[derive(Deserialize)]
pub(super) struct GameArgs {
    pub(super) id: Option<GameId>,
}

#[derive(Deserialize)]
pub(super) struct MomentArgs {
    pub(super) id: Option<GameId>,
    /// How many moves have been made.
    pub(super) moves: usize,
}

#[derive(Deserialize)]
pub(super) struct TrackArgs {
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

#[command]
pub(super) async fn game_result(args: Args<GameArgs>, app: AppHandle) -> Result<GameResult> {
    let record = find(&app, args.0.id).await?;
    let measuring = tauri::async_runtime::spawn_blocking(move || {
        let summary = Summary::of(&record);
        // A result is worth showing even while the history cannot be read.
        let is_best = || app.state::<Storage>().with(|history| history.is_personal_best(&summary));
        let personal_best = summary.is_ranked() && is_best().unwrap_or(false);
        let (speed, efficiency) = (summary.metrics.speed(), summary.metrics.efficiency());
        GameResult { summary, speed, efficiency, personal_best, loss: Loss::of(&record) }
    });
    Ok(measuring.await.map_err(AppError::internal)?)
}

#[command]
pub(super) async fn timeline(args: Args<GameArgs>, app: AppHandle) -> Result<Timeline> {
    let record = find(&app, args.0.id).await?;
    let moves = record.events.iter().map(|event| (event.at_ms, event.played.cell)).collect();
    Ok(Timeline { moves, track: record.notes.track.clone() })
}

#[command]
pub(super) async fn replay_view(args: Args<MomentArgs>, app: AppHandle) -> Result<View> {
    Ok(Replay::at(&*find(&app, args.0.id).await?, args.0.moves).view())
}

#[command]
pub(super) async fn try_again(args: Args<GameArgs>, app: AppHandle) -> Result<View> {
    let record = find(&app, args.0.id).await?;
    Ok(app.state::<Session>().begin(NewGame::TryAgain(&record)))
}

#[command]
pub(super) async fn play_on(args: Args<GameArgs>, app: AppHandle) -> Result<View> {
    let record = find(&app, args.0.id).await?;
    Ok(app.state::<Session>().begin(NewGame::PlayOn(&record)))
}

#[command]
pub(super) async fn save_track(
    args: Args<TrackArgs>,
    session: State<'_, Session>,
    storage: State<'_, Storage>,
) -> Result<()> {
    let TrackArgs { id, track } = args.0;
    if track.len() > MOST_TRACK_POINTS || !track.is_sorted_by_key(|point| point.0) {
        return Err(
            AppError::bad_argument("a track has up to 400,000 points, in order of time").into()
        );
    }
    session.change(|game, _| {
        if game.id() == id {
            game.notes_mut().track.clone_from(&track);
        }
    });
    storage.ask(move |history| history.set_track(id, &track)).await
}
