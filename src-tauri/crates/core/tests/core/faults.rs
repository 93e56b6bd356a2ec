//! Damages a history in many places, one at a time. SQLite's own account of its pages, from the
//! sound file, says which games each damage may cost.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::device::Device;
use crate::stock::{Games, PAGE_SIZE, RUNNING, id, size, stocked};

/// The pages that hold each row of a table, by the row's key.
type PagesOfRows = BTreeMap<u64, Vec<usize>>;

struct SoundHistory {
    bytes: Vec<u8>,
    games: Games,
    pages_of_games: PagesOfRows,
    pages_of_tracks: PagesOfRows,
    pages_of_mistakes: Vec<usize>,
}

impl SoundHistory {
    fn new() -> Self {
        let mut device = stocked(size("FAULT_GAMES", 200) as u64);
        let path = device.path("games.sqlite");
        let (bytes, db) = (fs::read(&path).unwrap(), Connection::open(&path).unwrap());
        let mut pages_of_games = pages_of_rows(&db, "games");
        pages_of_games.insert(RUNNING, pages_of_rows(&db, "running").remove(&1).unwrap());
        let pages_of_mistakes = pages(&db, "solved_mistakes").iter().map(|page| page.1).collect();
        let (pages_of_tracks, games) = (pages_of_rows(&db, "tracks"), device.export().1);
        Self { bytes, games, pages_of_games, pages_of_tracks, pages_of_mistakes }
    }

    fn page_count(&self) -> usize {
        self.bytes.len() / PAGE_SIZE
    }

    /// Launches on `bytes`, whose `damaged` pages differ from the sound ones, and checks the
    /// outcome. Returns how many stored games were lost, and how many the notice called lost.
    fn check(&self, bytes: &[u8], damaged: RangeInclusive<usize>) -> (usize, usize) {
        let write = |folder: &Path| fs::write(folder.join("games.sqlite"), bytes).unwrap();
        let mut device = Device::with_data(1, write);
        let is_hit = |pages: &Vec<usize>| pages.iter().any(|page| damaged.contains(page));
        let runs_on = device.ask("state")["id"] == id(RUNNING);
        assert!(runs_on || is_hit(&self.pages_of_games[&RUNNING]), "{damaged:?}");
        device.stock_statistics();
        device.ask("list_games");
        let (answer, mut games) = device.export();

        for (number, sound) in &self.games {
            let Some(game) = games.get_mut(number) else {
                assert!(is_hit(&self.pages_of_games[number]), "{damaged:?} lost game {number}");
                continue;
            };
            if self.pages_of_tracks.get(number).is_some_and(is_hit) && game["track"] == json!([]) {
                game["track"] = sound["track"].clone();
            }
            if is_hit(&self.pages_of_mistakes) && game["solvedMistakes"] == json!([]) {
                game["solvedMistakes"] = sound["solvedMistakes"].clone();
            }
            assert!(game == sound, "{damaged:?} changed game {number}");
        }
        assert!(games.keys().all(|number| self.games.contains_key(number)), "{damaged:?}");

        let stored = games.len() - usize::from(runs_on);
        let notices = device.ask("take_notices");
        let find = |code| notices.as_array().unwrap().iter().find(|it| it["code"] == code);
        assert_eq!(find("running-game-damaged").is_none(), runs_on, "{damaged:?}");
        let count = |value: &Value| value.as_u64().unwrap() as usize;
        let called_lost = match find("games-set-aside") {
            Some(notice) => {
                assert_eq!(notice["salvaged"], stored, "{damaged:?}");
                count(&notice["lost"])
            }
            None => count(&answer["leftOut"]),
        };
        let imported = Device::new(2).choose(&device.path("backup.jsonl")).ask("import_games");
        assert_eq!(imported, json!({"added": games.len(), "known": 0}), "{damaged:?}");
        (self.games.len() - 1 - stored, called_lost)
    }
}

/// The path, number, type and cell count of each page of a table, in the order of its keys.
fn pages(db: &Connection, table: &str) -> Vec<(String, usize, String, usize)> {
    let sql = "SELECT path, pageno, pagetype, ncell FROM dbstat WHERE name = ? ORDER BY path";
    let mut statement = db.prepare(sql).unwrap();
    let rows = statement.query_map([table], |row| <(String, u32, String, u32)>::try_from(row));
    let rows = rows.unwrap().map(Result::unwrap);
    rows.map(|(path, page, kind, cells)| (path, page as usize, kind, cells as usize)).collect()
}

fn pages_of_rows(db: &Connection, table: &str) -> PagesOfRows {
    let mut statement = db.prepare(&format!("SELECT rowid FROM {table} ORDER BY 1")).unwrap();
    let mut keys = statement.query_map([], |row| row.get::<_, u32>(0)).unwrap();
    let (mut rows, mut on_leaf) = (PagesOfRows::new(), Vec::new());
    for (path, page, kind, cells) in pages(db, table) {
        if kind == "leaf" {
            on_leaf = keys.by_ref().take(cells).map(|key| u64::from(key.unwrap())).collect();
            rows.extend(on_leaf.iter().map(|&key| (key, vec![page])));
        } else if kind == "overflow" {
            // Such a path ends in `/<cell>+<place in the chain>`, and follows that of its leaf.
            let cell = path.rsplit(['/', '+']).nth(1).unwrap();
            rows.get_mut(&on_leaf[usize::from_str_radix(cell, 16).unwrap()]).unwrap().push(page);
        }
    }
    rows
}

#[test]
fn a_zeroed_page_costs_only_the_games_on_it_and_the_notice_counts_them() {
    let (sound, mut random) = (SoundHistory::new(), Xoshiro256PlusPlus::seed_from_u64(1));
    // The header, the roots of the stored tables, and both ends of a long game are always tried.
    let mut pages: BTreeSet<_> = (1..=6).chain(sound.pages_of_games[&42].clone()).collect();
    let others = (1..=sound.page_count()).filter(|page| !pages.contains(page));
    pages.extend(others.sample(&mut random, size("FAULT_PAGES", 14) - pages.len()));
    let mut lost_in_all = 0;
    for &page in &pages {
        let mut bytes = sound.bytes.clone();
        bytes[(page - 1) * PAGE_SIZE..][..PAGE_SIZE].fill(0);
        let (lost, called_lost) = sound.check(&bytes, page..=page);
        assert_eq!(called_lost, lost, "page {page}");
        lost_in_all += lost;
    }
    println!("{} of {} pages cost {lost_in_all} games", pages.len(), sound.page_count());
    assert!(lost_in_all > 0);
}

#[test]
fn a_cut_costs_only_the_games_beyond_it() {
    let (sound, mut random) = (SoundHistory::new(), Xoshiro256PlusPlus::seed_from_u64(2));
    let cuts = size("FAULT_CUTS", 4);
    let stretch = sound.bytes.len() / cuts;
    for cut in 0..cuts {
        let anywhere = cut * stretch + random.random_range(0..stretch);
        let length = if cut % 2 == 0 { anywhere } else { anywhere - anywhere % PAGE_SIZE };
        let damaged = length / PAGE_SIZE + 1..=sound.page_count();
        let (lost, called_lost) = sound.check(&sound.bytes[..length], damaged);
        // A game of which the cut leaves no trace cannot be counted.
        assert!(called_lost <= lost, "at {length} bytes");
    }
}
