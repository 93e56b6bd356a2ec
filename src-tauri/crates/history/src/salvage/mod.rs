//! Copies every game whose own pages are intact out of a damaged database.

mod pages;
mod survey;

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;
use std::time::Duration;

use minesweeper_engine::{Game, Metrics, Record};
use rusqlite::types::{Value, ValueRef};

use crate::derived::{self, Changes};
use crate::{History, Result, columns, games, mistakes, players};
use pages::Pages;
use survey::{Place, RowKind, Survey};

/// The one row of `running` lies on that table's root page, which is among the first few.
const FIRST_PAGES: u32 = 16;

impl History {
    /// Copies in whatever games can still be read from a damaged database, and says how many.
    ///
    /// # Errors
    /// If `damaged` cannot be opened at all, or this database cannot be written.
    pub fn salvage(&mut self, damaged: &Path) -> Result<usize> {
        let mut salvage = Salvage::new(File::open(damaged)?)?;
        while salvage.step(self, 0..1000)? {}
        while players::follow_claims(self, 0..1000)? > 0 {}
        Ok(salvage.added)
    }
}

/// A salvage that is under way. Beginning it again after an interruption does no harm.
pub struct Salvage<R> {
    pages: Pages<R>,
    survey: Option<Survey>,
    surveyed_pages: u32,
    /// The key of the last game that has been dealt with.
    last_key: i64,
    tried: usize,
    /// Games that came through unchanged, and of those the ones that were not stored yet.
    recovered: usize,
    added: usize,
}

#[allow(clippy::missing_errors_doc, reason = "each fails as `History::salvage` does")]
impl<R: Read + Seek> Salvage<R> {
    /// Reads nothing yet.
    pub fn new(damaged: R) -> Result<Self> {
        Ok(Self {
            pages: Pages::new(damaged)?,
            survey: None,
            surveyed_pages: 0,
            last_key: i64::MIN,
            tried: 0,
            recovered: 0,
            added: 0,
        })
    }

    /// The game that was running, paused, if it can be read. This is quick on a file of any size.
    pub fn running(&mut self) -> Option<Game> {
        let mut cells = (1..=FIRST_PAGES).flat_map(|number| self.pages.cells(number)).flatten();
        let cell = cells.find(|cell| RowKind::of(cell) == Some(RowKind::Running))?;
        columns::running(&columns_after_key(&self.pages.values(&cell)?))
    }

    /// Surveys a page or copies a game for each of `turns`. Returns whether there is more to do.
    pub fn step(&mut self, history: &mut History, turns: impl Iterator) -> Result<bool> {
        let mut survey = self.survey.take().unwrap_or_else(|| Survey::new(&mut self.pages));
        let more = if self.surveyed_pages < self.pages.count() {
            for (_, number) in turns.zip(self.surveyed_pages + 1..=self.pages.count()) {
                survey.add_page(&mut self.pages, number);
                self.surveyed_pages = number;
            }
            Ok(true)
        } else if self.tried < survey.games.len() {
            self.copy_games(history, &survey, turns).map(|()| true)
        } else {
            self.finish(history, &survey).map(|()| false)
        };
        self.survey = Some(survey);
        more
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let games = self.survey.as_ref().map_or(0, |survey| survey.games.len());
        let surveyed = f64::from(self.surveyed_pages) / f64::from(self.pages.count().max(1));
        0.1 * surveyed + 0.9 * self.tried as f64 / games.max(1) as f64
    }

    /// How many games were recovered, and how many others are known to have been there.
    pub fn counts(&self) -> (usize, usize) {
        let known = self.survey.as_ref().map_or(0, |survey| survey.known.len());
        (self.recovered, known - self.recovered)
    }

    fn copy_games(
        &mut self,
        history: &mut History,
        survey: &Survey,
        turns: impl Iterator,
    ) -> Result<()> {
        let transaction = history.db.transaction()?;
        let (mut changes, mut last_key) = (Changes::default(), self.last_key);
        let (mut tried, mut recovered, mut added) = (0, 0, 0);
        let waiting = survey.games.range(self.last_key..).skip(usize::from(self.tried > 0));
        for (_, (&key, places)) in turns.zip(waiting) {
            (last_key, tried) = (key, tried + 1);
            let found = places.iter().find_map(|&place| self.read_game(survey, key, place));
            let Some(record) = found else { continue };
            recovered += 1;
            added += usize::from(games::merge(&transaction, &record, &mut changes)?);
            for &index in survey.solved_mistakes.get(&key).into_iter().flatten() {
                mistakes::mark_solved(&transaction, record.id, index)?;
            }
        }
        changes.postpone(&transaction)?;
        transaction.commit()?;
        // Only now, so that a step that failed can be taken again.
        self.last_key = last_key;
        self.tried += tried;
        self.recovered += recovered;
        self.added += added;
        Ok(())
    }

    /// `None` unless the game replays, and ends as its summary says if that has survived.
    fn read_game(&mut self, survey: &Survey, key: i64, place: Place) -> Option<Record> {
        let mut record =
            Record::try_from(columns::draft(&columns_after_key(&self.values(place)?))?).ok()?;
        if let Some(endings) = survey.endings.get(&key) {
            let metrics = Metrics::of(&record);
            endings.contains(&(metrics.outcome, metrics.clicks())).then_some(())?;
        }
        let track = survey.tracks.get(&key).and_then(|&place| self.values(place));
        if let Some([_, Value::Blob(points)]) = track.as_deref() {
            record.notes_mut().track = columns::decode_track(points).unwrap_or_default();
        }
        Some(record)
    }

    fn values(&mut self, (page, place): Place) -> Option<Vec<Value>> {
        let cell = self.pages.cells(page).into_iter().nth(place)??;
        self.pages.values(&cell)
    }

    /// The game that was running runs on, or goes to the history if another has taken its place.
    fn finish(&mut self, history: &mut History, survey: &Survey) -> Result<()> {
        let transaction = history.db.transaction()?;
        survey.profile.merge_into(&transaction)?;
        transaction.commit()?;
        if let Some(game) = self.running() {
            if matches!(history.running(), Ok(None)) {
                history.save(&[], Some(&game.draft(Duration::ZERO)))?;
            } else if !game.status().is_over() {
                history.add(game.record(Duration::ZERO).as_slice())?;
            }
        }
        derived::postponed(&history.db)?.finish(&history.db)
    }
}

fn columns_after_key(values: &[Value]) -> Vec<ValueRef<'_>> {
    values.iter().skip(1).map(ValueRef::from).collect()
}
