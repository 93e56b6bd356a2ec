use std::fmt;

use serde::Serialize;

/// Why a file cannot be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum FormatError {
    #[error("the file is empty")]
    EmptyFile,
    #[error("the file is cut off at {at}")]
    CutOff { at: Place },
    #[error("bad {part} at {at}")]
    BadPart { part: Part, at: Place },
    #[error("the file is no replay, board or position of a known format")]
    UnknownFormat,
    #[error("the file is larger than the limit of {megabytes} MB")]
    FileTooLarge { megabytes: usize },
    #[error("the replay has more events than the limit of {max}")]
    TooManyEvents { max: usize },
    #[error(
        "the replay is of mode {mode}, whose recursive chords or flags are not the classic rules"
    )]
    OtherRules { mode: u16 },
    #[error("the file holds a board or a position, but no replay")]
    NotAReplay,
    #[error("the position does not give all its mines, so it can only be solved")]
    NoLayout,
    #[error("that format can be read, but not written")]
    NotWritable,
    #[error("the code is mistyped or incomplete")]
    BadCode,
    #[error("the code is mistyped, or from a newer version")]
    CodeTooNew,
}

/// Where in a file a fault lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Place {
    /// Bytes from the start.
    Offset(usize),
    /// A line of text, counted from 1.
    Line(usize),
}

/// The part of a file that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "`Display` describes each")]
#[non_exhaustive]
pub enum Part {
    Header,
    Size,
    RowLength,
    Symbol,
    Version,
    Level,
    MineCount,
    Mine,
    CellSize,
    Event,
}

impl Part {
    pub(crate) fn at_line(self, line: usize) -> FormatError {
        FormatError::BadPart { part: self, at: Place::Line(line) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Offset(offset) => write!(f, "offset {offset}"),
            Self::Line(line) => write!(f, "line {line}"),
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Header => "header",
            Self::Size => "board size (sides run from 1 to 255)",
            Self::RowLength => "row (its length is not the board's width)",
            Self::Symbol => "cell symbol",
            Self::Version => "version",
            Self::Level => "level",
            Self::MineCount => "mine count (it does not match the board)",
            Self::Mine => "mine (off the board, or given twice)",
            Self::CellSize => "cell size",
            Self::Event => "event",
        })
    }
}
