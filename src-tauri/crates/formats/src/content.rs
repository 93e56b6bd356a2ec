use minesweeper_board::{Cell, Grid};
use minesweeper_engine::{Layout, Question, Record, Sketch};

use crate::{Entry, FormatError, Result};

/// What a file or a pasted text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// A game.
    Replay(Record),
    /// A board to play, with its first click if the file gives one.
    Board(Layout, Option<Cell>),
    /// A position to analyse, with its layout if the file gives every mine.
    Position(Question, Option<Layout>),
    /// A position that is cropped, or has no mine total.
    Partial(Sketch),
    /// Several replays or other files, each still to be read.
    Several(Vec<Entry>),
}

impl Content {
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
        Self::Position(question, layout)
    }

    /// Where the mines are, if that is known.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Replay(record) => Some(record.layout()),
            Self::Board(layout, _) => Some(layout),
            Self::Position(_, layout) => layout.as_ref(),
            Self::Partial(_) | Self::Several(_) => None,
        }
    }

    /// The board to play and its first click, if that is all that it holds. A position that gives
    /// its mines is one too, if no cell is open yet or none is left to open.
    pub fn board(&self) -> Option<(&Layout, Option<Cell>)> {
        match self {
            Self::Board(layout, start) => Some((layout, *start)),
            Self::Position(question, Some(layout)) => {
                let open = question.clues.numbers.values().iter().flatten().count();
                (open == 0 || open + layout.mines() == layout.size().area())
                    .then_some((layout, None))
            }
            _ => None,
        }
    }

    /// The position that it holds, whole or partial.
    pub fn sketch(&self) -> Option<Sketch> {
        match self {
            Self::Position(question, _) => Some(question.into()),
            Self::Partial(sketch) => Some(sketch.clone()),
            _ => None,
        }
    }

    /// Itself, if it is one replay, board or whole position.
    ///
    /// # Errors
    /// [`FormatError::NoMineTotal`] or [`FormatError::SeveralReplays`].
    pub fn single(self) -> Result<Self> {
        match self {
            Self::Partial(_) => Err(FormatError::NoMineTotal),
            Self::Several(entries) => Err(FormatError::SeveralReplays { count: entries.len() }),
            content => Ok(content),
        }
    }
}
