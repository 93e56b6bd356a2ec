//! A stored history of any size, and the means to compare and to damage one.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use minesweeper_board::Cell;
use minesweeper_engine::{Action, Deal, Game, GameId, Level, Move, Record, Seed, Setup, deal};
use minesweeper_history::History;
use minesweeper_solver::Watch;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::device::{Device, FIRST_DATE_MS};

pub(crate) const PAGE_SIZE: usize = 8192;
/// The id of the game that is under way in a stocked folder. The others count from 1.
pub(crate) const RUNNING: u64 = 1 << 40;

/// The lines of an export, by the number that is the game's id.
pub(crate) type Games = BTreeMap<u64, Value>;

/// Stores `count` finished Mini games, and one that is under way. A game's key is its number.
pub(crate) fn stock(folder: &Path, count: u64) {
    let mut history = History::open(&folder.join("games.sqlite")).unwrap();
    let records: Vec<_> = (1..=count).map(finished_game).collect();
    history.save(&records, Some(&begun_game(RUNNING).0.draft(Duration::ZERO))).unwrap();
    for number in (7..=count).step_by(50) {
        history.set_solved(GameId(number.into()), 1).unwrap();
    }
}

pub(crate) fn stocked(count: u64) -> Device {
    Device::with_data(1, |folder| stock(folder, count))
}

pub(crate) fn id(number: u64) -> Value {
    json!(GameId(number.into()))
}

/// Also returns the cells that are still covered, the mines last.
fn begun_game(number: u64) -> (Game, Vec<Cell>) {
    let (setup, start) = (Setup::of_level(Level::Mini, Deal::Safe), Cell::new(3, 3));
    // A board that its first click wins would leave nothing to play.
    (0..)
        .find_map(|attempt| {
            let seed = Seed::from_text(&format!("{number} {attempt}"));
            let layout = deal(setup, start, seed, &Watch::new()).unwrap().layout;
            let mut cells: Vec<_> = setup.size().cells().collect();
            cells.sort_by_key(|&cell| layout.is_mine(cell));
            let mut game = Game::new(GameId(number.into()), setup, None);
            game.start(layout, Move { cell: start, action: Action::Open }, Duration::ZERO).unwrap();
            game.notes_mut().started_at = FIRST_DATE_MS - 1_000_000 + (number % RUNNING) as i64;
            (!game.status().is_over()).then_some((game, cells))
        })
        .unwrap()
}

/// Every fifth game is lost. A few have moves or a track that fill pages of their own.
fn finished_game(number: u64) -> Record {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(number);
    let (mut game, mut cells) = begun_game(number);
    if number.is_multiple_of(5) {
        cells.reverse();
    }
    let idle = Move { cell: Cell::new(3, 3), action: Action::Open };
    let idling = std::iter::repeat_n(idle, if number % 100 == 42 { 6000 } else { 0 });
    let mut now = Duration::ZERO;
    for played in idling.chain(cells.into_iter().map(|cell| Move { cell, action: Action::Open })) {
        if !game.status().is_over() {
            now += Duration::from_millis(random.random_range(1..900));
            game.play(played, now).unwrap();
        }
    }
    let points = if number % 100 == 64 { 4000 } else { random.random_range(0..40) };
    let point = |at: u32| (at * 40, random.random_range(0..128), random.random_range(0..128));
    game.notes_mut().track = (0..points).map(point).collect();
    game.record(now).unwrap()
}

impl Device {
    /// Exports to `backup.jsonl`, and returns the command's answer and the file's games.
    pub(crate) fn export(&mut self) -> (Value, Games) {
        let file = self.path("backup.jsonl");
        (self.choose(&file).ask("export_history"), games_in(&file))
    }

    /// The statistics of the stocked games.
    pub(crate) fn stock_statistics(&mut self) -> Value {
        let level = json!({"width": 8, "height": 8, "mines": 9});
        self.call("statistics", json!({"level": level, "deal": "safe"}))
    }
}

pub(crate) fn games_in(export: &Path) -> Games {
    let text = fs::read_to_string(export).unwrap();
    let number =
        |game: &Value| Some(u128::from_str_radix(game["id"].as_str()?, 16).unwrap() as u64);
    let lines = text.lines().map(|line| line.parse().unwrap());
    lines.filter_map(|game| Some((number(&game)?, game))).collect()
}

/// Changes the stored games behind the app's back.
pub(crate) fn run_sql(folder: &Path, sql: &str) {
    Connection::open(folder.join("games.sqlite")).unwrap().execute_batch(sql).unwrap();
}

/// The first page that SQLite lists under `condition`. Pages count from 1.
pub(crate) fn find_page(folder: &Path, condition: &str) -> usize {
    let sql = format!("SELECT pageno FROM dbstat WHERE {condition}");
    let db = Connection::open(folder.join("games.sqlite")).unwrap();
    db.query_row(&sql, [], |row| row.get::<_, u32>(0)).unwrap() as usize
}

pub(crate) fn zero_page(folder: &Path, page: usize) {
    let mut bytes = fs::read(folder.join("games.sqlite")).unwrap();
    bytes[(page - 1) * PAGE_SIZE..][..PAGE_SIZE].fill(0);
    fs::write(folder.join("games.sqlite"), bytes).unwrap();
}

/// A size that `scripts/faults` raises.
pub(crate) fn size(name: &str, in_ci: usize) -> usize {
    std::env::var(name).map_or(in_ci, |value| value.parse().unwrap())
}
