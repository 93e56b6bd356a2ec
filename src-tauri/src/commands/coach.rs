//! Hints, review, lessons and practice.

use minesweeper_board::{Cell, Grid};
use minesweeper_engine::{
    Action, Advice, Game, GameId, Judged, Layout, Move, Question, Replay, Seed, Status, View,
};
use minesweeper_solver::{SolveError, Technique, Watch, analyse};
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager, State, command};

use super::records::{GameArgs, MomentArgs};
use crate::args::Args;
use crate::error::{AppError, Result};
use crate::jobs::Jobs;
use crate::mistakes::{self, Mistake};
use crate::records::find;
use crate::session::Session;
use crate::storage::Storage;

/// The coach's work under way. Only the newest question of each kind matters.
#[derive(Default)]
pub(crate) struct Coach {
    hints: Jobs,
    odds: Jobs,
    reviews: Jobs,
    studies: Jobs,
}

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
    mistake: Option<Mistake>,
}

/// Each covered cell's chance of a mine, unless the position is past the solver's limit.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "(number | null)[][] | null"))]
pub(crate) struct Odds(Option<Grid<Option<f64>>>);

#[derive(Deserialize)]
pub(super) struct PracticeArgs {
    /// Without one, a mistake of the player's.
    technique: Option<Technique>,
    /// How many mistakes to pass over.
    #[serde(default)]
    skip: usize,
}

#[derive(Deserialize)]
pub(super) struct LessonArgs {
    layout: Vec<String>,
    /// Each a cell, and whether it is flagged rather than revealed.
    moves: Vec<(Cell, bool)>,
}

impl Study {
    pub(super) fn of(question: &Question, watch: &Watch) -> Result<Self> {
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

/// The running game's position. Asking for it marks the game as helped.
fn ask_for_help(session: &Session) -> Result<Question> {
    let (question, _) = session.change(|game, _| {
        (game.status() == Status::Playing).then(|| {
            game.notes_mut().helped = true;
            game.question()
        })
    });
    Ok(question.ok_or(AppError::NotPlaying)?)
}

#[command]
pub(super) async fn hint(session: State<'_, Session>, coach: State<'_, Coach>) -> Result<Advice> {
    let question = ask_for_help(&session)?;
    Ok(coach.hints.run_alone(move |watch| question.advice(watch)).await??)
}

#[command]
pub(super) async fn odds(session: State<'_, Session>, coach: State<'_, Coach>) -> Result<Odds> {
    let question = ask_for_help(&session)?;
    coach.odds.run_alone(move |watch| Odds::of(&question, watch)).await?
}

#[command]
pub(super) async fn review(args: Args<GameArgs>, app: AppHandle) -> Result<Vec<Judged>> {
    let record = find(&app, args.0.id).await?;
    let reviews = &app.state::<Coach>().inner().reviews;
    Ok(reviews.run_alone(move |watch| minesweeper_engine::review(&record, watch)).await??)
}

#[command]
pub(super) fn cancel_review(coach: State<Coach>) {
    coach.reviews.cancel();
}

#[command]
pub(super) async fn study(args: Args<MomentArgs>, app: AppHandle) -> Result<Study> {
    let record = find(&app, args.0.id).await?;
    let studies = &app.state::<Coach>().inner().studies;
    studies
        .run_alone(move |watch| Study::of(&Replay::at(&record, args.0.moves).question(), watch))
        .await?
}

#[command]
pub(super) async fn practice(args: Args<PracticeArgs>, app: AppHandle) -> Result<Option<Study>> {
    let storage = app.state::<Storage>().inner().clone();
    let finding = app.state::<Coach>().inner().studies.run_alone(move |watch| {
        if let Some(technique) = args.0.technique {
            let seed = Seed::from_bytes(rand::random());
            return Study::of(&minesweeper_engine::exercise(technique, seed), watch).map(Some);
        }
        let Some((mistake, question)) = mistakes::unsolved(&storage, args.0.skip, watch)? else {
            return Ok(None);
        };
        Ok(Some(Study { mistake: Some(mistake), ..Study::of(&question, watch)? }))
    });
    finding.await?
}

#[command]
pub(super) async fn solve_mistake(args: Args<Mistake>, storage: State<'_, Storage>) -> Result<()> {
    storage.ask(move |history| history.set_solved(args.0.id, args.0.index)).await
}

/// Plays moves on a board of the page's own, under the real rules and apart from any game.
#[command(async)]
pub(super) fn lesson_view(args: Args<LessonArgs>) -> Result<View> {
    let mut game = Game::on_layout(GameId(0), Layout::parse(&args.0.layout)?);
    for (cell, flags) in args.0.moves {
        let action = if flags { Action::ToggleFlag } else { Action::Reveal };
        game.play(Move { cell, action }, Default::default())?;
    }
    Ok(game.view(Default::default()))
}
