use std::hint::black_box;

use minesweeper_board::Cell;
use minesweeper_engine::{Action, Deal, Game, GameId, Level, Move, Seed, Setup, deal};
use minesweeper_solver::{Watch, analyse};

use crate::measure::{cli, compare, run_quietly, spread, time};
use crate::positions::{Positions, exact_py_ms};

const GAMES: usize = 1000;

pub fn run() {
    spread("A hint that names a guess, on Expert", (0..500).flat_map(time_guesses).collect());
    let Some(positions) = Positions::load("mid-30x16") else { return };
    let file = positions.file(1);
    let ours = |round| {
        let words = format!("bot --width 30 --height 16 --mines 99 --games {GAMES} --seed {round}");
        time(|| {
            run_quietly(cli().args(words.split(' ')));
            GAMES
        })
    };
    let peer = |_| 4.0 * exact_py_ms(file.path());
    compare("An Expert game of the bot", 1.0, ours, ("`exact.py`, four of `mid-30x16`", peer));
}

/// Plays a game as the coach advises, and times each hint where no cell is safe.
fn time_guesses(number: u64) -> Vec<f64> {
    let (setup, watch) = (Setup::of_level(Level::Expert, Deal::Safe), Watch::new());
    let (seed, mut cells) = (Seed::from_text("guesses").nth(number), vec![Cell::new(0, 0)]);
    let mut game = Game::on_layout(GameId(0), deal(setup, cells[0], seed, &watch).unwrap().layout);
    let mut times = Vec::new();
    loop {
        for cell in cells {
            game.play(Move { cell, action: Action::Open }, Default::default()).unwrap();
        }
        if game.status().is_over() {
            return times;
        }
        let question = game.question();
        let analysis = analyse(&question.clues, &watch).unwrap();
        cells = analysis.safe_cells().collect();
        if let Some(guess) = analysis.best_guess(&watch).unwrap() {
            times.push(time(|| usize::from(black_box(question.advice(&watch)).is_ok())));
            cells.push(guess.cell);
        }
    }
}
