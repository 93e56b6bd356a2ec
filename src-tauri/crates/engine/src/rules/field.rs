use minesweeper_board::{Cell, Size};

use super::cover::Cover;
use crate::{Action, Layout, Move, Status};

/// A layout's cover, and the rules by which moves lift it. Every kind of play goes through here.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    cover: Cover,
    status: Status,
}

impl Field {
    pub(crate) fn new(size: Size) -> Self {
        Self { cover: Cover::new(size), status: Status::Ready }
    }

    /// Whether a first click on `start` clears `layout`.
    pub(crate) fn is_won_by(layout: &Layout, start: Cell) -> bool {
        let mut field = Self::new(layout.size());
        field.apply(Some(layout), Move { cell: start, action: Action::Open });
        field.status == Status::Won
    }

    pub(crate) fn cover(&self) -> &Cover {
        &self.cover
    }

    /// Never `Paused`, which is a matter of the clock.
    pub(crate) fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn is_first_reveal(&self, played: Move) -> bool {
        self.status == Status::Ready && !self.cover.targets(played).is_empty()
    }

    /// Before the deal there is no layout, and only marks take effect.
    pub(crate) fn apply(&mut self, layout: Option<&Layout>, played: Move) {
        if self.status.is_over() {
            return;
        }
        self.cover.mark(played);
        let mut waiting = self.cover.targets(played);
        let Some(layout) = layout.filter(|_| !waiting.is_empty()) else { return };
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

        self.status = match self.cover.opened() == layout.safe_cells() {
            _ if exploded => Status::Lost,
            true => Status::Won,
            false => Status::Playing,
        };
    }
}
