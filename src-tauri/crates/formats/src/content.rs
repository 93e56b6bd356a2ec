use minesweeper_board::Cell;
use minesweeper_engine::{Layout, Question, Record};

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
