use std::fmt;

use serde::Serialize;

/// Why a file cannot be read.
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
        })
    }
}
