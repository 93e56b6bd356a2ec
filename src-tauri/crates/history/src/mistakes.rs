//! Which of the player's mistakes and stalls are still to be practised.
//!
//! `summaries.mistakes_state` is 0 for a game with nothing to practise, and 1 for one that is still to
//! be examined. Otherwise it is one more than the number of its positions that wait.

use minesweeper_engine::{GameId, Origin, Record};
use rusqlite::{Connection, OptionalExtension, params};

use crate::columns::key_of;
use crate::derived::fingerprint;
use crate::{History, Result, games};

/// How many of the latest games on a board are searched for the one that another went on from.
const MOST_EARLIER_GAMES: usize = 20;

impl History {
    /// Notes that the position before a move, counted from 0, has been solved.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn set_solved(&mut self, id: GameId, index: u32) -> Result<()> {
        mark_solved(&self.db, id, index)
    }

    /// How many positions wait in the games that have been examined.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn waiting_positions(&self) -> Result<u32> {
        let sql = "SELECT coalesce(sum(mistakes_state - 1), 0) FROM summaries WHERE mistakes_state";
        Ok(self.db.prepare_cached(sql)?.query_row([], |row| row.get(0))?)
    }

    /// The moves of a stored game before which the position has been solved.
    pub(crate) fn solved(&self, key: i64, id: GameId) -> Result<Vec<u32>> {
        let unsaved = self.unsaved.learnt.solved.iter().filter(|(its, _)| *its == id);
        Ok(solved(&self.db, key)?.into_iter().chain(unsaved.map(|&(_, index)| index)).collect())
    }

    /// How many of the first positions of `record` belong to an earlier game that it has played on from.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn inherited_positions(&self, record: &Record) -> Result<usize> {
        if record.origin != Origin::Known {
            return Ok(0);
        }
        let sql = format!(
        "SELECT game FROM summaries WHERE board = ?1 AND game < (SELECT key FROM games WHERE id = ?2)
        ORDER BY game DESC LIMIT {MOST_EARLIER_GAMES}"
    );
        let mut statement = self.db.prepare_cached(&sql)?;
        let keys = statement.query_map(params![fingerprint(record), key_of(record.id)], |row| {
            row.get::<_, i64>(0)
        })?;
        let mut most = 0;
        for key in keys {
            let Some((_, Some(earlier))) = games::next_after(&self.db, key? - 1)? else { continue };
            let shared =
                earlier.events.iter().zip(&record.events).take_while(|(a, b)| a == b).count();
            // After an undo, the position before the fatal move is that game's too. One shared click
            // proves no undo, since any game on this board may begin with it.
            let is_undone = shared > 1 && shared + 1 == earlier.events.len();
            // Playing on leaves out the move that ended a game.
            let is_repeated = earlier.events == record.events;
            if earlier.layout() == record.layout() && !is_repeated {
                most = most.max(shared + usize::from(is_undone));
            }
        }
        Ok(most)
    }
}

const REMAINING: &str = "FROM summaries WHERE mistakes_state AND (started_at, game) < (?1, ?2) AND mistakes_state <= ?3";

/// A game that may hold a position to practise.
#[derive(Debug)]
#[non_exhaustive]
pub struct GameToPractise {
    /// The game.
    pub record: Record,
    /// The moves before which the position has been solved.
    pub solved: Vec<u32>,
    /// Whether its stalls count, which they do not in a practice game or with help.
    pub has_stalls: bool,
}

/// Goes through the games that may hold a position to practise, the latest first. They may be
/// marked meanwhile.
pub struct GamesToPractise {
    /// The date and the key of the last game returned.
    before: (i64, i64),
    /// The highest value of `mistakes_state` to include.
    most: u32,
}

#[allow(clippy::missing_errors_doc, reason = "each fails if the database does")]
impl GamesToPractise {
    /// Every such game.
    pub fn all() -> Self {
        Self { before: (i64::MAX, i64::MAX), most: u32::MAX }
    }

    /// Those that have not been examined yet.
    pub fn unexamined() -> Self {
        Self { most: 1, ..Self::all() }
    }

    /// How many are still to come.
    pub fn count(&self, history: &History) -> Result<u32> {
        let mut statement = history.db.prepare_cached(&format!("SELECT count(*) {REMAINING}"))?;
        Ok(statement
            .query_row(params![self.before.0, self.before.1, self.most], |row| row.get(0))?)
    }

    /// The next game that can be read.
    pub fn next_game(&mut self, history: &History) -> Result<Option<GameToPractise>> {
        let sql = format!(
            "SELECT started_at, game, tracked {REMAINING} ORDER BY started_at DESC, game DESC LIMIT 1"
        );
        loop {
            let values = params![self.before.0, self.before.1, self.most];
            let mut statement = history.db.prepare_cached(&sql)?;
            let found = statement.query_row(values, |row| row.try_into());
            let Some((date, key, has_stalls)) = found.optional()? else { return Ok(None) };
            self.before = (date, key);
            if let Some((_, Some(record))) = games::next_after(&history.db, key - 1)? {
                let solved = history.solved(key, record.id)?;
                return Ok(Some(GameToPractise { record, solved, has_stalls }));
            }
        }
    }

    /// Notes for each game how many of its positions are still to be solved.
    pub fn mark(history: &mut History, games: &[(GameId, u32)]) -> Result<()> {
        let transaction = history.db.transaction()?;
        // A game that stopped being the player's own while it was examined stays at 0.
        let sql = "UPDATE summaries SET mistakes_state = ?2
            WHERE game = (SELECT key FROM games WHERE id = ?1) AND mistakes_state NOT IN (0, ?2)";
        for &(id, waiting) in games {
            let state = if waiting == 0 { 0 } else { waiting + 1 };
            transaction.prepare_cached(sql)?.execute(params![key_of(id), state])?;
        }
        Ok(transaction.commit()?)
    }
}

pub(crate) fn mark_solved(db: &Connection, id: GameId, index: u32) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO solved_mistakes SELECT key, ?2 FROM games WHERE id = ?1";
    if db.prepare_cached(sql)?.execute(params![key_of(id), index])? > 0 {
        // Its positions must be counted again.
        let sql = "UPDATE summaries SET mistakes_state = min(mistakes_state, 1)
            WHERE game = (SELECT key FROM games WHERE id = ?)";
        db.prepare_cached(sql)?.execute([key_of(id)])?;
    }
    Ok(())
}

pub(crate) fn solved(db: &Connection, key: i64) -> Result<Vec<u32>> {
    let mut statement = db.prepare_cached("SELECT move FROM solved_mistakes WHERE game = ?")?;
    Ok(statement.query_map([key], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}
