//! Metasweeper's `.board`: a layout under `[real]`, what the player sees under `[view]`, or both.

use minesweeper_board::{Grid, Size};
use minesweeper_engine::{Layout, Sketch, Square};

use crate::{Content, FormatError, Part, Place, Result, text};

pub(crate) fn is_recognised(text: &str) -> bool {
    let is_sign = |line: &str| line.starts_with("# MINESWEEPER-BOARD") || is_section(line);
    text::lines(text).any(|(_, line)| is_sign(line))
}

pub(crate) fn read(text: &str) -> Result<Content> {
    let lines: Vec<_> = text::lines(text).filter(|(_, line)| !line.starts_with("```")).collect();
    let end = Place::Line(lines.last().map_or(1, |(line, _)| line + 1));
    let sections = lines.iter().position(|(_, line)| is_section(line));
    let header = &lines[..sections.ok_or(FormatError::CutOff { at: end })?];
    let number = |key: &str, part: Part| {
        let found = header.iter().find_map(|&(line, text)| {
            let (_, value) =
                text.split_once(':').filter(|it| it.0.trim().eq_ignore_ascii_case(key))?;
            Some((line, value))
        });
        let (line, value) = found.unwrap_or((lines[header.len()].0, ""));
        value.trim().parse::<usize>().map(|number| (number, line)).or(Err(part.at_line(line)))
    };
    let ((rows, line), (columns, _)) =
        (number("rows", Part::Size)?, number("columns", Part::Size)?);
    let size = Size::new(columns, rows).or(Err(Part::Size.at_line(line)))?;
    let (mines, mines_line) = number("mines", Part::MineCount)?;

    let section = |name: &str| {
        let start = lines.iter().position(|(_, line)| line.eq_ignore_ascii_case(name))?;
        Some((lines[start].0, &lines[start + 1..]))
    };
    let real = section("[real]").map(|rows| read_rows(rows, size, real_cell)).transpose()?;
    let view = section("[view]").map(|rows| read_rows(rows, size, view_cell)).transpose()?;
    // In its study mode Metasweeper has no layout, and writes zeros.
    let real = real.filter(|mined| view.is_none() || mines == 0 || mined.values().contains(&true));
    let layout = |mined: &Grid<bool>| {
        let layout = Layout::new(mined.clone()).filter(|layout| layout.mines() == mines);
        layout.ok_or(Part::MineCount.at_line(mines_line))
    };
    let layout = real.as_ref().map(layout).transpose()?;
    let sketch = view.map(|squares| Sketch { squares, mines: Some(mines) });
    match (sketch, layout) {
        (Some(sketch), layout) if sketch.has_numbers() || layout.is_none() => {
            Ok(Content::position(sketch, real.unwrap_or(Grid::filled(size, false))))
        }
        (_, layout) => Ok(Content::Board(layout.ok_or(FormatError::NoLayout)?, None)),
    }
}

fn is_section(line: &str) -> bool {
    line.eq_ignore_ascii_case("[real]") || line.eq_ignore_ascii_case("[view]")
}

/// Reads the rows of a section, given the line of its name and all the lines after that.
fn read_rows<T: Copy>(
    (name_line, after): (usize, &[(usize, &str)]),
    size: Size,
    decode: fn(char) -> Option<T>,
) -> Result<Grid<T>> {
    let decode_row = |row: &str| -> Option<Vec<T>> {
        row.chars().filter(|c| !c.is_whitespace()).map(decode).collect()
    };
    let mut rows = after.iter().take_while(|(_, line)| !is_section(line));
    let (mut cells, mut last_line) = (Vec::with_capacity(size.area()), name_line);
    for _ in 0..size.height() {
        let cut_off = FormatError::CutOff { at: Place::Line(last_line + 1) };
        let &(line, row) = rows.next().ok_or(cut_off)?;
        let row = decode_row(row).ok_or(Part::Symbol.at_line(line))?;
        if row.len() != size.width() {
            return Err(Part::RowLength.at_line(line));
        }
        cells.extend(row);
        last_line = line;
    }
    match rows.next() {
        Some(&(line, row)) if decode_row(row).is_some() => {
            Err(FormatError::ExtraRow { rows: size.height(), at: Place::Line(line) })
        }
        _ => Ok(Grid::from_fn(size, |cell| cells[size.index_of(cell)])),
    }
}

/// Whether it is a mine.
fn real_cell(symbol: char) -> Option<bool> {
    match symbol {
        '*' | '💣' => Some(true),
        _ => symbol.is_digit(9).then_some(false),
    }
}

/// What the end of a game has shown is left out, so a lost game is its position before the loss.
fn view_cell(symbol: char) -> Option<Square> {
    match symbol.to_ascii_uppercase() {
        'U' | '?' | 'X' | '@' | '*' | '⬜' | '❓' | '💥' | '💣' => Some(Square::Covered),
        'F' | '#' | '🚩' | '❌' => Some(Square::Flag),
        _ => symbol.to_digit(9).map(|number| Square::Open(number as u8)),
    }
}
