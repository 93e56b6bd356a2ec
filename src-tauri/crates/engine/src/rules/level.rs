use minesweeper_board::Size;
use serde::{Deserialize, Serialize};

/// A preset size and mine count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the names are the levels' own")]
#[non_exhaustive]
pub enum Level {
    Easy,
    Normal,
    Hell,
    Mini,
    Beginner,
    Intermediate,
    Expert,
}

impl Level {
    /// Every level, in the order in which they are offered.
    pub const ALL: &[Self] = &[
        Self::Easy,
        Self::Normal,
        Self::Hell,
        Self::Mini,
        Self::Beginner,
        Self::Intermediate,
        Self::Expert,
    ];

    /// The level with this size and mine count, if there is one.
    pub fn of(size: Size, mines: usize) -> Option<Self> {
        let wanted = (size.width(), size.height(), mines);
        Self::ALL.iter().copied().find(|level| level.dimensions() == wanted)
    }

    /// The size of its board.
    pub fn size(self) -> Size {
        let (width, height, _) = self.dimensions();
        Size::new(width, height).expect("every preset has sides from 1 to 255")
    }

    /// How many mines it has.
    pub fn mines(self) -> usize {
        self.dimensions().2
    }

    fn dimensions(self) -> (usize, usize, usize) {
        match self {
            Self::Easy => (10, 10, 10),
            Self::Normal => (10, 15, 30),
            Self::Hell => (10, 20, 50),
            Self::Mini => (8, 8, 9),
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
        }
    }
}
