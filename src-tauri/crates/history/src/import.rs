//! Merges an export into the history: all of it, or on any fault nothing.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;

use minesweeper_engine::{GameId, Record};
use minesweeper_solver::Watch;
use serde_json::{Map, Value};

use crate::backlog::Backlog;
use crate::derived::{self, Changes};
use crate::export_reader::{ExportReader, ExportedGame};
use crate::games::{self, Stored};
use crate::{History, HistoryError, Result, mistakes};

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

/// An import that is under way. [`Export`](crate::Export) has an example.
///
/// It reads its file twice: first to check every game, so that a bad file changes nothing, and then
/// to store them. Up to its last step it only adds new games, so taking those out again undoes it.
pub struct Import<R> {
    file: Shared<R>,
    reader: ExportReader<Shared<R>>,
    phase: Phase,
    added: Vec<GameId>,
    known: usize,
    /// Games that are stored already, but were played further on the other device.
    replacements: Vec<Record>,
    /// The solved mistakes of games that are stored already.
    solved: Vec<(GameId, u32)>,
}

enum Phase {
    Checking,
    Storing,
    Undoing(HistoryError),
    Stored,
}

impl<R: Read + Seek> Import<R> {
    /// Reads only the first line.
    ///
    /// # Errors
    /// If `file` does not begin as an export does, or is too large.
    pub fn new(file: R) -> Result<Self> {
        Self::of(&Shared(Rc::new(RefCell::new(file))), Phase::Checking)
    }

    fn of(Shared(file): &Shared<R>, phase: Phase) -> Result<Self> {
        let (file, reader) = (Shared(file.clone()), ExportReader::new(Shared(file.clone()))?);
        let (added, known, replacements, solved) = Default::default();
        Ok(Self { file, reader, phase, added, known, replacements, solved })
    }

    /// The settings in the file, for the caller to take or leave.
    pub fn settings(&self) -> &Map<String, Value> {
        self.reader.settings()
    }

    /// A [step](Import::step) of the first reading, which needs no history. Returns whether there is
    /// more to check.
    ///
    /// # Errors
    /// If the file is no whole export of sound games, or `watch` is cancelled.
    pub fn check(&mut self, turns: impl Iterator, watch: &Watch) -> Result<bool> {
        for _ in turns {
            self.report(watch)?;
            if !matches!(self.phase, Phase::Checking) {
                return Ok(false);
            } else if self.reader.next_game()?.is_none() {
                self.store_anew()?;
            }
        }
        Ok(matches!(self.phase, Phase::Checking))
    }

    /// Deals with a game for each of `turns`. Returns whether there is more to do.
    ///
    /// # Errors
    /// As [`Import::check`], or if the database cannot be written. The error comes only once the
    /// games that were added are out again, unless the database is damaged.
    pub fn step(
        &mut self,
        history: &mut History,
        turns: impl Iterator,
        watch: &Watch,
    ) -> Result<bool> {
        match &self.phase {
            Phase::Checking => _ = self.check(turns, watch)?,
            Phase::Storing => match self.report(watch).and_then(|()| self.store(history, turns)) {
                Err(HistoryError::DatabaseDamaged) => return Err(HistoryError::DatabaseDamaged),
                Err(error) => self.phase = Phase::Undoing(error),
                Ok(()) => {}
            },
            Phase::Undoing(error) => {
                let error = error.clone();
                // If the disk fails here too, whole games stay behind, and the first error is the one to tell.
                if self.undo(history, turns).is_err() || self.added.is_empty() {
                    return Err(error);
                }
            }
            // The file may have brought names of the player's.
            Phase::Stored => return Ok(history.catch_up(turns)?.is_some()),
        }
        Ok(true)
    }

    /// Forgets what it has stored, for a new database that has taken a damaged one's place.
    ///
    /// # Errors
    /// If the file can no longer be read.
    pub fn start_over(&mut self) -> Result<()> {
        if matches!(self.phase, Phase::Checking) { Ok(()) } else { self.store_anew() }
    }

    /// What its steps have done.
    pub fn finish(self) -> Imported {
        let added = self.added.len();
        Imported { added, known: self.known, settings: self.settings().clone() }
    }

    fn store_anew(&mut self) -> Result<()> {
        Self::of(&self.file, Phase::Storing).map(|import| *self = import)
    }

    /// Reports progress, and fails if the import has been cancelled.
    fn report(&self, watch: &Watch) -> Result<()> {
        let (read, length) = self.reader.progress();
        // Storing is the slower reading, so it gets most of the bar.
        let done = if let Phase::Checking = self.phase { read } else { length + 3 * read };
        watch.report(done, 4 * length);
        if watch.is_cancelled() { Err(HistoryError::Cancelled) } else { Ok(()) }
    }

    fn store(&mut self, history: &mut History, turns: impl Iterator) -> Result<()> {
        if self.reader.is_at_end() {
            return self.complete(history);
        }
        let transaction = history.db.transaction()?;
        let (mut changes, mut added) = (Changes::default(), Vec::new());
        for game in turns.map_while(|_| self.reader.next_game().transpose()) {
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

    /// Makes the changes that cannot be undone.
    fn complete(&mut self, history: &mut History) -> Result<()> {
        let transaction = history.db.transaction()?;
        self.reader.profile.merge_into(&transaction)?;
        let (mut changes, mut replaced) = (derived::postponed(&transaction)?, Vec::new());
        for record in &self.replacements {
            replaced.extend(games::merge(&transaction, record, &mut changes)?.then_some(record.id));
        }
        for &(id, index) in &self.solved {
            mistakes::mark_solved(&transaction, id, index)?;
        }
        changes.finish(&transaction)?;
        let backlog = Backlog::of(&transaction)?;
        transaction.commit()?;
        (history.backlog, self.phase) = (backlog, Phase::Stored);
        self.known += self.replacements.len() - replaced.len();
        self.added.append(&mut replaced);
        Ok(())
    }

    /// Takes an added game out again for each of `turns`.
    fn undo(&mut self, history: &mut History, turns: impl Iterator) -> Result<()> {
        let transaction = history.db.transaction()?;
        let (mut changes, mut left) = (derived::postponed(&transaction)?, self.added.len());
        for (_, &id) in turns.zip(self.added.iter().rev()) {
            games::remove(&transaction, id, &mut changes)?;
            left -= 1;
        }
        if left > 0 {
            changes.postpone(&transaction)?
        } else {
            changes.finish(&transaction)?
        }
        transaction.commit()?;
        self.added.truncate(left);
        Ok(())
    }
}

/// A reader never gives its file back, so each of the two readings gets a handle to it.
struct Shared<R>(Rc<RefCell<R>>);

impl<R: Read> Read for Shared<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read(bytes)
    }
}

impl<R: Seek> Seek for Shared<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.borrow_mut().seek(to)
    }
}
