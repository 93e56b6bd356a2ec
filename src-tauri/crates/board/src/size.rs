use std::fmt;

use serde::Serialize;

use crate::Cell;

/// The width and height of a board, each from 1 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// A side of a board is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum SizeError {
    #[error("the width must be a whole number from 1 to {max}")]
    BadWidth { max: u8 },
    #[error("the height must be a whole number from 1 to {max}")]
    BadHeight { max: u8 },
}

/// A board has no such cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum CellError {
    #[error("no such cell: rows run from 0 to {max_row} and columns from 0 to {max_col}")]
    OffBoard { max_row: u8, max_col: u8 },
}

impl Size {
    /// A size from two sides, which may be of any integer type.
    ///
    /// # Errors
    /// [`SizeError`] names the side that is not from 1 to 255.
    pub fn new(width: impl TryInto<u8>, height: impl TryInto<u8>) -> Result<Self, SizeError> {
        let width = width.try_into().ok().filter(|&side| side > 0);
        let height = height.try_into().ok().filter(|&side| side > 0);
        Ok(Self {
            width: width.ok_or(SizeError::BadWidth { max: u8::MAX })?,
            height: height.ok_or(SizeError::BadHeight { max: u8::MAX })?,
        })
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The middle cell, or the one below and right of the middle.
    pub fn centre(self) -> Cell {
        Cell::new(self.height / 2, self.width / 2)
    }

    /// The cell at `row` and `col`, if the board has one.
    ///
    /// # Errors
    /// [`CellError::OffBoard`] if the board has no such cell.
    ///
    /// # Examples
    /// ```
    /// use minesweeper_board::{Cell, Size};
    ///
    /// let size = Size::new(30, 16)?;
    /// assert_eq!(size.cell(15, 29), Ok(Cell::new(15, 29)));
    /// assert!(size.cell(-1, 0).is_err());
    /// # Ok::<(), minesweeper_board::SizeError>(())
    /// ```
    pub fn cell(self, row: impl TryInto<u8>, col: impl TryInto<u8>) -> Result<Cell, CellError> {
        match (row.try_into(), col.try_into()) {
            (Ok(row), Ok(col)) if row < self.height && col < self.width => Ok(Cell { row, col }),
            _ => Err(CellError::OffBoard { max_row: self.height - 1, max_col: self.width - 1 }),
        }
    }

    /// The index of `cell` in reading order. The cell must be on the board.
    ///
    /// # Panics
    /// In a debug build, if `cell` is off the board.
    #[inline]
    pub fn index_of(self, cell: Cell) -> usize {
        debug_assert!(cell.row < self.height && cell.col < self.width, "{cell} is off {self}");
        usize::from(cell.row) * self.width() + usize::from(cell.col)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell { row, col }))
    }

    /// The up to eight cells that touch `cell`, in reading order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        const STEPS: [(i8, i8); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        // A step off the top or left wraps to 255, which is past every board's last row and column.
        STEPS
            .iter()
            .map(move |&(down, right)| {
                Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
            })
            .filter(move |near| near.row < self.height && near.col < self.width)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sides_run_from_1_to_255() {
        assert_eq!(Size::new(255, 1).unwrap().area(), 255);
        for side in [-1, 0, 256, i64::MAX] {
            assert_eq!(Size::new(side, 5), Err(SizeError::BadWidth { max: 255 }));
            assert_eq!(Size::new(5, side), Err(SizeError::BadHeight { max: 255 }));
        }
    }

    #[test]
    fn neighbours_are_the_cells_one_step_away() {
        for size in [(1, 1), (1, 4), (3, 3), (255, 2), (2, 255)] {
            let size = Size::new(size.0, size.1).unwrap();
            for cell in size.cells() {
                let expected = size.cells().filter(|other| other.distance(cell) == 1);
                assert!(size.neighbours(cell).eq(expected), "{cell} on {size}");
            }
        }
    }
}
