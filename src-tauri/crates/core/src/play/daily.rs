//! The daily puzzle: beginning or resuming one, and the calendar of results.
//!
//! A day's result is its first attempt, which is an ordinary stored game. So the calendar has nothing
//! of its own that a change of the clock could spoil.

use std::collections::BTreeMap;

use minesweeper_engine::for_core::DailyPuzzle;
use minesweeper_engine::{Day, Draft, Game, Grade, Origin, Outcome, Record, View};
use minesweeper_history::for_core::{attempts_on, daily_attempts};
use minesweeper_history::{Dimensions, Summary};
use serde::{Deserialize, Serialize};

use super::fresh_id;
use crate::App;
use crate::commands::arguments::NoArgs;
use crate::error::{AppError, Result};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct DailyArgs {
    /// Without one, today.
    date: Option<Day>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Calendar {
    first: Day,
    today: Day,
    /// The puzzle of each day of the week, from Monday.
    week: Vec<Weekday>,
    /// The first attempt of each day that has one. One that is `abandoned` can be resumed.
    #[cfg_attr(test, ts(type = "Partial<Record<Day, Summary>>"))]
    days: BTreeMap<Day, Summary>,
    /// Days in a row that were solved on time, up to today or yesterday.
    streak: usize,
    /// Whether `previous_game` leads back to the game that the running puzzle interrupted.
    can_go_back: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Weekday {
    level: Dimensions,
    grade: Option<Grade>,
}

pub(crate) async fn daily(app: &App, args: DailyArgs) -> Result<View> {
    let today = today(app);
    let date = args.date.unwrap_or(today);
    let stored = app.storage.with(|history| attempts_on(history, date)).await?;
    let new_attempt = |origin| DailyPuzzle::of(date).draft(fresh_id(&*app.host), origin, today);
    let draft = match first_attempts(app, stored).remove(&date) {
        None if date > today => return Err(AppError::FuturePuzzle.into()),
        None => new_attempt(Origin::Daily),
        Some(first) if first.metrics.outcome != Outcome::Abandoned => new_attempt(Origin::Known),
        Some(first) => match games_in_memory(app).into_iter().rfind(|record| record.id == first.id)
        {
            Some(record) => Draft::clone(&record),
            None => Draft::clone(&*app.storage.with(|history| history.record(first.id)).await?),
        },
    };
    Ok(app.session.begin_puzzle(Game::restore(draft).map_err(AppError::internal)?))
}

pub(crate) async fn daily_calendar(app: &App, _: NoArgs) -> Result<Calendar> {
    let stored = app.storage.with(|history| daily_attempts(history)).await?;
    let (today, days) = (today(app), first_attempts(app, stored));
    // The first puzzle was on a Thursday.
    let week = std::iter::successors(Some(Day::FIRST), |day| day.next()).skip(4).take(7);
    let week = week
        .map(DailyPuzzle::setup_of)
        .map(|setup| Weekday { level: setup.into(), grade: setup.grade() });
    let (streak, can_go_back) = (streak(&days, today), app.session.has_interrupted_game());
    Ok(Calendar { first: Day::FIRST, today, week: week.collect(), days, streak, can_go_back })
}

fn today(app: &App) -> Day {
    Day::at(app.host.unix_ms().saturating_add(app.host.utc_offset_ms()))
}

/// Those that wait to be stored, and then the running one.
fn games_in_memory(app: &App) -> Vec<Record> {
    let running = app.session.read(|game, now| game.record(now));
    let games = app.storage.unsaved_games().into_iter().chain(running);
    games.filter(|record| record.origin == Origin::Daily).collect()
}

fn first_attempts(app: &App, stored: Vec<Summary>) -> BTreeMap<Day, Summary> {
    let mut days = BTreeMap::<Day, Summary>::new();
    for game in stored.into_iter().chain(games_in_memory(app).iter().map(Summary::of)) {
        let Some(note) = game.daily else { continue };
        // Of two devices' attempts, one that was finished goes before one that was left.
        let is_left = |game: &Summary| game.metrics.outcome == Outcome::Abandoned;
        if days
            .get(&note.date)
            .is_none_or(|first| first.id == game.id || is_left(first) && !is_left(&game))
        {
            days.insert(note.date, game);
        }
    }
    days
}

fn streak(days: &BTreeMap<Day, Summary>, today: Day) -> usize {
    let is_solved = |day: &Day| {
        days.get(day).is_some_and(|game| {
            game.metrics.outcome == Outcome::Won && game.daily.is_some_and(|it| !it.late)
        })
    };
    let is_lost_today = days.get(&today).is_some_and(|game| game.metrics.outcome == Outcome::Lost);
    // After a journey west, or with the clock set back, days after today may be solved already.
    let ahead = std::iter::successors(today.next(), |day| day.next()).take_while(is_solved).count();
    let latest = if is_solved(&today) || is_lost_today { Some(today) } else { today.previous() };
    ahead + std::iter::successors(latest, |day| day.previous()).take_while(is_solved).count()
}
