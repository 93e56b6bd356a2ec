//! Lets the rules of the game say what the symbols of a grid mean, whether it was typed or drawn.

mod layouts;
mod positions;

use minesweeper_board::{Cell, Grid};
use minesweeper_solver::{SolveError, Watch};

use crate::{Layout, Sketch, Square};

/// A grid whose digits are known, and whose other symbols are only told apart.
///
/// ```
/// use minesweeper_board::Grid;
/// use minesweeper_engine::{Look, Reading, Sign, Square, Unnamed};
///
/// let sign = |symbol: char| match symbol.to_digit(9) {
///     Some(number) => Some(Sign::Known(Square::Open(number as u8))),
///     None => "ab".find(symbol).map(Sign::Symbol),
/// };
/// let signs = Grid::parse(&["aa1b", "aa2b", "112b", "bbbb"], "", sign)?;
/// let grid = Unnamed { signs, looks: vec![Look::Unknown; 2], total: None };
/// let [Reading::Position(only)] = &grid.readings()[..] else { panic!() };
/// assert_eq!(only.rows(), ["001.", "002.", "112.", "...."]);
/// # Ok::<(), minesweeper_board::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Unnamed {
    /// What each cell shows.
    pub signs: Grid<Sign>,
    /// How each symbol looks. Each must occur in `signs`.
    pub looks: Vec<Look>,
    /// What is said of the number of mines.
    pub total: Option<Total>,
}

/// One cell of an [`Unnamed`] grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// There is no doubt what it is.
    Known(Square),
    /// An index into the grid's `looks`.
    Symbol(usize),
}

/// What a symbol usually means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A covered cell, as `#` does.
    Covered,
    /// A covered cell, a flag or a mine, as `x` does.
    Cross,
    /// A mine or a flag, as `*` does.
    Mine,
    /// A zero where something else is covered, and otherwise a covered cell.
    Dot,
    /// Nothing at all is there. It is like a dot, but never shares its meaning with another symbol,
    /// since a gap is then more likely a slip.
    Blank,
    /// Anything.
    Unknown,
}

/// A number of mines that is given with a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    /// All of them.
    Whole(usize),
    /// What a game's counter shows: the mines less the flags.
    Left(usize),
}

/// One way to understand an [`Unnamed`] grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// What a player sees.
    Position(Sketch),
    /// Where the mines are.
    Layout(Layout),
}

impl Total {
    /// All the mines of a position that shows `squares`.
    pub fn whole(self, squares: &Grid<Square>) -> usize {
        match self {
            Self::Whole(mines) => mines,
            Self::Left(mines) => mines.saturating_add(squares.count(&Square::Flag)),
        }
    }
}

impl Reading {
    /// What it takes a cell for. A layout's mines are supposed ones.
    pub fn square(&self, cell: Cell) -> Square {
        match self {
            Self::Position(sketch) => sketch.squares[cell],
            Self::Layout(layout) => layout.number(cell).map_or(Square::SupposedMine, Square::Open),
        }
    }
}

impl Unnamed {
    /// Every way to name the symbols is tried, so there can be only so many.
    pub const MOST_SYMBOLS: usize = 6;

    /// The best readings, no two of which give the same answers. If there are several, only the
    /// player can choose. A grid with a slip gives an impossible position rather than an odd reading.
    /// There is none if a blank can mean nothing, or there are too many symbols.
    pub fn readings(&self) -> Vec<Reading> {
        if self.looks.len() > Self::MOST_SYMBOLS {
            return Vec::new();
        }
        let layouts = layouts::find(self);
        let is_plain = self.looks.contains(&Look::Mine) || !self.shows(|it| it.number().is_some());
        let has_positions = layouts.is_empty() || !is_plain;
        let positions = if has_positions { positions::find(self) } else { Vec::new() };
        let layouts = layouts.into_iter().map(Reading::Layout);
        layouts.chain(positions.into_iter().map(Reading::Position)).collect()
    }

    fn shows(&self, is_wanted: impl Fn(Square) -> bool) -> bool {
        self.signs.values().iter().any(|&sign| matches!(sign, Sign::Known(it) if is_wanted(it)))
    }
}

/// One that is past the solver's limit may well be.
fn is_possible(sketch: &Sketch) -> bool {
    matches!(sketch.solution(false, &Watch::new()), Ok(_) | Err(SolveError::TooComplex))
}
