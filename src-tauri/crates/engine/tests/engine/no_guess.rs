use std::collections::HashMap;

use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::{Deal, DealError, Dealt, Grade, Layout, Level, Seed, Setup, Shape, deal};
use minesweeper_solver::Watch;

use crate::deals::assert_even;
use crate::reasoner::grade_of;
use crate::support::setup;

const GRADES: [Option<Grade>; 4] =
    [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard)];

fn dealt(setup: Setup, start: Cell, index: usize) -> Dealt {
    deal(setup, start, Seed::from_text("no guess").nth(index as u64), &Watch::new()).unwrap()
}

#[track_caller]
fn checked(setup: Setup, start: Cell, index: usize) -> Dealt {
    let dealt = dealt(setup, start, index);
    assert_eq!((dealt.layout.mines(), dealt.layout.number(start)), (setup.mines(), Some(0)));
    assert_eq!(
        grade_of(&dealt.layout, start),
        dealt.grade,
        "{:?} from {start}",
        dealt.layout.rows()
    );
    assert!(dealt.grade.is_some() && setup.grade().is_none_or(|asked| dealt.grade == Some(asked)));
    dealt
}

fn some_start(size: Size, index: usize) -> Cell {
    let (last_row, last_col) = (size.height() as u8 - 1, size.width() as u8 - 1);
    let edges = [Cell::new(0, 0), Cell::new(last_row, last_col), Cell::new(last_row / 2, 0)];
    edges.get(index % 5).copied().unwrap_or(size.centre())
}

#[test]
fn every_preset_at_every_grade_is_uniform_and_cleared_by_an_independent_player() {
    for (&level, grade) in Level::ALL.iter().flat_map(|level| GRADES.map(|grade| (level, grade))) {
        let setup = Setup::of_level(level, Deal::NoGuess).graded(grade);
        assert!(
            (0..100).all(|index| checked(setup, some_start(level.size(), index), index).uniform)
        );
    }
}

#[test]
fn dense_long_and_wide_boards_are_cleared_too() {
    let dense = [(30, 16, 170), (30, 30, 240), (9, 18, 72), (9, 9, 40)];
    let wide =
        [(61, 6, 70), (62, 6, 70), (135, 5, 120), (255, 4, 150), (4, 255, 150), (51, 50, 500)];
    for (width, height, mines) in dense.into_iter().chain(wide) {
        for (index, grade) in GRADES.into_iter().enumerate() {
            let setup = setup(width, height, mines, Deal::NoGuess).graded(grade);
            checked(setup, some_start(setup.size(), index + usize::from(width)), index);
        }
    }
    assert!(!dealt(setup(30, 16, 170, Deal::NoGuess), Cell::new(8, 15), 0).uniform);
}

/// Tries every layout, and deals each of those that are solvable `times` over on average.
fn assert_dealt_equally_often(small: Setup, start: Cell, grades: &[Option<Grade>], times: usize) {
    let size = small.size();
    let places: Vec<Cell> = size.cells().filter(|cell| cell.distance(start) > 1).collect();
    let mut solvable = HashMap::new();
    for mines in (0..1u32 << places.len()).filter(|it| it.count_ones() as usize == small.mines()) {
        let is_mine = |cell| places.binary_search(&cell).is_ok_and(|bit| mines >> bit & 1 == 1);
        let layout = Layout::new(Grid::from_fn(size, is_mine)).unwrap();
        solvable.extend(grade_of(&layout, start).map(|grade| (layout, grade)));
    }
    for &grade in grades {
        let wanted = solvable.iter().filter(|&(_, &its)| grade.is_none_or(|asked| asked == its));
        let mut counts: HashMap<&Layout, usize> = wanted.map(|(layout, _)| (layout, 0)).collect();
        for index in 0..counts.len() * times {
            *counts.get_mut(&dealt(small.graded(grade), start, index).layout).unwrap() += 1;
        }
        assert!(counts.len() > 50 && counts.values().all(|&count| count > 0));
        assert_even(&counts.into_values().collect::<Vec<_>>());
    }
}

#[test]
fn every_solvable_small_board_is_dealt_equally_often() {
    assert_dealt_equally_often(setup(5, 4, 4, Deal::NoGuess), Cell::new(0, 0), &GRADES, 40);
}

#[test]
fn so_is_every_board_of_the_easiest_grade_that_is_tall_enough_to_be_drawn_in_parts() {
    for (width, height, mines, row) in [(3, 10, 5, 0), (3, 10, 4, 7)] {
        let tall = setup(width, height, mines, Deal::NoGuess);
        assert_dealt_equally_often(tall, Cell::new(row, 0), &[Some(Grade::Easy)], 20);
    }
}

