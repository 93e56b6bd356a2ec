//! Finds the name by which players know a step.

use minesweeper_board::Cell;

use super::facts::Facts;
use super::{Pattern, PatternName, Stage, Sum, Technique};

/// `mines` is whether the step proves any.
pub(super) fn find(
    facts: &Facts,
    technique: Technique,
    mines: bool,
    sum: Option<&Sum>,
    pattern: Option<&Pattern>,
) -> Stage {
    match (technique, sum) {
        (Technique::Single, _) if mines => Stage::Full,
        (Technique::Single, _) => Stage::Satisfied,
        (Technique::Count, _) => Stage::Count,
        (Technique::Pair, Some(sum)) => of_pair(facts, sum.minus[0], sum.plus[0], mines, pattern),
        (_, Some(sum)) if is_corner(facts, sum) => Stage::Corner,
        _ => Stage::Chain,
    }
}

/// The cells that only `more` touches are mines, and those that only `fewer` touches are safe.
fn of_pair(
    facts: &Facts,
    more: Cell,
    fewer: Cell,
    mines: bool,
    pattern: Option<&Pattern>,
) -> Stage {
    let shared = facts.need(more).cells();
    // In a hole, two of the shared cells lie on either side of the inner number.
    let flanks = shared.clone().filter(|&cell| is_beside(cell, fewer)).count();
    if !mines && is_beside(more, fewer) && flanks == 2 {
        match shared.count() {
            2 => return Stage::Hole,
            3 => return Stage::Triangle,
            _ => {}
        }
    }
    let numbers = pattern.map_or(vec![more, fewer], |pattern| pattern.cells.clone());
    let is_reduced =
        |cell| facts.clues.numbers[cell].map(i32::from) != Some(facts.need(cell).mines);
    if numbers.into_iter().any(is_reduced) { Stage::Reduction } else { by_needs(mines, pattern) }
}

/// The name of a pair by what its numbers still need, whatever they show.
pub(super) fn by_needs(mines: bool, pattern: Option<&Pattern>) -> Stage {
    match pattern.map(|pattern| pattern.name) {
        Some(PatternName::OneTwoOne) => Stage::OneTwoOne,
        Some(PatternName::OneTwoTwoOne) => Stage::OneTwoTwoOne,
        _ if mines => Stage::OneTwo,
        _ => Stage::OneOne,
    }
}

/// Whether one number is set against its two neighbours around a corner, each of which also has a
/// cell of its own further along the wall.
fn is_corner(facts: &Facts, sum: &Sum) -> bool {
    let ((&[corner], &[a, b]) | (&[a, b], &[corner])) = (&sum.plus[..], &sum.minus[..]) else {
        return false;
    };
    let goes_on = |arm| facts.need(arm).cells().any(|cell| cell.distance(corner) > 1);
    a.distance(b) == 1 && [a, b].into_iter().all(|arm| is_beside(arm, corner) && goes_on(arm))
}

/// Whether two cells share a side.
fn is_beside(a: Cell, b: Cell) -> bool {
    a.distance(b) == 1 && (a.row == b.row || a.col == b.col)
}

#[cfg(test)]
mod tests {
    use minesweeper_board::{Clues, Grid, Size};

    use super::super::pattern;
    use super::*;
    use crate::Watch;

    /// In a picture, `F` is a known mine, `-` an open cell that plays no part, and a letter a number:
    /// `a` is an added 1, `b` an added 2, `A` a subtracted 1, and so on.
    fn stage_of(picture: &[&str], transposed: bool) -> Stage {
        let (width, height) = (picture[0].len(), picture.len());
        let size = if transposed { Size::new(height, width) } else { Size::new(width, height) };
        let symbols = Grid::from_fn(size.expect("it is small"), |Cell { row, col }| {
            let (row, col) = if transposed { (col, row) } else { (row, col) };
            picture[usize::from(row)].as_bytes()[usize::from(col)]
        });
        let number = |cell| match symbols[cell] {
            b'.' | b'F' => None,
            b'-' => Some(0),
            symbol => Some(symbol & 0b111),
        };
        let (clues, watch) =
            (Clues { numbers: Grid::from_fn(symbols.size(), number), mines: 9 }, Watch::new());
        let cells = |wanted: &[u8]| -> Vec<Cell> {
            symbols.iter().filter(|(_, symbol)| wanted.contains(symbol)).map(|it| it.0).collect()
        };
        let mut facts = Facts::new(&clues, &watch);
        cells(b"F").into_iter().for_each(|cell| facts.settle(cell, true));
        let sum = Sum { plus: cells(b"abc"), minus: cells(b"ABC"), total: 0 };
        let (&[fewer], &[more]) = (&sum.plus[..], &sum.minus[..]) else {
            return find(&facts, Technique::Chain, false, Some(&sum), None);
        };
        let mines = facts.need(more).mines > facts.need(fewer).mines;
        find(
            &facts,
            Technique::Pair,
            mines,
            Some(&sum),
            pattern::find(&facts, more, fewer).as_ref(),
        )
    }

    #[test]
    fn the_pictures_that_players_know_get_their_names() {
        let catalogue: [(Stage, &[&str]); 10] = [
            (Stage::OneOne, &["...", "Aa-"]),
            (Stage::OneTwo, &["....", "-aB-"]),
            (Stage::OneTwoOne, &[".....", "-aB1-"]),
            (Stage::OneTwoTwoOne, &["......", "-aB21-"]),
            (Stage::Reduction, &["....", "-bC-", "-F--"]),
            (Stage::Hole, &["...", ".a.", "-A-"]),
            (Stage::Triangle, &["...", ".a.", ".A-"]),
            (Stage::Corner, &["....", ".Ca-", ".a--", ".---"]),
            (Stage::Corner, &["....", ".bB-", ".B--", ".---"]),
            (Stage::Chain, &["...", ".bA", ".A-"]),
        ];
        for (stage, picture) in catalogue {
            let upside_down: Vec<&str> = picture.iter().rev().copied().collect();
            for (picture, transposed) in
                [(picture, false), (picture, true), (&upside_down, false), (&upside_down, true)]
            {
                assert_eq!(stage_of(picture, transposed), stage, "{picture:?}");
            }
        }
    }
}
