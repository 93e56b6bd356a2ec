//! Fair and Strict rules, against the review and against every layout of small boards.

use std::collections::BTreeMap;

use minesweeper_board::{Cell, Grid};
use minesweeper_engine::{
    Action, Deal, Game, GameId, Layout, Level, Move, Rules, Seed, Setup, Status, Verdict, bot_wins,
    deal, review,
};
use minesweeper_solver::Watch;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{at, ms, setup};

fn seed(number: u64) -> Seed {
    Seed::from_text("rules").nth(number)
}

fn layout_of(game: &Game) -> Layout {
    game.draft(ms(0)).layout.unwrap()
}

/// A game under `rules` after `moves`, which are made by the classic ones.
fn game_after(layout: &Layout, rules: Rules, moves: &[Move]) -> Game {
    let setup = Setup::new(layout.size(), layout.mines(), Deal::Blind).unwrap().under(rules);
    let mut game = Game::new(GameId(1), setup, None);
    game.start(layout.clone(), moves[0], ms(0)).unwrap();
    moves[1..].iter().for_each(|&played| _ = game.play(played, ms(0)));
    game
}

/// Redraws from a layout with the other outcome, and compares them with all that have the right one.
fn assert_redraws_evenly(
    rows: &[&str],
    rules: Rules,
    before: &[Move],
    guess: Move,
    must_lose: bool,
) {
    let dealt = Layout::parse(rows).unwrap();
    let (size, start) = (dealt.size(), game_after(&dealt, rules, before));
    let loses = |layout: &Layout| {
        game_after(layout, rules, &[before, &[guess]].concat()).status() == Status::Lost
    };
    assert_ne!(loses(&dealt), must_lose);
    let all = (0..1u32 << size.area()).filter(|mask| mask.count_ones() as usize == dealt.mines());
    let all = all.map(|mask| {
        Layout::new(Grid::from_fn(size, |cell| mask >> size.index_of(cell) & 1 == 1)).unwrap()
    });
    let fitting = all.filter(|it| {
        game_after(it, rules, before).view(ms(0)) == start.view(ms(0)) && loses(it) == must_lose
    });
    let mut counts: BTreeMap<Vec<String>, f64> =
        fitting.map(|layout| (layout.rows(), 0.0)).collect();
    let (each, kinds) = (60.0, counts.len());
    for number in 0..60 * kinds as u64 {
        let mut game = start.clone();
        game.play_by_rules(guess, ms(0), seed(number)).unwrap();
        *counts.get_mut(&layout_of(&game).rows()).expect("it fits, and has the outcome") += 1.0;
    }
    let chi_square: f64 = counts.values().map(|count| (count - each).powi(2) / each).sum();
    let freedom = (kinds - 1) as f64;
    assert!(
        kinds > 10 && chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{chi_square} over {kinds}"
    );
}

#[test]
fn a_redraw_is_even_among_all_layouts_that_fit_and_give_the_outcome() {
    let (open, flag) =
        (|row, col| at(row, col, Action::Open), |row, col| at(row, col, Action::ToggleFlag));
    for rules in [Rules::Fair, Rules::Strict] {
        assert_redraws_evenly(
            &[".*..", "...*", "*...", "...."],
            rules,
            &[open(0, 0)],
            open(0, 1),
            false,
        );
        let chord = at(1, 1, Action::Chord);
        assert_redraws_evenly(
            &["*...", "...*", "....", "*..."],
            rules,
            &[open(1, 1), flag(0, 1)],
            chord,
            false,
        );
    }
    // In both of these positions some cell is provably safe, so the guess is needless.
    let (rows, wall) = (["*....", ".....", "...*.", "..*.*"], [open(1, 0), open(0, 1)]);
    assert_redraws_evenly(
        &rows,
        Rules::Strict,
        &[open(0, 1), open(1, 0), open(1, 1)],
        open(3, 0),
        true,
    );
    let trusting = [&wall[..], &[open(1, 2), flag(2, 3)]].concat();
    assert_redraws_evenly(&rows, Rules::Strict, &trusting, at(1, 2, Action::Chord), true);
}

#[test]
fn every_move_ends_as_its_verdict_demands_and_nothing_visible_changes() {
    let mut seen = BTreeMap::<String, usize>::new();
    for number in 0..1500 {
        let (mut dice, watch) = (Xoshiro256PlusPlus::seed_from_u64(number), Watch::new());
        let rules = if number % 2 == 0 { Rules::Fair } else { Rules::Strict };
        let (setup, first) = (setup(5, 4, 5, Deal::Safe).under(rules), at(0, 0, Action::Open));
        let mut game = Game::new(GameId(1), setup, None);
        game.start(deal(setup, first.cell, seed(number), &watch).unwrap().layout, first, ms(0))
            .unwrap();
        let (cells, mut saved): (Vec<Cell>, _) = (setup.size().cells().collect(), 0);
        while game.status() == Status::Playing {
            let action = if dice.random_ratio(1, 5) { Action::ToggleFlag } else { Action::Reveal };
            let played = Move { cell: *cells.choose(&mut dice).unwrap(), action };
            let (before, mut classic) = (game.view(ms(0)), game.clone());
            assert_eq!(before.forgiven, 0);
            classic.play(played, ms(0)).unwrap();
            game.play_by_rules(played, ms(0), Seed::from_bytes(dice.random())).unwrap();

            let record = game.record(ms(0)).unwrap();
            assert_eq!(
                minesweeper_engine::Replay::at(&record, record.events.len() - 1).view(),
                before
            );
            let verdict = review(&record, &watch).unwrap().pop().unwrap().verdict;
            let (loses, would_lose) =
                (game.status() == Status::Lost, classic.status() == Status::Lost);
            let must_lose = match verdict {
                Some(Verdict::Forced) => false,
                Some(Verdict::Needless) if rules == Rules::Strict => true,
                _ => would_lose,
            };
            assert_eq!(
                (loses, layout_of(&game) != layout_of(&classic)),
                (must_lose, loses != would_lose)
            );
            saved += u32::from(would_lose && !loses);
            *seen.entry(format!("{rules:?} {verdict:?} {would_lose}")).or_default() += 1;
        }
        assert_eq!(game.view(ms(0)).forgiven, saved);
    }
    assert!(seen.len() == 14 && seen.values().all(|&count| count > 50), "{seen:?}");
}

#[test]
fn under_fair_rules_the_bot_wins_every_game() {
    for (level, games) in [(Level::Hell, 150), (Level::Expert, 60)] {
        let wins = |rules| {
            let setup = Setup::of_level(level, Deal::Safe).under(rules);
            (0..games)
                .filter(|&number| bot_wins(setup, seed(number), &Watch::new()).unwrap())
                .count() as u64
        };
        assert_eq!((wins(Rules::Fair), wins(Rules::Strict)), (games, games));
        assert!(wins(Rules::Classic) < games * 2 / 3);
    }
}
