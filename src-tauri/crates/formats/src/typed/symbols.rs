//! Decides what the symbols of a typed grid mean.
//!
//! Whatever marks a mine or a flag is no more than a covered cell to the solver, so mistaking one
//! such symbol for another changes no answer. Only a dot needs care: it is a covered cell to some
//! people, and a blank one to others.

use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::{Layout, Sketch, Square};

use super::rows::Row;
use crate::{Content, FormatError, Part, Place, Result};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Number(u8),
    Covered,
    /// A covered cell with a question mark or an exploded mine, or to some people any covered cell.
    Query,
    Flag,
    /// A mine, or to some people a flag or any covered cell.
    Star,
    /// A covered cell, or a blank one.
    Dot,
    Beyond,
}

/// What the text says of the number of mines.
#[derive(Clone, Copy)]
pub(super) enum Total {
    Whole(usize),
    BesidesFlags(usize),
}

impl Meaning {
    pub(super) fn of(symbol: char) -> Option<Self> {
        Some(match symbol.to_ascii_uppercase() {
            'H' | 'U' | '#' | '■' | '█' | '▓' | '▒' | '⬜' | '⬛' | '🟦' => {
                Self::Covered
            }
            '?' | 'X' | '❓' | '💥' => Self::Query,
            'F' | 'M' | 'P' | '!' | '⚑' | '🚩' => Self::Flag,
            '*' | '💣' => Self::Star,
            '.' | '-' | '_' | '·' | '。' | '□' => Self::Dot,
            '~' => Self::Beyond,
            _ => Self::Number(symbol.to_digit(9)? as u8),
        })
    }
}

/// `rows` must be clean, and of `size`. `header_line` is where that size was given, if it was.
pub(super) fn interpret(
    rows: &[Row],
    size: Size,
    total: Option<Total>,
    header_line: Option<usize>,
) -> Result<Content> {
    let symbols =
        Grid::from_fn(size, |cell| rows[usize::from(cell.row)].cells[usize::from(cell.col)]);
    let meanings =
        Grid::from_fn(size, |cell| Meaning::of(symbols[cell]).unwrap_or(Meaning::Covered));
    if let Some(layout) = whole_layout(&meanings) {
        return match total {
            Some(Total::Whole(mines)) if mines != layout.mines() => {
                Err(Part::MineCount.at_line(header_line.unwrap_or(rows[0].line)))
            }
            _ => Ok(Content::Board(layout, None)),
        };
    }
    let dot = meaning_of_dots(&symbols, &meanings).map_err(|cell| {
        let at = Place::Line(rows[usize::from(cell.row)].line);
        FormatError::AmbiguousSymbol { symbol: symbols[cell], at }
    })?;
    // In a `.mine` file, `?` and `m` are covered mines.
    let is_hidden_mine = |cell| header_line.is_some() && matches!(symbols[cell], '?' | 'm');
    let stars_are_flags = dot == Square::Covered
        && meanings.values().iter().any(|it| matches!(it, Meaning::Covered | Meaning::Dot));
    let squares = Grid::from_fn(size, |cell| match meanings[cell] {
        _ if is_hidden_mine(cell) => Square::Covered,
        Meaning::Number(number) => Square::Open(number),
        Meaning::Dot => dot,
        Meaning::Flag => Square::Flag,
        Meaning::Star if stars_are_flags => Square::Flag,
        Meaning::Covered | Meaning::Query | Meaning::Star => Square::Covered,
        Meaning::Beyond => Square::Beyond,
    });
    let flags = squares.values().iter().filter(|&&square| square == Square::Flag).count();
    let mines = total.map(|total| match total {
        Total::Whole(mines) => mines,
        Total::BesidesFlags(mines) => mines.saturating_add(flags),
    });
    let marked = Grid::from_fn(size, |cell| is_hidden_mine(cell) || squares[cell] == Square::Flag);
    let sketch = Sketch { squares, mines };
    // With no size and no number, it is an untouched board or else some drawing.
    let is_untouched =
        size.height() > 1 && symbols.values().iter().all(|&it| it == symbols.values()[0]);
    match header_line.is_some() || sketch.has_numbers() || is_untouched {
        true => Ok(Content::position(sketch, marked)),
        false => Err(FormatError::UnknownFormat),
    }
}

/// The layout, if the grid is stars among dots or among zeros, or shows a board with all its numbers.
fn whole_layout(meanings: &Grid<Meaning>) -> Option<Layout> {
    let mined = Grid::from_fn(meanings.size(), |cell| meanings[cell] == Meaning::Star);
    let layout = Layout::new(mined).filter(|layout| layout.mines() > 0)?;
    let safe = || meanings.iter().filter(|(_, meaning)| **meaning != Meaning::Star);
    let all_are = |meaning| safe().all(|(_, found)| *found == meaning);
    let shows_numbers = |blank| {
        safe().all(|(cell, &meaning)| match layout.number(cell) {
            Some(0) => meaning == blank,
            number => Some(meaning) == number.map(Meaning::Number),
        })
    };
    [Meaning::Dot, Meaning::Number(0)]
        .into_iter()
        .any(|blank| all_are(blank) || shows_numbers(blank))
        .then_some(layout)
}

/// A dot is covered if the grid has zeros for its blank cells, or nothing else for its covered ones.
/// Otherwise the rules of the game decide: a blank cell has only open neighbours. Returns the first
/// dot if that leaves a doubt.
fn meaning_of_dots(
    symbols: &Grid<char>,
    meanings: &Grid<Meaning>,
) -> std::result::Result<Square, Cell> {
    let has = |meaning| meanings.values().contains(&meaning);
    let dots = || meanings.size().cells().filter(|&cell| meanings[cell] == Meaning::Dot);
    let Some(first) = dots().next().filter(|_| !has(Meaning::Number(0))) else {
        return Ok(Square::Covered);
    };
    let is_unopened =
        |cell| !matches!(meanings[cell], Meaning::Number(_) | Meaning::Dot | Meaning::Beyond);
    let could_be_blank = dots().all(|dot| !meanings.size().neighbours(dot).any(is_unopened));
    let has_two_kinds = dots().any(|dot| symbols[dot] != symbols[first]);
    match (has(Meaning::Covered), could_be_blank) {
        _ if has_two_kinds => Err(first),
        (true, true) => Ok(Square::Open(0)),
        (true, false) => Err(first),
        (false, true) if has(Meaning::Query) || has(Meaning::Star) => Err(first),
        (false, _) => Ok(Square::Covered),
    }
}
