//! Merges an export into the history, in one transaction or in many short ones.

use std::io::{Read, Seek};

use minesweeper_engine::{GameId, Record};
use minesweeper_solver::Watch;
use serde_json::{Map, Value};

use crate::archive::Profile;
use crate::derived::{self, Changes};
use crate::export_reader::{ExportReader, ExportedGame};
use crate::games::{self, Stored};
use crate::{History, HistoryError, Result, mistakes, players};

/// What an import did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Games that were new.
    pub added: usize,
    /// Games that were there already.
    pub known: usize,
    /// The settings in the file, for the caller to take or leave.
    pub settings: Map<String, Value>,
}

impl History {
    /// Merges an export into the history: all of it, or on any fault nothing.
    ///
    /// # Errors
    /// If `file` is no complete export of sound games, the database cannot be written, or `watch`
    /// is cancelled.
    pub fn import(&mut self, file: impl Read + Seek, watch: &Watch) -> Result<Imported> {
        let mut reader = ExportReader::new(file)?;
        let transaction = self.db.transaction()?;
        let (mut changes, mut added, mut games) = (Changes::default(), 0, 0);
        while let Some(ExportedGame { record, solved_mistakes }) = reader.next_game()? {
            let (done, total) = reader.progress();
            watch.report(done, total);
            if watch.is_cancelled() {
                return Err(HistoryError::Cancelled);
            }
            added += usize::from(games::merge(&transaction, &record, &mut changes)?);
            for index in solved_mistakes {
                mistakes::mark_solved(&transaction, record.id, index)?;
            }
            games += 1;
        }
        reader.profile().merge_into(&transaction)?;
        changes.finish(&transaction)?;
        transaction.commit()?;
        while players::follow_claims(self, 0..1000)? > 0 {}
        Ok(Imported { added, known: games - added, settings: reader.settings().clone() })
    }
}

/// An import in short transactions, between which the running game can be stored.
///
/// Until [`Import::finish`] it only adds new games, so taking those out again undoes it.
#[derive(Default)]
pub struct Import {
    added: Vec<GameId>,
    known: usize,
    /// Games that are stored already, but were played further on the other device.
    replacements: Vec<Record>,
    /// The solved mistakes of games that are stored already.
    solved: Vec<(GameId, u32)>,
}

#[allow(clippy::missing_errors_doc, reason = "each fails as `History::import` does")]
impl Import {
    /// Stores some games in one transaction.
    pub fn add(
        &mut self,
        history: &mut History,
        batch: impl Iterator<Item = Result<ExportedGame>>,
    ) -> Result<()> {
        let transaction = history.db.transaction()?;
        let (mut changes, mut added) = (Changes::default(), Vec::new());
        for game in batch {
            let ExportedGame { record, solved_mistakes } = game?;
            let id = record.id;
            match games::stored(&transaction, &record)? {
                Stored::No => {
                    games::insert(&transaction, &record, &mut changes)?;
                    for index in solved_mistakes {
                        mistakes::mark_solved(&transaction, id, index)?;
                    }
                    added.push(id);
                    continue;
                }
                Stored::InPart => self.replacements.push(record),
                Stored::InFull => self.known += 1,
            }
            self.solved.extend(solved_mistakes.into_iter().map(|index| (id, index)));
        }
        changes.postpone(&transaction)?;
        transaction.commit()?;
        self.added.append(&mut added);
        Ok(())
    }

    /// Makes the changes that cannot be undone. Returns how many games were new, and how many
    /// were there already. The caller must then [follow the claims](players::follow_claims).
    pub fn finish(&self, history: &mut History, profile: &Profile) -> Result<(usize, usize)> {
        let transaction = history.db.transaction()?;
        profile.merge_into(&transaction)?;
        let (mut changes, mut replaced) = (derived::postponed(&transaction)?, 0);
        for record in &self.replacements {
            replaced += usize::from(games::merge(&transaction, record, &mut changes)?);
        }
        for &(id, index) in &self.solved {
            mistakes::mark_solved(&transaction, id, index)?;
        }
        changes.finish(&transaction)?;
        transaction.commit()?;
        Ok((self.added.len() + replaced, self.known + self.replacements.len() - replaced))
    }

    /// Takes up to `count` of the added games out again, and returns whether any are left.
    pub fn undo(&mut self, history: &mut History, count: usize) -> Result<bool> {
        let left = self.added.len().saturating_sub(count);
        let transaction = history.db.transaction()?;
        let mut changes = derived::postponed(&transaction)?;
        for &id in &self.added[left..] {
            games::remove(&transaction, id, &mut changes)?;
        }
        if left > 0 {
            changes.postpone(&transaction)?
        } else {
            changes.finish(&transaction)?
        }
        transaction.commit()?;
        self.added.truncate(left);
        Ok(left > 0)
    }
}
