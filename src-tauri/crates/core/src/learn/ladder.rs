//! The ladder: how far the player has come, and what to do next.

use minesweeper_engine::Rung;
use minesweeper_history::{Done, Exercise};
use minesweeper_solver::Watch;
use serde::{Deserialize, Serialize};

use super::real_costs::{RealCost, real_costs};
use super::standing::{PASS_MARK, SET_SIZE, StageStanding};
use crate::App;
use crate::commands::arguments::NoArgs;
use crate::error::{AppError, Result};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct DoneArgs {
    kind: Exercise,
    stage: Option<Rung>,
    score: Option<u32>,
    ms: Option<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Ladder {
    stages: Vec<StageStanding>,
    /// The patterns to put first.
    costly: Vec<RealCost>,
    next: Next,
    best_run: Option<u32>,
    set_size: u32,
    pass_mark: u32,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Next {
    Lesson,
    /// A weak stage whose day has come.
    Review {
        stage: Rung,
    },
    /// A stage that has cost games or time, or else the first that is neither passed nor shown in play.
    Drills {
        stage: Rung,
    },
    Board {
        stage: Rung,
    },
    Run,
}

pub(crate) async fn ladder(app: &App, _: NoArgs, watch: &Watch) -> Result<Ladder> {
    let log = app.storage.with(watch, |history| history.learning_log()).await?;
    let played = app.storage.with(watch, |history| history.played()).await?;
    let standing = |stage| StageStanding::of(stage, &log, &played, app.host.unix_ms());
    let stages: Vec<_> = Rung::all().map(standing).collect();
    let costly = real_costs(app, &stages, watch).await?;
    let is_new = log.is_empty() && played.is_empty();
    let next = if is_new { Next::Lesson } else { next_step(&stages, &costly, &log) };
    let best_run =
        log.iter().filter(|done| done.kind == Exercise::Run).map(|done| done.score).max();
    Ok(Ladder { stages, costly, next, best_run, set_size: SET_SIZE, pass_mark: PASS_MARK })
}

pub(crate) fn finish_exercise(app: &App, args: DoneArgs) -> Result<()> {
    let DoneArgs { kind, stage, score, ms } = args;
    if stage.is_some() == matches!(kind, Exercise::Lesson | Exercise::Run) {
        return Err(AppError::bad_argument(
            "a drill, a set and a board have a stage, and nothing else does",
        )
        .into());
    }
    let done = Done {
        kind,
        stage,
        at: app.host.unix_ms(),
        score: score.unwrap_or(0),
        ms: ms.unwrap_or(0),
    };
    app.storage.log_soon(done);
    Ok(())
}

fn next_step(stages: &[StageStanding], costly: &[RealCost], log: &[Done]) -> Next {
    let unfinished = |standing: &StageStanding| match standing.drills_passed {
        false => Some(Next::Drills { stage: standing.stage }),
        true => standing.needs_board.then_some(Next::Board { stage: standing.stage }),
    };
    // A set that has just been passed leads on to its own board, wherever it is on the ladder.
    let last = log.iter().rfind(|done| done.kind != Exercise::Drill).and_then(|done| done.stage);
    let in_hand =
        stages.iter().find(|it| Some(it.stage) == last && it.drills_passed).and_then(unfinished);
    in_hand
        .or(stages.iter().find(|it| it.is_due).map(|it| Next::Review { stage: it.stage }))
        .or(costly.first().map(|cost| Next::Drills { stage: Rung::Pattern(cost.stage) }))
        .or(stages.iter().filter(|it| !it.shown_in_play).find_map(unfinished))
        .unwrap_or(Next::Run)
}
