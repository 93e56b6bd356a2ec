//! Finds the player's own mistakes that are still to be solved, the latest games first.

use minesweeper_engine::{GameId, Question, Record, Replay, Verdict, review};
use minesweeper_solver::{Watch, analyse};
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::storage::Storage;

/// The position before one move of one game.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Mistake {
    pub(crate) id: GameId,
    pub(crate) index: u32,
}

/// Games that turn out to hold nothing are noted in batches of this many.
const BATCH: usize = 200;

pub(crate) fn unsolved(
    storage: &Storage,
    mut skip: usize,
    watch: &Watch,
) -> Result<Option<(Mistake, Question)>> {
    let (mut with_mistakes, mut clean) = (0, Vec::new());
    let found = loop {
        let passed = with_mistakes + clean.len() as u32;
        let Some((record, solved)) = storage.with(|history| history.to_practise(passed))? else {
            break None;
        };
        let mut open = open_mistakes(&record, &solved, watch)?;
        if open.is_empty() {
            clean.push(record.id);
        } else if let Some(further) = skip.checked_sub(open.len()) {
            (skip, with_mistakes) = (further, with_mistakes + 1);
        } else {
            break Some(open.swap_remove(skip));
        }
        if clean.len() == BATCH {
            storage.with(|history| history.set_practised(&clean))?;
            clean.clear();
        }
    };
    storage.with(|history| history.set_practised(&clean))?;
    Ok(found)
}

/// Only a position with a safe cell has a right answer. A run of guesses counts as one mistake.
fn open_mistakes(
    record: &Record,
    solved: &[u32],
    watch: &Watch,
) -> Result<Vec<(Mistake, Question)>> {
    let (mut open, mut after_mistake) = (Vec::new(), false);
    for (index, judged) in (0..).zip(review(record, watch)?) {
        let Some(verdict) = judged.verdict else { continue };
        let is_mistake = matches!(verdict, Verdict::Needless | Verdict::Blunder);
        if !std::mem::replace(&mut after_mistake, is_mistake)
            && is_mistake
            && !solved.contains(&index)
        {
            let question = Replay::at(record, index as usize).question();
            if analyse(&question.clues, watch)?.safe_cells().next().is_some() {
                open.push((Mistake { id: record.id, index }, question));
            }
        }
    }
    Ok(open)
}
