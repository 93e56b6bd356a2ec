//! The lesson, practice positions and the player's own mistakes and stalls. None touches the running game.

mod own_positions;

use std::time::Duration;

use minesweeper_board::Cell;
use minesweeper_engine::{Action, Game, GameId, Layout, Move, Seed, View, exercise};
use minesweeper_history::for_core::Topic;
use minesweeper_solver::Technique;
use serde::Deserialize;

use crate::App;
use crate::coach::{Mistake, Study};
use crate::commands::arguments::NoArgs;
use crate::error::Result;
pub(crate) use own_positions::examine_new_games;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct PracticeArgs {
    /// Without one, a mistake of the player's.
    technique: Option<Technique>,
    /// In place of a mistake, a position at which the player stalled.
    stalls: Option<bool>,
    /// How many of the player's positions to pass over.
    skip: Option<usize>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LessonArgs {
    layout: Vec<String>,
    /// Each a cell, and whether it is flagged rather than revealed.
    moves: Vec<(Cell, bool)>,
}

pub(crate) async fn practice(app: &App, args: PracticeArgs) -> Result<Option<Study>> {
    let watch = app.jobs.practice.start_alone();
    if let Some(technique) = args.technique {
        let seed = Seed::from_bytes(app.host.random_bytes());
        return Study::of(&exercise(technique, seed), &watch).map(Some);
    }
    let topic = if args.stalls == Some(true) { Topic::Stalls } else { Topic::Mistakes };
    let found = own_positions::find_unsolved(app, topic, args.skip.unwrap_or(0), &watch).await?;
    let Some((mistake, question)) = found else { return Ok(None) };
    let mut study = Study::of(&question, &watch)?;
    study.mistake = Some(mistake);
    Ok(Some(study))
}

pub(crate) fn practice_progress(app: &App, _: NoArgs) -> Result<Option<f64>> {
    Ok(app.jobs.practice.progress())
}

pub(crate) fn cancel_practice(app: &App, _: NoArgs) -> Result<()> {
    app.jobs.practice.cancel();
    Ok(())
}

pub(crate) async fn solve_mistake(app: &App, Mistake { id, index }: Mistake) -> Result<()> {
    app.storage.with(|history| history.set_solved(id, index)).await
}

/// Plays moves on a board of the page's own, under the real rules.
pub(crate) async fn lesson_view(_: &App, args: LessonArgs) -> Result<View> {
    let mut game = Game::on_layout(GameId(0), Layout::parse(&args.layout)?);
    for (cell, flags) in args.moves {
        let action = if flags { Action::ToggleFlag } else { Action::Reveal };
        game.play(Move { cell, action }, Duration::ZERO)?;
    }
    Ok(game.view(Duration::ZERO))
}
