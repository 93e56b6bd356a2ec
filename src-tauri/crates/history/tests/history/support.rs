use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::Duration;

use minesweeper_board::Cell;
use minesweeper_engine::{
    Action, Deal, Game, GameId, Level, Mark, Move, Record, Seed, Setup, deal,
};
use minesweeper_history::{Export, History, HistoryError, Import, Imported, Salvage};
use minesweeper_solver::Watch;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

pub(crate) struct Home {
    pub(crate) history: History,
    pub(crate) path: PathBuf,
    _folder: TempDir,
}

pub(crate) fn home(records: &[Record]) -> Home {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.sqlite");
    let mut history = History::open(&path).unwrap();
    history.save(records, None).unwrap();
    Home { history, path, _folder: folder }
}

pub(crate) fn exported(history: &History) -> String {
    written(history, Export::backup(Vec::new(), Default::default()))
}

pub(crate) fn written(history: &History, mut export: Export<Vec<u8>>) -> String {
    while export.step(history, 0..40, &Watch::new()).unwrap() {}
    String::from_utf8(export.finish(0).unwrap().0).unwrap()
}

pub(crate) fn import(
    history: &mut History,
    text: impl AsRef<[u8]>,
) -> Result<Imported, HistoryError> {
    import_file(history, Cursor::new(text))
}

pub(crate) fn import_file(
    history: &mut History,
    file: impl Read + Seek,
) -> Result<Imported, HistoryError> {
    let mut import = Import::new(file)?;
    while import.step(history, 0..40, &Watch::new())? {}
    let imported = import.finish(history)?;
    while history.catch_up(0..40)?.is_some() {}
    Ok(imported)
}

/// Returns how many games were recovered.
pub(crate) fn salvage(history: &mut History, damaged: &Path) -> usize {
    let mut salvage = Salvage::new(File::open(damaged).unwrap()).unwrap();
    while salvage.step(history, 0..100).unwrap() {}
    while history.catch_up(0..100).unwrap().is_some() {}
    salvage.counts().0
}

/// A game that is won, lost or left, on some day of 2026.
pub(crate) fn some_game(number: u64) -> Record {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(number);
    let level = if dice.random() { Level::Mini } else { Level::Easy };
    let setup = Setup::of_level(level, if dice.random() { Deal::Safe } else { Deal::NoGuess });
    let (seed, start) = (Seed::from_bytes(dice.random()), Cell::new(2, 2));
    let layout = deal(setup, start, seed, &Watch::new()).unwrap().layout;
    let mut game = Game::new(GameId(number.into()), setup, dice.random_ratio(1, 8).then_some(seed));
    let mut now = Duration::ZERO;
    game.start(layout.clone(), Move { cell: start, action: Action::Reveal }, now).unwrap();
    let mut cells: Vec<Cell> = setup.size().cells().collect();
    cells.shuffle(&mut dice);
    for cell in cells.into_iter().take(if dice.random_ratio(1, 6) { 5 } else { 100 }) {
        let actions = match layout.is_mine(cell) && dice.random_ratio(19, 20) {
            true => [Action::ToggleFlag, Action::Mark(Mark::Flag), Action::Mark(Mark::Question)],
            false => [Action::Open, Action::Reveal, Action::Open],
        };
        let wasted = [Action::Chord, Action::Mark(Mark::None)][dice.random_range(0..2)];
        for action in
            [wasted, actions[dice.random_range(0..3)]].into_iter().skip(dice.random_range(0..2))
        {
            now += Duration::from_millis(dice.random_range(1..900));
            game.play(Move { cell, action }, now).unwrap();
        }
    }
    let notes = game.notes_mut();
    notes.started_at = 1_767_225_600_000 + dice.random_range(0..364) * 86_400_000 + number as i64;
    notes.helped = dice.random_ratio(1, 8);
    notes.track =
        (0..dice.random_range(0..4)).map(|at| (at * 40, dice.random(), dice.random())).collect();
    game.record(now).unwrap()
}

pub(crate) fn some_games(count: u64) -> Vec<Record> {
    (1..=count).map(some_game).collect()
}
