//! Places that may end in a coin flip: two cells with one mine, or a square with two on a
//! diagonal, where every cell that could tell the two ways apart is a mine itself.
//!
//! Half of such layouts are lost whatever one does, so a guess that risks them costs less than its
//! odds say.

use minesweeper_board::{Cell, Size};

use crate::position::{Fact, Position};
use crate::{Analysis, Counter, SolveError, Watch};

/// A coin flip that is less likely than this is not worth a count.
const LEAST_CHANCE: f64 = 0.01;
/// Only the likeliest are counted.
const MOST_COUNTED: usize = 12;

/// Rows down and columns right from a shape's first cell.
type Offsets = &'static [(i16, i16)];

pub(super) struct Shape {
    /// The mines in one of the two ways, and in the other.
    pub(super) ways: [Offsets; 2],
    /// The cells whose number would differ between them.
    pub(super) witnesses: Offsets,
}

pub(super) const SHAPES: [Shape; 3] = [
    Shape {
        ways: [&[(0, 0)], &[(0, 1)]],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        ways: [&[(0, 0)], &[(1, 0)]],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        ways: [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)]],
        witnesses: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// One of a coin flip's two ways. The other is just as likely.
struct Way {
    mines: Vec<Cell>,
    safe: Vec<Cell>,
    /// The witnesses that are not yet known to be mines.
    witnesses: Vec<Cell>,
}

pub(super) struct CoinFlip {
    cells: Vec<Cell>,
    /// Of either one of its ways, and so of losing to it.
    loss: f64,
    /// The position in that way.
    then: Analysis,
}

/// The likeliest coin flips of a position.
pub(super) fn find(
    analysis: &Analysis,
    counter: &mut Counter,
    watch: &Watch,
) -> Result<Vec<CoinFlip>, SolveError> {
    let mut ways = Vec::new();
    for first in analysis.position.cells_that_are(Fact::Undecided) {
        let placed = SHAPES.iter().filter_map(|shape| Way::at(first, shape, analysis));
        ways.extend(placed.map(|way| (way.rough_chance(analysis), way)));
    }
    ways.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut flips = Vec::new();
    for (_, way) in ways.into_iter().take(MOST_COUNTED) {
        if let Some((loss, then)) = analysis.supposing(|it| way.settle(it), counter, watch)? {
            flips.push(CoinFlip { cells: [way.mines, way.safe].concat(), loss, then });
        }
    }
    Ok(flips)
}

/// The chance of getting through all `flips`, once `cell` has turned out safe.
pub(super) fn survival(flips: &[CoinFlip], analysis: &Analysis, cell: Cell) -> f64 {
    let safety = |analysis: &Analysis| 1.0 - analysis.probability(cell).unwrap_or_default();
    let ahead = flips.iter().filter(|flip| !flip.cells.contains(&cell));
    ahead.map(|flip| 1.0 - (flip.loss * safety(&flip.then) / safety(analysis)).min(0.5)).product()
}

/// The cells that hold a mine only as part of a coin flip. Waiting cannot spare that risk.
pub(super) fn unavoidable(flips: &[CoinFlip], analysis: &Analysis) -> Vec<Cell> {
    let risked = flips.iter().flat_map(|flip| flip.cells.iter().map(|&cell| (cell, flip.loss)));
    let costless = risked.filter(|&(cell, loss)| analysis.chances[cell] < loss * (1.0 + 1e-9));
    costless.map(|(cell, _)| cell).collect()
}

/// Those of the cells at `offsets` from `first` that are on the board.
pub(super) fn cells_at(first: Cell, offsets: Offsets, size: Size) -> impl Iterator<Item = Cell> {
    let (row, col) = (i16::from(first.row), i16::from(first.col));
    let cell = move |&(down, right): &(i16, i16)| size.cell(row + down, col + right).ok();
    offsets.iter().filter_map(cell)
}

impl Way {
    fn at(first: Cell, shape: &Shape, analysis: &Analysis) -> Option<Self> {
        let position = &analysis.position;
        let cells = |offsets| cells_at(first, offsets, position.size());
        let is_undecided = |&cell: &Cell| position.fact(cell) == Fact::Undecided;
        let mut walled_in = 1.0;
        for witness in cells(shape.witnesses) {
            walled_in *= analysis.probability(witness)?;
            if walled_in < LEAST_CHANCE {
                return None;
            }
        }
        let [mines, safe] = shape.ways.map(|way| Vec::from_iter(cells(way).filter(is_undecided)));
        let witnesses = cells(shape.witnesses).filter(is_undecided).collect();
        let way = Self { mines, safe, witnesses };
        let fits = way.mines.len() + way.safe.len() == 2 * shape.ways[0].len();
        (fits && 2.0 * way.rough_chance(analysis) >= LEAST_CHANCE).then_some(way)
    }

    /// As if the witnesses were independent of each other and of the shape.
    fn rough_chance(&self, analysis: &Analysis) -> f64 {
        let inside = self.mines.iter().chain(&self.safe).map(|&cell| analysis.chances[cell]);
        let least = inside.fold(0.5, |least: f64, chance| least.min(chance).min(1.0 - chance));
        self.witnesses.iter().map(|&cell| analysis.chances[cell]).product::<f64>() * least
    }

    fn settle(&self, position: &mut Position) {
        self.mines.iter().chain(&self.witnesses).for_each(|&cell| position.settle(cell, true));
        self.safe.iter().for_each(|&cell| position.settle(cell, false));
    }
}
