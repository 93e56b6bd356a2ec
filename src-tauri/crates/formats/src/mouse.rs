//! The classic mouse rules, by which raw input becomes moves.

use minesweeper_engine::{Action, Mark};

use crate::input::{Button, Gesture};

#[derive(Default)]
pub(crate) struct Mouse {
    /// Whether the left, right and middle buttons are down.
    held: [bool; 3],
    /// The left button was pressed and no chord has followed, so its release opens a cell.
    left_click_pending: bool,
    /// Shift was held when the left button was pressed.
    shifted: bool,
    /// The right button was pressed where there was nothing to mark. Unless a chord follows, its
    /// release counts as a wasted click.
    right_click_pending: bool,
    question_marks: bool,
    click_chords: bool,
}

impl Mouse {
    pub(crate) fn new(question_marks: bool, click_chords: bool) -> Self {
        Self { question_marks, click_chords, ..Self::default() }
    }

    /// The action that `gesture` causes, if any. `mark` is the mark of the cell under the mouse, or
    /// `None` if that cell is open or the mouse is off the board.
    pub(crate) fn act(&mut self, gesture: Gesture, mark: Option<Mark>) -> Option<Action> {
        let [left, right, _] = self.held;
        match gesture {
            Gesture::Move => None,
            Gesture::EarlyFlag => Some(Action::Mark(Mark::Flag)),
            Gesture::Toggle(button) if self.held[button as usize] => self.release(button, mark),
            Gesture::Press(button) | Gesture::Toggle(button) => self.press(button, mark),
            Gesture::Release(button) => self.release(button, mark),
            Gesture::PressOther if left && right => None,
            Gesture::PressOther => {
                self.press(if left { Button::Right } else { Button::Left }, mark)
            }
            Gesture::ShiftPress => {
                (self.held[0], self.left_click_pending, self.shifted) = (true, true, true);
                None
            }
            Gesture::ToggleQuestionMarks => {
                self.question_marks ^= true;
                None
            }
        }
    }

    fn press(&mut self, button: Button, mark: Option<Mark>) -> Option<Action> {
        self.held[button as usize] = true;
        match (button, mark) {
            (Button::Left, _) => (self.left_click_pending, self.shifted) = (true, false),
            (Button::Right, _) if self.held[0] => {}
            (Button::Right, None) => self.right_click_pending = true,
            (Button::Right, Some(Mark::None)) => return Some(Action::Mark(Mark::Flag)),
            (Button::Right, Some(Mark::Flag)) if self.question_marks => {
                return Some(Action::Mark(Mark::Question));
            }
            (Button::Right, Some(_)) => return Some(Action::Mark(Mark::None)),
            (Button::Middle, _) => {}
        }
        None
    }

    fn release(&mut self, button: Button, mark: Option<Mark>) -> Option<Action> {
        self.held[button as usize] = false;
        if button == Button::Middle {
            return Some(Action::Chord);
        }
        let (left_click_pending, right_click_pending) = (
            std::mem::take(&mut self.left_click_pending),
            std::mem::take(&mut self.right_click_pending),
        );
        match button {
            _ if self.held[0] || self.held[1] => Some(Action::Chord),
            Button::Left if left_click_pending && self.shifted => Some(Action::Chord),
            Button::Left if left_click_pending && self.click_chords => Some(Action::Reveal),
            Button::Left => left_click_pending.then_some(Action::Open),
            // It counts as a right click, and leaves whatever is under it as it is.
            _ => right_click_pending.then_some(Action::Mark(mark.unwrap_or(Mark::None))),
        }
    }
}

#[cfg(test)]
mod tests;
