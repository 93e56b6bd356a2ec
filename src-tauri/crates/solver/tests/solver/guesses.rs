use std::collections::{BTreeMap, HashMap};

use minesweeper_board::{Cell, Clues, Grid, Size};
use minesweeper_solver::{Guess, Reason, SolveError, Watch, analyse};
use rand::RngExt;

use crate::support::{covered, layouts, number, scattered, seeded_rng};

fn best_guess(clues: &Clues) -> Option<Guess> {
    analyse(clues, &Watch::new()).unwrap().best_guess(&Watch::new()).unwrap()
}

/// Plays every cell against every layout, with no pruning of any kind.
struct Perfect {
    layouts: Vec<Grid<bool>>,
    known: HashMap<(Vec<usize>, Vec<Cell>), usize>,
}

impl Perfect {
    fn wins(&mut self, fitting: Vec<usize>, covered: Vec<Cell>) -> usize {
        if fitting.len() == 1 {
            return 1;
        }
        let key = (fitting, covered);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        }
        let wins = key.1.iter().map(|&cell| self.wins_after(&key.0, &key.1, cell)).max().unwrap();
        self.known.insert(key, wins);
        wins
    }

    fn wins_after(&mut self, fitting: &[usize], covered: &[Cell], cell: Cell) -> usize {
        let mut by_number = BTreeMap::<u8, Vec<usize>>::new();
        for &layout in fitting.iter().filter(|&&layout| !self.layouts[layout][cell]) {
            by_number.entry(number(&self.layouts[layout], cell)).or_default().push(layout);
        }
        let rest: Vec<Cell> = covered.iter().copied().filter(|&other| other != cell).collect();
        by_number.into_values().map(|part| self.wins(part, rest.clone())).sum()
    }
}

#[test]
fn the_endgame_is_played_perfectly() {
    let (mut rng, mut checked, mut not_safest) = (seeded_rng(9), 0, 0);
    while checked < 1500 {
        let size = Size::new(rng.random_range(2..7), rng.random_range(1..5)).unwrap();
        let share = rng.random_range(0.0..0.9);
        let clues = scattered(&mut rng, size, 0.35, share);
        let cells = covered(&clues);
        let Some(guess) = (cells.len() <= 11).then(|| best_guess(&clues)).flatten() else {
            continue;
        };
        let mut perfect = Perfect { layouts: layouts(&clues), known: HashMap::new() };
        let all: Vec<usize> = (0..perfect.layouts.len()).collect();
        let most = perfect.wins(all.clone(), cells.clone());
        let rows = clues.rows();
        assert_eq!(perfect.wins_after(&all, &cells, guess.cell), most, "{rows:?} {guess:?}");
        let Reason::Endgame { win_chance, .. } = guess.reason else { panic!("{rows:?} {guess:?}") };
        assert_eq!(win_chance, most as f64 / all.len() as f64, "{rows:?}");
        let mined = |cell| perfect.layouts.iter().filter(|layout| layout[cell]).count();
        not_safest += usize::from(cells.iter().any(|&cell| mined(cell) < mined(guess.cell)));
        checked += 1;
    }
    assert!(not_safest > 10, "only {not_safest} positions where the safest cell is not the best");
}

#[test]
fn a_guess_has_the_risk_and_the_progress_that_it_claims() {
    let (mut rng, mut checked) = (seeded_rng(10), 0);
    while checked < 12 {
        let clues = scattered(&mut rng, Size::new(5, 4).unwrap(), 0.35, 0.12);
        let Some(Guess { cell, risk, reason: Reason::Outlook { progress, .. }, .. }) =
            best_guess(&clues)
        else {
            continue;
        };
        let all = layouts(&clues);
        let mut by_number = BTreeMap::<u8, Vec<&Grid<bool>>>::new();
        for layout in all.iter().filter(|layout| !layout[cell]) {
            by_number.entry(number(layout, cell)).or_default().push(layout);
        }
        let others: Vec<Cell> =
            covered(&clues).into_iter().filter(|&other| other != cell).collect();
        let goes_on = |part: &&Vec<&Grid<bool>>| {
            part.len() == 1 || others.iter().any(|&other| part.iter().all(|layout| !layout[other]))
        };
        let share = |count: usize| count as f64 / all.len() as f64;
        assert!((1.0 - risk - share(by_number.values().map(Vec::len).sum())).abs() < 1e-9);
        assert!(
            (progress - share(by_number.values().filter(goes_on).map(Vec::len).sum())).abs() < 1e-9
        );
        checked += 1;
    }
}

/// `rows` in the top left corner of an Expert board that is otherwise covered.
fn on_expert(rows: &[&str]) -> Clues {
    let row = |row: usize| format!("{:.<30}", rows.get(row).unwrap_or(&""));
    Clues::parse(&(0..16).map(row).collect::<Vec<_>>(), 99).unwrap()
}

#[test]
fn a_coin_flip_is_taken_at_once_although_other_cells_are_safer() {
    // The 3 has two mines on its right, and one above it that nothing else will ever touch.
    let guess = best_guess(&on_expert(&["...", "13.", "244"])).unwrap();
    assert_eq!((guess.cell.row, guess.reason), (0, Reason::Unavoidable));
    assert!(guess.cell.col < 2 && (guess.risk - 0.5).abs() < 1e-9);
    // Here the cells on the right may be safe, and would then settle it.
    let guess = best_guess(&on_expert(&["...", "12.", "23."])).unwrap();
    assert_ne!(guess.reason, Reason::Unavoidable);
}

#[test]
fn an_untouched_board_is_begun_in_a_corner() {
    let Cell { row, col } = best_guess(&on_expert(&[])).unwrap().cell;
    assert!([0, 15].contains(&row) && [0, 29].contains(&col));
}

#[test]
fn there_is_no_guess_while_a_cell_is_safe_or_when_only_mines_are_left() {
    assert_eq!(best_guess(&Clues::parse(&["01..", "01.."], 1).unwrap()), None);
    assert_eq!(best_guess(&Clues::parse(&["1."], 1).unwrap()), None);
}

#[test]
fn any_position_gets_a_guess_that_may_be_safe_and_can_be_cancelled() {
    let cancelled = Watch::new();
    cancelled.cancel();
    for (width, height, mines) in
        [(255, 255, 13_000), (255, 255, 65_024), (255, 1, 1), (1, 9, 4), (70, 70, 2000)]
    {
        let clues = Clues { numbers: Grid::filled(Size::new(width, height).unwrap(), None), mines };
        let guess = best_guess(&clues).unwrap();
        assert!((guess.risk - mines as f64 / (width * height) as f64).abs() < 1e-9, "{guess:?}");
        assert_eq!(best_guess(&clues), Some(guess));
    }
    let analysis = analyse(&on_expert(&["1"]), &Watch::new()).unwrap();
    assert_eq!(analysis.best_guess(&cancelled), Err(SolveError::Cancelled));
}
