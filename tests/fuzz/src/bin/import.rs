#![no_main]

use std::io::Cursor;

use minesweeper_history::{Category, Export, History, Import, Played};
use minesweeper_solver::Watch;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let mut history = History::open(&folder.path().join("games.sqlite")).unwrap();
    let watch = Watch::new();
    // Short steps give the fuzzer the joins between them too.
    let imported = Import::new(Cursor::new(bytes)).and_then(|mut import| {
        while import.step(&mut history, 0..2, &watch)? {}
        let imported = import.finish(&mut history)?;
        while history.catch_up(0..2)?.is_some() {}
        Ok(imported)
    });
    let added = imported.map_or(0, |done| done.added);
    // What went in can be read again, and a refusal leaves nothing behind.
    let mut export = Export::spreadsheet(std::io::sink()).unwrap();
    while export.step(&history, 0..2, &watch).unwrap() {}
    let stored = export.finish(0).unwrap().1.games;
    assert!(stored <= added && (stored == 0) == (added == 0));
    for Played { level, deal, rules, .. } in history.played().unwrap() {
        history.statistics(Category { level, deal, rules }).unwrap();
    }
});
