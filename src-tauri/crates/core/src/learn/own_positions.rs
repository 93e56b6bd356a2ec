//! Finds the positions of the player's own games that are still to be solved, the latest games
//! first: those of their mistakes, and those at which they stalled.
//!
//! A job examines new games in the background, so that a search has to read only those with such a
//! position, however long the history is.

use minesweeper_board::Cell;
use minesweeper_engine::{GameId, MoveKind, Record, Replay, Status, Verdict, judge_moves};
use minesweeper_history::{GameToPractise, GamesToPractise, Pace};
use minesweeper_solver::{Watch, analyse};
use serde::Serialize;

use crate::coach::{Mistake, Study};
use crate::commands::arguments::NoArgs;
use crate::error::Result;
use crate::jobs::{self, START_DELAY, Slice};
use crate::records::time::split_time;
use crate::{App, transfer};

/// So many new games are examined before the positions are counted. Any more are left to the job.
const EXAMINED_FOR_A_COUNT: usize = 10;

/// What the player did in one of their positions.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OwnMove {
    #[serde(skip)]
    index: u32,
    kind: Fault,
    cell: Cell,
    /// The length of a stall.
    ms: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Fault {
    Blunder,
    NeedlessGuess,
    /// A chord that trusted a flag which nothing proved, and was lucky.
    GuessedFlag,
    /// A chord that trusted a wrong one.
    WrongFlag,
    Stall,
}

/// Goes through the games, and notes of each how many of its positions wait.
struct Search<'a> {
    app: &'a App,
    watch: &'a Watch,
    games: GamesToPractise,
    /// What has been found out, and is not stored yet.
    counts: Vec<(GameId, u32)>,
    paces: Vec<(GameId, Pace)>,
    done: u64,
    total: Option<u64>,
}

/// The next unsolved position, once `skip` of them are passed over.
pub(super) async fn find_unsolved(
    app: &App,
    only_stalls: bool,
    mut skip: usize,
    watch: &Watch,
) -> Result<Option<Study>> {
    let (mut search, mut found) = (Search::new(app, GamesToPractise::all(), watch), None);
    while found.is_none()
        && let Some((record, mut unsolved)) = search.next_game().await?
    {
        unsolved.retain(|played| !only_stalls || played.kind == Fault::Stall);
        found = unsolved.get(skip).map(|&played| (record, played));
        skip = skip.saturating_sub(unsolved.len());
    }
    search.store().await;
    let Some((record, played)) = found else { return Ok(None) };
    let mut study = Study::to_solve(&Replay::at(&record, played.index as usize).question(), watch)?;
    study.mistake = Some(Mistake { id: record.id, index: played.index });
    study.played = Some(played);
    Ok(Some(study))
}

pub(crate) async fn waiting_positions(app: &App, _: NoArgs, watch: &Watch) -> Result<u32> {
    examine(app, EXAMINED_FOR_A_COUNT, watch).await?;
    app.storage.with(watch, |history| history.waiting_positions()).await
}

/// Starts the job that examines new games, in place of any that is running.
pub(crate) fn examine_new_games(app: &App) {
    let (host, app) = (app.host.clone(), app.clone());
    app.jobs.cancel(jobs::EXAMINATION);
    let watch = app.jobs.start(jobs::EXAMINATION);
    jobs::spawn(&*host, async move || {
        app.host.sleep(START_DELAY).await;
        // Whatever fails is left for the next search, or for the next launch.
        if watch.is_cancelled() || app.storage.keep_up().await.is_err() {
            return;
        }
        let _ = transfer::tidy_up(&app, &watch).await;
        let _ = examine(&app, usize::MAX, &watch).await;
    });
}

async fn examine(app: &App, most_games: usize, watch: &Watch) -> Result<()> {
    let mut search = Search::new(app, GamesToPractise::unexamined(), watch);
    for _ in 0..most_games {
        if search.next_game().await?.is_none() {
            break;
        }
    }
    search.store().await;
    Ok(())
}

