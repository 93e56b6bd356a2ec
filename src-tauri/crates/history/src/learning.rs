//! What the player has done in Learn. It is a log, so that two devices' can be merged. Of each kind
//! and stage it keeps the latest entries and the best one.

use minesweeper_engine::Rung;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::columns::{Columns, name_of, possible_date};
use crate::{History, Result};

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

#[allow(clippy::missing_errors_doc, reason = "each fails if the database does")]
impl History {
    /// The whole log of Learn, in order of time.
    pub fn learning_log(&self) -> Result<Vec<Done>> {
        let mut statement = self.db.prepare_cached("SELECT * FROM learning ORDER BY at, rowid")?;
        let rows = statement.query_map([], |row| Ok(read(row)))?;
        Ok(rows.filter_map(|row| row.transpose()).collect::<rusqlite::Result<_>>()?)
    }

    /// Adds an entry to it, a moment later if one like it has that very time.
    pub fn log_done(&mut self, mut done: Done) -> Result<()> {
        let transaction = self.db.transaction()?;
        done.at = possible_date(done.at);
        while !insert(&transaction, done)? {
            done.at += 1;
        }
        prune(&transaction)?;
        Ok(transaction.commit()?)
    }
}

/// Adds those of `entries` that are not there yet.
pub(crate) fn merge(db: &Connection, entries: &[Done]) -> Result<()> {
    entries
        .iter()
        .try_for_each(|&done| insert(db, Done { at: possible_date(done.at), ..done }).map(drop))?;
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

fn insert(db: &Connection, Done { kind, stage, at, score, ms }: Done) -> Result<bool> {
    let values = params![name_of(kind), name_of(stage).unwrap_or_default(), at, score, ms];
    Ok(db
        .prepare_cached("INSERT OR IGNORE INTO learning VALUES (?, ?, ?, ?, ?)")?
        .execute(values)?
        > 0)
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
