//! The `analysis` parameter of a link to JSMinesweeper: a position, as runs of equal cells.

use std::sync::LazyLock;

use minesweeper_board::{Grid, Size};
use minesweeper_engine::{Sketch, Square};
use regex_lite::Regex;

use crate::Content;
use crate::embedded::{self, Hit, pattern};
use crate::{Part, Result};

const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// An open number, less the flags and covered mines beside it.
    Open(u8),
    CoveredMine,
    Covered,
    Flag,
    /// A flag that the numbers beside it do not count.
    SurplusFlag,
}

/// Each kind owns so many characters of the alphabet, in this order, as the digits of its runs.
const KINDS: [(Kind, usize); 13] = [
    (Kind::Open(0), 10),
    (Kind::Open(1), 7),
    (Kind::Open(2), 5),
    (Kind::Open(3), 5),
    (Kind::Open(4), 4),
    (Kind::Open(5), 3),
    (Kind::Open(6), 3),
    (Kind::Open(7), 1),
    (Kind::Open(8), 1),
    (Kind::CoveredMine, 4),
    (Kind::Covered, 10),
    (Kind::Flag, 8),
    (Kind::SurplusFlag, 1),
];

static PARAMETER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\banalysis=([A-Za-z\d]{8,})"));

pub(crate) fn find(text: &str) -> impl Iterator<Item = Hit> {
    PARAMETER
        .captures_iter(text)
        .map(|found| Hit::at(text, embedded::span(&found).start, |line| read(&found[1], line)))
}

fn read(code: &str, line: usize) -> Result<Content> {
    let values: Vec<usize> =
        code.bytes().filter_map(|digit| ALPHABET.iter().position(|&it| it == digit)).collect();
    let number = |digits: &[usize]| digits.iter().fold(0, |sum, digit| sum * 62 + digit);
    let size = Size::new(number(&values[..2]), number(&values[2..4]));
    let size = size.or(Err(Part::Size.at_line(line)))?;
    let kinds = expand_runs(&values[8..], size.area()).ok_or(Part::Length.at_line(line))?;
    let kind = |cell| kinds[size.index_of(cell)];
    let marked = Grid::from_fn(size, |cell| matches!(kind(cell), Kind::Flag | Kind::CoveredMine));
    let squares = Grid::from_fn(size, |cell| match kind(cell) {
        Kind::Open(rest) => {
            Square::Open(rest + size.neighbours(cell).filter(|&near| marked[near]).count() as u8)
        }
        Kind::Covered | Kind::CoveredMine => Square::Covered,
        Kind::Flag | Kind::SurplusFlag => Square::Flag,
    });
    if squares.values().iter().any(|square| square.number() > Some(8)) {
        return Err(Part::Character.at_line(line));
    }
    Ok(Content::position(Sketch { squares, mines: Some(number(&values[4..8])) }, marked))
}

/// `None` unless the runs hold exactly `area` cells.
fn expand_runs(values: &[usize], area: usize) -> Option<Vec<Kind>> {
    let digits: Vec<_> = values.iter().filter_map(|&value| digit_of(value)).collect();
    let mut kinds = Vec::with_capacity(area);
    for run in digits.chunk_by(|a, b| a.0 == b.0) {
        let (kind, base, _) = run[0];
        let add_digit = |sum: usize, &(_, _, digit): &_| sum.checked_mul(base)?.checked_add(digit);
        let length = if base == 1 { run.len() } else { run.iter().try_fold(0, add_digit)? };
        kinds.resize(kinds.len().checked_add(length).filter(|&cells| cells <= area)?, kind);
    }
    (kinds.len() == area).then_some(kinds)
}

/// The kind that owns a place of the alphabet, that kind's base, and the place's value in it.
fn digit_of(mut value: usize) -> Option<(Kind, usize, usize)> {
    for (kind, base) in KINDS {
        match value.checked_sub(base) {
            Some(further) => value = further,
            None => return Some((kind, base, value)),
        }
    }
    None
}
