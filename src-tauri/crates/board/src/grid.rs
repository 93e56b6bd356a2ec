use std::ops::{Index, IndexMut};

use serde::Serialize;

use crate::{Cell, Size, SizeError};

/// One value for every cell of a board.
///
/// # Panics
/// Indexing with a cell off the board panics in a debug build. In a release build it may give
/// another cell's value instead.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

/// Why rows of text cannot be read as a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum GridError {
    #[error("row {row} has {found} cells, but every row must have {expected}, as the first does")]
    RaggedRows { row: usize, found: usize, expected: usize },
    #[error("cell {cell} is {found:?}, but must be one of {allowed}")]
    BadCharacter { cell: Cell, found: char, allowed: &'static str },
    #[error(transparent)]
    #[serde(untagged)]
    Size(#[from] SizeError),
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// A grid with `value_at(cell)` in each cell, called in reading order.
    pub fn from_fn(size: Size, mut value_at: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        size.cells().for_each(|cell| values.push(value_at(cell)));
        Self { size, values }
    }

    /// Reads one string per row. `decode` returns `None` for a character that is not allowed, and
    /// `allowed` lists the valid ones for the error message.
    ///
    /// # Errors
    /// [`GridError`] if a side is not from 1 to 255, the rows differ in length, or `decode` refuses
    /// a character.
    ///
    /// # Examples
    /// ```
    /// use minesweeper_board::{Cell, Grid};
    ///
    /// let grid = Grid::parse(&["12", "34"], "0-9", |symbol| symbol.to_digit(10))?;
    /// assert_eq!(grid[Cell::new(1, 0)], 3);
    /// # Ok::<(), minesweeper_board::GridError>(())
    /// ```
    pub fn parse(
        rows: &[impl AsRef<str>],
        allowed: &'static str,
        decode: impl Fn(char) -> Option<T>,
    ) -> Result<Self, GridError> {
        let width = rows.first().map_or(1, |row| row.as_ref().chars().count());
        let size = Size::new(width, rows.len())?;
        let mut values = Vec::with_capacity(size.area());
        for (text, row) in rows.iter().map(AsRef::as_ref).zip(0..=u8::MAX) {
            let found = text.chars().count();
            if found != width {
                return Err(GridError::RaggedRows { row: row.into(), found, expected: width });
            }
            for (found, col) in text.chars().zip(0..=u8::MAX) {
                match decode(found) {
                    Some(value) => values.push(value),
                    None => {
                        let cell = Cell { row, col };
                        return Err(GridError::BadCharacter { cell, found, allowed });
                    }
                }
            }
        }
        Ok(Self { size, values })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// How many cells hold `value`.
    pub fn count(&self, value: &T) -> usize
    where
        T: PartialEq,
    {
        self.values().iter().filter(|&it| it == value).count()
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    /// The values, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.width())
    }

    /// One string per row, as [`Grid::parse`] reads them.
    pub fn to_strings(&self, encode: impl Fn(&T) -> char) -> Vec<String> {
        self.rows().map(|row| row.iter().map(&encode).collect()).collect()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index_of(cell)]
    }
}

/// A grid is serialised as a list of rows.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}
