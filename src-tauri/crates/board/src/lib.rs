//! What any player can see of a Minesweeper board. This crate never knows where the mines are.
//!
//! ```
//! use minesweeper_board::{Cell, Size};
//!
//! let size = Size::new(30, 16)?;
//! assert_eq!(size.neighbours(Cell::new(0, 0)).count(), 3);
//! assert!(size.cell(16, 0).is_err());
//! # Ok::<(), minesweeper_board::SizeError>(())
//! ```

mod cell;
mod clues;
mod grid;
mod size;

pub use cell::Cell;
pub use clues::Clues;
pub use grid::{Grid, GridError};
pub use size::{CellError, Size, SizeError};
