//! A PTTACG string: `b=<size>&m=<mines>`, alone or among the parameters of a link.

use std::sync::LazyLock;

use minesweeper_board::{Grid, Size};
use minesweeper_engine::Layout;
use regex_lite::Regex;

use crate::embedded::{self, Hit, pattern};
use crate::{Content, Part, Result};

static PARAMETERS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) \b b=(?<size>\d+) & (?:\S*?[&;])?? m=(?<mines>[a-z\d]*)
              | \b m=(?<mines_first>[a-z\d]*) & (?:\S*?[&;])?? b=(?<size_last>\d+)",
    )
});

pub(crate) fn find(text: &str) -> impl Iterator<Item = Hit> {
    PARAMETERS.captures_iter(text).filter_map(|found| {
        let size = found.name("size").or(found.name("size_last"))?.as_str();
        let mines = found.name("mines").or(found.name("mines_first"))?.as_str();
        let start = embedded::span(&found).start;
        Some(Hit::at(text, start, |line| read(size, mines, line)))
    })
}

/// Each character of `mines` is five cells, as a digit in base 32.
fn read(size: &str, mines: &str, line: usize) -> Result<Content> {
    let size = parse_size(size).ok_or(Part::Size.at_line(line))?;
    let digits: Option<Vec<u32>> = mines.chars().map(|digit| digit.to_digit(32)).collect();
    let digits = digits.ok_or(Part::Character.at_line(line))?;
    if digits.len() != size.area().div_ceil(5) {
        return Err(Part::Length.at_line(line));
    }
    let is_mine = |index: usize| digits[index / 5] >> (4 - index % 5) & 1 == 1;
    let layout = Layout::new(Grid::from_fn(size, |cell| is_mine(size.index_of(cell))));
    Ok(Content::Board(layout.ok_or(Part::MineCount.at_line(line))?, None))
}

/// A level's number, or the width and the height with as many digits each, or one more for the height.
fn parse_size(digits: &str) -> Option<Size> {
    let (width, height) = match digits {
        "1" => ("9", "9"),
        "2" => ("16", "16"),
        "3" => ("30", "16"),
        _ => digits.split_at(digits.len() / 2),
    };
    Size::new(width.parse::<u8>().ok()?, height.parse::<u8>().ok()?).ok()
}
