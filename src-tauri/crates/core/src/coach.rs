//! Hints, odds and the review. Only the newest question of each kind is answered.

use minesweeper_board::Grid;
use minesweeper_engine::{
    Advice, GameId, Judged, Question, Replay, SkillAndLuck, Status, judge_moves,
};
use minesweeper_solver::{SolveError, Watch, analyse};
use serde::{Deserialize, Serialize};

use crate::App;
use crate::commands::arguments::{GameArgs, MomentArgs, NoArgs};
use crate::error::{AppError, Result};
use crate::records::find;

/// A position with all that the coach can say of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Study {
    width: usize,
    height: usize,
    mines: usize,
    rows: Vec<String>,
    advice: Advice,
    odds: Odds,
    /// Where it comes from, if it is one of the player's own mistakes.
    pub(crate) mistake: Option<Mistake>,
}

/// The position before one move of one game.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Mistake {
    pub(crate) id: GameId,
    pub(crate) index: u32,
}

/// Each covered cell's chance of a mine, unless the position is past the solver's limit.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "(number | null)[][] | null"))]
pub(crate) struct Odds(Option<Grid<Option<f64>>>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewReport {
    moves: Vec<Judged>,
    skill_and_luck: SkillAndLuck,
}

impl Study {
    pub(crate) fn of(question: &Question, watch: &Watch) -> Result<Self> {
        let size = question.clues.size();
        Ok(Self {
            width: size.width(),
            height: size.height(),
            mines: question.clues.mines,
            rows: question.rows(),
            advice: question.advice(watch)?,
            odds: Odds::of(question, watch)?,
            mistake: None,
        })
    }
}

impl Odds {
    fn of(question: &Question, watch: &Watch) -> Result<Self> {
        match analyse(&question.clues, watch) {
            Err(SolveError::TooComplex) => Ok(Self(None)),
            analysis => Ok(Self(Some(analysis?.probabilities()))),
        }
    }
}

pub(crate) async fn hint(app: &App, _: NoArgs) -> Result<Advice> {
    Ok(ask_for_help(app)?.advice(&app.jobs.hints.start_alone())?)
}

pub(crate) async fn odds(app: &App, _: NoArgs) -> Result<Odds> {
    Odds::of(&ask_for_help(app)?, &app.jobs.odds.start_alone())
}

pub(crate) async fn review(app: &App, args: GameArgs) -> Result<Vec<Judged>> {
    let record = find(app, args.id).await?;
    let (watch, mut moves) = (app.jobs.reviews.start_alone(), Vec::new());
    for judged in judge_moves(&record, &watch) {
        moves.push(judged?);
        app.host.give_way().await;
    }
    Ok(moves)
}

pub(crate) async fn review_report(app: &App, args: GameArgs) -> Result<ReviewReport> {
    let moves = review(app, args).await?;
    Ok(ReviewReport { skill_and_luck: SkillAndLuck::of(&moves), moves })
}

pub(crate) fn cancel_review(app: &App, _: NoArgs) -> Result<()> {
    app.jobs.reviews.cancel();
    Ok(())
}

pub(crate) async fn study(app: &App, args: MomentArgs) -> Result<Study> {
    let question = Replay::at(&*find(app, args.id).await?, args.moves).question();
    Study::of(&question, &app.jobs.studies.start_alone())
}

/// The running game's position. Asking for it marks the game as helped.
fn ask_for_help(app: &App) -> Result<Question> {
    let (question, _) = app.session.change(|game, _| {
        (game.status() == Status::Playing).then(|| {
            game.notes_mut().helped = true;
            game.question()
        })
    });
    Ok(question.ok_or(AppError::NotPlaying)?)
}
