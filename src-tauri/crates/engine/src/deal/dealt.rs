//! What every way of dealing returns, and the kind of board that none may return.

use minesweeper_board::{Cell, CellError};
use serde::Serialize;

use crate::rules::BoardState;
use crate::{Grade, Layout, Setup};

/// A freshly dealt board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dealt {
    /// Where the mines are.
    pub layout: Layout,
    /// For a no-guess board, the hardest step that it needs.
    pub grade: Option<Grade>,
    /// Whether it was drawn evenly from all boards that keep the deal's promise. Only a no-guess
    /// board that had to be repaired was not.
    pub uniform: bool,
}

/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum DealError {
    #[error(
        "found no no-guess board{} for this size, mine count and first click: try {}",
        if grade.is_some() { " of that grade" } else { "" },
        if grade.is_some() { "any grade, or another mine count" } else { "fewer mines, or another first cell" }
    )]
    CannotDeal { grade: Option<Grade> },
    #[error("cancelled")]
    Cancelled,
    #[error(transparent)]
    #[serde(untagged)]
    Cell(#[from] CellError),
}

/// Such a board is never dealt, so that a best time on a preset level cannot come from one click.
pub(super) fn is_one_click_win_on_preset(setup: Setup, layout: &Layout, start: Cell) -> bool {
    setup.level().is_some() && BoardState::is_won_by(layout, start)
}
