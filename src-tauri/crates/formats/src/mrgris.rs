//! A link to the analyser of mrgris.com: a position, as `w=4&h=3&mines=2&board=xxxx1221....`.

use minesweeper_board::{Grid, Size};
use minesweeper_engine::{Sketch, Square};

use crate::embedded::Hit;
use crate::{Content, FormatError, Part, Result};

pub(crate) fn find(text: &str) -> impl Iterator<Item = Hit> {
    let queries = text.split(|c: char| c.is_whitespace() || "?#()<>[]\"'".contains(c));
    queries.filter(|query| query.contains("board=")).filter_map(|query| {
        let value = |name| query.split(['&', ';']).find_map(|it| it.strip_prefix(name));
        let (sides, board) = ([value("w=")?, value("h=")?], value("board=")?);
        let read = |line| match value("topo=") {
            None | Some("grid") => read(sides, value("mines="), board, line),
            // It also has hexagons, cubes and boards that wrap around.
            Some(_) => Err(FormatError::OtherShape),
        };
        Some(Hit::at(text, query.as_ptr().addr() - text.as_ptr().addr(), read))
    })
}

/// `mines` may also be a density, which is no total.
fn read(sides: [&str; 2], mines: Option<&str>, board: &str, line: usize) -> Result<Content> {
    let number = |digits: &str| digits.trim_end_matches(['.', ',', '!']).parse::<usize>().ok();
    let size = Size::new(number(sides[0]).unwrap_or(0), number(sides[1]).unwrap_or(0));
    let size = size.or(Err(Part::Size.at_line(line)))?;
    let square = |symbol: char| match symbol {
        'x' | 'X' => Some(Square::Covered),
        '!' | '*' => Some(Square::Flag),
        '.' => Some(Square::Open(0)),
        _ => symbol.to_digit(9).map(|number| Square::Open(number as u8)),
    };
    let squares: Option<Vec<_>> = board.chars().filter(|&c| c != ',').map(square).collect();
    let squares = squares.ok_or(Part::Character.at_line(line))?;
    // The link may end a sentence.
    let has_stop = squares.len() == size.area() + 1 && board.ends_with(['.', '!']);
    if squares.len() != size.area() && !has_stop {
        return Err(Part::Length.at_line(line));
    }
    let squares = Grid::from_fn(size, |cell| squares[size.index_of(cell)]);
    let flagged = Grid::from_fn(size, |cell| squares[cell] == Square::Flag);
    Ok(Content::position(Sketch { squares, mines: mines.and_then(number) }, flagged))
}
