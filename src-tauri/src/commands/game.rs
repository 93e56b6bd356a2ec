use minesweeper_board::Size;
use minesweeper_engine::{Action, Deal, Game, Grade, Layout, Level, Mark, Seed, Setup, View};
use serde::{Deserialize, Serialize};
use tauri::{State, command};

use crate::args::{Args, Whole};
use crate::error::{AppError, Result};
use crate::session::{NewGame, Session};

#[derive(Deserialize)]
pub(super) struct NewGameArgs {
    setup: Option<SetupArgs>,
    layout: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SetupArgs {
    width: Whole,
    height: Whole,
    mines: Whole,
    deal: Option<Deal>,
    grade: Option<Grade>,
    seed: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct RevealArgs {
    row: Whole,
    col: Whole,
    only: Option<Only>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Only {
    Open,
    Chord,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct FlagArgs {
    row: Whole,
    col: Whole,
    mark: Option<Mark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Preset {
    level: Level,
    width: usize,
    height: usize,
    mines: usize,
}

#[command]
pub(super) fn new_game(args: Args<NewGameArgs>, session: State<Session>) -> Result<View> {
    let next = match (args.0.setup, args.0.layout) {
        (Some(SetupArgs { width, height, mines, deal, grade, seed }), None) => {
            let setup = Setup::new(Size::new(width, height)?, mines, deal.unwrap_or_default())?;
            NewGame::Setup(setup.graded(grade), seed.as_deref().map(Seed::from_text))
        }
        (None, Some(rows)) => NewGame::Layout(Layout::parse(&rows)?, None),
        (None, None) => NewGame::Again,
        (Some(_), Some(_)) => Err(AppError::bad_argument("give a setup or a layout, not both"))?,
    };
    Ok(session.begin(next))
}

#[command]
pub(super) async fn reveal(args: Args<RevealArgs>, session: State<'_, Session>) -> Result<View> {
    let RevealArgs { row, col, only } = args.0;
    let action = match only {
        None => Action::Reveal,
        Some(Only::Open) => Action::Open,
        Some(Only::Chord) => Action::Chord,
    };
    session.play(row, col, action).await
}

#[command]
pub(super) async fn flag(args: Args<FlagArgs>, session: State<'_, Session>) -> Result<View> {
    let FlagArgs { row, col, mark } = args.0;
    session.play(row, col, mark.map_or(Action::ToggleFlag, Action::Mark)).await
}

#[command]
pub(super) fn state(session: State<Session>) -> View {
    session.view()
}

#[command]
pub(super) fn pause(session: State<Session>) -> View {
    session.pause()
}

#[command]
pub(super) fn resume(session: State<Session>) -> View {
    session.change(Game::resume).1
}

#[command]
pub(super) fn previous_game(session: State<Session>) -> View {
    session.begin(NewGame::Previous)
}

#[command]
pub(super) fn deal_progress(session: State<Session>) -> Option<f64> {
    session.dealing.progress()
}

#[command]
pub(super) fn cancel_deal(session: State<Session>) {
    session.dealing.cancel();
}

#[command]
pub(super) fn levels() -> Vec<Preset> {
    let preset = |&level: &Level| {
        let size = level.size();
        Preset { level, width: size.width(), height: size.height(), mines: level.mines() }
    };
    Level::ALL.iter().map(preset).collect()
}
