//! Reads and writes the files of other Minesweeper programs. It works on bytes, and touches no file.

mod error;
mod mine;
mod sheet;
mod text;

pub use error::{FormatError, Part, Place};
pub use mine::{is_position_header, read_position};
pub use sheet::Sheet;
