//! Makes a large history, or a folder of replays, for the benchmarks of the app.

use std::fs::{self, File};
use std::ops::Range;
use std::path::Path;

use minesweeper_engine::{Draft, GameId, Record};
use minesweeper_formats::{Content, Format};
use minesweeper_history::{Export, History};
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
    export(&history, &File::create(folder.join("export.jsonl")).unwrap());
}

/// As many games as the app takes in one step.
pub const STEP: Range<usize> = 0..100;

pub fn export(history: &History, file: &File) {
    let mut export = Export::backup(file, Default::default());
    while export.step(history, STEP, &Watch::new()).unwrap() {}
    export.finish(0).unwrap();
}

/// Writes `count` different EVF files, with a mouse that reports 50 times a second.
pub fn write_replays(folder: &Path, count: usize) {
    fs::create_dir_all(folder).unwrap();
    let game = games();
    for number in 0..count {
        let mut draft = Draft::clone(&game(number));
        // A replay is known by its board and the times of its clicks.
        draft.time_ms += number as u32 / 200;
        draft.events.last_mut().unwrap().at_ms = draft.time_ms;
        draft.notes.player = format!("Player {}", number % 12);
        let point = |at: u32| (at * 20, (at * 3 % 480) as i16, (at * 2 % 256) as i16);
        draft.notes.track = (0..draft.time_ms / 20).map(point).collect();
        let file = Format::Evf.write(&Content::Replay(draft.try_into().unwrap())).unwrap();
        fs::write(folder.join(format!("{number}.evf")), file).unwrap();
    }
}
