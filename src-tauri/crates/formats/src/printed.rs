//! What `minesweeper-cli` prints for people: the board of `generate` and the table of `solve`. In
//! both, a dot is a zero.

use std::sync::LazyLock;

use minesweeper_board::{Grid, Size};
use minesweeper_engine::{Layout, Sketch, Square};
use regex_lite::Regex;

use crate::embedded::{self, pattern};
use crate::{Content, FormatError, Part, Place, Result, text};

static HEADING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x) (?<width>\d+) [×x] (?<height>\d+) ,\s (?:(?<mines>\d+)\smines? | mines\sunknown)
          (?: :\sS\ssafe | ,\sstart\s\[ (?<row>\d+) , (?<col>\d+) \] )",
    )
});

pub(crate) fn is_recognised(text: &str) -> bool {
    (text.contains(": S safe") || text.contains(", start [")) && HEADING.is_match(text)
}

pub(crate) fn read(text: &str) -> Result<Content> {
    let mut headings = HEADING.captures_iter(text);
    let heading = headings.next().ok_or(FormatError::UnknownFormat)?;
    if let Some(second) = headings.next() {
        let at = Place::Line(text::line_at(text, embedded::span(&second).start));
        return Err(FormatError::SecondBoard { at });
    }
    let line = text::line_at(text, embedded::span(&heading).start);
    let number = |name| heading.name(name).and_then(|digits| digits.as_str().parse::<usize>().ok());
    let size = number("width").zip(number("height")).and_then(|(w, h)| Size::new(w, h).ok());
    let size = size.ok_or(Part::Size.at_line(line))?;
    let is_table = heading.name("row").is_none();
    // A table has the numbers of its columns above it.
    let rows = text::lines(text).filter(|&(after, _)| after > line).skip(is_table.into());
    let squares = read_rows(rows, size, line)?;
    let mined = Grid::from_fn(size, |cell| squares[cell].1);
    if is_table {
        let squares = Grid::from_fn(size, |cell| squares[cell].0);
        return Ok(Content::position(Sketch { squares, mines: number("mines") }, mined));
    }
    let layout = Layout::new(mined).filter(|layout| Some(layout.mines()) == number("mines"));
    let start = number("row").zip(number("col")).and_then(|(row, col)| size.cell(row, col).ok());
    Ok(Content::Board(layout.ok_or(Part::MineCount.at_line(line))?, start))
}

/// Each cell, and whether it is printed as a mine.
fn read_rows<'a>(
    mut rows: impl Iterator<Item = (usize, &'a str)>,
    size: Size,
    mut line: usize,
) -> Result<Grid<(Square, bool)>> {
    let mut cells = Vec::with_capacity(size.area());
    for count in 1..=size.height() {
        let row;
        (line, row) = rows.next().ok_or(FormatError::CutOff { at: Place::Line(line + 1) })?;
        for word in row.split_once('|').map_or(row, |(_number, rest)| rest).split_whitespace() {
            cells.push((square_of(word).ok_or(Part::Symbol.at_line(line))?, word == "*"));
        }
        if cells.len() != count * size.width() {
            return Err(Part::RowLength.at_line(line));
        }
    }
    Ok(Grid::from_fn(size, |cell| cells[size.index_of(cell)]))
}

fn square_of(word: &str) -> Option<Square> {
    match word {
        "." => Some(Square::Open(0)),
        "~" => Some(Square::Beyond),
        "S" | "*" | "?" => Some(Square::Covered),
        _ if word.ends_with('%') => Some(Square::Covered),
        _ => word.parse().ok().filter(|&number| number <= 8).map(Square::Open),
    }
}
