//! Finds what a damaged database still holds, page by page. The schema may be lost too, so a row
//! is recognised by the number and the types of its columns.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::{Read, Seek};

use minesweeper_engine::Outcome;
use rusqlite::types::{Value, ValueRef};

use super::pages::{Cell, Pages};
use crate::archive::Profile;
use crate::columns::named;
use crate::learning;

/// `games` is the first table to be made, and SQLite never moves the root of a table.
const GAMES_ROOT: u32 = 2;
/// The serial type of a blob of 16 bytes, which an id is.
const ID: u64 = 44;

/// A page, and a cell's place on it.
pub(super) type Place = (u32, usize);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowKind {
    Game,
    Running,
    Track,
    Summary,
    SolvedMistake,
    OwnName,
    Learning,
    /// An entry of the index of ids.
    Id,
}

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
    free_pages: Option<HashSet<u32>>,
    pages_of_games: Option<HashSet<u32>>,
}

impl RowKind {
    /// The key of a table's row is stored beside it, and leaves a null as its first column.
    pub(super) fn of(cell: &Cell) -> Option<Self> {
        let types = cell.types();
        Some(match (cell.key, &types[..], types.len()) {
            // Rows of release 1.0.0 lack the extras, whose serial type is odd, unlike the seed's.
            (Some(_), [0, ID, ..], 14) => Self::Game,
            (Some(_), [0, ID, .., last], 15) if last % 2 == 1 => Self::Game,
            (Some(_), [0, ID, ..], 15 | 16) => Self::Running,
            (Some(_), [0, 12..=u64::MAX], _) => Self::Track,
            // Release 1.0.0 had the first 18 of these columns.
            (Some(_), [0, ..], 18 | 28) => Self::Summary,
            (Some(_), [13..=u64::MAX], _) => Self::OwnName,
            (Some(_), [13..=u64::MAX, _, 1..=9, _, _], _) => Self::Learning,
            (None, [ID, _], _) => Self::Id,
            (None, [1..=9, 1..=9], _) => Self::SolvedMistake,
            _ => return None,
        })
    }
}

impl Survey {
    pub(super) fn new(pages: &mut Pages<impl Read + Seek>) -> Self {
        let free_pages = pages.free_pages();
        // A page that is out of use can hold games that the player has deleted. Without the list
        // of such pages, the table's own tree says which pages count.
        let pages_of_games = free_pages.is_none().then(|| pages.leaves_of(GAMES_ROOT)).flatten();
        Self { free_pages, pages_of_games, ..Self::default() }
    }

    pub(super) fn add_page(&mut self, pages: &mut Pages<impl Read + Seek>, number: u32) {
        if self.free_pages.as_ref().is_some_and(|free| free.contains(&number)) {
            return;
        }
        for (place, cell) in pages.cells(number).into_iter().enumerate() {
            cell.and_then(|cell| self.add_cell(pages, &cell, (number, place)));
        }
    }

    /// `None` if the cell is of no use.
    fn add_cell(
        &mut self,
        pages: &mut Pages<impl Read + Seek>,
        cell: &Cell,
        place: Place,
    ) -> Option<()> {
        let integer = |value: &Value| if let Value::Integer(it) = *value { Some(it) } else { None };
        // Other rows are a sure trace of a game only if pages that are out of use can be told apart.
        let is_sure = self.free_pages.is_some();
        match RowKind::of(cell)? {
            RowKind::Game => {
                self.pages_of_games.as_ref().is_none_or(|it| it.contains(&place.0)).then_some(())?;
                self.games.entry(cell.key?).or_default().push(place);
                self.known.insert(cell.key?);
            }
            RowKind::Track => _ = self.tracks.insert(cell.key?, place),
            RowKind::Summary => {
                // These are the columns `outcome`, and `left_clicks` to `double_clicks`.
                let values = pages.values(cell)?;
                let Value::Text(outcome) = &values[7] else { return None };
                let counts = values[13..16].iter().map(|count| u32::try_from(integer(count)?).ok());
                let clicks = counts.map(|count| Some(count? as usize)).sum::<Option<usize>>()?;
                self.endings.entry(cell.key?).or_default().push((named(outcome)?, clicks));
                self.known.extend(cell.key.filter(|_| is_sure));
            }
            RowKind::Id => self.known.extend(integer(&pages.values(cell)?[1]).filter(|_| is_sure)),
            RowKind::SolvedMistake => {
                // Some indexes have this shape too. Their first column is a date or a fingerprint,
                // which is no game's key, so those entries are never looked up.
                let values = pages.values(cell)?;
                let index = integer(&values[1])?.try_into().ok()?;
                self.solved_mistakes.entry(integer(&values[0])?).or_default().push(index);
            }
            RowKind::OwnName => {
                let Value::Text(name) = pages.values(cell)?.pop()? else { return None };
                self.profile.own_names.push(name);
            }
            RowKind::Learning => {
                let values = pages.values(cell)?;
                let row: Vec<ValueRef> = values.iter().map(ValueRef::from).collect();
                self.profile.learning.push(learning::read(&row)?);
            }
            RowKind::Running => {}
        }
        Some(())
    }
}
