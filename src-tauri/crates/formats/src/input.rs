//! Raw mouse input, which is what the replays of other programs hold.

/// Pixels to a cell, unless a file says otherwise.
pub(crate) const CELL: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Move,
    Press(Button),
    Release(Button),
    /// Press if it is up, release if it is down.
    Toggle(Button),
    /// Press whichever of left and right is still up.
    PressOther,
    ShiftPress,
    EarlyFlag,
    ToggleQuestionMarks,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Input {
    pub(crate) ms: i64,
    pub(crate) gesture: Gesture,
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Gesture {
    /// The codes 1 to 7 that EVF and RMV share.
    pub(crate) const BASIC: [Self; 7] = [
        Self::Move,
        Self::Press(Button::Left),
        Self::Release(Button::Left),
        Self::Press(Button::Right),
        Self::Release(Button::Right),
        Self::Press(Button::Middle),
        Self::Release(Button::Middle),
    ];
}
