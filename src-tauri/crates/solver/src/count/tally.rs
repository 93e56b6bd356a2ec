//! Weighs the sweep's paths against the mine total.
//!
//! Every node has a series: for each mine count, the ways to reach it (`inside`). Parts are joined
//! in pairs up to one series for the whole frontier. Going back the same way gives each node the
//! ways to finish the board from it (`outside`), and an edge's share is inside times outside.

use super::sweep::Sweep;
use super::weight::{Split, Weight};
use crate::{SolveError, Watch};

/// The limit on all series together: 128 MB in the widest numbers.
const MAX_TERMS: usize = 4_000_000;

/// Where a series is kept, and the mine count of its first term.
#[derive(Clone, Copy, Debug)]
pub(super) struct Series {
    pub(super) start: usize,
    pub(super) len: usize,
    pub(super) least: usize,
}

#[derive(Debug, Default)]
pub(super) struct Tally<W> {
    /// The split of a cell for each step, and last for a cell that no rule touches.
    pub(super) splits: Vec<Split<W>>,
    pub(super) layouts: W,
    /// How many pairs of terms have ever been multiplied to join parts.
    pub(super) products: u64,
    pub(super) inside: Vec<W>,
    pub(super) outside: Vec<W>,
    pub(super) nodes: Vec<Series>,
    /// The series of the parts, followed by the products of successive pairs of this list.
    pub(super) joins: Vec<Series>,
    binomials: Vec<W>,
}

/// `CHOOSE[n][k]` for a group of `n` cells.
pub(super) const CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut entry = 9;
    while entry < 81 {
        let (n, k) = (entry / 9, entry % 9);
        if k > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        entry += 1;
    }
    table
};

impl<W: Weight> Tally<W> {
    /// Fills `splits` and `layouts`, and returns the work done.
    pub(super) fn run(
        &mut self,
        sweep: &Sweep,
        untouched: usize,
        mines: usize,
        watch: &Watch,
    ) -> Result<u64, SolveError> {
        let terms = self.allocate_series(sweep)?;
        self.fill_inside(sweep);
        let joined = self.joins.len() - (self.joins.len() - 1) / 2;
        for index in joined..self.joins.len() {
            self.multiply(index - joined, index, watch)?;
        }
        let untouched_split = self.add_untouched_cells(untouched, mines);
        for index in (joined..self.joins.len()).rev() {
            self.pass_outside_to_factors(index - joined, index, watch)?;
        }
        self.fill_splits(sweep);
        self.splits.push(untouched_split);
        Ok((sweep.edges.len() + terms) as u64 / 2)
    }

    /// Makes room for every series, and returns how many terms that is.
    fn allocate_series(&mut self, sweep: &Sweep) -> Result<usize, SolveError> {
        let mut terms = 0;
        let mut series = |least: usize, len: usize| {
            terms += len;
            Series { start: terms - len, len, least }
        };
        // The product of no parts, so that there is always something to join.
        let unit = series(0, 1);
        self.nodes.clear();
        self.nodes.extend(sweep.nodes.iter().map(|node| series(node.least.into(), node.span())));
        self.joins.clear();
        self.joins.reserve(2 * sweep.parts.len() + 1);
        self.joins.push(unit);
        self.joins.extend(sweep.parts.iter().map(|part| self.nodes[part.sink]));
        for pair in 0..sweep.parts.len() {
            let (a, b) = (self.joins[2 * pair], self.joins[2 * pair + 1]);
            self.joins.push(series(a.least + b.least, a.len + b.len - 1));
        }
        if terms > MAX_TERMS {
            return Err(SolveError::TooComplex);
        }
        for side in [&mut self.inside, &mut self.outside] {
            side.clear();
            side.resize(terms, W::default());
        }
        self.inside[unit.start] = W::of(1);
        Ok(terms)
    }

    fn fill_inside(&mut self, sweep: &Sweep) {
        for part in &sweep.parts {
            self.inside[self.nodes[part.source].start] = W::of(1);
        }
        for step in &sweep.steps {
            for edge in &sweep.edges[step.edges.clone()] {
                let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
                let ways = W::of(CHOOSE[usize::from(step.size)][usize::from(edge.mines)]);
                let target = to.start + from.least + usize::from(edge.mines) - to.least;
                let (earlier, later) = self.inside.split_at_mut(target);
                add_multiple(later, &earlier[from.start..][..from.len], ways);
            }
        }
    }

