//! The fewest clicks, against a search through every game that can be played.

use std::collections::HashSet;

use minesweeper_board::{Cell, Size};
use minesweeper_engine::{Deal, FewestClicks, Layout, Seed, Shape, Status, deal, fewest_clicks};
use minesweeper_solver::Watch;

use crate::support::{game_on, ms, setup};

fn random_layout(width: u8, height: u8, mines: usize, number: u8) -> Layout {
    let seed = Seed::from_bytes([number; 32]);
    deal(setup(width, height, mines, Deal::Blind), Cell::new(0, 0), seed, &Watch::new())
        .unwrap()
        .layout
}

fn mask_of(size: Size, cells: impl Iterator<Item = Cell>) -> u64 {
    cells.fold(0, |mask, cell| mask | 1 << size.index_of(cell))
}

/// For each cell, all that a left click on it opens.
fn floods(layout: &Layout) -> Vec<u64> {
    let size = layout.size();
    let flood = |first: Cell| {
        let mut open = vec![first];
        for next in 0.. {
            let Some(&cell) = open.get(next) else { break };
            let around = size.neighbours(cell).filter(|_| layout.number(cell) == Some(0));
            let new: Vec<Cell> = around.filter(|near| !open.contains(near)).collect();
            open.extend(new);
        }
        mask_of(size, open.into_iter())
    };
    size.cells().map(flood).collect()
}

/// Tries every sequence of clicks, the shortest first. A position is its open and flagged cells.
fn fewest_by_playing(layout: &Layout) -> usize {
    let (size, floods) = (layout.size(), floods(layout));
    let mines = mask_of(size, size.cells().filter(|&cell| layout.is_mine(cell)));
    let (mut positions, mut seen) = (vec![0], HashSet::new());
    for clicks in 0.. {
        if positions.iter().any(|done| done | mines == (1 << size.area()) - 1) {
            return clicks;
        }
        let after = |done: u64, cell: Cell| {
            let around = || size.neighbours(cell);
            if done >> size.index_of(cell) & 1 == 0 {
                done | floods[size.index_of(cell)]
            } else if !layout.is_mine(cell) && mask_of(size, around()) & mines & !done == 0 {
                around().fold(done, |all, near| all | floods[size.index_of(near)])
            } else {
                done
            }
        };
        let next =
            positions.iter().flat_map(|&done| size.cells().map(move |cell| after(done, cell)));
        positions = next.filter(|&done| seen.insert(done)).collect();
    }
    unreachable!()
}

/// Tries every set of chords, and plays each with the left clicks that it needs.
fn fewest_by_chord_sets(layout: &Layout, numbers: &[Cell]) -> usize {
    let (size, floods) = (layout.size(), floods(layout));
    let mines = mask_of(size, size.cells().filter(|&cell| layout.is_mine(cell)));
    let opened_by =
        |cell| size.neighbours(cell).fold(0, |all, near| all | floods[size.index_of(near)]);
    let chords: Vec<(usize, u64)> =
        numbers.iter().map(|&it| (size.index_of(it), opened_by(it))).collect();
    let zeros = size.cells().filter(|&cell| layout.number(cell) == Some(0));
    let zeros: Vec<usize> = zeros.map(|cell| size.index_of(cell)).collect();
    let cost = |set: u32| {
        let chosen = (0..chords.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| chords[bit]);
        let mut left: Vec<(usize, u64)> = chosen.collect();
        let (mut done, mut clicks) = (0u64, left.len());
        let starts: Vec<usize> = zeros.iter().copied().chain(left.iter().map(|it| it.0)).collect();
        for start in starts {
            clicks += usize::from(done >> start & 1 == 0);
            done |= floods[start];
            while let Some(ready) = left.iter().position(|(cell, _)| done >> cell & 1 == 1) {
                done |= left.swap_remove(ready).1;
            }
        }
        clicks + (done & mines).count_ones() as usize + size.area()
            - (done | mines).count_ones() as usize
    };
    (0..1 << chords.len()).map(cost).min().unwrap()
}

