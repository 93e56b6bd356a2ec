//! Copies every game whose own pages are intact out of a damaged database.

mod pages;
mod survey;
mod tables;

use std::io::{Read, Seek};
use std::time::Duration;

use minesweeper_engine::{Game, Metrics, Record};

use crate::columns::{self, Columns};
use crate::derived::{self, Changes};
use crate::{History, Result, merge};
use pages::Pages;
use survey::{Place, Survey};
use tables::{FoundRow, RowKind, Tables};

/// The one row of `running` lies on that table's root page, which is among the first few.
const FIRST_PAGES: u32 = 16;

/// A salvage that is under way. Beginning it again after an interruption does no harm. After it,
/// the history may have to [catch up](History::catch_up) with the names that it found.
pub struct Salvage<R> {
    pages: Pages<R>,
    tables: Tables,
    survey: Option<Survey>,
    surveyed_pages: u32,
    /// The key of the last game that has been dealt with.
    last_key: i64,
    tried: usize,
    /// Games that came through unchanged.
    recovered: usize,
}

#[allow(
    clippy::missing_errors_doc,
    reason = "each fails if the file cannot be read at all, or the new database cannot be written"
)]
impl<R: Read + Seek> Salvage<R> {
    /// Reads nothing yet.
    pub fn new(damaged: R) -> Result<Self> {
        Ok(Self {
            pages: Pages::new(damaged)?,
            tables: Tables::new()?,
            survey: None,
            surveyed_pages: 0,
            last_key: i64::MIN,
            tried: 0,
            recovered: 0,
        })
    }

    /// The game that was running, paused, if it can be read. This is quick on a file of any size.
    pub fn running(&mut self) -> Option<Game> {
        let mut cells = (1..=FIRST_PAGES).flat_map(|number| self.pages.cells(number)).flatten();
        let cell = cells.find(|cell| self.tables.kind_of(cell) == Some(RowKind::Running))?;
        columns::running(&self.tables.row(RowKind::Running, self.pages.values(&cell)?))
    }

    /// Surveys a page or copies a game for each of `turns`. Returns whether there is more to do.
    pub fn step(&mut self, history: &mut History, turns: impl Iterator) -> Result<bool> {
        let mut survey = self.survey.take().unwrap_or_else(|| Survey::new(&mut self.pages));
        let more = if self.surveyed_pages < self.pages.count() {
            for (_, number) in turns.zip(self.surveyed_pages + 1..=self.pages.count()) {
                survey.add_page(&mut self.pages, &self.tables, number);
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

    /// Whether progress in Learn is lost, or may be.
    pub fn lacks_learning(&self) -> bool {
        self.survey.as_ref().is_some_and(Survey::lacks_learning)
    }

    fn copy_games(
        &mut self,
        history: &mut History,
        survey: &Survey,
        turns: impl Iterator,
    ) -> Result<()> {
        let transaction = history.db.transaction()?;
        let (mut changes, mut last_key) = (Changes::default(), self.last_key);
        let (mut tried, mut recovered) = (0, 0);
        let waiting = survey.games.range(self.last_key..).skip(usize::from(self.tried > 0));
        for (_, (&key, places)) in turns.zip(waiting) {
            (last_key, tried) = (key, tried + 1);
            let found = places.iter().find_map(|&place| self.read_game(survey, key, place));
            let Some(record) = found else { continue };
            recovered += 1;
            let solved = survey.solved_mistakes.get(&key).map_or(&[][..], Vec::as_slice);
            merge::add(&transaction, &record, solved, &mut changes)?;
        }
        changes.postpone(&transaction)?;
        transaction.commit()?;
        // Only now, so that a step that failed can be taken again.
        self.last_key = last_key;
        self.tried += tried;
        self.recovered += recovered;
        Ok(())
    }

    /// `None` unless the game replays, and ends as its summary says if that has survived.
    fn read_game(&mut self, survey: &Survey, key: i64, place: Place) -> Option<Record> {
        let mut record =
            Record::try_from(columns::draft(&self.row(RowKind::Game, place)?)?).ok()?;
        if let Some(endings) = survey.endings.get(&key) {
            let metrics = Metrics::of(&record);
            endings.contains(&(metrics.outcome, metrics.clicks())).then_some(())?;
        }
        let track = survey.tracks.get(&key).and_then(|&place| self.row(RowKind::Track, place));
        if let Some(points) = track.as_ref().and_then(|track| track.blob("points")) {
            record.notes_mut().track = columns::decode_track(points).unwrap_or_default();
        }
        Some(record)
    }

    fn row(&mut self, kind: RowKind, (page, place): Place) -> Option<FoundRow<'_>> {
        let cell = self.pages.cells(page).into_iter().nth(place)??;
        Some(self.tables.row(kind, self.pages.values(&cell)?))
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
        derived::postponed(&history.db)?.finish(&history.db)?;
        history.find_backlog()
    }
}
