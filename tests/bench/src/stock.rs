//! Makes a large history for `large-history.js`, which measures the app on it.

use std::fs::File;
use std::path::Path;

use minesweeper_engine::{Draft, GameId, Record};
use minesweeper_history::History;
use minesweeper_solver::Watch;

use crate::coaching::expert_game;

/// Any number of won Expert games without a mistake, on dates all over three years.
pub fn games() -> impl Fn(usize) -> Record {
    let games: Vec<Record> = (0..200).map(expert_game).collect();
    move |number| {
        let mut draft = Draft::clone(&games[number % games.len()]);
        draft.id =
            GameId((number as u128 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835));
        draft.notes.started_at =
            1_700_000_000_000 + (number as i64 * 7919 % 1000) * 86_400_000 + number as i64;
        Record::try_from(draft).unwrap()
    }
}

/// Writes `games.sqlite` and `export.jsonl`.
pub fn write(folder: &Path, count: usize) {
    let mut history = History::open(&folder.join("games.sqlite")).unwrap();
    history.add(&(0..count).map(games()).collect::<Vec<_>>()).unwrap();
    let export = File::create(folder.join("export.jsonl")).unwrap();
    history.export(export, Default::default(), &Watch::new()).unwrap();
}
