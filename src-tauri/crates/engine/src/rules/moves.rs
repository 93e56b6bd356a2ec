use minesweeper_board::Cell;
use serde::{Deserialize, Serialize};

/// What a player has put on a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Mark {
    /// Nothing.
    None,
    /// A flag, which stops the cell from being opened and counts for chords.
    Flag,
    /// A question mark, which the rules treat as no mark.
    Question,
}

/// What a click does. An action that does not apply to its cell changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Open a covered cell, or chord on an open number.
    Reveal,
    /// Open a covered cell.
    Open,
    /// On a number with that many flags around it, open its other neighbours.
    Chord,
    /// Put a flag on a covered cell, or take it off.
    ToggleFlag,
    /// Give a covered cell this mark.
    Mark(Mark),
}

/// One click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The cell that is clicked.
    pub cell: Cell,
    /// What the click does.
    pub action: Action,
}
