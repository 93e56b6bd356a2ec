//! Greedy ZiNi: an estimate of the fewest clicks that clear a known layout with flags and chords.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use minesweeper_board::{Cell, Grid};

use crate::{Layout, Shape};

struct GreedyPlayer<'a> {
    layout: &'a Layout,
    shape: &'a Shape,
    /// Whether each safe cell is open, and each mine flagged.
    done: Grid<bool>,
    /// The clicks that a chord on each number would save.
    premiums: Grid<i8>,
    /// The numbers worth chording, by premium. An entry whose premium has since changed is skipped.
    /// Ties go to the lowest column, and then the lowest row.
    chord_queue: BinaryHeap<(i8, Reverse<(u8, u8)>)>,
    clicks: usize,
    chorded: Vec<Cell>,
}

impl Shape {
    /// The greedy ZiNi of `layout`, which must be the one measured.
    ///
    /// # Panics
    /// May panic if `layout` is another one.
    pub fn zini(&self, layout: &Layout) -> usize {
        self.play_greedily(layout).0
    }

    /// How many clicks the greedy player takes, and which numbers it chords.
    pub(super) fn play_greedily(&self, layout: &Layout) -> (usize, Vec<Cell>) {
        let size = layout.size();
        let (done, premiums) = (Grid::filled(size, false), Grid::filled(size, 0));
        let mut player = GreedyPlayer {
            layout,
            shape: self,
            done,
            premiums,
            chord_queue: BinaryHeap::new(),
            clicks: 0,
            chorded: Vec::new(),
        };
        size.cells().for_each(|cell| player.compute_premium(cell));
        let mut by_column = (0..size.width() as u8)
            .flat_map(|col| (0..size.height() as u8).map(move |row| Cell::new(row, col)));
        loop {
            if let Some(cell) = player.best_chord() {
                player.chord(cell);
            } else if let Some(cell) = by_column.find(|&cell| player.is_unsolved(cell)) {
                player.clicks += 1;
                player.open(cell);
            } else {
                return (player.clicks, player.chorded);
            }
        }
    }
}

impl GreedyPlayer<'_> {
    fn is_unsolved(&self, cell: Cell) -> bool {
        !self.done[cell] && (self.shape.isolated[cell] || self.shape.opening_of[cell].is_some())
    }

    /// Works out a number's premium from its 3×3 block.
    fn compute_premium(&mut self, cell: Cell) {
        if self.layout.number(cell).is_none_or(|number| number == 0) {
            return;
        }
        let mut premium = i8::from(self.is_unsolved(cell)) - 1 - i8::from(!self.done[cell]);
        let (mut openings, mut count) = ([0; 8], 0);
        for near in self.layout.size().neighbours(cell).filter(|&near| !self.done[near]) {
            premium += i8::from(self.shape.isolated[near]) - i8::from(self.layout.is_mine(near));
            if let Some(opening) =
                self.shape.opening_of[near].filter(|it| !openings[..count].contains(it))
            {
                openings[count] = opening;
                count += 1;
            }
        }
        self.premiums[cell] = premium + count as i8;
        self.queue_chord(cell);
    }

    fn queue_chord(&mut self, cell: Cell) {
        if self.premiums[cell] >= 0 {
            self.chord_queue.push((self.premiums[cell], Reverse((cell.col, cell.row))));
        }
    }

    fn best_chord(&mut self) -> Option<Cell> {
        std::iter::from_fn(|| self.chord_queue.pop())
            .map(|(premium, Reverse((col, row)))| (premium, Cell::new(row, col)))
            .find_map(|(premium, cell)| (self.premiums[cell] == premium).then_some(cell))
    }

    fn chord(&mut self, cell: Cell) {
        self.clicks += 1 + usize::from(!self.done[cell]);
        self.chorded.push(cell);
        self.open(cell);
        for near in self.layout.size().neighbours(cell) {
            self.clicks += usize::from(self.layout.is_mine(near) && !self.done[near]);
            self.open(near);
        }
    }

    /// Opens a safe cell, with its opening, or flags a mine.
    fn open(&mut self, first: Cell) {
        if std::mem::replace(&mut self.done[first], true) {
            return;
        }
        let size = self.layout.size();
        if self.layout.number(first) != Some(0) {
            // A chord on a neighbour now needs one flag fewer, or clears one isolated number fewer.
            let change =
                i8::from(self.layout.is_mine(first)) - i8::from(self.shape.isolated[first]);
            for near in size
                .neighbours(first)
                .filter(|&near| change != 0 && self.layout.number(near).is_some())
            {
                self.premiums[near] += change;
                self.queue_chord(near);
            }
            return self.compute_premium(first);
        }
        let (mut pending, mut border) = (vec![first], Vec::new());
        while let Some(zero) = pending.pop() {
            for near in size.neighbours(zero) {
                let was_done = std::mem::replace(&mut self.done[near], true);
                match self.layout.number(near) {
                    Some(0) => pending.extend((!was_done).then_some(near)),
                    _ => border.push(near),
                }
            }
        }
        border.into_iter().for_each(|cell| self.compute_premium(cell));
    }
}
