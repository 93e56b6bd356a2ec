//! Finds what a damaged database still holds, page by page.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::{Read, Seek};

use minesweeper_engine::Outcome;

use super::pages::{Cell, Pages};
use super::tables::{RowKind, Tables};
use crate::archive::Profile;
use crate::columns::Columns;
use crate::learning;
use crate::names::NameChange;

/// `games` is the first table to be made, and SQLite never moves the root of a table.
const GAMES_ROOT: u32 = 2;

/// A page, and a cell's place on it.
pub(super) type Place = (u32, usize);

/// Everything but the profile is by the key of a game.
#[derive(Default)]
pub(super) struct Survey {
    pub(super) games: BTreeMap<i64, Vec<Place>>,
    pub(super) tracks: BTreeMap<i64, Place>,
    pub(super) solved_mistakes: BTreeMap<i64, Vec<u32>>,
    /// How each game ended and how many clicks it had, as the summaries say.
    pub(super) endings: BTreeMap<i64, Vec<(Outcome, usize)>>,
    /// Every game of which there is a trace.
    pub(super) known: BTreeSet<i64>,
    pub(super) profile: Profile,
    /// Each row of `learning` of which there is a trace, and whether it has been read.
    learning_rows: BTreeMap<i64, bool>,
    /// Whether the roots of that table and of its index are there, as far as the schema names them.
    learning_roots: Vec<bool>,
    free_pages: Option<HashSet<u32>>,
    pages_of_games: Option<HashSet<u32>>,
}

impl Survey {
    pub(super) fn new(pages: &mut Pages<impl Read + Seek>) -> Self {
        let free_pages = pages.free_pages();
        // A page that is out of use can hold games that the player has deleted. Without the list
        // of such pages, the table's own tree says which pages count.
        let pages_of_games = free_pages.is_none().then(|| pages.leaves_of(GAMES_ROOT)).flatten();
        Self { free_pages, pages_of_games, ..Self::default() }
    }

    pub(super) fn add_page(
        &mut self,
        pages: &mut Pages<impl Read + Seek>,
        tables: &Tables,
        number: u32,
    ) {
        if self.free_pages.as_ref().is_some_and(|free| free.contains(&number)) {
            return;
        }
        for (place, cell) in pages.cells(number).into_iter().enumerate() {
            cell.and_then(|cell| self.add_cell(pages, tables, &cell, (number, place)));
        }
    }

    /// Whether a row of `learning` is missing, or so much is that nobody can tell.
    pub(super) fn lacks_learning(&self) -> bool {
        self.learning_rows.values().any(|is_read| !is_read)
            || self.learning_roots.iter().max() == Some(&false)
    }

    /// `None` if the cell is of no use.
    fn add_cell(
        &mut self,
        pages: &mut Pages<impl Read + Seek>,
        tables: &Tables,
        cell: &Cell,
        place: Place,
    ) -> Option<()> {
        let kind = tables.kind_of(cell)?;
        let mut read = || Some(tables.row(kind, pages.values(cell)?));
        // Other rows are a sure trace of a game only if pages that are out of use can be told apart.
        let is_sure = self.free_pages.is_some();
        match kind {
            RowKind::Game => {
                self.pages_of_games.as_ref().is_none_or(|it| it.contains(&place.0)).then_some(())?;
                self.games.entry(cell.key?).or_default().push(place);
                self.known.insert(cell.key?);
            }
            RowKind::Track => _ = self.tracks.insert(cell.key?, place),
            RowKind::Summary => {
                let row = read()?;
                let counts =
                    ["left_clicks", "right_clicks", "double_clicks"].map(|name| row.count(name));
                let clicks =
                    counts.into_iter().map(|count| Some(count? as usize)).sum::<Option<usize>>()?;
                self.endings.entry(cell.key?).or_default().push((row.variant("outcome")?, clicks));
                self.known.extend(cell.key.filter(|_| is_sure));
            }
            RowKind::Id => self.known.extend(read()?.number("key").filter(|_| is_sure)),
            RowKind::SolvedMistake => {
                // Some indexes have this shape too. Their first column is a date or a fingerprint,
                // which is no game's key, so those entries are never looked up.
                let row = read()?;
                self.solved_mistakes
                    .entry(row.number("game")?)
                    .or_default()
                    .push(row.count("move")?);
            }
            RowKind::OwnName => self.profile.name_changes.push(NameChange::read(&read()?)?),
            RowKind::Learning => {
                self.profile.learning.push(learning::read(&read()?)?);
                self.learning_rows.insert(cell.key?, true);
            }
            RowKind::LearningKey => {
                _ = self.learning_rows.entry(read()?.number("row")?).or_default()
            }
            RowKind::Schema => {
                let row = read().filter(|row| row.text("tbl_name") == Some("learning"))?;
                self.learning_roots.push(pages.is_there(row.count("rootpage")?));
            }
            RowKind::Running => {}
        }
        Some(())
    }
}
