//! The commands that play the running game.

use std::sync::Arc;
use std::time::Duration;

use minesweeper_board::Cell;
use minesweeper_engine::{Action, Dealt, Game, Mark, Move, Played, Seed};
use minesweeper_solver::Watch;
use serde::Deserialize;

use super::GameView;
use crate::commands::arguments::{NoArgs, WholeNumber};
use crate::error::Result;
use crate::{App, jobs};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct RevealArgs {
    row: WholeNumber,
    col: WholeNumber,
    only: Option<Only>,
    /// Whether a number whose unopened cells must all be mines flags them.
    flag_around: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Only {
    Open,
    Chord,
}

#[derive(Default, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct FlagArgs {
    row: WholeNumber,
    col: WholeNumber,
    mark: Option<Mark>,
}

/// The first reveal deals the board, which can take a while and so happens outside the lock.
pub(crate) async fn reveal(app: &App, args: RevealArgs, watch: &Arc<Watch>) -> Result<GameView> {
    let RevealArgs { row, col, only, flag_around } = args;
    let action = match only {
        None => Action::Reveal,
        Some(Only::Open) => Action::Open,
        Some(Only::Chord) => Action::Chord,
    };
    let played = Move { cell: app.board_size().cell(row, col)?, action };
    let (outcome, view) = loop {
        // The solver works outside the lock. If the game changes meanwhile, the move is judged again.
        let trial = app.session.read(|game, _| game.trial(played));
        let ruling =
            trial.as_ref().map(|trial| trial.judge(Seed::from_bytes(app.host.random_bytes())));
        let (outcome, view) = app.session.change(|game, now| {
            (game.trial(played) == trial).then(|| -> Result<_> {
                if flag_around == Some(true) && flag_plain_mines(game, played.cell, now)? {
                    return Ok(None);
                }
                game.enforce(ruling.unwrap_or_default());
                Ok(match game.play(played, now)? {
                    Played::NeedsLayout(seed) => {
                        // It is listed under the lock, so that any later game cancels this deal.
                        app.jobs.add(jobs::DEAL, watch);
                        Some((game.setup(), seed))
                    }
                    Played::Done => None,
                })
            })
        });
        if let Some(outcome) = outcome {
            break (outcome, view);
        }
    };
    let Some((setup, seed)) = outcome? else { return Ok(view) };
    let seed = seed.unwrap_or_else(|| Seed::from_bytes(app.host.random_bytes()));
    app.host.give_way().await;
    let dealing = Dealt::in_slices(setup, played.cell, seed, watch);
    let layout = jobs::run_sliced(&*app.host, dealing).await?.layout;
    let (started, view) = app.session.change(|game, now| match game.id() == view.game.id {
        true => game.start(layout, played, now),
        false => Ok(()),
    });
    Ok(started.map(|()| view)?)
}

/// Returns whether there were any. Each flag is recorded as a click of its own, in place of the tap,
/// so that the game's figures compare with those of any other.
fn flag_plain_mines(game: &mut Game, number: Cell, now: Duration) -> Result<bool> {
    game.setup().size().cell(number.row, number.col)?;
    let mines = game.plain_mines_around(number);
    for &cell in &mines {
        game.play(Move { cell, action: Action::Mark(Mark::Flag) }, now)?;
    }
    Ok(!mines.is_empty())
}

pub(crate) fn flag(app: &App, FlagArgs { row, col, mark }: FlagArgs) -> Result<GameView> {
    let action = mark.map_or(Action::ToggleFlag, Action::Mark);
    let (outcome, view) = app.session.change(|game, now| {
        game.play(Move { cell: game.setup().size().cell(row, col)?, action }, now)
    });
    Ok(outcome.map(|_| view)?)
}

pub(crate) fn state(app: &App, _: NoArgs) -> Result<GameView> {
    Ok(app.session.view())
}

/// This is no part of the view, which a wasted click leaves as it was.
pub(crate) fn clicks(app: &App, _: NoArgs) -> Result<usize> {
    Ok(app.session.read(|game, _| game.clicks()))
}

pub(crate) fn pause(app: &App, _: NoArgs) -> Result<GameView> {
    Ok(app.session.change(Game::pause).1)
}

pub(crate) fn resume(app: &App, _: NoArgs) -> Result<GameView> {
    Ok(app.session.change(Game::resume).1)
}
