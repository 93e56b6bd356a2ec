//! The results of the daily puzzles. A day's result is its first attempt, which is an ordinary
//! game, so a calendar has nothing of its own that a change of the clock could spoil.

use std::collections::BTreeMap;

use minesweeper_engine::{Day, Origin, Outcome, Record};

use crate::{History, Result, Summary};

impl History {
    /// The first attempt of each day that has one, which may be the running game.
    ///
    /// # Errors
    /// If the database cannot be read.
    pub fn first_attempts(&self) -> Result<BTreeMap<Day, Summary>> {
        let stored =
            self.pending()?.merge(self.summaries("day NOTNULL", [])?, Summary::is_first_attempt);
        // Once it is over, the running game is among those.
        let running = self.game_under_way().filter(|record| record.origin == Origin::Daily);
        let mut games: Vec<_> =
            running.as_ref().map(Summary::of).into_iter().chain(stored).collect();
        // Of two devices' attempts, one that was finished goes before one that was left.
        games.sort_by_key(|game| {
            (game.metrics.outcome == Outcome::Abandoned, game.started_at, game.id)
        });
        let mut days = BTreeMap::new();
        for (note, game) in games.into_iter().filter_map(|game| Some((game.daily?, game))) {
            days.entry(note.date).or_insert(game);
        }
        Ok(days)
    }

    /// That of one day, to go on with or to look at.
    ///
    /// # Errors
    /// If it is damaged, or the database cannot be read.
    pub fn first_attempt(&self, date: Day) -> Result<Option<Record>> {
        let Some(first) = self.first_attempts()?.remove(&date) else { return Ok(None) };
        let is_it =
            |game: &Record| game.id == first.id && first.metrics.outcome == Outcome::Abandoned;
        self.game_under_way().filter(is_it).map_or_else(|| self.record(first.id), Ok).map(Some)
    }
}
