//! The classic mouse rules, by which raw input becomes moves.

use minesweeper_engine::{Action, Mark};

use crate::input::{Button, Gesture};

#[derive(Default)]
pub(crate) struct Mouse {
    held: [bool; 3],
    /// A left release would open.
    armed: bool,
    shifted: bool,
    /// The right button went down where there was nothing to mark.
    pending: bool,
    question_marks: bool,
    click_chords: bool,
}

impl Mouse {
    pub(crate) fn new(question_marks: bool, click_chords: bool) -> Self {
        Self { question_marks, click_chords, ..Self::default() }
    }

    /// `mark` is that of the covered cell under the mouse, if it is over one.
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
                (self.held[0], self.armed, self.shifted) = (true, true, true);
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
            (Button::Left, _) => (self.armed, self.shifted) = (true, false),
            (Button::Right, _) if self.held[0] => {}
            (Button::Right, None) => self.pending = true,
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
        let (armed, pending) = (std::mem::take(&mut self.armed), std::mem::take(&mut self.pending));
        match button {
            _ if self.held[0] || self.held[1] => Some(Action::Chord),
            Button::Left if armed && self.shifted => Some(Action::Chord),
            Button::Left if armed && self.click_chords => Some(Action::Reveal),
            Button::Left => armed.then_some(Action::Open),
            // It counts as a right click, and leaves whatever is under it as it is.
            _ => pending.then_some(Action::Mark(mark.unwrap_or(Mark::None))),
        }
    }
}
