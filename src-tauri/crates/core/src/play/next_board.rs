//! The commands that begin another game. The settings alone decide what `next_game` deals.

use minesweeper_board::Size;
use minesweeper_engine::{Deal, Dealt, Grade, Layout, Level, Rules, Seed, Setup, SetupError};
use minesweeper_history::Dimensions;
use minesweeper_solver::Watch;
use serde::{Deserialize, Serialize};

use super::GameView;
use super::session::NewGame;
use crate::commands::arguments::{NoArgs, WholeNumber};
use crate::error::{AppError, Result};
use crate::{App, jobs};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct NewGameArgs {
    setup: Option<SetupArgs>,
    layout: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct SetupArgs {
    width: WholeNumber,
    height: WholeNumber,
    mines: WholeNumber,
    deal: Option<Deal>,
    grade: Option<Grade>,
    rules: Option<Rules>,
    seed: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct LevelArgs {
    width: WholeNumber,
    height: WholeNumber,
    mines: WholeNumber,
    /// Whether it comes from the Custom fields, which then remember it.
    custom: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DealArgs {
    no_guess: bool,
    deal: Deal,
    grade: Option<Grade>,
    /// Without them, they stay as they are.
    #[cfg_attr(test, ts(optional))]
    rules: Option<Rules>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TrialArgs {
    width: WholeNumber,
    height: WholeNumber,
    mines: WholeNumber,
    grade: Option<Grade>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RankedArgs {
    ranked: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Preset {
    level: Level,
    #[serde(flatten)]
    dimensions: Dimensions,
    /// What it is in Ranked mode, if that has it.
    ranked: Option<Dimensions>,
}

/// Begins the game that the caller describes, and leaves the settings as they are.
pub(crate) fn new_game(app: &App, args: NewGameArgs) -> Result<GameView> {
    let next = match (args.setup, args.layout) {
        (Some(SetupArgs { width, height, mines, deal, grade, rules, seed }), None) => {
            let setup = Setup::new(Size::new(width, height)?, mines, deal.unwrap_or_default())?;
            NewGame::Setup(
                setup.graded(grade).under(rules.unwrap_or_default()),
                seed.as_deref().map(Seed::from_text),
            )
        }
        (None, Some(rows)) => NewGame::Layout(Layout::parse(&rows)?, None),
        (None, None) => NewGame::Setup(app.session.read(|game, _| game.setup()), None),
        (Some(_), Some(_)) => Err(AppError::bad_argument("give a setup or a layout, not both"))?,
    };
    Ok(app.session.begin(next))
}

pub(crate) fn next_game(app: &App, _: NoArgs) -> Result<GameView> {
    Ok(app.session.begin(NewGame::Chosen(&app.settings.get())))
}

/// Makes a level the player's choice, and begins it.
pub(crate) fn start_level(app: &App, args: LevelArgs) -> Result<GameView> {
    let (size, level_before) = (Size::new(args.width, args.height)?, app.settings.get().level);
    let settings = app.settings.change(|settings| {
        settings.level = check_room(size, args.mines, settings.deal_in_force())?.into();
        if args.custom == Some(true) {
            settings.custom = settings.level;
        }
        Ok(())
    })?;
    let view = app.session.begin(NewGame::Chosen(&settings));
    app.session.note_level_left(level_before);
    Ok(view)
}

/// Refuses a level on which no no-guess board is found from the middle. Only dealing one can tell.
pub(crate) async fn try_no_guess(app: &App, args: TrialArgs, watch: &Watch) -> Result<()> {
    let size = Size::new(args.width, args.height)?;
    let setup = check_room(size, args.mines, Deal::NoGuess)?.graded(args.grade);
    // With a fixed seed, asking twice gives the same answer.
    let dealing = Dealt::in_slices(setup, size.centre(), Seed::from_bytes([1; 32]), watch);
    Ok(jobs::run_sliced(&*app.host, dealing).await.map(drop)?)
}

/// Changes the deal from the next board on. A board that is not dealt yet is that next board.
pub(crate) fn change_deal(
    app: &App,
    DealArgs { no_guess, deal, grade, rules }: DealArgs,
) -> Result<GameView> {
    let settings = app.settings.change(|settings| {
        (settings.no_guess, settings.deal, settings.grade) = (no_guess, deal, grade);
        settings.rules = rules.unwrap_or(settings.rules);
        let Dimensions { width, height, mines } = settings.level;
        check_room(Size::new(width, height)?, mines, settings.deal_in_force()).map(drop)
    })?;
    app.session.set_up_undealt_board(&settings);
    Ok(app.session.view())
}

/// Chooses Ranked mode or leaves it. As with any deal, a game under way stays as it was dealt.
pub(crate) fn set_ranked(app: &App, RankedArgs { ranked }: RankedArgs) -> Result<GameView> {
    let settings = app.settings.change(|settings| {
        settings.set_ranked(ranked);
        Ok(())
    })?;
    app.session.set_up_undealt_board(&settings);
    Ok(app.session.view())
}

/// Goes back to the game that was left, and undoes any choice of level that was made since.
pub(crate) fn previous_game(app: &App, _: NoArgs) -> Result<GameView> {
    let (view, level) = app.session.go_back();
    if let Some(level) = level {
        // If the deal has changed too and leaves no room for that level, the newer one stays.
        let _ = app.settings.change(|settings| {
            settings.level = level;
            Ok(())
        });
    }
    Ok(view)
}

pub(crate) fn levels(_: &App, _: NoArgs) -> Result<Vec<Preset>> {
    let preset = |&level: &Level| Preset {
        level,
        dimensions: Setup::of_level(level, Deal::Safe).into(),
        ranked: Setup::ranked(level).map(Into::into),
    };
    Ok(Level::ALL.iter().map(preset).collect())
}

/// Checks that the mines fit, and names the deal as the reason if they would fit without it.
fn check_room(size: Size, mines: impl TryInto<usize> + Copy, deal: Deal) -> Result<Setup> {
    match (Setup::new(size, mines, deal), Setup::new(size, mines, Deal::Safe)) {
        (Err(SetupError::BadMines { max }), Ok(plain)) => {
            Err(AppError::NoRoomForDeal { deal, max, level: plain.into() }.into())
        }
        (setup, _) => Ok(setup?),
    }
}
