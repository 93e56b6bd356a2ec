//! Reads and writes the files of other Minesweeper programs. It works on bytes, and opens no file.
//!
//! A replay becomes a [`Record`](minesweeper_engine::Record): the classic mouse rules turn its
//! input into moves, and the engine plays those.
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
mod content;
mod error;
mod evf;
mod format;
mod input;
mod mbf;
mod mine;
mod mouse;
mod mvf;
mod raw_replay;
mod rawvf;
mod rmv;
mod sheet;
mod tatham;
mod text;

pub use content::Content;
pub use error::{FormatError, Part, Place};
pub use format::{Format, MAX_BYTES, read};
pub use mine::is_position_header;
pub use sheet::Sheet;

/// Internals that the command line shares. They are not a stable interface.
#[doc(hidden)]
pub mod for_cli {
    pub use crate::text::printable;
}

type Result<T> = std::result::Result<T, FormatError>;
