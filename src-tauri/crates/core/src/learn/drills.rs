//! The commands that find something to practise.

use minesweeper_engine::for_core::{
    PracticeBoard, Rung, Scale, drill, guessing_drill, patch, whole_board,
};
use minesweeper_engine::{Seed, exercise};
use minesweeper_history::for_core::Topic;
use minesweeper_solver::{SolveError, Technique};
use serde::Deserialize;

use super::own_positions::find_unsolved;
use crate::coach::{Mistake, Study};
use crate::commands::arguments::NoArgs;
use crate::error::{AppError, Result};
use crate::{App, jobs};

/// With neither a stage nor a technique, it asks for one of the player's own positions.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct PracticeArgs {
    stage: Option<Rung>,
    scale: Option<Scale>,
    technique: Option<Technique>,
    /// In place of a mistake, a position at which the player stalled.
    stalls: Option<bool>,
    /// How many of the player's positions to pass over.
    skip: Option<usize>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct BoardArgs {
    stage: Rung,
    scale: Option<Scale>,
}

pub(crate) async fn practice(app: &App, args: PracticeArgs) -> Result<Option<Study>> {
    let (watch, seed) =
        (app.jobs.practice.start_alone(), Seed::from_bytes(app.host.random_bytes()));
    let (scale, mut mistake) = (args.scale.unwrap_or_default(), None);
    let question = match (args.stage, args.technique) {
        (Some(Rung::Pattern(stage)), _) => drill(stage, scale, seed),
        (Some(Rung::Guessing), _) => guessing_drill(scale, seed),
        (Some(Rung::Efficiency), _) => {
            Err(AppError::bad_argument("efficiency has boards, and no positions"))?
        }
        (None, Some(technique)) => exercise(technique, seed),
        (None, None) => {
            let topic = if args.stalls == Some(true) { Topic::Stalls } else { Topic::Mistakes };
            let Some(found) = find_unsolved(app, topic, args.skip.unwrap_or(0), &watch).await?
            else {
                return Ok(None);
            };
            mistake = Some(found.0);
            found.1
        }
    };
    let mut study = Study::of(&question, &watch)?;
    study.mistake = mistake;
    Ok(Some(study))
}

pub(crate) async fn practice_board(app: &App, args: BoardArgs) -> Result<PracticeBoard> {
    let (watch, seed) =
        (app.jobs.practice_boards.start_alone(), Seed::from_bytes(app.host.random_bytes()));
    let scale = args.scale.unwrap_or(Scale::Busy);
    match args.stage {
        Rung::Pattern(stage) => {
            let found = jobs::run_sliced(&*app.host, whole_board(stage, scale, seed, &watch)).await;
            Ok(found.ok_or(SolveError::Cancelled)?)
        }
        Rung::Efficiency => Ok(patch(scale, seed)),
        Rung::Guessing => Err(AppError::bad_argument("guessing has positions, and no boards"))?,
    }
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
