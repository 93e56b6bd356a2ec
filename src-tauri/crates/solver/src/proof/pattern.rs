//! Names the pattern that a pair of numbers is part of.

use minesweeper_board::Cell;

use super::facts::Facts;
use super::{Pattern, PatternName};

/// Longer patterns come first, because they contain the shorter ones.
const PATTERNS: [(PatternName, &[i32]); 4] = [
    (PatternName::OneTwoTwoOne, &[1, 2, 2, 1]),
    (PatternName::OneTwoOne, &[1, 2, 1]),
    (PatternName::OneTwo, &[1, 2]),
    (PatternName::OneOne, &[1, 1]),
];

pub(super) fn find(facts: &Facts, a: Cell, b: Cell) -> Option<Pattern> {
    let (first, second) = if facts.need(a).mines < facts.need(b).mines { (a, b) } else { (b, a) };
    let down = i32::from(second.row) - i32::from(first.row);
    let right = i32::from(second.col) - i32::from(first.col);
    if down.abs() + right.abs() != 1 {
        return None;
    }
    let number_at = |place: i32| {
        let (row, col) =
            (i32::from(first.row) + place * down, i32::from(first.col) + place * right);
        facts.clues.size().cell(row, col).ok().filter(|&cell| facts.clues.numbers[cell].is_some())
    };
    PATTERNS.into_iter().find_map(|(name, needs)| {
        let cells: Vec<Cell> = (0..needs.len() as i32).map(number_at).collect::<Option<_>>()?;
        let matches = cells.iter().map(|&cell| facts.need(cell).mines).eq(needs.iter().copied());
        // The longer patterns hold only where all covered cells lie along one side.
        let mut sides = cells.iter().flat_map(|&cell| facts.need(cell).cells());
        let side_of = |cell: Cell| if down == 0 { cell.row } else { cell.col };
        let wall =
            sides.next().is_some_and(|one| sides.all(|other| side_of(other) == side_of(one)));
        (matches && (wall || needs.len() == 2)).then_some(Pattern { name, cells })
    })
}
