//! Reads and writes the files of other Minesweeper programs. It works on bytes, and touches no file.
//!
//! A replay becomes a [`Record`] by the classic mouse rules, and is played by the one engine.
//!
//! ```
//! use minesweeper_formats::{Content, Format, read};
//!
//! let (format, content) = read(b"03 01 00 01 02 00", None)?;
//! assert_eq!(format, Format::Mbf);
//! assert_eq!(content.layout().unwrap().rows(), ["..*"]);
//!
//! let code = Format::Code.write(&content)?;
//! assert!(matches!(read(&code, None)?, (Format::Code, Content::Board(..))));
//! # Ok::<(), minesweeper_formats::FormatError>(())
//! ```

mod avf;
mod bytes;
mod clicks;
mod code;
mod error;
mod evf;
mod format;
mod mbf;
mod mine;
mod mouse;
mod mvf;
mod rawvf;
mod rmv;
mod sheet;
mod tape;
mod tatham;
mod text;

use minesweeper_board::Cell;
use minesweeper_engine::{Layout, Question, Record};

pub use error::{FormatError, Part, Place};
pub use format::{Format, MAX_BYTES, read};
pub use mine::is_position_header;
pub use sheet::Sheet;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A game.
    Replay(Record),
    /// A board to play, with its first click if the file gives one.
    Board(Layout, Option<Cell>),
    /// A position to analyse, with its layout if the file gives every mine.
    Position(Question, Option<Layout>),
}

impl Content {
    /// Where the mines are, if that is known.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Replay(record) => Some(record.layout()),
            Self::Board(layout, _) => Some(layout),
            Self::Position(_, layout) => layout.as_ref(),
        }
    }
}

type Result<T> = std::result::Result<T, FormatError>;
