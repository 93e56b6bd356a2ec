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
    pub(crate) chances: Grid<f64>,
    /// The undecided cells that numbers touch. Those that share a number are close together.
    pub(crate) border: Vec<Cell>,
    /// The chance of a mine in any other undecided cell.
    pub(crate) inland_chance: f64,
    pub(crate) layouts: Wide,
    /// What it took, in the units of [`Counter::work`].
    pub(crate) work: u64,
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
        position.tidy();
        let mut rules = Vec::with_capacity(64);
        let work_before = counter.work();
        let counted = counter.count(position.puzzle(&mut rules), watch);
        let count = counted.map_err(|error| position.restate(error))?;
        let free = count.free();
        let mut chances = Grid::filled(position.size(), free.probability());
        let mut border = Vec::with_capacity(64);
        for (cells, chance) in count.groups() {
            for &cell in cells {
                match chance {
                    Chance::Certain { mine } => position.settle(cell, mine),
                    Chance::Odds(odds) => {
                        chances[cell] = odds;
                        border.push(cell);
                    }
                }
            }
        }
        if let Chance::Certain { mine } = free
            && position.undecided() > border.len()
        {
            for cell in position.size().cells() {
                if position.fact(cell) == Fact::Undecided && !count.touches(cell) {
                    position.settle(cell, mine);
                }
            }
        }
        let (inland_chance, layouts) = (free.probability(), count.layouts());
        let work = counter.work() - work_before + position.size().area() as u64 / 16;
        Ok(Self { position, chances, border, inland_chance, layouts, work })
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
        self.position.cells_that_are(Fact::Safe)
    }

    /// The cells that hold a mine in every layout, in reading order.
    pub fn mine_cells(&self) -> impl Iterator<Item = Cell> {
        self.position.cells_that_are(Fact::Mine)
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
        let spare = |position: &mut Position| {
            for cell in doubtful {
                if position.fact(cell) == Fact::Undecided {
                    position.settle(cell, false);
                }
            }
        };
        let spared = self.supposing(spare, &mut Counter::new(), watch)?;
        Ok(spared.map_or(1.0, |(chance, _)| Chance::odds(1.0 - chance).probability()))
    }

    /// How likely it is that what `suppose` adds is true, and what then follows. `None` if it
    /// cannot be.
    pub(crate) fn supposing(
        &self,
        suppose: impl FnOnce(&mut Position),
        counter: &mut Counter,
        watch: &Watch,
    ) -> Result<Option<(f64, Self)>, SolveError> {
        let mut position = self.position.clone();
        suppose(&mut position);
        match Self::of(position, counter, watch) {
            Ok(then) => Ok(Some((then.layouts.share_of(self.layouts), then))),
            Err(error) if error.is_impossible() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The mean number of mines among `cells`, if it is whole, as a constant one must be.
    pub(crate) fn whole_mean(&self, cells: impl Iterator<Item = Cell>) -> Option<usize> {
        let mean: f64 = cells.filter_map(|cell| self.probability(cell)).sum();
        ((mean - mean.round()).abs() < 1e-6).then_some(mean.round() as usize)
    }
}
