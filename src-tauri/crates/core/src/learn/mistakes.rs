//! Finds the player's own mistakes that are still to be solved, the latest games first.

use minesweeper_engine::{Question, Record, Replay, Verdict};
use minesweeper_solver::{Watch, analyse};

use crate::App;
use crate::coach::{Mistake, review_in_slices};
use crate::error::Result;

/// Games that turn out to hold no mistake are marked so in batches of this many.
const BATCH: usize = 200;

/// The next unsolved mistake, once `skip` of them are passed over.
pub(super) async fn find_unsolved(
    app: &App,
    mut skip: usize,
    watch: &Watch,
) -> Result<Option<(Mistake, Question)>> {
    let (mut games_with_mistakes, mut clean_games) = (0, Vec::new());
    let found = loop {
        let passed = games_with_mistakes + clean_games.len() as u32;
        let Some((record, solved)) = app.storage.with(|history| history.to_practise(passed))?
        else {
            break None;
        };
        let mut unsolved = unsolved_in(app, &record, &solved, watch).await?;
        if unsolved.is_empty() {
            clean_games.push(record.id);
        } else if skip < unsolved.len() {
            break Some(unsolved.swap_remove(skip));
        } else {
            skip -= unsolved.len();
            games_with_mistakes += 1;
        }
        if clean_games.len() == BATCH {
            app.storage.with(|history| history.set_practised(&clean_games))?;
            clean_games.clear();
        }
    };
    app.storage.with(|history| history.set_practised(&clean_games))?;
    Ok(found)
}

/// Only a position with a safe cell has a right answer. A run of guesses counts as one mistake.
async fn unsolved_in(
    app: &App,
    record: &Record,
    solved: &[u32],
    watch: &Watch,
) -> Result<Vec<(Mistake, Question)>> {
    let (mut unsolved, mut after_mistake) = (Vec::new(), false);
    for (index, judged) in (0..).zip(review_in_slices(app, record, watch).await?) {
        let Some(verdict) = judged.verdict else { continue };
        let is_mistake = matches!(verdict, Verdict::Needless | Verdict::Blunder);
        if is_mistake && !after_mistake && !solved.contains(&index) {
            let question = Replay::at(record, index as usize).question();
            if analyse(&question.clues, watch)?.safe_cells().next().is_some() {
                unsolved.push((Mistake { id: record.id, index }, question));
            }
            app.host.give_way().await;
        }
        after_mistake = is_mistake;
    }
    Ok(unsolved)
}