#[track_caller]
fn assert_clears(layout: &Layout, fewest: &FewestClicks) {
    let mut game = game_on(&layout.rows());
    for &click in &fewest.clicks {
        assert!(!game.status().is_over());
        game.play(click.into(), ms(0)).unwrap();
    }
    assert_eq!((game.status(), fewest.clicks.len()), (Status::Won, fewest.fewest_clicks));
    assert!(fewest.fewest_clicks <= Shape::of(layout).zini(layout));
}

fn exact_count(layout: &Layout) -> usize {
    let fewest = fewest_clicks(layout, &Watch::new()).unwrap();
    assert_clears(layout, &fewest);
    assert!(fewest.exact);
    fewest.fewest_clicks
}

#[test]
fn no_game_on_a_small_board_is_shorter() {
    for number in 0..150 {
        let (width, height) = [(4, 4), (5, 3), (2, 7), (12, 1), (3, 4)][usize::from(number % 5)];
        let layout = random_layout(width, height, usize::from(number % 6), number);
        assert_eq!(exact_count(&layout), fewest_by_playing(&layout), "{:?}", layout.rows());
    }
}

#[test]
fn no_set_of_chords_on_a_larger_board_is_cheaper() {
    let (mut compared, mut better_than_greedy) = (0, 0);
    for number in 0..=255 {
        let (width, height) = [(6, 5), (8, 3), (4, 6), (7, 6)][usize::from(number % 4)];
        let layout = random_layout(width, height, 3 + usize::from(number % 5), number);
        let is_number = |&cell: &Cell| layout.number(cell).is_some_and(|it| it > 0);
        let numbers: Vec<Cell> = layout.size().cells().filter(is_number).collect();
        if numbers.len() <= 17 {
            let fewest = exact_count(&layout);
            assert_eq!(fewest, fewest_by_chord_sets(&layout, &numbers), "{:?}", layout.rows());
            compared += 1;
            better_than_greedy += usize::from(fewest < Shape::of(&layout).zini(&layout));
        }
    }
    assert!(compared > 100 && better_than_greedy > 10, "{compared}, {better_than_greedy}");
}

/// Each mirror image is swept in another order, so a state dropped in error would seldom go unseen.
#[test]
fn a_board_and_its_mirror_images_take_equally_many() {
    for number in 0..40 {
        let rows = random_layout(14, 11, 20 + usize::from(number), number).rows();
        let mirrored: Vec<String> = rows.iter().map(|row| row.chars().rev().collect()).collect();
        let flipped: Vec<String> = rows.iter().rev().cloned().collect();
        let counts = [rows, mirrored, flipped].map(|it| exact_count(&Layout::parse(&it).unwrap()));
        assert_eq!(counts, [counts[0]; 3], "board {number}");
    }
}

#[test]
fn past_its_budget_or_on_a_huge_board_it_gives_the_best_found_and_says_so() {
    let expert = random_layout(30, 16, 99, 1);
    let hurried = FewestClicks::in_slices(&expert, 0, &Watch::new()).run_to_end().unwrap();
    assert_clears(&expert, &hurried);
    assert!(!hurried.exact && hurried.fewest_clicks >= exact_count(&expert));

    let huge = random_layout(255, 255, 13_000, 1);
    let found = fewest_clicks(&huge, &Watch::new()).unwrap();
    assert_clears(&huge, &found);
    assert!(!found.exact);
}

#[test]
fn a_search_stops_at_the_slice_after_it_is_cancelled() {
    let (layout, watch) = (random_layout(30, 16, 99, 2), Watch::new());
    let mut search = FewestClicks::in_slices(&layout, FewestClicks::BUDGET, &watch);
    while watch.progress() < 0.3 {
        assert_eq!(search.run_slice(), None);
    }
    watch.cancel();
    assert_eq!(search.run_slice(), Some(None));
}
