//! Splits one line of a typed grid into its cells.

use super::symbols::Meaning;
use crate::{FormatError, Part, Place, Result};

const SEPARATORS: [char; 5] = [',', '\t', ';', '|', '、'];
/// Stands for a field that holds nothing.
const EMPTY: char = ' ';
/// Stands for a field that holds several characters.
const WORD: char = char::REPLACEMENT_CHARACTER;
/// No row has more cells, so the rest of a longer line need not be kept.
const MOST_CELLS: usize = 256;

/// A line that may be a row.
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<char>,
    /// Whether a table's rule is drawn below it.
    pub(super) is_above_border: bool,
}

/// Whether a character only stands between or around cells.
pub(super) fn is_filler(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c) || "\"'“”[]".contains(c)
}

impl Row {
    pub(super) fn split(line: usize, text: &str) -> Self {
        let text = text.trim_matches(is_filler);
        let cell_of = |field: &str| {
            let mut symbols = field.chars().filter(|&c| !is_filler(c));
            let first = symbols.next().unwrap_or(EMPTY);
            if symbols.next().is_some() { WORD } else { first }
        };
        let cells = match text.contains(SEPARATORS) {
            true => text.split(SEPARATORS).map(cell_of).take(MOST_CELLS).collect(),
            false => text.chars().filter(|&c| !is_filler(c)).take(MOST_CELLS).collect(),
        };
        Self { line, cells, is_above_border: false }
    }

    /// Whether every cell has a known symbol.
    pub(super) fn is_clean(&self) -> bool {
        self.meanings().count() == self.cells.len()
    }

    /// Whether it is likely meant as a row of `width` cells, though it may have a fault.
    pub(super) fn resembles(&self, width: usize) -> bool {
        let plausible =
            self.meanings().count() + self.cells.iter().filter(|&&c| c == EMPTY).count();
        self.cells.len().abs_diff(width) <= 1 && 2 * plausible > self.cells.len()
    }

    pub(super) fn has_digit(&self) -> bool {
        self.cells.iter().any(char::is_ascii_digit)
    }

    pub(super) fn has_unopened(&self) -> bool {
        self.meanings().any(|meaning| !matches!(meaning, Meaning::Number(_)))
    }

    pub(super) fn is_all_letters(&self) -> bool {
        self.cells.iter().all(char::is_ascii_alphabetic)
    }

    /// Refuses it unless it is a row of `width` cells.
    pub(super) fn check(&self, width: usize) -> Result<()> {
        if self.cells.contains(&EMPTY) {
            Err(FormatError::EmptyCell { at: Place::Line(self.line) })
        } else if !self.is_clean() {
            Err(Part::Symbol.at_line(self.line))
        } else if self.cells.len() != width {
            Err(Part::RowLength.at_line(self.line))
        } else {
            Ok(())
        }
    }

    fn meanings(&self) -> impl Iterator<Item = Meaning> {
        self.cells.iter().filter_map(|&symbol| Meaning::of(symbol))
    }
}
