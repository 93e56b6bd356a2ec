use std::process::Command;

use minesweeper_board::{Cell, Size};
use minesweeper_engine::{Deal, Grade, Level, Seed, Setup, deal};
use minesweeper_solver::Watch;

use crate::measure::{at_most, compare, run_quietly, time};

pub fn run() {
    // Width, height, mines, the target, and how many boards the peer deals in a round.
    let setups = [
        (30, 16, 99, 50.0, 200),
        (10, 20, 50, 8.0, 300),
        (30, 16, 170, 10.0, 20),
        (100, 100, 2000, 5.0, 8),
    ];
    for (width, height, mines, target, boards) in setups {
        let size = Size::new(width, height).unwrap();
        let setup = Setup::new(size, mines, Deal::NoGuess).unwrap();
        let peer = |round| time_tatham(setup, round, boards);
        let ours = |round| time_deals(setup, size.centre(), round, 15 * boards);
        compare(&format!("No-guess {size}/{mines}"), target, ours, ("`sgt-mines`", peer));
    }
    let rarest = Setup::of_level(Level::Hell, Deal::NoGuess).graded(Some(Grade::Easy));
    let ours = |round| time_deals(rarest, Cell::new(0, 0), round, 200);
    let peer = |round| time_tatham(rarest, round, 300);
    at_most("Hell, Simple logic, from a corner", 3.0, ours, ("`sgt-mines`, 10×20/50", peer));
}

fn time_tatham(setup: Setup, round: u64, boards: usize) -> f64 {
    let size = setup.size();
    let game = format!("{}x{}n{}#{round}", size.width(), size.height(), setup.mines());
    let mut mines = Command::new("/usr/games/sgt-mines");
    mines.args(["--generate", &boards.to_string(), &game]);
    time(|| {
        run_quietly(&mut mines);
        boards
    })
}

fn time_deals(setup: Setup, start: Cell, round: u64, boards: usize) -> f64 {
    let (seed, watch) = (Seed::from_text(&format!("bench {round}")), Watch::new());
    time(|| {
        for index in 0..boards as u64 {
            let dealt = deal(setup, start, seed.nth(index), &watch).unwrap();
            assert!(dealt.uniform || setup.level().is_none());
        }
        boards
    })
}
