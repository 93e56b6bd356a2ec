use minesweeper_board::Grid;
use minesweeper_engine::Layout;
use minesweeper_engine::for_core::Sketch;

use crate::evfs::Entry;
use crate::{Content, FormatError, Result};

/// What a file or a pasted text holds, including what a [`Content`] cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "nearly every reading is of the large kind")]
pub enum Reading {
    /// One replay, board, or whole position with a total.
    One(Content),
    /// A position that is cropped, or has no total.
    Partial(Sketch),
    /// Several replays, each still to be read.
    Several(Vec<Entry>),
}

impl Reading {
    /// A position. The `marked` cells are its layout if they agree with the total and with every
    /// number, which they need not, because flags may be wrong.
    pub(crate) fn position(sketch: Sketch, marked: Grid<bool>) -> Self {
        let Some(question) = sketch.question() else { return Self::Partial(sketch) };
        let fits = |layout: &Layout| {
            let mut numbers = question.clues.numbers.iter();
            layout.mines() == question.clues.mines
                && numbers.all(|(cell, &number)| number.is_none() || number == layout.number(cell))
        };
        let layout = Layout::new(marked).filter(fits);
        Self::One(Content::Position(question, layout))
    }

    /// The one thing that it holds.
    ///
    /// # Errors
    /// [`FormatError::NoMineTotal`] or [`FormatError::SeveralReplays`].
    pub fn into_content(self) -> Result<Content> {
        match self {
            Self::One(content) => Ok(content),
            Self::Partial(_) => Err(FormatError::NoMineTotal),
            Self::Several(entries) => Err(FormatError::SeveralReplays { count: entries.len() }),
        }
    }

    /// The position that it holds.
    ///
    /// # Errors
    /// [`FormatError::NotAPosition`].
    pub fn into_sketch(self) -> Result<Sketch> {
        match self {
            Self::One(Content::Position(question, _)) => Ok(Sketch::from(&question)),
            Self::Partial(sketch) => Ok(sketch),
            _ => Err(FormatError::NotAPosition),
        }
    }
}

impl From<Content> for Reading {
    fn from(content: Content) -> Self {
        Self::One(content)
    }
}
