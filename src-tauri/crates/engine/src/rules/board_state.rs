use minesweeper_board::{Cell, Size};

use super::visible_board::VisibleBoard;
use crate::{Action, Layout, Move, Status};

/// The visible board and the status, as moves change them. Live games, replays and the bot all
/// apply their moves here, so the rules have one implementation.
#[derive(Clone, Debug)]
pub(crate) struct BoardState {
    visible: VisibleBoard,
    status: Status,
}

impl BoardState {
    pub(crate) fn new(size: Size) -> Self {
        Self { visible: VisibleBoard::new(size), status: Status::Ready }
    }

    /// Whether a first click on `start` clears `layout`.
    pub(crate) fn is_won_by(layout: &Layout, start: Cell) -> bool {
        let mut state = Self::new(layout.size());
        state.apply(Some(layout), Move { cell: start, action: Action::Open });
        state.status == Status::Won
    }

    pub(crate) fn visible(&self) -> &VisibleBoard {
        &self.visible
    }

    /// This is never `Paused`, because only a game's clock can be paused.
    pub(crate) fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn is_first_reveal(&self, played: Move) -> bool {
        self.status == Status::Ready && !self.visible.targets(played).is_empty()
    }

    /// Applies a move. Before the deal there is no layout, so only marks take effect.
    pub(crate) fn apply(&mut self, layout: Option<&Layout>, played: Move) {
        self.apply_noting(layout, played, |_, _| {});
    }

    /// [`BoardState::apply`], which also tells `note` of each number that opens.
    pub(crate) fn apply_noting(
        &mut self,
        layout: Option<&Layout>,
        played: Move,
        mut note: impl FnMut(Cell, u8),
    ) {
        if self.status.is_over() {
            return;
        }
        self.visible.mark(played);
        let mut pending = self.visible.targets(played);
        let Some(layout) = layout.filter(|_| !pending.is_empty()) else { return };
        let mut uncover = |visible: &mut VisibleBoard, cell| {
            let number = layout.number(cell);
            visible.uncover(cell, number);
            number.inspect(|&number| note(cell, number))
        };
        pending.iter().for_each(|&target| _ = uncover(&mut self.visible, target));
        let exploded = pending.iter().any(|&target| layout.is_mine(target));

        // The flood uses a list, because recursion through 65,000 cells would overflow the stack.
        pending.retain(|&cell| layout.number(cell) == Some(0));
        while let Some(zero) = pending.pop() {
            for near in layout.size().neighbours(zero) {
                if self.visible.tiles()[near].can_open() {
                    let number = uncover(&mut self.visible, near);
                    pending.extend((number == Some(0)).then_some(near));
                }
            }
        }

        self.status = match self.visible.opened() == layout.safe_cells() {
            _ if exploded => Status::Lost,
            true => Status::Won,
            false => Status::Playing,
        };
    }
}
