//! A position while it is being read, which the rules of the game can check.

use std::collections::BTreeSet;
use std::rc::Rc;

use minesweeper_board::{Cell, Grid};
use minesweeper_engine::{Edge, Sketch, Solution, Square};
use minesweeper_solver::{SolveError, Watch};

use crate::blanks::Blanks;
use crate::kinds::Shown;
use crate::network::Glyph;
use crate::tiles::{ALIKE, Tile};

/// With more contradictions than this, it is some other grid of digits.
const MOST_CONFLICTS: usize = 2;

#[derive(Clone)]
pub(crate) struct Draft<'a> {
    pub(crate) board: &'a Grid<Rc<Tile>>,
    pub(crate) squares: Grid<Square>,
    pub(crate) cropped: Vec<Edge>,
    pub(crate) doubtful: BTreeSet<Cell>,
}

/// What the numbers prove of each cell: `true` for a mine.
pub(crate) type Proved = Grid<Option<bool>>;

impl<'a> Draft<'a> {
    pub(crate) fn new(board: &'a Grid<Rc<Tile>>, shown: &Grid<Shown>, cropped: &[Edge]) -> Self {
        let squares = Grid::from_fn(board.size(), |cell| match shown[cell].glyph {
            Glyph::Digit(number) => Square::Open(number),
            Glyph::Flag | Glyph::Crossed => Square::Flag,
            Glyph::Other => Square::Beyond,
            Glyph::Blank | Glyph::Mine | Glyph::Question => Square::Covered,
        });
        let mut draft =
            Self { board, squares, cropped: cropped.to_vec(), doubtful: BTreeSet::new() };
        let mut doubtful: Vec<_> =
            board.size().cells().filter(|&cell| !shown[cell].is_sure).collect();
        let may_be_zeros = |area: &[Cell]| draft.allows(area, Square::Open(0));
        let zeros = Blanks { board, shown, cropped }.zeros(may_be_zeros, &mut doubtful);
        draft.set(&zeros, Square::Open(0));
        draft.doubtful.extend(doubtful);
        draft
    }

    pub(crate) fn set(&mut self, cells: &[Cell], square: Square) {
        cells.iter().for_each(|&cell| self.squares[cell] = square);
    }

    /// Whether the numbers could be met if those cells showed that.
    pub(crate) fn allows(&self, cells: &[Cell], square: Square) -> bool {
        let mut trial = self.clone();
        trial.set(cells, square);
        trial.solve().is_ok()
    }

    pub(crate) fn is_number(&self, cell: Cell) -> bool {
        self.squares[cell].number() > Some(0)
    }

    pub(crate) fn touches_number(&self, cell: Cell) -> bool {
        self.squares.size().neighbours(cell).any(|near| self.is_number(near))
    }

    /// How unlike its tile is to the likest of some other cells.
    pub(crate) fn unlikeness(&self, cell: Cell, is_wanted: impl Fn(Cell) -> bool) -> f32 {
        let others = self.squares.size().cells().filter(|&other| other != cell && is_wanted(other));
        others
            .take(200)
            .map(|other| self.board[other].unlikeness(&self.board[cell]))
            .fold(f32::MAX, f32::min)
    }

    /// Whether some number has the same tile.
    pub(crate) fn looks_open(&self, cell: Cell) -> bool {
        self.unlikeness(cell, |other| self.is_number(other)) < ALIKE
    }

    /// What is proved, or else some numbers that cannot all be met. A tangle proves nothing.
    pub(crate) fn solve(&self) -> Result<Proved, Vec<Cell>> {
        let (size, watch) = (self.squares.size(), Watch::new());
        let mut proved = Grid::filled(size, None);
        let Some(sketch) = Sketch::of_part(&self.squares, &self.cropped) else { return Ok(proved) };
        let [top, left] =
            [Edge::Top, Edge::Left].map(|edge| i32::from(self.cropped.contains(&edge)));
        let inside = |cells: Vec<Cell>| {
            let moved =
                move |cell: Cell| size.cell(i32::from(cell.row) - top, i32::from(cell.col) - left);
            cells.into_iter().flat_map(moved)
        };
        match sketch.solution(false, &watch) {
            Ok(Solution { safe_cells, mine_cells, .. }) => {
                inside(safe_cells).for_each(|cell| proved[cell] = Some(false));
                inside(mine_cells).for_each(|cell| proved[cell] = Some(true));
            }
            Err(SolveError::ImpossibleNumber { cell }) => {
                return Err(inside(sketch.conflict(cell, &watch).unwrap_or(vec![cell])).collect());
            }
            Err(_) => {}
        }
        Ok(proved)
    }

    /// Puts the numbers that cannot be met in doubt, with the zeros beside them. `None` if there are
    /// too many such places.
    pub(crate) fn mark_conflicts(&mut self) -> Option<Proved> {
        let (size, mut trial) = (self.squares.size(), self.clone());
        for _ in 0..=MOST_CONFLICTS {
            let numbers = match trial.solve() {
                Err(numbers) => numbers,
                Ok(proved) => {
                    self.cropped = trial.cropped;
                    return Some(proved);
                }
            };
            self.doubtful.extend(&numbers);
            // The board may go on, behind a bar that looks like its frame.
            let is_touched = |edge: &Edge| {
                !trial.cropped.contains(edge)
                    && numbers.iter().any(|&cell| edge.distance(size, cell) == 0)
            };
            let touched: Vec<_> = Edge::ALL.into_iter().filter(is_touched).collect();
            if touched.is_empty() {
                let around = numbers.iter().flat_map(|&cell| size.neighbours(cell));
                self.doubtful.extend(around.filter(|&cell| self.squares[cell] == Square::Open(0)));
                trial.set(&numbers, Square::Beyond);
            }
            trial.cropped.extend(touched);
        }
        None
    }
}
