//! A game that begins from a position.
//!
//! A game is only a layout and moves, so the position is made by moves at 0 ms. They are not the
//! player's, and the review must pass over them. To tell them apart in any store or export, they
//! begin with a pair that no player makes: a mark taken off an unmarked cell, and that cell opened
//! in the same millisecond.

use std::time::Duration;

use super::{Sketch, Square};
use crate::{Action, Event, Game, GameId, Layout, Mark, Move, Origin, Record};

const SIGN: [Action; 2] = [Action::Mark(Mark::None), Action::Open];

impl Game {
    /// A game on `layout` with the open cells and the flags of `sketch`, which the layout must fit.
    pub fn from_position(id: GameId, layout: Layout, sketch: &Sketch, now: Duration) -> Self {
        let mut game = Self::on_layout(id, layout);
        let open = || sketch.squares.iter().filter(|(_, square)| square.number().is_some());
        let sign = open().take(1).flat_map(|(cell, _)| SIGN.map(|action| Move { cell, action }));
        let openings = open().map(|(cell, _)| Move { cell, action: Action::Open });
        let flagged = [Square::Flag, Square::SupposedMine].map(|square| sketch.cells_with(square));
        let flag = |cell| Move { cell, action: Action::Mark(Mark::Flag) };
        for played in sign.chain(openings).chain(flagged.concat().into_iter().map(flag)) {
            // An earlier zero may have opened the cell already.
            if game.mark_at(played.cell).is_some() {
                game.play(played, now).expect("the layout has the size of the sketch");
            }
        }
        game
    }
}

/// Whether the moves of `record` at 0 ms only set up a position.
pub(crate) fn begins_from_position(record: &Record) -> bool {
    let [Event { played: first, .. }, Event { played: second, at_ms: 0 }, ..] = record.events[..]
    else {
        return false;
    };
    record.origin == Origin::Known
        && [first.action, second.action] == SIGN
        && first.cell == second.cell
}
