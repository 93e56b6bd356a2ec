use minesweeper_board::{Cell, Clues, Grid};

use crate::count::{Chance, Counter, Wide};
use crate::position::{Fact, Position};
use crate::{SolveError, Watch};

/// Everything that follows from a position, with every fitting layout taken as equally likely.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Every certain cell is settled in it.
    pub(crate) position: Position,
    /// Meaningful for undecided cells alone.
    chances: Grid<f64>,
    layouts: Wide,
}

/// Finds every provably safe cell, every provable mine, and each covered cell's probability.
pub fn analyse(clues: &Clues, watch: &Watch) -> Result<Analysis, SolveError> {
    Analysis::of(Position::new(clues), &mut Counter::new(), watch)
}

impl Analysis {
    pub(crate) fn of(
        mut position: Position,
        counter: &mut Counter,
        watch: &Watch,
    ) -> Result<Self, SolveError> {
        position.propagate()?;
        let mut rules = Vec::with_capacity(64);
        let counted = counter.count(position.puzzle(&mut rules), watch);
        let count = counted.map_err(|error| position.restate(error))?;
        let free = count.free();
        let mut chances = Grid::filled(position.size(), free.probability());
        for (cells, chance) in count.groups() {
            for &cell in cells {
                match chance {
                    Chance::Certain { mine } => position.settle(cell, mine),
                    Chance::Odds(odds) => chances[cell] = odds,
                }
            }
        }
        if let Chance::Certain { mine } = free {
            for cell in position.size().cells() {
                if position.fact(cell) == Fact::Undecided && !count.touches(cell) {
                    position.settle(cell, mine);
                }
            }
        }
        Ok(Self { position, chances, layouts: count.layouts() })
    }

    /// The chance that `cell` holds a mine, or `None` if it is open.
    ///
    /// It is 0 or 1 only where that is proven, never because a float rounded there.
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        match self.position.fact(cell) {
            Fact::Open | Fact::Outside => None,
            Fact::Safe => Some(0.0),
            Fact::Mine => Some(1.0),
            Fact::Undecided => Some(self.chances[cell]),
        }
    }

    /// [`Analysis::probability`] for every cell.
    pub fn probabilities(&self) -> Grid<Option<f64>> {
        Grid::from_fn(self.position.size(), |cell| self.probability(cell))
    }

    /// The covered cells that hold a mine in no layout, in reading order.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_that_are(Fact::Safe)
    }

    /// The cells that hold a mine in every layout, in reading order.
    pub fn mine_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_that_are(Fact::Mine)
    }

    /// The chance that any of the covered `cells` holds a mine, as for a chord. It is 0 or 1 only
    /// where that is proven.
    pub fn risk(&self, cells: &[Cell], watch: &Watch) -> Result<f64, SolveError> {
        let is = |fact| move |cell: &Cell| self.position.fact(*cell) == fact;
        if cells.iter().any(is(Fact::Mine)) {
            return Ok(1.0);
        }
        let doubtful: Vec<Cell> = cells.iter().copied().filter(is(Fact::Undecided)).collect();
        match doubtful[..] {
            [] => return Ok(0.0),
            [only] => return Ok(self.chances[only]),
            _ => {}
        }
        let mut spared = self.position.clone();
        for cell in doubtful {
            if spared.fact(cell) == Fact::Undecided {
                spared.settle(cell, false);
            }
        }
        match Self::of(spared, &mut Counter::new(), watch) {
            Ok(then) => Ok(Chance::odds(1.0 - then.layouts.share_of(self.layouts)).probability()),
            Err(error) if error.is_impossible() => Ok(1.0),
            Err(error) => Err(error),
        }
    }

    pub(crate) fn cells_that_are(&self, fact: Fact) -> impl Iterator<Item = Cell> {
        self.position.size().cells().filter(move |&cell| self.position.fact(cell) == fact)
    }
}