impl<'a> Search<'a> {
    fn new(app: &'a App, games: GamesToPractise, watch: &'a Watch) -> Self {
        Self { app, watch, games, counts: Vec::new(), paces: Vec::new(), done: 0, total: None }
    }

    /// The next game, and its unsolved positions with the mistakes first.
    async fn next_game(&mut self) -> Result<Option<(Record, Vec<OwnMove>)>> {
        let Self { app, watch, .. } = *self;
        if self.counts.len() == Slice::SHORT.items {
            self.store().await;
            self.report_progress().await?;
        }
        let next = app.storage.with(watch, |history| self.games.next_game(history)).await?;
        let Some(GameToPractise { record, solved, has_stalls, .. }) = next else { return Ok(None) };
        let mut positions = mistakes_in(app, &record, watch).await?;
        if has_stalls {
            let mut stalls = self.stalls_in(&record).await?;
            stalls.retain(|stall| positions.iter().all(|mistake| mistake.index != stall.index));
            positions.extend(stalls);
        }
        positions.retain(|played| !solved.contains(&played.index));
        self.counts.push((record.id, positions.len() as u32));
        Ok(Some((record, positions)))
    }

    async fn stalls_in(&mut self, record: &Record) -> Result<Vec<OwnMove>> {
        let Self { app, watch, .. } = *self;
        let pace = match app.storage.with(watch, |history| history.pace(record.id)).await? {
            Some(pace) => pace,
            None => {
                let pace = Pace::of(&split_time(app, record, watch).await?);
                self.paces.push((record.id, pace.clone()));
                pace
            }
        };
        let played = |(index, ms): (usize, u32)| {
            let cell = record.events.get(index)?.played.cell;
            Some(OwnMove { index: index as u32, kind: Fault::Stall, cell, ms: Some(ms) })
        };
        Ok(pace.drills().filter_map(played).collect())
    }

    /// This only saves time, so a full disk is no reason to withhold the answer.
    async fn store(&mut self) {
        let Self { app, watch, .. } = *self;
        let (counts, paces) = (std::mem::take(&mut self.counts), std::mem::take(&mut self.paces));
        let _ = app.storage.with(watch, |history| history.save_paces(&paces)).await;
        let _ = app.storage.with(watch, |history| GamesToPractise::mark(history, &counts)).await;
    }

    /// Only a long search gets here, so only that pays for counting the games.
    async fn report_progress(&mut self) -> Result<()> {
        self.done += Slice::SHORT.items as u64;
        if self.total.is_none() {
            let left = self.app.storage.with(self.watch, |it| self.games.count(it)).await?;
            self.total = Some(self.done + u64::from(left));
        }
        self.watch.report(self.done, self.total.unwrap_or(self.done));
        Ok(())
    }
}

/// Only a position with a safe cell has a right answer. A run of guesses counts as one mistake, apart
/// from one that loses the game.
async fn mistakes_in(app: &App, record: &Record, watch: &Watch) -> Result<Vec<OwnMove>> {
    let inherited = app.storage.with(watch, |history| history.inherited_positions(record)).await?;
    let fatal =
        (Replay::at(record, usize::MAX).status() == Status::Lost).then(|| record.events.len() - 1);
    let (mut mistakes, mut after_mistake) = (Vec::new(), false);
    for (index, judged) in judge_moves(record, watch).without_best_guesses().enumerate() {
        let judged = judged?;
        if judged.verdict.is_none() {
            continue;
        }
        if judged.overlooks_proof()
            && index >= inherited
            && (!after_mistake || Some(index) == fatal)
            && analyse(&Replay::at(record, index).clues(), watch)?.safe_cells().next().is_some()
        {
            let kind = match judged.verdict {
                _ if judged.trusts_wrong_flag => Fault::WrongFlag,
                Some(Verdict::Blunder) => Fault::Blunder,
                _ if judged.kind == MoveKind::Chord => Fault::GuessedFlag,
                _ => Fault::NeedlessGuess,
            };
            mistakes.push(OwnMove { index: index as u32, kind, cell: judged.cell, ms: None });
        }
        after_mistake = judged.overlooks_proof();
        app.host.give_way().await;
    }
    Ok(mistakes)
}
