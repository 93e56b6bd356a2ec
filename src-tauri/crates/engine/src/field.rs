use minesweeper_board::Cell;

use crate::cover::Cover;
use crate::{Action, Layout, Move, Status};

/// A layout's cover, and the rules by which moves lift it. Every kind of play goes through here.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    cover: Cover,
    status: Status,
}

impl Field {
    pub(crate) fn new(cover: Cover) -> Self {
        Self { cover, status: Status::Playing }
    }

    /// Whether a first click on `start` clears `layout`.
    pub(crate) fn is_won_by(layout: &Layout, start: Cell) -> bool {
        let mut field = Self::new(Cover::new(layout.size()));
        field.apply(layout, Move { cell: start, action: Action::Open });
        field.status == Status::Won
    }

    pub(crate) fn cover(&self) -> &Cover {
        &self.cover
    }

    /// `Playing`, `Won` or `Lost`.
    pub(crate) fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn apply(&mut self, layout: &Layout, played: Move) {
        if self.status.is_over() {
            return;
        }
        self.cover.mark(played);
        let mut waiting = self.cover.targets(played);
        waiting.iter().for_each(|&target| self.cover.lift(target, layout.number(target)));
        let exploded = waiting.iter().any(|&target| layout.is_mine(target));

        // A list of its own, since a flood of 65,000 cells is too deep for the call stack.
        waiting.retain(|&cell| layout.number(cell) == Some(0));
        while let Some(zero) = waiting.pop() {
            for near in layout.size().neighbours(zero) {
                if self.cover.tiles()[near].can_open() {
                    let number = layout.number(near);
                    self.cover.lift(near, number);
                    waiting.extend((number == Some(0)).then_some(near));
                }
            }
        }

        if exploded {
            self.status = Status::Lost;
        } else if self.cover.opened() == layout.safe_cells() {
            self.status = Status::Won;
        }
    }
}
