//! A candidate board as rows of bits, with the cells that logic has decided so far.

use minesweeper_board::{Cell, Grid, Size};

use super::row::Row;
use crate::Layout;

/// Empty lines above and below the board, so that a 7×7 window needs no bounds test.
pub(super) const PAD: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Line<R> {
    /// Safe cells that logic has opened.
    pub(super) open: R,
    /// Safe cells that logic has not opened yet.
    pub(super) undecided_safe: R,
    /// Mines that logic has not proven yet. A cell in none of these three sets is a proven mine.
    pub(super) undecided_mines: R,
    /// Cells that changed since two-number steps were last looked for.
    pub(super) changed: R,
}

#[derive(Clone, Debug)]
pub(super) struct Candidate<R> {
    pub(super) size: Size,
    /// A bit for every column.
    whole_row: R,
    pub(super) lines: Vec<Line<R>>,
    /// The first and last line that changed since one-number steps were last looked for.
    pub(super) dirty_lines: (usize, usize),
}

impl<R: Row> Line<R> {
    pub(super) fn undecided(self) -> R {
        self.undecided_safe | self.undecided_mines
    }

    pub(super) fn safe(self) -> R {
        self.open | self.undecided_safe
    }

    /// Opens the safe cells among `cells`, and marks the mines.
    pub(super) fn settle(&mut self, cells: R) {
        self.changed = self.changed | (self.undecided() & cells);
        self.open = self.open | (self.undecided_safe & cells);
        self.undecided_safe = self.undecided_safe & !cells;
        self.undecided_mines = self.undecided_mines & !cells;
    }
}

impl<R: Row> Candidate<R> {
    pub(super) const NO_DIRTY_LINES: (usize, usize) = (usize::MAX, 0);

    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            whole_row: (0..size.width()).fold(R::default(), |row, col| row | R::bit(col)),
            lines: vec![Line::default(); size.height() + 2 * PAD],
            dirty_lines: Self::NO_DIRTY_LINES,
        }
    }

    /// The lines that are rows of the board.
    pub(super) fn rows(&self) -> std::ops::Range<usize> {
        PAD..PAD + self.size.height()
    }

    /// Starts over with these mines, and nothing open.
    pub(super) fn lay_mines(&mut self, mines: &[Cell]) {
        let rows = self.rows();
        self.lines[rows.clone()].fill(Line::default());
        for &mine in mines {
            let (line, bit) = locate::<R>(mine);
            self.lines[line].undecided_mines = self.lines[line].undecided_mines | bit;
        }
        for line in &mut self.lines[rows] {
            line.undecided_safe = self.whole_row & !line.undecided_mines;
        }
    }

    /// Covers everything again.
    pub(super) fn cover_all(&mut self) {
        let rows = self.rows();
        for line in &mut self.lines[rows] {
            let (undecided_safe, undecided_mines) = (line.safe(), self.whole_row & !line.safe());
            *line = Line { undecided_safe, undecided_mines, ..Line::default() };
        }
    }

    pub(super) fn settle(&mut self, cell: Cell) {
        let (line, bit) = locate(cell);
        self.lines[line].settle(bit);
        self.mark_dirty(line);
    }

    /// Turns an undecided mine into an undecided safe cell, or the reverse.
    pub(super) fn flip(&mut self, cell: Cell) {
        let (index, bit) = locate::<R>(cell);
        let line = &mut self.lines[index];
        debug_assert!((line.undecided() & bit).any());
        line.undecided_safe = line.undecided_safe ^ bit;
        line.undecided_mines = line.undecided_mines ^ bit;
        line.changed = line.changed | bit;
        self.mark_dirty(index);
    }

    pub(super) fn mark_dirty(&mut self, line: usize) {
        self.dirty_lines = (self.dirty_lines.0.min(line), self.dirty_lines.1.max(line));
    }

    pub(super) fn is_mine(&self, cell: Cell) -> bool {
        let (line, bit) = locate::<R>(cell);
        !(self.lines[line].safe() & bit).any()
    }

    pub(super) fn is_cleared(&self) -> bool {
        !self.lines.iter().any(|line| line.undecided_safe.any())
    }

    pub(super) fn count(&self, cells: impl Fn(Line<R>) -> R) -> usize {
        self.lines[self.rows()].iter().map(|&line| cells(line).count()).sum()
    }

    /// The cells of `line` that are among `cells` or touch one.
    pub(super) fn near(&self, line: usize, cells: impl Fn(Line<R>) -> R) -> R {
        let three = &self.lines[line - 1..=line + 1];
        (cells(three[0]) | cells(three[1]) | cells(three[2])).spread()
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::from_grid(Grid::from_fn(self.size, |cell| self.is_mine(cell)))
    }

    /// Whether a mine can swap with a safe cell without changing any other number, which forces a
    /// guess. It looks for two adjacent cells, or the diagonals of a 2×2 block, where every cell
    /// that could tell the two arrangements apart is a mine or off the board. This rejects half of
    /// all candidates before any logic runs.
    pub(super) fn has_coin_flip(&self) -> bool {
        let mut flips = R::default();
        for window in self.lines[PAD - 1..].windows(4).take(self.size.height()) {
            let [above, here, below, beyond] = [0, 1, 2, 3].map(|line| window[line].safe());
            // In each mask, bit `col` stands for a shape whose top left cell is at `col`.
            let flanks = |row: R| row.east() | row.west().west();
            let across = (here ^ here.west()) & self.whole_row.west();
            flips = flips | (across & !flanks(above | here | below));
            // Under the last row `below` is padding, which must not be read as a row of mines.
            if window[2].undecided().any() {
                let down = here ^ below;
                flips = flips | (down & !(above | beyond).spread());
                flips = flips | (across & down & down.west() & !flanks(above | beyond));
            }
        }
        flips.any()
    }
}

pub(super) fn cell_at(line: usize, col: usize) -> Cell {
    Cell::new((line - PAD) as u8, col as u8)
}

fn locate<R: Row>(cell: Cell) -> (usize, R) {
    (usize::from(cell.row) + PAD, R::bit(cell.col.into()))
}
