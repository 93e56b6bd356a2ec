//! Finds places that may end in a coin flip: two cells with one mine, or a 2×2 block with two on a
//! diagonal, where every cell that could tell the two arrangements apart is itself a mine.
//!
//! Half of such layouts are lost however one plays, so a guess that would lose in them costs less
//! than its risk suggests.

use minesweeper_board::{Cell, Size};

use crate::position::{CellState, Position};
use crate::{Analysis, Counter, SolveError, Watch};

/// A coin flip that is less likely than this is not worth analysing.
const MIN_CHANCE: f64 = 0.01;
/// Only this many of the likeliest coin flips are analysed.
const MAX_COUNTED: usize = 12;

/// Rows down and columns right from a shape's first cell.
type Offsets = &'static [(i16, i16)];

pub(super) struct Shape {
    /// The mines of each of the two arrangements.
    pub(super) arrangements: [Offsets; 2],
    /// The cells whose number would differ between them.
    pub(super) witnesses: Offsets,
}

pub(super) const SHAPES: [Shape; 3] = [
    Shape {
        arrangements: [&[(0, 0)], &[(0, 1)]],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        arrangements: [&[(0, 0)], &[(1, 0)]],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        arrangements: [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)]],
        witnesses: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// One of a coin flip's two arrangements. The other is just as likely.
struct Arrangement {
    mines: Vec<Cell>,
    safe: Vec<Cell>,
    /// The witnesses that are not yet known to be mines.
    witnesses: Vec<Cell>,
}

pub(super) struct CoinFlip {
    cells: Vec<Cell>,
    /// The chance of one arrangement, which is also the chance of losing to this coin flip.
    loss: f64,
    /// The analysis under the assumption of that arrangement.
    then: Analysis,
}

/// The likeliest coin flips of a position.
pub(super) fn find(
    analysis: &Analysis,
    counter: &mut Counter,
    watch: &Watch,
) -> Result<Vec<CoinFlip>, SolveError> {
    let mut arrangements = Vec::new();
    for first in analysis.position.cells_in_state(CellState::Undecided) {
        let placed = SHAPES.iter().filter_map(|shape| Arrangement::at(first, shape, analysis));
        arrangements
            .extend(placed.map(|arrangement| (arrangement.rough_chance(analysis), arrangement)));
    }
    arrangements.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut flips = Vec::new();
    for (_, arrangement) in arrangements.into_iter().take(MAX_COUNTED) {
        if let Some((loss, then)) =
            analysis.assuming(|it| arrangement.settle(it), counter, watch)?
        {
            flips.push(CoinFlip {
                cells: [arrangement.mines, arrangement.safe].concat(),
                loss,
                then,
            });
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

/// The cells that hold a mine only as part of a coin flip. Waiting cannot avoid that risk.
pub(super) fn unavoidable(flips: &[CoinFlip], analysis: &Analysis) -> Vec<Cell> {
    let risked = flips.iter().flat_map(|flip| flip.cells.iter().map(|&cell| (cell, flip.loss)));
    let unavoidable = risked.filter(|&(cell, loss)| analysis.chances[cell] < loss * (1.0 + 1e-9));
    unavoidable.map(|(cell, _)| cell).collect()
}

/// Those of the cells at `offsets` from `first` that are on the board.
pub(super) fn cells_at(first: Cell, offsets: Offsets, size: Size) -> impl Iterator<Item = Cell> {
    let (row, col) = (i16::from(first.row), i16::from(first.col));
    let cell = move |&(down, right): &(i16, i16)| size.cell(row + down, col + right).ok();
    offsets.iter().filter_map(cell)
}

impl Arrangement {
    fn at(first: Cell, shape: &Shape, analysis: &Analysis) -> Option<Self> {
        let position = &analysis.position;
        let cells = |offsets| cells_at(first, offsets, position.size());
        let is_undecided = |&cell: &Cell| position.state(cell) == CellState::Undecided;
        let mut all_witnesses_mined = 1.0;
        for witness in cells(shape.witnesses) {
            all_witnesses_mined *= analysis.probability(witness)?;
            if all_witnesses_mined < MIN_CHANCE {
                return None;
            }
        }
        let [mines, safe] = shape
            .arrangements
            .map(|arrangement| Vec::from_iter(cells(arrangement).filter(is_undecided)));
        let witnesses = cells(shape.witnesses).filter(is_undecided).collect();
        let arrangement = Self { mines, safe, witnesses };
        let fits =
            arrangement.mines.len() + arrangement.safe.len() == 2 * shape.arrangements[0].len();
        (fits && 2.0 * arrangement.rough_chance(analysis) >= MIN_CHANCE).then_some(arrangement)
    }

    /// Estimates its chance as if the witnesses were independent of each other and of the shape.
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
