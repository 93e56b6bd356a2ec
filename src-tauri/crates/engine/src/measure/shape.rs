//! The community's measures of how much work a layout is.

use minesweeper_board::{Cell, Grid};

use crate::Layout;

/// A layout split into what takes one click each: its openings, and its isolated numbers, which
/// border no opening.
#[derive(Clone, Debug)]
pub struct Shape {
    /// For each zero, the index of its opening.
    pub(crate) opening_of: Grid<Option<u16>>,
    openings: usize,
    pub(crate) isolated: Grid<bool>,
}

impl Shape {
    /// Measures `layout`.
    ///
    /// # Examples
    /// ```
    /// use minesweeper_engine::{Layout, Shape};
    ///
    /// // The left end is an opening, and the last cell borders none.
    /// let shape = Shape::of(&Layout::parse(&["...*."])?);
    /// assert_eq!((shape.bbbv(), shape.openings(), shape.islands()), (2, 1, 1));
    /// # Ok::<(), minesweeper_engine::LayoutError>(())
    /// ```
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let zeros = Grid::from_fn(size, |cell| layout.number(cell) == Some(0));
        let mut isolated = Grid::from_fn(size, |cell| layout.number(cell).is_some_and(|n| n > 0));
        let (opening_of, openings) = regions(&zeros, |border| isolated[border] = false);
        Self { opening_of, openings, isolated }
    }

    /// 3BV: the fewest left clicks that clear the board.
    pub fn bbbv(&self) -> usize {
        self.openings + self.isolated.values().iter().filter(|&&isolated| isolated).count()
    }

    /// Groups of connected zeros.
    pub fn openings(&self) -> usize {
        self.openings
    }

    /// Groups of connected numbers that border no opening.
    pub fn islands(&self) -> usize {
        regions(&self.isolated, |_| {}).1
    }

    /// Counts the isolated numbers that are open, and the openings that are open with their whole
    /// border.
    pub(crate) fn bbbv_solved(&self, is_open: impl Fn(Cell) -> bool) -> usize {
        let size = self.isolated.size();
        let (mut whole, mut isolated) = (vec![true; self.openings], 0);
        size.cells().for_each(|cell| match self.opening_of[cell] {
            Some(opening) => {
                let whole = &mut whole[usize::from(opening)];
                *whole = *whole && is_open(cell) && size.neighbours(cell).all(&is_open);
            }
            None => isolated += usize::from(self.isolated[cell] && is_open(cell)),
        });
        isolated + whole.into_iter().filter(|&whole| whole).count()
    }
}

/// Numbers the connected groups of the `true` cells, and counts them. Each other cell that touches
/// one is passed to `on_border`.
fn regions(members: &Grid<bool>, mut on_border: impl FnMut(Cell)) -> (Grid<Option<u16>>, usize) {
    let size = members.size();
    let mut region_of = Grid::filled(size, None);
    let mut pending: Vec<Cell> = Vec::new();
    let mut count = 0;
    size.cells().filter(|&cell| members[cell]).for_each(|first| {
        if region_of[first].is_some() {
            return;
        }
        region_of[first] = Some(count);
        pending.push(first);
        while let Some(cell) = pending.pop() {
            for near in size.neighbours(cell) {
                if !members[near] {
                    on_border(near);
                } else if region_of[near].replace(count).is_none() {
                    pending.push(near);
                }
            }
        }
        count += 1;
    });
    (region_of, count.into())
}
