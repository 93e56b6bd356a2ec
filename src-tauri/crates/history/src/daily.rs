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
        let stored = self.summaries("day NOTNULL ORDER BY day, summaries.started_at", [])?;
        let running = self.running_record().filter(|record| record.origin == Origin::Daily);
        let games = stored
            .into_iter()
            .chain(self.pending()?.added)
            .chain(running.as_ref().map(Summary::of));
        let mut days = BTreeMap::<Day, Summary>::new();
        for game in games.filter(|game| game.origin == Origin::Daily) {
            let Some(note) = game.daily else { continue };
            // Of two devices' attempts, one that was finished goes before one that was left.
            let is_left = |game: &Summary| game.metrics.outcome == Outcome::Abandoned;
            let goes_before =
                |first: &Summary| first.id == game.id || is_left(first) && !is_left(&game);
            if days.get(&note.date).is_none_or(goes_before) {
                days.insert(note.date, game);
            }
        }
        Ok(days)
    }

    /// That of one day, to go on with or to look at.
    ///
    /// # Errors
    /// If it is damaged, or the database cannot be read.
    pub fn first_attempt(&self, date: Day) -> Result<Option<Record>> {
        let Some(Summary { id, .. }) = self.first_attempts()?.remove(&date) else {
            return Ok(None);
        };
        let running = self.running_record().filter(|record| record.id == id);
        running.map_or_else(|| self.record(id), Ok).map(Some)
    }
}
