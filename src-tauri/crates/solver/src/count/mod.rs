//! Counts the layouts that fit a [`Puzzle`], without listing them.
//!
//! 1. [`frontier`] merges cells that touch the same numbers into groups, and splits the groups
//!    into parts that share no number.
//! 2. [`order`] lines up a part's groups so that few numbers are half-finished at a time.
//! 3. [`sweep`] walks that line and builds a graph whose paths are the part's arrangements.
//! 4. [`tally`] weighs the paths of all parts against the mine total.
//!
//! Certain cells are found from the graph or by a tally in booleans, so rounding cannot affect
//! them. Floats are used only for the odds.

mod draw;
mod frontier;
mod order;
mod part;
mod sweep;
mod tally;
mod weight;

use minesweeper_board::Cell;

use crate::{Puzzle, SolveError, Watch};
pub(crate) use draw::Random;
use frontier::Frontier;
use order::Order;
pub(crate) use part::{Part, risk_among};
use sweep::Sweep;
use tally::Tally;
pub(crate) use weight::BigFloat;
use weight::{Magnitude, Split};

/// With up to this many undecided cells there are under 2^1000 layouts, which an `f64` can hold.
const PLAIN_FLOAT_CELLS: usize = 1000;

/// The solver's working memory. Reusing one saves allocations over many small puzzles.
#[derive(Debug, Default)]
pub struct Counter {
    frontier: Frontier,
    order: Order,
    sweep: Sweep,
    possible: Tally<bool>,
    float_tally: Tally<f64>,
    big_tally: Tally<BigFloat>,
    /// The chance of a mine for each group, and last for the cells that no rule touches.
    chances: Vec<Chance>,
    work: u64,
    /// The share of [`Counter::cost`] that is neither in `work` nor kept by another field.
    other_cost: u64,
    budget: Option<u64>,
}

/// Cells that a puzzle settles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settled {
    /// Cells that rules touch, each either safe in every layout or a mine in every one.
    pub cells: Vec<Cell>,
    /// Whether the undecided cells that no rule touches are settled too.
    pub untouched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chance {
    Certain { mine: bool },
    Odds(f64),
}

/// The answer to a puzzle.
pub(crate) struct Count<'a> {
    counter: &'a Counter,
    layouts: BigFloat,
}

impl Counter {
    /// An empty working memory.
    pub fn new() -> Self {
        Self::default()
    }

    /// A counter to which every position is too complex once its cost has reached `budget`.
    pub(crate) fn with_budget(budget: u64) -> Self {
        Self { budget: Some(budget), ..Self::default() }
    }

    /// Finds cells that are certain, which is much cheaper than finding the odds.
    ///
    /// It may return only some of the certain cells, but returns none only if there are none. It
    /// assumes that the puzzle is possible.
    ///
    /// # Errors
    /// - [`SolveError::ImpossibleNumber`] or [`SolveError::ImpossibleTotal`] if no layout fits.
    /// - [`SolveError::TooComplex`] if the position is past the solver's limit.
    /// - [`SolveError::Cancelled`] if `watch` is cancelled.
    pub fn settle(&mut self, puzzle: Puzzle, watch: &Watch) -> Result<Settled, SolveError> {
        self.begin(puzzle);
        let mut settled = Settled::default();
        while let Some(first) = self.sweep_next_part(puzzle, watch)? {
            for step in &self.sweep.steps[first..] {
                if step.possible.chance().is_some() {
                    settled.cells.extend(self.frontier.cells_of(step.group));
                }
            }
            if !settled.cells.is_empty() {
                return Ok(settled);
            }
        }
        self.find_certain(puzzle, watch)?;
        let count = Count { counter: self, layouts: BigFloat::default() };
        let certain = count.groups().filter(|(_, chance)| chance.is_certain());
        settled.cells.extend(certain.flat_map(|(cells, _)| cells));
        settled.untouched = self.frontier.untouched > 0 && count.untouched_chance().is_certain();
        Ok(settled)
    }

    /// A measure of all the work done so far. It depends on the puzzles alone, never on timing,
    /// and a unit takes some tens of nanoseconds.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// [`Counter::work`], plus the effort that it leaves out and that tangled or huge positions are
    /// full of. The two are kept apart because the board of a seed and the advised guess depend on
    /// the exact `work`.
    pub fn cost(&self) -> u64 {
        let products = self.possible.products + self.float_tally.products + self.big_tally.products;
        self.work + self.other_cost + self.sweep.dead_ends + self.order.looks / 2 + products / 4
    }

    pub(crate) fn charge(&mut self, cost: usize) {
        self.other_cost += cost as u64;
    }

    pub(crate) fn check_budget(&self) -> Result<(), SolveError> {
        match self.budget {
            Some(budget) if self.cost() >= budget => Err(SolveError::TooComplex),
            _ => Ok(()),
        }
    }