#[test]
fn such_boards_spread_their_mines_as_those_that_the_independent_player_picks() {
    for start in [Cell::new(0, 0), Cell::new(12, 3)] {
        let tall = |promise| setup(6, 20, 20, promise).graded(Some(Grade::Easy));
        let deals = |promise| (0..).map(move |index| dealt(tall(promise), start, index).layout);
        let is_easy = |layout: &Layout| grade_of(layout, start) == Some(Grade::Easy);
        let picked: Vec<Layout> = deals(Deal::Opening).filter(is_easy).take(1500).collect();
        let ours: Vec<Layout> = deals(Deal::NoGuess).take(6000).collect();
        for rows in [0..5, 5..10, 10..15, 15..20] {
            let mean = |layouts: &[Layout]| {
                let mines = |it: &Layout| it.rows()[rows.clone()].concat().matches('*').count();
                layouts.iter().map(mines).sum::<usize>() as f64 / layouts.len() as f64
            };
            // That is four standard errors.
            assert!((mean(&picked) - mean(&ours)).abs() < 0.2, "{rows:?} from {start}");
        }
    }
}

#[test]
fn hell_boards_are_like_those_that_the_independent_player_picks_from_ordinary_deals() {
    let start = Cell::new(10, 5);
    let hell = |promise, index| dealt(Setup::of_level(Level::Hell, promise), start, index);
    let ordinary = (0..15_000).map(|index| hell(Deal::Opening, index).layout);
    let picked: Vec<Grade> = ordinary.filter_map(|layout| grade_of(&layout, start)).collect();
    let ours: Vec<Grade> = (0..3000).filter_map(|index| hell(Deal::NoGuess, index).grade).collect();
    let hard = |grades: &[Grade]| {
        grades.iter().filter(|&&grade| grade == Grade::Hard).count() as f64 / grades.len() as f64
    };
    assert!(picked.len() > 200 && (hard(&picked) - hard(&ours)).abs() < 0.1);
}

#[test]
fn on_a_preset_level_the_first_click_never_wins() {
    let easy = Setup::of_level(Level::Easy, Deal::NoGuess).graded(Some(Grade::Easy));
    assert!(
        (0..100_000).all(|index| Shape::of(&dealt(easy, Cell::new(5, 5), index).layout).bbbv() > 1)
    );
}

#[test]
fn repaired_boards_neither_clump_nor_thin_out_anywhere() {
    let setup = setup(40, 40, 480, Deal::NoGuess);
    let size = setup.size();
    let (mut in_row, mut in_col, mut touching, mut neighbours) = ([0.0; 40], [0.0; 40], 0.0, 0.0);
    for index in 0..300 {
        let Dealt { layout, uniform, .. } =
            dealt(setup, size.cells().nth(index * 37 % 1600).unwrap(), index);
        assert!(!uniform);
        for mine in size.cells().filter(|&cell| layout.is_mine(cell)) {
            in_row[usize::from(mine.row)] += 1.0;
            in_col[usize::from(mine.col)] += 1.0;
            neighbours += size.neighbours(mine).count() as f64;
            touching += size.neighbours(mine).filter(|&near| layout.is_mine(near)).count() as f64;
        }
    }
    // By chance alone a line holds 3,600 mines, give or take 50.
    assert!(in_row.iter().chain(&in_col).all(|&mines| mines > 3400.0), "{in_row:?} {in_col:?}");
    assert!(touching / neighbours < 0.3 * 1.08, "{}", touching / neighbours);
}

#[test]
fn a_seed_repeats_a_repaired_board() {
    let board = || dealt(setup(30, 16, 170, Deal::NoGuess), Cell::new(0, 0), 1);
    assert_eq!(board(), board());
}

#[test]
fn a_lone_mine_is_refused_a_grade_only_where_the_independent_player_finds_none() {
    for (width, height) in [(1, 9), (3, 9), (4, 4), (4, 9), (9, 4), (5, 5), (8, 8)] {
        let lone = setup(width, height, 1, Deal::NoGuess);
        let size = lone.size();
        let layout = |mine| Layout::new(Grid::from_fn(size, |cell| cell == mine)).unwrap();
        let layouts = Vec::from_iter(size.cells().map(layout));
        let is_roomy = width.min(height) >= 4;
        // A refusal on a narrow board takes the whole limit, so only its possible grades are asked.
        for (start, grade) in size.cells().flat_map(|start| GRADES.map(|grade| (start, grade))) {
            let mut opening = layouts.iter().filter(|layout| layout.number(start) == Some(0));
            let exists = opening.any(|layout| {
                grade_of(layout, start).is_some_and(|its| grade.is_none_or(|asked| asked == its))
            });
            if exists || is_roomy && grade > Some(Grade::Easy) {
                let dealt = deal(lone.graded(grade), start, Seed::from_text(""), &Watch::new());
                assert_eq!(dealt.is_ok(), exists, "{size} from {start}, {grade:?}");
            }
        }
    }
}

#[test]
fn when_no_board_exists_none_is_dealt_and_dealing_can_be_cancelled() {
    // Two columns tell nothing apart, so an odd mine is always a coin flip.
    let (narrow, watch) = (setup(2, 20, 9, Deal::NoGuess), Watch::new());
    let attempt = |setup| deal(setup, Cell::new(0, 0), Seed::from_text(""), &watch);
    assert_eq!(attempt(narrow), Err(DealError::CannotDeal { grade: None }));
    assert_eq!(watch.progress(), 1.0);
    let grade = Some(Grade::Hard);
    assert_eq!(
        attempt(setup(1, 1, 0, Deal::NoGuess).graded(grade)),
        Err(DealError::CannotDeal { grade })
    );
    watch.cancel();
    assert_eq!(attempt(narrow), Err(DealError::Cancelled));
}
