use std::collections::HashMap;

use minesweeper_board::Cell;
use minesweeper_engine::{Action, Deal, Layout, Level, Seed, Setup, Status, deal};
use minesweeper_solver::Watch;

use crate::support::{game_on, play, setup};

fn dealt(setup: Setup, start: Cell, seed: usize) -> Layout {
    deal(setup, start, Seed::from_text(&seed.to_string()), &Watch::new()).unwrap().layout
}

/// Pearson's test, with a bound five standard deviations above its mean.
pub(crate) fn assert_even(counts: &[usize]) {
    let expected = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    let chi: f64 = counts.iter().map(|&n| (n as f64 - expected).powi(2) / expected).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!(chi < freedom + 5.0 * (2.0 * freedom).sqrt(), "χ² is {chi} for {freedom} degrees");
}

#[test]
fn each_deal_is_uniform_over_the_boards_that_keep_its_promise() {
    let start = Cell::new(0, 1);
    // Three mines among 12, 11 and 6 cells.
    for (promise, boards) in [(Deal::Blind, 220), (Deal::Safe, 165), (Deal::Opening, 20)] {
        let mut counts = HashMap::<Layout, usize>::new();
        for seed in 0..boards * 200 {
            *counts.entry(dealt(setup(4, 3, 3, promise), start, seed)).or_default() += 1;
        }
        assert_eq!(counts.len(), boards);
        assert!(counts.keys().all(|layout| match promise {
            Deal::Safe => !layout.is_mine(start),
            Deal::Opening => layout.number(start) == Some(0),
            _ => layout.mines() == 3,
        }));
        assert_even(&counts.into_values().collect::<Vec<_>>());
    }
}

#[test]
fn on_a_preset_level_the_first_click_never_wins() {
    let wins = |setup| {
        let first_click = |seed| {
            let layout = dealt(setup, Cell::new(5, 5), seed);
            play(&mut game_on(&layout.rows()), 5, 5, Action::Reveal).status
        };
        (0..300_000).filter(|&seed| first_click(seed) == Status::Won).count()
    };
    assert_eq!(wins(Setup::of_level(Level::Easy, Deal::Opening)), 0);
    // One more column makes it no preset, and shows that the sample is large enough to tell.
    assert!(wins(setup(11, 10, 10, Deal::Opening)) > 20);
}

#[test]
fn a_seed_repeats_its_board() {
    let expert = Setup::of_level(Level::Expert, Deal::Safe);
    let start = Cell::new(3, 4);
    assert_eq!(dealt(expert, start, 1), dealt(expert, start, 1));
    assert_ne!(dealt(expert, start, 1), dealt(expert, start, 2));
}
