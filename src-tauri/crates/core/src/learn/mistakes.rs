//! Finds the player's own mistakes that are still to be solved, the latest games first.
//!
//! A job examines new games in the background, so that a search has to read only those with a
//! mistake, however long the history is.

use minesweeper_engine::for_core::verdicts;
use minesweeper_engine::{GameId, Question, Record, Replay, Verdict};
use minesweeper_history::for_core::GamesToPractise;
use minesweeper_solver::{Watch, analyse};

use crate::App;
use crate::coach::Mistake;
use crate::error::Result;
use crate::jobs::{self, SLICE_ITEMS, START_DELAY};

/// The next unsolved mistake, once `skip` of them are passed over.
pub(super) async fn find_unsolved(
    app: &App,
    skip: usize,
    watch: &Watch,
) -> Result<Option<(Mistake, Question)>> {
    search(app, GamesToPractise::all(), skip, watch).await
}

/// Starts the job that examines new games, in place of any that is running.
pub(crate) fn examine_new_games(app: &App) {
    let (host, app) = (app.host.clone(), app.clone());
    let watch = app.jobs.examinations.start_alone();
    jobs::spawn(&*host, async move || {
        app.host.sleep(START_DELAY).await;
        // Games that are left are examined by the next search, or at the next launch.
        let _ = search(&app, GamesToPractise::unexamined(), usize::MAX, &watch).await;
    });
}

/// Also notes of each game that it examines whether it holds a mistake.
async fn search(
    app: &App,
    mut games: GamesToPractise,
    mut skip: usize,
    watch: &Watch,
) -> Result<Option<(Mistake, Question)>> {
    let (mut examined, mut done, mut total) = (Vec::new(), 0, None);
    let mut found = None;
    while found.is_none()
        && let Some((record, solved)) = app.storage.with(|history| games.next_game(history)).await?
    {
        let mut unsolved = unsolved_in(app, &record, &solved, watch).await?;
        examined.push((record.id, !unsolved.is_empty()));
        match skip.checked_sub(unsolved.len()) {
            Some(further) => skip = further,
            None => found = Some(unsolved.swap_remove(skip)),
        }
        if examined.len() == SLICE_ITEMS {
            mark(app, &examined).await;
            done += std::mem::take(&mut examined).len() as u64;
            // Only a long search is worth the counting.
            if total.is_none() {
                total = Some(done + u64::from(app.storage.with(|it| games.count(it)).await?));
            }
            watch.report(done, total.unwrap_or(done));
        }
    }
    mark(app, &examined).await;
    Ok(found)
}

/// The marks only save time, so a full disk is no reason to withhold the answer.
async fn mark(app: &App, examined: &[(GameId, bool)]) {
    let _ = app.storage.with(|history| GamesToPractise::mark(history, examined)).await;
}

/// Only a position with a safe cell has a right answer. A run of guesses counts as one mistake.
async fn unsolved_in(
    app: &App,
    record: &Record,
    solved: &[u32],
    watch: &Watch,
) -> Result<Vec<(Mistake, Question)>> {
    let (mut unsolved, mut after_mistake) = (Vec::new(), false);
    for (index, verdict) in (0..).zip(verdicts(record, watch)) {
        let Some(verdict) = verdict? else { continue };
        let is_mistake = matches!(verdict, Verdict::Needless | Verdict::Blunder);
        if is_mistake && !after_mistake && !solved.contains(&index) {
            let question = Replay::at(record, index as usize).question();
            if analyse(&question.clues, watch)?.safe_cells().next().is_some() {
                unsolved.push((Mistake { id: record.id, index }, question));
            }
        }
        after_mistake = is_mistake;
        app.host.give_way().await;
    }
    Ok(unsolved)
}
