use std::hint::black_box;
use std::time::Duration;

use minesweeper_engine::{
    Action, Advice, Deal, Game, GameId, Grade, Level, Mark, Move, Record, Replay, Seed, Setup,
    deal, review,
};
use minesweeper_solver::{Technique, Watch, analyse};

use crate::measure::{compare, spread, time};
use crate::solving::time_toollib;

/// A no-guess Expert game as a player with a mouse wins it: a click at a time, most mines flagged.
pub fn expert_game(number: u64) -> Record {
    let (setup, watch) = (Setup::of_level(Level::Expert, Deal::NoGuess), Watch::new());
    let first = Move { cell: setup.size().centre(), action: Action::Open };
    let layout =
        deal(setup, first.cell, Seed::from_text("expert").nth(number), &watch).unwrap().layout;
    let (mut game, mut now) = (Game::new(GameId(number.into()), setup, None), Duration::ZERO);
    game.start(layout, first, now).unwrap();
    while !game.status().is_over() {
        let analysis = analyse(&game.question().clues, &watch).unwrap();
        let flags = analysis
            .mine_cells()
            .filter(|_| number.is_multiple_of(2))
            .map(|cell| (cell, Action::Mark(Mark::Flag)));
        for (cell, action) in flags.chain(analysis.safe_cells().map(|cell| (cell, Action::Open))) {
            if game.mark_at(cell) == Some(Mark::None) && !game.status().is_over() {
                now += Duration::from_millis(150 + (number * 37 + u64::from(cell.col) * 11) % 300);
                game.play(Move { cell, action }, now).unwrap();
            }
        }
    }
    game.record(now).unwrap()
}

/// Plays boards by their hints, without flags, and where none is safe by a lucky guess. Times each hard
/// hint, and the proof of every cell that is safe there.
fn time_hard_hints(setup: Setup, boards: u64) -> [Vec<f64>; 2] {
    let (watch, now, mut times) = (Watch::new(), Duration::ZERO, [Vec::new(), Vec::new()]);
    for number in 0..boards {
        let first = Move { cell: setup.size().centre(), action: Action::Open };
        let dealt = deal(setup, first.cell, Seed::from_text("hard").nth(number), &watch).unwrap();
        let mut game = Game::new(GameId(0), setup, None);
        game.start(dealt.layout.clone(), first, now).unwrap();
        while !game.status().is_over() {
            let question = game.question();
            let Ok(Advice::Safe { proof, .. }) = question.advice(&watch) else {
                let is_lucky =
                    |&cell: &_| game.mark_at(cell).is_some() && !dealt.layout.is_mine(cell);
                let cell = setup.size().cells().find(is_lucky).unwrap();
                game.play(Move { cell, action: Action::Open }, now).unwrap();
                continue;
            };
            if proof.iter().any(|step| step.technique > Technique::Pair) {
                times[0].push(time(|| usize::from(black_box(question.advice(&watch)).is_ok())));
                for cell in analyse(&question.clues, &watch).unwrap().safe_cells() {
                    times[1].push(time(|| {
                        usize::from(black_box(question.advice_on(cell, &watch)).is_ok())
                    }));
                }
            }
            for &cell in &proof[proof.len() - 1].safe_cells {
                game.play(Move { cell, action: Action::Open }, now).unwrap();
            }
        }
    }
    times
}

pub fn run() {
    let (games, watch): (Vec<Record>, _) = ((0..100).map(expert_game).collect(), Watch::new());
    let before_each_move = |record: &Record| {
        (1..record.events.len()).map(|made| Replay::at(record, made).question()).collect::<Vec<_>>()
    };
    let hints: Vec<f64> = (games.iter().flat_map(before_each_move))
        .map(|question| time(|| usize::from(black_box(question.advice(&watch)).is_ok())))
        .collect();
    spread("A hint on Expert", hints);
    for level in [Level::Hell, Level::Expert] {
        let no_guess = Setup::of_level(level, Deal::NoGuess).graded(Some(Grade::Hard));
        for (name, setup) in
            [("no-guess", no_guess), ("ordinary", Setup::of_level(level, Deal::Opening))]
        {
            let [hints, proofs] = time_hard_hints(setup, 200);
            spread(&format!("A hard hint on {name} {level:?}"), hints);
            spread("The proof of a given safe cell there", proofs);
        }
    }

    // Games without flags, so that every move is one that the review has to judge.
    let games: Vec<&Record> = games.iter().skip(1).step_by(2).take(4).collect();
    let positions: Vec<_> =
        games.iter().copied().flat_map(before_each_move).map(|it| it.clues).collect();
    let ours = |_| {
        time(|| games.iter().filter(|record| black_box(review(record, &watch)).is_ok()).count())
    };
    let peer = |_| time_toollib(&positions) * positions.len() as f64 / games.len() as f64;
    compare("Review of an Expert game", 1.0, ours, ("`ms_toollib`, probabilities alone", peer));
}
