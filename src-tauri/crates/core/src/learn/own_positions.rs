//! Finds the positions of the player's own games that are still to be solved, the latest games
//! first: those of their mistakes, or those at which they stalled.
//!
//! A job examines new games in the background, so that a search has to read only those with such a
//! position, however long the history is.

use minesweeper_engine::{GameId, Question, Record, Replay, Status, judge_moves};
use minesweeper_history::{GamesToPractise, Pace, Topic};
use minesweeper_solver::{Watch, analyse};

use crate::coach::Mistake;
use crate::error::Result;
use crate::jobs::{self, START_DELAY, Slice};
use crate::records::time::split_time;
use crate::{App, transfer};

/// What has been found out about some games, and is not stored yet.
#[derive(Default)]
struct Examined {
    /// Whether each holds a position that is still to be solved.
    games: Vec<(GameId, bool)>,
    paces: Vec<(GameId, Pace)>,
}

/// The next unsolved position, once `skip` of them are passed over.
pub(super) async fn find_unsolved(
    app: &App,
    topic: Topic,
    skip: usize,
    watch: &Watch,
) -> Result<Option<(Mistake, Question)>> {
    search(app, GamesToPractise::all(topic), skip, watch).await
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
        for topic in [Topic::Mistakes, Topic::Stalls] {
            let _ = search(&app, GamesToPractise::unexamined(topic), usize::MAX, &watch).await;
        }
    });
}

/// Also notes of each game that it examines whether it holds such a position.
async fn search(
    app: &App,
    mut games: GamesToPractise,
    mut skip: usize,
    watch: &Watch,
) -> Result<Option<(Mistake, Question)>> {
    let (mut examined, mut done, mut total) = (Examined::default(), 0, None);
    let mut found = None;
    while found.is_none()
        && let Some((record, solved)) =
            app.storage.with(watch, |history| games.next_game(history)).await?
    {
        let mut unsolved = match games.topic {
            Topic::Mistakes => mistakes_in(app, &record, watch).await?,
            Topic::Stalls => stalls_in(app, &record, &mut examined, watch).await?,
        };
        unsolved.retain(|index| !solved.contains(index));
        examined.games.push((record.id, !unsolved.is_empty()));
        if let Some(&index) = unsolved.get(skip) {
            found = Some((
                Mistake { id: record.id, index },
                Replay::at(&record, index as usize).question(),
            ));
        }
        skip = skip.saturating_sub(unsolved.len());
        if examined.games.len() == Slice::SHORT.items {
            store(app, &games, std::mem::take(&mut examined), watch).await;
            done += Slice::SHORT.items as u64;
            // Only a long search is worth the counting.
            if total.is_none() {
                total =
                    Some(done + u64::from(app.storage.with(watch, |it| games.count(it)).await?));
            }
            watch.report(done, total.unwrap_or(done));
        }
    }
    store(app, &games, examined, watch).await;
    Ok(found)
}

/// This only saves time, so a full disk is no reason to withhold the answer.
async fn store(app: &App, games: &GamesToPractise, examined: Examined, watch: &Watch) {
    let _ = app.storage.with(watch, |history| history.save_paces(&examined.paces)).await;
    let _ = app.storage.with(watch, |history| games.mark(history, &examined.games)).await;
}

/// Only a position with a safe cell has a right answer. A run of guesses counts as one mistake, apart
/// from one that loses the game.
async fn mistakes_in(app: &App, record: &Record, watch: &Watch) -> Result<Vec<u32>> {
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
        {
            let clues = Replay::at(record, index).clues();
            mistakes.extend(analyse(&clues, watch)?.safe_cells().next().map(|_| index as u32));
        }
        after_mistake = judged.overlooks_proof();
        app.host.give_way().await;
    }
    Ok(mistakes)
}

async fn stalls_in(
    app: &App,
    record: &Record,
    examined: &mut Examined,
    watch: &Watch,
) -> Result<Vec<u32>> {
    app.host.give_way().await;
    let pace = match app.storage.with(watch, |history| history.pace(record.id)).await? {
        Some(pace) => pace,
        None => {
            let pace = Pace::of(&split_time(app, record, watch).await?);
            examined.paces.push((record.id, pace.clone()));
            pace
        }
    };
    Ok(pace.drills().map(|index| index as u32).collect())
}