    fn multiply(&mut self, pair: usize, product: usize, watch: &Watch) -> Result<(), SolveError> {
        let [a, b, product] = [2 * pair, 2 * pair + 1, product].map(|index| self.joins[index]);
        self.products += (a.len * b.len) as u64;
        let (factors, product) = self.inside.split_at_mut(product.start);
        for (shift, &term) in factors[a.start..][..a.len].iter().enumerate() {
            add_multiple(&mut product[shift..], &factors[b.start..][..b.len], term);
        }
        if watch.is_cancelled() { Err(SolveError::Cancelled) } else { Ok(()) }
    }

    /// Puts the remaining mines in the untouched cells, and returns the split of one of those.
    fn add_untouched_cells(&mut self, untouched: usize, mines: usize) -> Split<W> {
        let whole = self.joins[self.joins.len() - 1];
        let most_left = mines - whole.least;
        let least_left = most_left.saturating_sub(whole.len);
        // Ways to fill all untouched cells but one, for each count from `least_left` on.
        W::binomials(untouched.saturating_sub(1), least_left..=most_left, &mut self.binomials);
        let mut untouched_split = Split::<W>::default();
        self.layouts = W::default();
        for (term, left) in (whole.start..whole.start + whole.len).zip((0..=most_left).rev()) {
            let safe = self.binomials[left - least_left];
            let mine = match left > 0 && untouched > 0 {
                true => self.binomials[left - 1 - least_left],
                false => W::default(),
            };
            self.outside[term] = safe.plus(mine);
            untouched_split.mine = untouched_split.mine.plus(self.inside[term].times(mine));
            self.layouts = self.layouts.plus(self.inside[term].times(self.outside[term]));
            untouched_split.safe = untouched_split.safe.plus(self.inside[term].times(safe));
        }
        untouched_split
    }

    /// The backward pass of [`Tally::multiply`]: computes each factor's `outside` from the
    /// product's `outside` and the other factor's `inside`.
    fn pass_outside_to_factors(
        &mut self,
        pair: usize,
        product: usize,
        watch: &Watch,
    ) -> Result<(), SolveError> {
        let [a, b, product] = [2 * pair, 2 * pair + 1, product].map(|index| self.joins[index]);
        let (factors, product) = self.outside.split_at_mut(product.start);
        for (this, other) in [(a, b), (b, a)] {
            for (shift, term) in factors[this.start..][..this.len].iter_mut().enumerate() {
                *term = dot(&self.inside[other.start..][..other.len], &product[shift..]);
            }
        }
        if watch.is_cancelled() { Err(SolveError::Cancelled) } else { Ok(()) }
    }

    fn fill_splits(&mut self, sweep: &Sweep) {
        self.splits.clear();
        self.splits.reserve(sweep.steps.len() + 1);
        self.splits.resize(sweep.steps.len(), Split::default());
        for (step, split) in sweep.steps.iter().zip(&mut self.splits).rev() {
            let size = usize::from(step.size);
            for edge in &sweep.edges[step.edges.clone()] {
                let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
                let mines = usize::from(edge.mines);
                let (earlier, later) = self.outside.split_at_mut(to.start);
                let ahead = &later[from.least + mines - to.least..][..from.len];
                add_multiple(&mut earlier[from.start..], ahead, W::of(CHOOSE[size][mines]));
                let through = dot(&self.inside[from.start..][..from.len], ahead);
                let safe_ways = CHOOSE[size - 1][mines];
                split.safe = split.safe.plus(through.times(W::of(safe_ways)));
                split.mine = split.mine.plus(through.times(W::of(CHOOSE[size][mines] - safe_ways)));
            }
        }
    }
}

pub(super) fn add_multiple<W: Weight>(sums: &mut [W], terms: &[W], factor: W) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum = sum.plus(term.times(factor)));
}

pub(super) fn dot<W: Weight>(a: &[W], b: &[W]) -> W {
    a.iter().zip(b).fold(W::default(), |sum, (a, &b)| sum.plus(a.times(b)))
}
