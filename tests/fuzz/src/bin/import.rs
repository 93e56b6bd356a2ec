#![no_main]

use std::io::Cursor;

use minesweeper_history::History;
use minesweeper_solver::Watch;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let mut history = History::open(&folder.path().join("games.sqlite")).unwrap();
    let added = history.import(Cursor::new(bytes), &Watch::new()).map_or(0, |done| done.added);
    // What went in can be read again, and a refusal leaves nothing behind.
    let stored = history.export_csv(std::io::sink(), &Watch::new()).unwrap();
    assert!(stored <= added && (stored == 0) == (added == 0));
    for played in history.played().unwrap() {
        history.statistics(played.level, played.deal).unwrap();
    }
});
