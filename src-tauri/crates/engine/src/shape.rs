//! The community's measures of how much work a layout is.

use minesweeper_board::{Cell, Grid};

use crate::Layout;

/// A layout taken apart into its units of work: openings, and numbers that border none.
#[derive(Clone, Debug)]
pub struct Shape {
    openings: usize,
    isolated: Grid<bool>,
}

impl Shape {
    /// Measures `layout`.
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let is_zero = |cell| layout.number(cell) == Some(0);
        let (opening_of, openings) = regions(&Grid::from_fn(size, is_zero));
        let is_isolated = |cell| {
            layout.number(cell).is_some_and(|number| number > 0)
                && !size.neighbours(cell).any(|near| opening_of[near].is_some())
        };
        let isolated = Grid::from_fn(size, is_isolated);
        Self { openings, isolated }
    }

    /// 3BV: the fewest left clicks that clear the board.
    pub fn bbbv(&self) -> usize {
        self.openings + self.isolated.values().iter().filter(|&&isolated| isolated).count()
    }
}

/// Numbers the connected groups of the `true` cells, and counts them.
fn regions(members: &Grid<bool>) -> (Grid<Option<u16>>, usize) {
    let size = members.size();
    let mut region_of = Grid::filled(size, None);
    let mut waiting: Vec<Cell> = Vec::new();
    let mut count = 0;
    for first in size.cells() {
        if !members[first] || region_of[first].is_some() {
            continue;
        }
        region_of[first] = Some(count);
        waiting.push(first);
        while let Some(cell) = waiting.pop() {
            for near in size.neighbours(cell) {
                if members[near] && region_of[near].replace(count).is_none() {
                    waiting.push(near);
                }
            }
        }
        count += 1;
    }
    (region_of, count.into())
}
