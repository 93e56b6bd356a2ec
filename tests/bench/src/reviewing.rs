//! How the cost of a review grows with the board, and where its budget stops it.

use std::hint::black_box;
use std::time::Duration;

use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::{
    Action, Deal, Game, GameId, Layout, Move, Record, Seed, Setup, Verdict, deal, judge_moves,
    review,
};
use minesweeper_solver::Watch;

use crate::coaching::expert_game;
use crate::measure::{alone, at_most, time};

pub fn run() {
    for (promise, name) in [(Deal::NoGuess, "no-guess"), (Deal::Opening, "ordinary")] {
        for (side, half) in [(128, 64), (255, 128)] {
            let ours = |round| time_review(&row_by_row(side, promise, round));
            let smaller = |round| time_review(&row_by_row(half, promise, round));
            let work = format!("Review of {side}×{side}, {name}, row by row");
            at_most(&work, 6.0, ours, (&format!("{half}×{half}"), smaller));
        }
    }

    let (lattice, watch) = (lattice(60), Watch::new());
    let moves = review(&lattice, &watch).unwrap();
    let unknown = moves.iter().filter(|it| it.verdict == Some(Verdict::Unknown)).count();
    let work = format!("Review of {} tangled moves, {unknown} of them `unknown`", moves.len());
    alone(&work, |_| time_review(&lattice));

    let games: Vec<Record> = (0..100).map(expert_game).collect();
    alone("Verdicts alone of a no-guess Expert game", |_| {
        time(|| {
            games
                .iter()
                .filter(|game| {
                    judge_moves(game, &watch).without_best_guesses().all(|it| it.is_ok())
                })
                .count()
        })
    });
}

fn time_review(record: &Record) -> f64 {
    time(|| usize::from(black_box(review(record, &Watch::new())).is_ok()))
}

/// A board of one fifth mines, whose safe cells are opened in reading order.
fn row_by_row(side: usize, promise: Deal, round: u64) -> Record {
    let size = Size::new(side, side).unwrap();
    let setup = Setup::new(size, size.area() / 5, promise).unwrap();
    let seed = Seed::from_text("row by row").nth(round);
    opening(deal(setup, Cell::new(0, 0), seed, &Watch::new()).unwrap().layout, size.cells())
}

/// A game that opens every other cell of every other row, so that all its numbers are linked.
fn lattice(side: usize) -> Record {
    let size = Size::new(side, side).unwrap();
    let is_mine = |cell: Cell| cell.row.is_multiple_of(2) && (cell.col + cell.row / 2) % 3 == 1;
    let layout = Layout::new(Grid::from_fn(size, is_mine)).unwrap();
    opening(layout, size.cells().filter(|cell| cell.row % 2 == 1 && cell.col % 2 == 1))
}

/// A game that opens those of `cells` that are safe and still covered.
fn opening(layout: Layout, cells: impl Iterator<Item = Cell>) -> Record {
    let mut game = Game::on_layout(GameId(1), layout.clone());
    for cell in cells.filter(|&cell| !layout.is_mine(cell)) {
        if game.mark_at(cell).is_some() {
            game.play(Move { cell, action: Action::Open }, Duration::ZERO).unwrap();
        }
    }
    game.record(Duration::ZERO).unwrap()
}
