//! Plays a set of chords under the rules, with the flags and left clicks that they need.

use minesweeper_board::{Cell, Grid};

use super::Click;
use crate::rules::BoardState;
use crate::{Layout, Move, MoveKind, Shape};

struct Player<'a> {
    layout: &'a Layout,
    state: BoardState,
    is_chorded: Grid<bool>,
    clicks: Vec<Click>,
}

/// The clicks that clear `layout` with `chords`.
pub(super) fn play(layout: &Layout, shape: &Shape, chords: &[Cell]) -> Vec<Click> {
    let size = layout.size();
    let mut is_chorded = Grid::filled(size, false);
    chords.iter().for_each(|&cell| is_chorded[cell] = true);
    let mut player =
        Player { layout, state: BoardState::new(size), is_chorded, clicks: Vec::new() };
    // A group with an opening begins there, since only a click or a chord on a zero opens it.
    let zeros = size.cells().filter(|&cell| shape.opening_of[cell].is_some());
    let isolated = size.cells().filter(|&cell| shape.isolated[cell]);
    for cell in zeros.chain(chords.iter().copied()).chain(isolated) {
        if player.is_covered(cell) {
            player.play_group(cell);
        }
    }
    player.clicks
}

impl Player<'_> {
    /// Opens `first`, and makes every chord that follows from it.
    fn play_group(&mut self, first: Cell) {
        let layout = self.layout;
        let mut waiting = self.click(MoveKind::Reveal, first);
        while let Some(number) = waiting.pop() {
            let covered = layout.size().neighbours(number).filter(|&near| self.is_covered(near));
            let (mines, safe): (Vec<_>, Vec<_>) = covered.partition(|&near| layout.is_mine(near));
            if !safe.is_empty() {
                mines.into_iter().for_each(|mine| _ = self.click(MoveKind::Flag, mine));
                waiting.extend(self.click(MoveKind::Chord, number));
            }
        }
    }

    /// Returns the numbers to chord among those that it has opened.
    fn click(&mut self, kind: MoveKind, cell: Cell) -> Vec<Cell> {
        let (click, mut opened) = (Click { kind, cell }, Vec::new());
        self.state.apply_noting(Some(self.layout), Move::from(click), |cell, _| opened.push(cell));
        self.clicks.push(click);
        opened.retain(|&cell| self.is_chorded[cell]);
        opened
    }

    fn is_covered(&self, cell: Cell) -> bool {
        self.state.visible().tiles()[cell].can_open()
    }
}
