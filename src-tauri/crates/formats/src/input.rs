//! Raw mouse input, which is what the replays of other programs hold.

/// The side of a cell in pixels, unless a file says otherwise.
pub(crate) const CELL_PIXELS: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

/// What the mouse did at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Move,
    Press(Button),
    Release(Button),
    /// Press if it is up, release if it is down.
    Toggle(Button),
    /// Press whichever of left and right is still up.
    PressOther,
    /// A left press with Shift held.
    ShiftPress,
    /// A flag that was placed before the first reveal.
    EarlyFlag,
    ToggleQuestionMarks,
}

/// A gesture with its time, and its position in pixels from the board's top left corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Input {
    pub(crate) ms: i64,
    pub(crate) gesture: Gesture,
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Gesture {
    /// The codes 1 to 7 that EVF and RMV share.
    pub(crate) const SHARED_CODES: [Self; 7] = [
        Self::Move,
        Self::Press(Button::Left),
        Self::Release(Button::Left),
        Self::Press(Button::Right),
        Self::Release(Button::Right),
        Self::Press(Button::Middle),
        Self::Release(Button::Middle),
    ];
}
