//! Partial positions, against a list of all their layouts.

use std::collections::HashMap;

use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::{
    Action, Advice, Findings, Game, GameId, Layout, Seed, Sketch, Solution, Square, Status,
    Verdict, review,
};
use minesweeper_solver::Watch;
use proptest::prelude::*;

use crate::support::{at, ms, seeded};

fn sketch(rows: &str, mines: Option<usize>) -> Sketch {
    Sketch::parse(&rows.split(' ').collect::<Vec<_>>(), mines).unwrap()
}

fn count_around(mined: &Grid<bool>, cell: Cell) -> u8 {
    mined.size().neighbours(cell).filter(|&near| mined[near]).count() as u8
}

/// Every layout that meets `numbers`, and the total if there is one, by trying them all.
fn layouts(sketch: &Sketch, numbers: &[Cell], total: Option<usize>) -> Vec<Grid<bool>> {
    let squares = &sketch.squares;
    let is_free = |&cell: &Cell| !matches!(squares[cell], Square::Open(_) | Square::SupposedMine);
    let free: Vec<Cell> = squares.size().cells().filter(is_free).collect();
    let layout = |set: u32| {
        let mut mined = Grid::from_fn(squares.size(), |cell| squares[cell] == Square::SupposedMine);
        free.iter().enumerate().for_each(|(bit, &cell)| mined[cell] = set >> bit & 1 == 1);
        mined
    };
    let fits = |mined: &Grid<bool>| {
        total.is_none_or(|total| mined.values().iter().filter(|&&mine| mine).count() == total)
            && numbers.iter().all(|&it| squares[it] == Square::Open(count_around(mined, it)))
    };
    (0..1 << free.len()).map(layout).filter(fits).collect()
}

fn numbers_of(sketch: &Sketch) -> Vec<Cell> {
    sketch.squares.size().cells().filter(|&cell| sketch.squares[cell].number().is_some()).collect()
}

fn fitting(sketch: &Sketch) -> Vec<Grid<bool>> {
    layouts(sketch, &numbers_of(sketch), sketch.total())
}

/// Small boards with flags, what-ifs, a cropped edge or no total, and now and then a wrong number.
fn sketches() -> impl Strategy<Value = Sketch> {
    let cells = prop::collection::vec((prop::bool::weighted(0.3), 0..100u8), 20);
    let parts = (2..=5u8, 2..=4u8, cells, 0..10usize);
    let build = |(width, height, cells, kind): (u8, u8, Vec<(bool, u8)>, usize)| {
        let size = Size::new(width, height).unwrap();
        let mined = Grid::from_fn(size, |cell| cells[size.index_of(cell)].0);
        let squares = Grid::from_fn(size, |cell| match cells[size.index_of(cell)] {
            _ if kind < 2 && cell.col == 0 => Square::Beyond,
            (_, 95..) => Square::Flag,
            (true, ..10) => Square::SupposedMine,
            (false, ..3) => Square::Open((count_around(&mined, cell) + 1) % 9),
            (false, ..65) => Square::Open(count_around(&mined, cell)),
            _ => Square::Covered,
        });
        let mines = mined.values().iter().filter(|&&mine| mine).count();
        Sketch { squares, mines: (!(1..5).contains(&kind)).then_some(mines + kind / 9) }
    };
    parts.prop_map(build).prop_filter("few enough to list", |sketch| {
        sketch.squares.size().area() - numbers_of(sketch).len() <= 12
    })
}

fn check_solution(sketch: &Sketch, solution: &Solution, all: &[Grid<bool>]) {
    let share = |holds: &dyn Fn(&Grid<bool>) -> bool| {
        all.iter().filter(|mined| holds(mined)).count() as f64 / all.len() as f64
    };
    assert_eq!(solution.odds.is_some(), sketch.total().is_some());
    for (cell, square) in sketch.squares.iter() {
        let (is_asked, risk) =
            (!matches!(square, Square::Open(_) | Square::SupposedMine), share(&|it| it[cell]));
        assert_eq!(solution.safe_cells.contains(&cell), is_asked && risk == 0.0);
        assert_eq!(solution.mine_cells.contains(&cell), is_asked && risk == 1.0);
        if !is_asked {
            continue;
        }
        assert!(
            solution.odds.as_ref().is_none_or(|odds| (odds[cell].unwrap() - risk).abs() < 1e-9)
        );
        let found = sketch.findings_on(cell, &Watch::new()).unwrap();
        let proof = match (&found.advice, risk) {
            (Advice::Safe { proof, .. }, 0.0) | (Advice::Mine { proof, .. }, 1.0) => proof,
            (Advice::Neither { proof, .. }, _) if risk.fract() != 0.0 => proof,
            other => panic!("{other:?}"),
        };
        let settles = |last: &minesweeper_solver::Step| {
            if risk == 0.0 { &last.safe_cells } else { &last.mine_cells }.contains(&cell)
        };
        assert_eq!(proof.last().is_some_and(settles), risk.fract() == 0.0);
        let leans_on_total = serde_json::json!(proof).to_string().contains("minesLeft");
        assert!(sketch.total().is_some() || !leans_on_total);
        for number in 0..=8 {
            let chance = share(&|it| !it[cell] && count_around(it, cell) == number);
            let given = found.numbers.iter().find(|it| it.0 == number);
            assert_eq!(given.is_some(), chance > 0.0);
            assert!(given.and_then(|it| it.1).is_none_or(|it| (it - chance).abs() < 1e-9));
        }
    }
}

