//! The commands that find something to practise.

use minesweeper_engine::{PracticeBoard, Question, Rung, Scale, Seed};
use minesweeper_solver::{SolveError, Watch};
use serde::Deserialize;

use super::own_positions::find_unsolved;
use crate::coach::{Mistake, Study};
use crate::error::{AppError, Result};
use crate::{App, jobs};

/// Without a stage, it asks for one of the player's own positions. So a misspelt key is refused.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct PracticeArgs {
    stage: Option<Rung>,
    scale: Option<Scale>,
    /// Of the player's positions, only one at which they stalled.
    stalls: Option<bool>,
    /// How many of the player's positions to pass over.
    skip: Option<usize>,
    #[serde(rename = "job")]
    #[cfg_attr(test, ts(skip))]
    _job: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct BoardArgs {
    stage: Rung,
    scale: Option<Scale>,
}

pub(crate) async fn practice(
    app: &App,
    args: PracticeArgs,
    watch: &Watch,
) -> Result<Option<Study>> {
    let seed = Seed::from_bytes(app.host.random_bytes());
    let scale = args.scale.unwrap_or_default();
    let question = match args.stage {
        Some(Rung::Pattern(stage)) => Question::drill(stage, scale, seed),
        Some(Rung::Guessing) => Question::guessing_drill(scale, seed),
        Some(Rung::Efficiency) => {
            Err(AppError::bad_argument("efficiency has boards, and no positions"))?
        }
        None => {
            let (only_stalls, skip) = (args.stalls == Some(true), args.skip.unwrap_or(0));
            return find_unsolved(app, only_stalls, skip, watch).await;
        }
    };
    Ok(Some(Study::of(&question, watch)?))
}

pub(crate) async fn practice_board(
    app: &App,
    args: BoardArgs,
    watch: &Watch,
) -> Result<PracticeBoard> {
    let seed = Seed::from_bytes(app.host.random_bytes());
    let scale = args.scale.unwrap_or(Scale::Busy);
    match args.stage {
        Rung::Pattern(stage) => {
            let found =
                jobs::run_sliced(&*app.host, PracticeBoard::whole(stage, scale, seed, watch)).await;
            Ok(found.ok_or(SolveError::Cancelled)?)
        }
        Rung::Efficiency => Ok(PracticeBoard::patch(scale, seed)),
        Rung::Guessing => Err(AppError::bad_argument("guessing has positions, and no boards"))?,
    }
}

pub(crate) fn solve_mistake(app: &App, Mistake { id, index }: Mistake) -> Result<()> {
    app.storage.set_solved_soon(id, index);
    Ok(())
}
