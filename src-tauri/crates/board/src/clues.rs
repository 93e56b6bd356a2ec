use crate::{Grid, GridError, Size};

/// What a player knows for certain: the opened numbers and the mine total.
///
/// Flags are left out, because players misplace them. Clues may contradict each other.
///
/// ```
/// use minesweeper_board::{Cell, Clues};
///
/// let clues = Clues::parse(&["01..", "01.."], 1)?;
/// assert_eq!(clues.numbers[Cell::new(0, 1)], Some(1));
/// # Ok::<(), minesweeper_board::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clues {
    /// The number on each open cell, and `None` on each covered one.
    pub numbers: Grid<Option<u8>>,
    /// How many mines the whole board holds.
    pub mines: usize,
}

impl Clues {
    /// Reads one string per row, `.` for a covered cell and `0` to `8` for an open one.
    ///
    /// # Errors
    /// [`GridError`] if a side is not from 1 to 255, the rows differ in length, or they hold any
    /// other character.
    pub fn parse(rows: &[impl AsRef<str>], mines: usize) -> Result<Self, GridError> {
        let decode = |symbol: char| match symbol {
            '.' => Some(None),
            _ => symbol.to_digit(9).map(|number| Some(number as u8)),
        };
        Ok(Self { numbers: Grid::parse(rows, ". 0-8", decode)?, mines })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The rows that [`Clues::parse`] reads.
    pub fn rows(&self) -> Vec<String> {
        let digit = |number| char::from_digit(u32::from(number), 10);
        self.numbers.to_strings(|number| number.and_then(digit).unwrap_or('.'))
    }
}
