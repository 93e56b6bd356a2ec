//! The commands about a board that the page holds while the player works on it.

use std::time::Duration;

use minesweeper_board::Cell;
use minesweeper_engine::{Action, Advice, Answer, Game, GameId, Layout, Move, Question, View};
use minesweeper_formats::FormatError;
use minesweeper_solver::Watch;
use serde::Deserialize;

use crate::App;
use crate::analyse::{CellArgs, Position, PositionArgs};
use crate::commands::arguments::WholeNumber;
use crate::error::Result;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LessonArgs {
    layout: Vec<String>,
    /// Each a cell, and whether it is flagged rather than revealed.
    moves: Vec<(Cell, bool)>,
}

/// The claim that a covered cell is a mine, or that it is safe.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct AnswerArgs {
    position: Position,
    cell: (WholeNumber, WholeNumber),
    mine: bool,
}

/// Plays moves under the real rules.
pub(crate) async fn lesson_view(_: &App, args: LessonArgs, _: &Watch) -> Result<View> {
    let mut game = Game::on_layout(GameId(0), Layout::parse(&args.layout)?);
    for (cell, flags) in args.moves {
        let action = if flags { Action::ToggleFlag } else { Action::Reveal };
        game.play(Move { cell, action }, Duration::ZERO)?;
    }
    Ok(game.view(Duration::ZERO))
}

/// The cells that a reveal would open directly: the cell itself, or those around a number that has
/// all its flags.
pub(crate) fn opened_by(_: &App, args: CellArgs) -> Result<Vec<Cell>> {
    let question = question_of(&args.position)?;
    let cell = question.clues.size().cell(args.cell.0, args.cell.1)?;
    Ok(question.targets(Move { cell, action: Action::Reveal }))
}

pub(crate) async fn judge_answer(_: &App, args: AnswerArgs, watch: &Watch) -> Result<Answer> {
    let question = question_of(&args.position)?;
    let cell = question.clues.size().cell(args.cell.0, args.cell.1)?;
    Ok(question.judge_answer(cell, args.mine, watch)?)
}

/// The hint for any position.
pub(crate) async fn advise(_: &App, args: PositionArgs, watch: &Watch) -> Result<Advice> {
    Ok(question_of(&args.position)?.advice(watch)?)
}

fn question_of(position: &Position) -> Result<Question> {
    Ok(position.plain_sketch()?.question().ok_or(FormatError::NoMineTotal)?)
}
