//! `.mine`: a position as text, `<width>x<height>x<mines>` and then a line for each row.

use minesweeper_board::{Clues, Grid, Size};

use crate::{FormatError, Part, Place, text};

/// Whether `line` is the first of a `.mine` file.
pub fn is_position_header(line: &str) -> bool {
    header(line).is_some()
}

/// Reads a `.mine` file. Flags and known mines count as covered cells, since a flag may be wrong.
pub fn read_position(bytes: &[u8]) -> Result<Clues, FormatError> {
    let text = text::decode(bytes);
    let mut lines = text::lines(&text);
    let bad = |part, line| FormatError::BadPart { part, at: Place::Line(line) };
    let (mut line, first) = lines.next().ok_or(FormatError::EmptyFile)?;
    let [width, height, mines] = header(first).ok_or(bad(Part::Header, line))?;
    let size = Size::new(width, height).map_err(|_| bad(Part::Size, line))?;
    let mut symbols = Vec::with_capacity(size.area());
    for _ in 0..height {
        let row;
        (line, row) = lines.next().ok_or(FormatError::CutOff { at: Place::Line(line + 1) })?;
        if !row.bytes().all(|symbol| b"012345678HhFfMm?".contains(&symbol)) {
            return Err(bad(Part::Symbol, line));
        } else if row.len() != width {
            return Err(bad(Part::RowLength, line));
        }
        symbols.extend(row.bytes());
    }
    let number = |cell| Some(symbols[size.index_of(cell)]).filter(u8::is_ascii_digit);
    Ok(Clues { numbers: Grid::from_fn(size, |cell| number(cell).map(|digit| digit - b'0')), mines })
}

fn header(line: &str) -> Option<[usize; 3]> {
    let numbers: Option<Vec<usize>> =
        line.split(['x', 'X', '×']).map(|number| number.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}
