use minesweeper_board::{Cell, Clues, Size};
use minesweeper_solver::{Analysis, SolveError, Watch, analyse};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::assertions::assert_matches;
use crate::support::{covered, layouts, scattered, seeded_rng};

fn solved(clues: &Clues) -> Result<Analysis, SolveError> {
    analyse(clues, &Watch::new())
}

#[test]
fn agrees_with_brute_force_on_possible_and_impossible_positions() {
    let mut rng = seeded_rng(1);
    let (mut possible, mut impossible) = (0, 0);
    while possible < 3000 {
        let size = Size::new(rng.random_range(1..8), rng.random_range(1..6)).unwrap();
        let (density, share) = (rng.random_range(0.0..0.5), rng.random_range(0.0..0.9));
        let mut clues = scattered(&mut rng, size, density, share);
        match rng.random_range(0..6) {
            0 => clues.mines = rng.random_range(0..12),
            1 => clues.numbers[size.centre()] = Some(rng.random_range(0..5)),
            _ => {}
        }
        let covered = covered(&clues);
        if covered.len() > 15 {
            continue;
        }
        let layouts = layouts(&clues);
        let Ok(analysis) = solved(&clues) else {
            assert!(layouts.is_empty(), "{:?}", clues.rows());
            impossible += 1;
            continue;
        };
        possible += 1;
        let exact = |cells: &[Cell]| {
            let hit = layouts.iter().filter(|mined| cells.iter().any(|&cell| mined[cell]));
            hit.count() as f64 / layouts.len() as f64
        };
        let having = |chance| covered.iter().copied().filter(move |&cell| exact(&[cell]) == chance);
        assert!(analysis.safe_cells().eq(having(0.0)) && analysis.mine_cells().eq(having(1.0)));
        for &cell in &covered {
            assert_matches(analysis.probability(cell).unwrap(), exact(&[cell]), &clues);
        }
        let targets: Vec<Cell> = covered.sample(&mut rng, 3).copied().collect();
        assert_matches(analysis.risk(&targets, &Watch::new()).unwrap(), exact(&targets), &clues);
    }
    assert!(impossible > 500);
}

#[test]
fn on_the_largest_board_probabilities_add_up_to_each_number_and_to_the_total() {
    let size = Size::new(255, 255).unwrap();
    for (density, share) in [(0.2, 0.08), (0.9, 0.3), (0.001, 0.05)] {
        let clues = scattered(&mut seeded_rng(2), size, density, share);
        let chances = solved(&clues).unwrap().probabilities();
        let total: f64 = chances.values().iter().flatten().sum();
        assert!((total - clues.mines as f64).abs() < 1e-6, "{total} for {}", clues.mines);
        for (cell, number) in clues.numbers.iter() {
            let around: f64 = size.neighbours(cell).filter_map(|near| chances[near]).sum();
            assert!(number.is_none_or(|number| (around - f64::from(number)).abs() < 1e-9));
        }
    }
}

#[test]
fn odds_too_long_for_a_float_are_still_not_certain() {
    let clues = Clues::parse(&vec![".".repeat(255); 255], 60_000).unwrap();
    let hundred: Vec<Cell> = clues.size().cells().take(100).collect();
    // All hundred are safe about once in 1e111 layouts.
    let risk = solved(&clues).unwrap().risk(&hundred, &Watch::new()).unwrap();
    assert!(risk > 1.0 - 1e-15 && risk < 1.0);
}

#[test]
fn an_impossible_position_names_its_contradiction() {
    let error = |rows: &[&str], mines| solved(&Clues::parse(rows, mines).unwrap()).unwrap_err();
    assert_eq!(error(&["..", ".4"], 3), SolveError::ImpossibleNumber { cell: Cell::new(1, 1) });
    assert_eq!(error(&["1..."], 4), SolveError::ImpossibleTotal { mines: 4, least: 1, most: 3 });
    assert_eq!(error(&[".2."], 1), SolveError::ImpossibleTotal { mines: 1, least: 2, most: 2 });
    let huge = error(&["1..."], usize::MAX);
    assert_eq!(huge, SolveError::ImpossibleTotal { mines: usize::MAX, least: 1, most: 3 });
}

#[test]
fn a_position_past_the_limit_is_refused_and_work_can_be_cancelled() {
    let lattice = |row| if row % 2 == 1 { ".2".repeat(40) } else { "..".repeat(40) };
    let clues = Clues::parse(&(0..80).map(lattice).collect::<Vec<_>>(), 1300).unwrap();
    assert_eq!(solved(&clues).unwrap_err(), SolveError::TooComplex);
    let watch = Watch::new();
    watch.cancel();
    assert_eq!(analyse(&clues, &watch).unwrap_err(), SolveError::Cancelled);
}
