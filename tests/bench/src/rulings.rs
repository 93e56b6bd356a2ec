//! The time of one move under Strict rules, which judge as Fair ones do and redraw more often.

use minesweeper_board::Cell;
use minesweeper_engine::{Action, Deal, Game, GameId, Level, Move, Rules, Seed, Setup, deal};
use minesweeper_solver::{Watch, analyse};

use crate::measure::{spread, time};

pub fn run() {
    let (moves, guesses): (Vec<_>, Vec<_>) = (0..300).map(time_game).unzip();
    spread("A move under Fair or Strict rules on Expert", moves.concat());
    spread("A guess among those, with its redraw", guesses.concat());
}

/// Returns the times of all moves, and of the guesses. A copy of the game takes a needless guess too.
fn time_game(number: u64) -> (Vec<f64>, Vec<f64>) {
    let (setup, watch) =
        (Setup::of_level(Level::Expert, Deal::Safe).under(Rules::Strict), Watch::new());
    let (seed, open) =
        (Seed::from_text("rulings").nth(number), |cell| Move { cell, action: Action::Open });
    let (mut game, start) = (Game::new(GameId(0), setup, None), Cell::new(0, 0));
    game.start(deal(setup, start, seed, &watch).unwrap().layout, open(start), Default::default())
        .unwrap();
    let (mut moves, mut guesses) = (Vec::new(), Vec::new());
    while !game.status().is_over() {
        let seed = seed.nth(1 + moves.len() as u64);
        let timed = |game: &mut Game, cell| {
            time(|| usize::from(game.play_by_rules(open(cell), Default::default(), seed).is_ok()))
        };
        let analysis = analyse(&game.question().clues, &watch).unwrap();
        let is_uncertain =
            |&cell: &Cell| analysis.probability(cell).is_some_and(|risk| risk > 0.0 && risk < 1.0);
        let uncertain = setup.size().cells().find(is_uncertain);
        guesses.extend(uncertain.map(|cell| timed(&mut game.clone(), cell)));
        moves.push(timed(&mut game, analysis.safe_cells().next().or(uncertain).unwrap()));
    }
    (moves, guesses)
}
