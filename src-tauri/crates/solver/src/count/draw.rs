//! Draws one layout, each that fits being equally likely.
//!
//! The tally knows how many layouts lie behind every choice, so the draw goes through it backwards
//! and makes each choice in that proportion: the mines of the whole frontier, of each part, and of
//! each group.

use minesweeper_board::Cell;

use super::Counter;
use super::sweep::Sweep;
use super::tally::{CHOOSE, Series, Tally};
use super::weight::{BigFloat, Weight};
use crate::{Puzzle, SolveError, Watch};

/// Gives independent numbers that are evenly spread from 0 up to 1.
pub(crate) type Random<'a> = &'a mut dyn FnMut() -> f64;

impl Counter {
    /// The mines of a layout of `puzzle`, whose undecided cells are `undecided`.
    pub(crate) fn draw(
        &mut self,
        puzzle: Puzzle,
        undecided: impl Iterator<Item = Cell>,
        random: Random,
        watch: &Watch,
    ) -> Result<Vec<Cell>, SolveError> {
        self.classify(puzzle, watch)?;
        self.big_tally.run(&self.sweep, self.frontier.untouched, puzzle.mines, watch)?;
        let in_parts = self.big_tally.draw_parts(&self.sweep, random);
        let in_groups = self.big_tally.draw_groups(&self.sweep, &in_parts, random);
        let mut mines = Vec::with_capacity(puzzle.mines);
        for (step, count) in self.sweep.steps.iter().zip(in_groups) {
            choose_cells(self.frontier.cells_of(step.group), count, random, &mut mines);
        }
        let untouched: Vec<Cell> = undecided.filter(|&cell| !self.frontier.touches(cell)).collect();
        choose_cells(&untouched, puzzle.mines - mines.len(), random, &mut mines);
        Ok(mines)
    }
}

impl Tally<BigFloat> {
    /// How many mines each part holds.
    fn draw_parts(&self, sweep: &Sweep, random: Random) -> Vec<usize> {
        let mut mines = vec![0; self.joins.len()];
        let whole = self.joins[self.joins.len() - 1];
        let layouts = (0..whole.len).map(|term| {
            let at = whole.start + term;
            (whole.least + term, self.inside[at].times(self.outside[at]))
        });
        mines[self.joins.len() - 1] = choose(layouts, random);
        for pair in (0..sweep.parts.len()).rev() {
            let both = mines[1 + sweep.parts.len() + pair];
            let (a, b) = (self.joins[2 * pair], self.joins[2 * pair + 1]);
            let ways = (a.least..=both.min(a.least + a.len - 1))
                .map(|in_a| (in_a, self.ways(a, in_a).times(self.ways(b, both - in_a))));
            mines[2 * pair] = choose(ways, random);
            mines[2 * pair + 1] = both - mines[2 * pair];
        }
        mines[1..=sweep.parts.len()].to_vec()
    }

    /// How many mines the group of each step holds.
    fn draw_groups(&self, sweep: &Sweep, in_parts: &[usize], random: Random) -> Vec<usize> {
        let mut in_groups = vec![0; sweep.steps.len()];
        let mut steps = sweep.steps.iter().zip(&mut in_groups).rev();
        for (part, &mines) in sweep.parts.iter().zip(in_parts).rev() {
            let (mut node, mut left) = (part.sink, mines);
            while node != part.source {
                let (step, in_group) = steps.next().expect("every node is reached by a step");
                let arriving = sweep.edges[step.edges.clone()]
                    .iter()
                    .filter(|edge| edge.to as usize == node && usize::from(edge.mines) <= left);
                let ways = arriving.map(|edge| {
                    let (from, mines) = (edge.from as usize, usize::from(edge.mines));
                    let in_group = BigFloat::of(CHOOSE[usize::from(step.size)][mines]);
                    ((from, mines), self.ways(self.nodes[from], left - mines).times(in_group))
                });
                (node, *in_group) = choose(ways, random);
                left -= *in_group;
            }
        }
        in_groups
    }

    fn ways(&self, series: Series, mines: usize) -> BigFloat {
        let term = mines.checked_sub(series.least).filter(|&term| term < series.len);
        term.map_or(BigFloat::default(), |term| self.inside[series.start + term])
    }
}

/// Takes one option, in proportion to its weight. Some weight must be above zero.
fn choose<T>(options: impl Iterator<Item = (T, BigFloat)>, random: Random) -> T {
    let (mut chosen, mut total) = (None, BigFloat::default());
    for (option, weight) in options.filter(|(_, weight)| !weight.is_zero()) {
        // Each option takes the place of the choice so far with its share of the weight so far.
        total = total.plus(weight);
        if chosen.is_none() || random() < weight.share_of(total) {
            chosen = Some(option);
        }
    }
    chosen.expect("the earlier choices leave a layout")
}

/// Adds any `count` of `cells` to `chosen`, each such set being equally likely.
fn choose_cells(cells: &[Cell], mut count: usize, random: Random, chosen: &mut Vec<Cell>) {
    for (&cell, left) in cells.iter().zip((1..=cells.len()).rev()) {
        if count == left || random() * (left as f64) < count as f64 {
            chosen.push(cell);
            count -= 1;
        }
    }
}