#[test]
fn findings_are_those_of_all_the_layouts() {
    let kinds = std::cell::RefCell::new([0; 4]);
    let check = |sketch: Sketch| {
        let all = fitting(&sketch);
        let kind = match sketch.findings(&Watch::new()).unwrap() {
            Findings::Solved { solution, answer } => {
                assert!(!all.is_empty());
                let is_in_view = |cell: &&Cell| sketch.squares[**cell] != Square::Beyond;
                let in_view: Vec<_> = solution.safe_cells.iter().filter(is_in_view).collect();
                assert!(answer.map_or(in_view.is_empty(), |cell| in_view.contains(&&cell)));
                // Without a safe cell, a total that all layouts share is as good as given.
                let total = all[0].count(&true);
                let is_told = answer.is_none() && all.iter().all(|it| it.count(&true) == total);
                let mines = sketch.mines.or(is_told.then_some(total));
                let sketch = Sketch { mines, ..sketch.clone() };
                check_solution(&sketch, &solution, &all);
                usize::from(solution.odds.is_some())
            }
            Findings::Conflict { numbers } => {
                assert!(layouts(&sketch, &numbers, None).is_empty());
                for spared in &numbers {
                    let rest: Vec<Cell> =
                        numbers.iter().copied().filter(|it| it != spared).collect();
                    assert!(!layouts(&sketch, &rest, None).is_empty(), "{spared} is not needed");
                }
                2
            }
            Findings::WrongTotal { least, most } => {
                let any_total = layouts(&sketch, &numbers_of(&sketch), None);
                let totals =
                    any_total.iter().map(|it| it.values().iter().filter(|&&it| it).count());
                assert!(all.is_empty());
                assert_eq!((totals.clone().min(), totals.max()), (Some(least), Some(most)));
                3
            }
            Findings::TooComplex => panic!("it is tiny"),
        };
        kinds.borrow_mut()[kind] += 1;
        Ok(())
    };
    proptest::test_runner::TestRunner::new(seeded(1500)).run(&sketches(), check).unwrap();
    assert!(kinds.borrow().iter().all(|&cases| cases >= 30), "{kinds:?}");
}

#[test]
fn a_cropped_edge_takes_away_what_leaned_on_the_wall() {
    let safe = |rows| sketch(rows, None).solution(false, &Watch::new()).unwrap().safe_cells;
    assert_eq!(safe(".... 11.."), [Cell::new(0, 2), Cell::new(1, 2)]);
    assert_eq!(safe("~.... ~11.."), []);
    assert_eq!(safe("..~ 11~"), [Cell::new(0, 2), Cell::new(1, 2)]);
}

#[test]
fn a_layout_is_drawn_evenly_from_those_that_fit() {
    // Two parts whose mine counts vary, cells that no number touches, and supposed mines.
    let mut sketch = sketch(".1.1..... ........2 .......2.", Some(11));
    (0..6).for_each(|col| sketch.squares[Cell::new(2, col)] = Square::SupposedMine);
    let all = fitting(&sketch);
    let (per_layout, mut counts) = (100, HashMap::<_, u32>::new());
    for index in 0..per_layout * all.len() as u64 {
        let layout = sketch.draw_layout(Seed::from_text("even").nth(index), &Watch::new());
        *counts.entry(layout.unwrap().unwrap().rows()).or_default() += 1;
    }
    assert!(all.len() > 100 && counts.len() == all.len(), "{} of {}", counts.len(), all.len());
    let deviation = |mined: &Grid<bool>| {
        let count = f64::from(counts[&Layout::new(mined.clone()).unwrap().rows()]);
        (count - per_layout as f64).powi(2) / per_layout as f64
    };
    // Chi-square has this mean, and the root of twice that as its standard deviation.
    let (chi_square, mean) = (all.iter().map(deviation).sum::<f64>(), all.len() as f64 - 1.0);
    assert!((chi_square - mean).abs() < 4.0 * (2.0 * mean).sqrt(), "{chi_square} for {mean}");
}

#[test]
fn the_largest_board_gets_a_layout_that_fits() {
    let size = Size::new(255, 255).unwrap();
    let square = |cell: Cell| match (cell.row % 4, cell.col % 2) {
        (1, 0) => Square::Open(1 + cell.col % 3),
        _ => Square::Covered,
    };
    let sketch = Sketch { squares: Grid::from_fn(size, square), mines: Some(20_000) };
    let layout = sketch.draw_layout(Seed::from_text("large"), &Watch::new()).unwrap().unwrap();
    assert_eq!(layout.mines(), 20_000);
    assert!(numbers_of(&sketch).iter().all(|&it| layout.number(it) == sketch.squares[it].number()));
}

#[test]
fn a_game_from_a_position_is_reviewed_from_there() {
    let position = sketch("1...1 ..F.. 1....", Some(3));
    let layout = Layout::parse(&["...*.", "*.*..", "....."]).unwrap();
    let mut game = Game::from_position(GameId(1), layout, &position, ms(500));
    assert_eq!((game.view(ms(500)).rows, game.status()), (position.rows(), Status::Playing));
    game.play(at(2, 4, Action::Open), ms(900)).unwrap();
    let moves = review(&game.record(ms(900)).unwrap(), &Watch::new()).unwrap();
    let verdicts: Vec<_> = moves.iter().filter_map(|it| Some((it.at_ms, it.verdict?))).collect();
    assert!(matches!(verdicts[..], [(0, Verdict::First), (400, _)]), "{verdicts:?}");
}
