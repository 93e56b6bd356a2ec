//! What the player has done in Learn. It is a log, so that two devices' can be merged. Of each kind
//! and stage it keeps the latest entries and the best one.

use minesweeper_engine::{GameId, Rung};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::columns::{Columns, name_of, possible_date};
use crate::{History, Result, mistakes};

/// With this many, the whole log fits in the first line of an export.
const KEPT: usize = 40;

/// Something that the player has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Exercise {
    /// The first lesson.
    Lesson,
    /// One drill. Its score is 1 if the first answer was right.
    Drill,
    /// A set of drills. Its score is how many were right.
    Set,
    /// A stage's whole board.
    Board,
    /// A timed run, with its score.
    Run,
}

/// One entry of the log. This is a stored format: it may only grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Done {
    /// What was done.
    pub kind: Exercise,
    /// The lesson and a run have none.
    pub stage: Option<Rung>,
    /// When, in Unix milliseconds.
    pub at: i64,
    /// What it scored, as its kind says.
    pub score: u32,
    /// How long it took.
    pub ms: u32,
}

/// Progress in Learn that is still to be stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learnt {
    /// New entries of the log. No two of one kind and stage may have the same time.
    pub done: Vec<Done>,
    /// Positions that have been solved: a game, and the move that came next, counted from 0.
    pub solved: Vec<(GameId, u32)>,
}

#[allow(clippy::missing_errors_doc, reason = "each fails if the database does")]
impl History {
    /// The whole log of Learn, in order of time.
    pub fn learning_log(&self) -> Result<Vec<Done>> {
        let mut statement = self.db.prepare_cached("SELECT * FROM learning ORDER BY at, rowid")?;
        let rows = statement.query_map([], |row| Ok(read(row)))?;
        let stored = rows.filter_map(|row| row.transpose());
        Ok(stored
            .chain(self.unsaved.learnt.done.iter().copied().map(Ok))
            .collect::<rusqlite::Result<_>>()?)
    }

    /// Stores all of it or nothing. Doing so twice does no harm.
    pub fn save_learnt(&mut self, learnt: &Learnt) -> Result<()> {
        let transaction = self.db.transaction()?;
        merge(&transaction, &learnt.done)?;
        for &(id, index) in &learnt.solved {
            mistakes::mark_solved(&transaction, id, index)?;
        }
        Ok(transaction.commit()?)
    }
}

/// Adds those of `entries` that are not there yet.
pub(crate) fn merge(db: &Connection, entries: &[Done]) -> Result<()> {
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO learning VALUES (?, ?, ?, ?, ?)")?;
    for &Done { kind, stage, at, score, ms } in entries {
        let stage = name_of(stage).unwrap_or_default();
        insert.execute(params![name_of(kind), stage, possible_date(at), score, ms])?;
    }
    prune(db)
}

/// `None` if the row is damaged.
pub(crate) fn read(row: &impl Columns) -> Option<Done> {
    Some(Done {
        kind: row.variant("kind")?,
        stage: row.variant("stage"),
        at: possible_date(row.number("at")?),
        score: row.count("score")?,
        ms: row.count("ms")?,
    })
}

fn prune(db: &Connection) -> Result<()> {
    let sql = format!(
        "DELETE FROM learning WHERE rowid IN (
            SELECT entry FROM (
                SELECT rowid AS entry,
                    row_number() OVER (PARTITION BY kind, stage ORDER BY at DESC) AS recency,
                    row_number() OVER (PARTITION BY kind, stage ORDER BY score DESC, at DESC) AS place
                FROM learning
            ) WHERE recency > {KEPT} AND place > 1
        )"
    );
    db.prepare_cached(&sql)?.execute([])?;
    Ok(())
}
