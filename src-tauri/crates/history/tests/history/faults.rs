use std::fs;

use minesweeper_history::{History, HistoryError};

use crate::support::{home, salvage, some_games};

#[test]
fn a_damaged_or_newer_database_is_refused_and_left_as_it_is() {
    let home = home(&some_games(300));
    let whole = fs::read(&home.path).unwrap();
    let mut newer = whole.clone();
    newer[63] = 99;
    let cut = |length: usize| (whole[..length].to_vec(), HistoryError::DatabaseDamaged);
    let foreign = (b"not a database at all".repeat(99), HistoryError::DatabaseDamaged);
    for (bytes, error) in [
        cut(0),
        cut(50),
        cut(8192 * 3),
        cut(whole.len() - 9),
        foreign,
        (newer, HistoryError::DatabaseTooNew),
    ] {
        fs::write(&home.path, &bytes).unwrap();
        assert_eq!(History::open(&home.path).unwrap_err(), error, "at {} bytes", bytes.len());
        assert_eq!(fs::read(&home.path).unwrap(), bytes);
    }
}

#[test]
fn most_games_are_salvaged_from_a_database_that_lost_its_end() {
    let records = some_games(600);
    let damaged = home(&records);
    let whole = fs::read(&damaged.path).unwrap();
    let cut = &whole[..whole.len() * 9 / 10];
    fs::write(&damaged.path, cut).unwrap();
    let mut fresh = home(&[]);
    let saved = salvage(&mut fresh.history, &damaged.path);
    // A track has pages of its own, and may be lost where its game is not.
    let same = records.iter().filter(|&record| {
        let mut trackless = record.clone();
        trackless.notes_mut().track.clear();
        fresh.history.record(record.id).is_ok_and(|found| found == *record || found == trackless)
    });
    assert!(saved > 400 && same.count() == saved, "{saved}");
    assert_eq!(fs::read(&damaged.path).unwrap(), cut);
}
