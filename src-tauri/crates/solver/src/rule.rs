use minesweeper_board::{Cell, Size};

/// The row and column offsets of a cell's neighbours, in reading order. The opposite of direction
/// `i` is `7 - i`.
pub(crate) const DIRECTIONS: [(i8, i8); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The constraint that an open number puts on its undecided neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// The open cell.
    pub clue: Cell,
    /// Its undecided neighbours, a bit each in reading order from the lowest. Never 0.
    pub around: u8,
    /// How many of those hold a mine.
    pub mines: u8,
}

/// The undecided part of a position, for a caller that keeps track of what is settled itself.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle<'a> {
    /// The size of the board. Every cell of every rule must be on it.
    pub size: Size,
    /// The constraints, at most one for each open cell.
    pub rules: &'a [Rule],
    /// How many cells are undecided, those that no rule touches included.
    pub undecided: usize,
    /// How many mines are among them.
    pub mines: usize,
}

impl Rule {
    /// Its undecided neighbours.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        bits(self.around).map(move |bit| neighbour(self.clue, bit))
    }
}

/// The neighbour of `cell` in one of the [`DIRECTIONS`].
pub(crate) fn neighbour(cell: Cell, direction: usize) -> Cell {
    let (down, right) = DIRECTIONS[direction];
    Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
}

/// The indices of the set bits, lowest first.
pub(crate) fn bits(mut mask: u8) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize & 7);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
