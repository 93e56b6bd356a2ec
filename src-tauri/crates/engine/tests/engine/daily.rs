//! The daily puzzles, against their definition in the manual.

use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::{DailyPuzzle, Day, Grade, Layout};

use crate::reasoner::grade_of;

#[test]
fn a_puzzle_is_the_first_layout_of_its_stream_that_a_plain_player_clears_at_its_grade() {
    let (easy, medium, hard) = (Grade::Easy, Grade::Medium, Grade::Hard);
    let week = [
        (12, 18, easy),
        (13, 23, easy),
        (13, 23, medium),
        (14, 27, medium),
        (15, 31, medium),
        (15, 30, hard),
        (15, 34, hard),
    ];
    // 2026-06-01 is a Monday.
    let days = std::iter::successors("2026-06-01".parse::<Day>().ok(), |day| day.next());
    for (date, (rows, mines, grade)) in days.zip(week.into_iter().cycle()).take(14) {
        let (size, start) = (Size::new(10, rows).unwrap(), Cell::new(rows / 2, 5));
        let mut state: u128 = date.to_string().replace('-', "").parse().unwrap();
        let mut next = || {
            let wrap = |number: u128| number % (1 << 64);
            state = wrap(state + 0x9E3779B97F4A7C15);
            let z = wrap((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9);
            let z = wrap((z ^ (z >> 27)) * 0x94D049BB133111EB);
            z ^ (z >> 31)
        };
        let mut draw = || {
            let mut cells: Vec<Cell> =
                size.cells().filter(|cell| cell.distance(start) > 1).collect();
            for i in 0..mines {
                let j = i + (next() % (cells.len() - i) as u128) as usize;
                cells.swap(i, j);
            }
            Layout::new(Grid::from_fn(size, |cell| cells[..mines].contains(&cell))).unwrap()
        };
        let layout = std::iter::repeat_with(&mut draw)
            .find(|it| grade_of(it, start) == Some(grade))
            .unwrap();
        assert_eq!(DailyPuzzle::of(date), DailyPuzzle { date, layout, start, grade });
    }
}

/// Never change this hash: players everywhere, on every release, must get the same boards.
#[test]
fn ten_years_of_puzzles_never_change() {
    let days = std::iter::successors(Some(Day::FIRST), |day| day.next()).take(3652);
    let text: String = days.map(|day| DailyPuzzle::of(day).layout.rows().concat()).collect();
    assert_eq!(
        sha1_smol::Sha1::from(text).digest().to_string(),
        include_str!("../../../../../tests/fixtures/daily.sha1").trim()
    );
}

#[test]
fn a_day_is_a_real_date_from_the_first_puzzle_on() {
    for text in ["2025-12-31", "2026-02-29", "2026-1-1", "26-01-01", "2026-01-01T10:00", ""] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
    let days = [i64::MIN, 1_767_311_999_999, 1_767_312_000_000, i64::MAX]
        .map(|ms| Day::at(ms).to_string());
    assert_eq!(days, ["2026-01-01", "2026-01-01", "2026-01-02", "9999-12-31"]);
}
