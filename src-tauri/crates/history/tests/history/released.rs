//! What a release stored must open, whole, in every later one. Never rewrite these fixtures: add
//! a folder for each new format version.

use std::fs;
use std::path::Path;
use std::time::Duration;

use minesweeper_engine::Status;
use minesweeper_history::History;
use minesweeper_solver::Watch;
use serde_json::Value;

use crate::support::{exported, home};

/// Every value that the fixture's lines hold is in today's export too.
fn assert_holds(history: &History, fixture: &str) {
    let games =
        |text: &str| text.lines().skip(1).map(|line| line.parse().unwrap()).collect::<Vec<Value>>();
    let (then, now) = (games(fixture), games(&exported(history)));
    assert!(then.len() > 5 && then.len() == now.len());
    for (then, now) in then.iter().zip(now) {
        assert!(then.as_object().unwrap().iter().all(|(key, value)| &now[key] == value), "{then}");
    }
}

#[test]
fn the_database_and_the_export_of_format_1_open_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures/format-1");
    let export = fs::read_to_string(folder.join("export.jsonl")).unwrap();
    let mut home = home(&[]);
    home.history
        .import(fs::File::open(folder.join("export.jsonl")).unwrap(), &Watch::new())
        .unwrap();
    assert_holds(&home.history, &export);

    let copy = home.path.with_file_name("copy.sqlite");
    fs::copy(folder.join("games.sqlite"), &copy).unwrap();
    let history = History::open(&copy).unwrap();
    assert_holds(&history, &export);
    let mut running = history.running().unwrap().unwrap();
    assert_eq!(running.status(), Status::Paused);
    running.resume(Duration::ZERO);
    assert_eq!(running.view(Duration::ZERO).rows, ["F..?", "1111", "0000"]);
}