    pub(crate) fn count(&mut self, puzzle: Puzzle, watch: &Watch) -> Result<Count<'_>, SolveError> {
        self.classify(puzzle, watch)?;
        let Self { sweep, frontier, chances, .. } = self;
        let untouched = frontier.untouched;
        let layouts = if puzzle.undecided <= PLAIN_FLOAT_CELLS {
            self.work += self.float_tally.run(sweep, untouched, puzzle.mines, watch)?;
            fill_in_odds(&self.float_tally, chances)
        } else {
            self.work += self.big_tally.run(sweep, untouched, puzzle.mines, watch)?;
            fill_in_odds(&self.big_tally, chances)
        };
        Ok(Count { counter: self, layouts })
    }

    /// The cells that the rules settle whatever the total, each with whether it is a mine.
    pub(crate) fn certain_without_total(
        &mut self,
        puzzle: Puzzle,
        watch: &Watch,
    ) -> Result<Vec<(Cell, bool)>, SolveError> {
        self.begin(puzzle);
        while self.sweep_next_part(puzzle, watch)?.is_some() {}
        let mut certain = Vec::new();
        for step in &self.sweep.steps {
            if let Some(Chance::Certain { mine }) = step.possible.chance() {
                certain.extend(self.frontier.cells_of(step.group).iter().map(|&cell| (cell, mine)));
            }
        }
        Ok(certain)
    }

    /// Whether any layout fits.
    pub(crate) fn is_possible(
        &mut self,
        puzzle: Puzzle,
        watch: &Watch,
    ) -> Result<bool, SolveError> {
        match self.classify(puzzle, watch) {
            Err(error) if error.is_impossible() => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }

    /// The fewest and the most mines that the rules allow, ignoring the total, and how many cells
    /// they do not touch. Returns `None` if the rules contradict each other.
    pub(crate) fn range(
        &mut self,
        puzzle: Puzzle,
        watch: &Watch,
    ) -> Result<Option<[usize; 3]>, SolveError> {
        self.begin(puzzle);
        loop {
            match self.sweep_next_part(puzzle, watch) {
                Ok(Some(_)) => {}
                Ok(None) => break,
                Err(error) if error.is_impossible() => return Ok(None),
                Err(error) => return Err(error),
            }
        }
        let (least, most) = self.sweep.mine_range();
        Ok(Some([least, most, self.frontier.untouched]))
    }

    fn classify(&mut self, puzzle: Puzzle, watch: &Watch) -> Result<(), SolveError> {
        self.begin(puzzle);
        while self.sweep_next_part(puzzle, watch)?.is_some() {}
        self.find_certain(puzzle, watch)
    }

    fn begin(&mut self, puzzle: Puzzle) {
        self.frontier.build(puzzle);
        self.order.reset(&self.frontier);
        self.sweep.reset(&self.frontier);
        self.work += 8 + 2 * puzzle.rules.len() as u64;
    }

    /// Returns the part's first step, or `None` when every part is done.
    fn sweep_next_part(
        &mut self,
        puzzle: Puzzle,
        watch: &Watch,
    ) -> Result<Option<usize>, SolveError> {
        self.check_budget()?;
        let Some(groups) = self.order.next_part(&self.frontier) else { return Ok(None) };
        let (first, edges) = (self.sweep.steps.len(), self.sweep.edges.len());
        let swept = self.sweep.add_part(groups, &self.frontier, puzzle.rules, watch);
        self.work += (self.sweep.edges.len() - edges) as u64;
        swept.map(|()| Some(first))
    }

    /// Fills `chances` with what is certain, and a placeholder for the rest.
    fn find_certain(&mut self, puzzle: Puzzle, watch: &Watch) -> Result<(), SolveError> {
        let (least, most) = self.sweep.mine_range();
        let (mines, untouched) = (puzzle.mines, self.frontier.untouched);
        let impossible = SolveError::ImpossibleTotal { mines, least, most: most + untouched };
        if mines < least || mines > most + untouched {
            return Err(impossible);
        }
        let chance = |split: Split<bool>| split.chance().unwrap_or(Chance::Odds(f64::NAN));
        self.chances.clear();
        // If the untouched cells can hold the remaining mines of every arrangement, the total
        // excludes none of them.
        if mines > most && mines < least + untouched {
            self.chances.extend(self.sweep.steps.iter().map(|step| chance(step.possible)));
            self.chances.push(Chance::Odds(f64::NAN));
            return Ok(());
        }
        self.work += self.possible.run(&self.sweep, untouched, mines, watch)?;
        self.chances.extend(self.possible.splits.iter().copied().map(chance));
        if self.possible.layouts { Ok(()) } else { Err(impossible) }
    }
}

fn fill_in_odds<W: Magnitude>(tally: &Tally<W>, chances: &mut [Chance]) -> BigFloat {
    for (chance, split) in chances.iter_mut().zip(&tally.splits) {
        if !chance.is_certain() {
            *chance = Chance::odds(split.mine.share_of(tally.layouts));
        }
    }
    tally.layouts.to_big_float()
}

impl Count<'_> {
    /// The cells that rules touch, with the chance of a mine in each.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (&[Cell], Chance)> {
        let Counter { sweep, frontier, chances, .. } = self.counter;
        sweep
            .steps
            .iter()
            .zip(chances)
            .map(|(step, &chance)| (frontier.cells_of(step.group), chance))
    }

    /// The chance of a mine in an undecided cell that no rule touches.
    pub(crate) fn untouched_chance(&self) -> Chance {
        self.counter.chances[self.counter.sweep.steps.len()]
    }

    pub(crate) fn touches(&self, cell: Cell) -> bool {
        self.counter.frontier.touches(cell)
    }

    pub(crate) fn layouts(&self) -> BigFloat {
        self.layouts
    }
}

impl Chance {
    /// The odds of an uncertain cell. They are clamped so that rounding cannot make them 0 or 1.
    pub(crate) fn odds(probability: f64) -> Self {
        Self::Odds(probability.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON))
    }

    pub(crate) fn probability(self) -> f64 {
        match self {
            Self::Certain { mine } => f64::from(mine),
            Self::Odds(probability) => probability,
        }
    }

    fn is_certain(self) -> bool {
        matches!(self, Self::Certain { .. })
    }
}

impl Split<bool> {
    /// The chance, if only one side is possible.
    fn chance(self) -> Option<Chance> {
        (self.mine != self.safe).then_some(Chance::Certain { mine: self.mine })
    }
}
