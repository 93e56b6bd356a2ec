use std::time::Duration;

use minesweeper_board::{Cell, Size};
use minesweeper_engine::{Action, Deal, Game, GameId, Layout, Move, Setup, View};
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub(crate) fn game_on(rows: &[impl AsRef<str>]) -> Game {
    Game::on_layout(GameId(1), Layout::parse(rows).unwrap())
}

pub(crate) fn at(row: u8, col: u8, action: Action) -> Move {
    Move { cell: Cell::new(row, col), action }
}

pub(crate) fn play(game: &mut Game, row: u8, col: u8, action: Action) -> View {
    game.play(at(row, col, action), ms(0)).unwrap();
    game.view(ms(0))
}

pub(crate) fn setup(width: u8, height: u8, mines: usize, deal: Deal) -> Setup {
    Setup::new(Size::new(width, height).unwrap(), mines, deal).unwrap()
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
