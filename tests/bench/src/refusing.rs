//! How long the command line takes to refuse a setup that it cannot deal.

use std::process::Command;

use crate::measure::{cli, compare, run_quietly, time};

pub fn run() {
    let runs = [
        ("255×255/1, hard, `--count 100`", "generate --mines 1 --grade hard --count 100"),
        ("255×255/40000, `--count 100`", "generate --mines 40000 --count 100"),
        ("255×255/40000, `bot --games 100`", "bot --mines 40000 --games 100"),
    ];
    for (name, words) in runs {
        let ours = |round| time(|| refusals(&format!("{words} --seed {round}")));
        let peer = ("`sgt-mines`, ten of 100×100/2000", time_ten_boards);
        compare(&format!("Refusing {name}"), 1.0, ours, peer);
    }
}

/// Runs the command line, which must refuse exactly once.
fn refusals(words: &str) -> usize {
    let board = "--width 255 --height 255 --deal no-guess --json";
    let output = cli().args(words.split(' ')).args(board.split(' ')).output().unwrap();
    let count = String::from_utf8(output.stdout).unwrap().matches("cannot-deal").count();
    assert_eq!(count, 1, "{words}");
    count
}

fn time_ten_boards(round: u64) -> f64 {
    let mut mines = Command::new("/usr/games/sgt-mines");
    mines.args(["--generate", "10", &format!("100x100n2000#{round}")]);
    time(|| {
        run_quietly(&mut mines);
        1
    })
}
