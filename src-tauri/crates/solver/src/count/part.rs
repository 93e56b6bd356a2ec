//! The graph of one part, kept so that it can answer questions for as long as no move changes it.

use std::ops::Range;

use minesweeper_board::Cell;

use super::sweep::{Edge, Node};
use super::tally::{CHOOSE, add_multiple, dot};
use super::weight::{BigFloat, Magnitude, Weight};
use super::{Chance, Counter};
use crate::{Puzzle, SolveError, Watch};

/// Undecided cells that numbers link together, and their arrangements with the mine total left
/// aside.
#[derive(Debug)]
pub(crate) struct Part {
    pub(crate) cells: Vec<Cell>,
    /// The cells that are the same in every arrangement, each with whether it is a mine.
    pub(crate) certain: Vec<(Cell, bool)>,
    /// The cells and the edges of each step.
    steps: Vec<(Range<usize>, Range<usize>)>,
    edges: Vec<Edge>,
    nodes: Vec<Node>,
    /// The arrangements for each mine count from the least on, once they have been needed.
    ways: Option<Vec<BigFloat>>,
}

impl Counter {
    /// Sweeps a puzzle that has some rules, all of them linked.
    pub(crate) fn part(&mut self, puzzle: Puzzle, watch: &Watch) -> Result<Part, SolveError> {
        self.begin(puzzle);
        self.sweep_next_part(puzzle, watch)?;
        let (mut cells, mut certain, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        for step in &self.sweep.steps {
            let group = self.frontier.cells_of(step.group);
            if let Some(Chance::Certain { mine }) = step.possible.chance() {
                certain.extend(group.iter().map(|&cell| (cell, mine)));
            }
            steps.push((cells.len()..cells.len() + group.len(), step.edges.clone()));
            cells.extend(group);
        }
        let (edges, nodes) = (self.sweep.edges.clone(), self.sweep.nodes.clone());
        Ok(Part { cells, certain, steps, edges, nodes, ways: None })
    }
}

impl Part {
    /// The fewest and the most mines that it can hold.
    pub(crate) fn mine_range(&self) -> (usize, usize) {
        let sink = self.nodes[self.nodes.len() - 1];
        (sink.least.into(), sink.most.into())
    }

    /// The memory that its graph takes, in edges and nodes.
    pub(crate) fn graph_size(&self) -> usize {
        self.edges.len() + self.nodes.len()
    }

    /// Whether its cells among `chosen` hold the same number of mines in every arrangement.
    pub(crate) fn is_constant(&self, chosen: &[Cell], counter: &mut Counter) -> bool {
        counter.charge(self.cells.len() + self.graph_size() / 8);
        // Every edge lies on a full path, so two paths to any node must already agree.
        let mut held = vec![None; self.nodes.len()];
        held[0] = Some(0);
        self.steps_among(chosen).all(|(size, inside, edges)| {
            edges.iter().all(|edge| {
                let mines = usize::from(edge.mines);
                let (least, most) = (mines.saturating_sub(size - inside), mines.min(inside));
                let sum = held[edge.from as usize].unwrap_or_default() + least;
                least == most && *held[edge.to as usize].get_or_insert(sum) == sum
            })
        })
    }

    /// The arrangements with no mine on `safe`, for each mine count of [`Part::mine_range`].
    fn ways_without(&self, safe: &[Cell], counter: &mut Counter) -> Vec<BigFloat> {
        // Only the two layers at the ends of a step are alive, so each series is dropped after use.
        let mut series = vec![Vec::new(); self.nodes.len()];
        series[0].push(BigFloat::of(1));
        for (size, inside, edges) in self.steps_among(safe) {
            for edge in edges {
                let (from, to) = (edge.from as usize, edge.to as usize);
                let mines = usize::from(edge.mines);
                let (earlier, later) = series.split_at_mut(to);
                later[0].resize(self.nodes[to].span(), BigFloat::default());
                let shift =
                    usize::from(self.nodes[from].least) + mines - usize::from(self.nodes[to].least);
                let ways = BigFloat::of(CHOOSE[size - inside][mines]);
                add_multiple(&mut later[0][shift..], &earlier[from], ways);
                counter.charge(1 + earlier[from].len() / 4);
            }
            edges.iter().for_each(|edge| series[edge.from as usize] = Vec::new());
        }
        series.pop().unwrap_or_default()
    }

    fn ways(&mut self, counter: &mut Counter) -> &[BigFloat] {
        let ways = self.ways.take().unwrap_or_else(|| self.ways_without(&[], counter));
        self.ways.insert(ways)
    }

    /// For each step: how many cells it has, how many of them are among `chosen`, and its edges.
    fn steps_among(&self, chosen: &[Cell]) -> impl Iterator<Item = (usize, usize, &[Edge])> {
        self.steps.iter().map(move |(cells, edges)| {
            let inside = self.cells[cells.clone()].iter().filter(|cell| chosen.contains(cell));
            (cells.len(), inside.count(), &self.edges[edges.clone()])
        })
    }
}

/// The chance that any of the undecided `cells` holds a mine. `parts` are all those of the position,
/// each with whether it has any of `cells`. The `untouched` cells must have room for what is left of
/// `mines` after every arrangement of the parts.
pub(crate) fn risk_among<'a>(
    cells: &[Cell],
    parts: impl Iterator<Item = (&'a mut Part, bool)>,
    (untouched, mut mines): (usize, usize),
    counter: &mut Counter,
) -> Result<f64, SolveError> {
    let [mut others, mut own, mut own_if_safe] = [(); 3].map(|()| vec![BigFloat::of(1)]);
    let mut untouched_cells = cells.len();
    for (part, is_own) in parts {
        let (least, most) = part.mine_range();
        mines -= least;
        if is_own {
            untouched_cells -= cells.iter().filter(|cell| part.cells.contains(cell)).count();
            own = product(&own, part.ways(counter), counter);
            own_if_safe = product(&own_if_safe, &part.ways_without(cells, counter), counter);
        } else if least < most {
            // Any other part would multiply both sides of the ratio alike.
            counter.check_budget()?;
            others = product(&others, part.ways(counter), counter);
        }
    }
    let (all, if_safe) = (product(&own, &others, counter), product(&own_if_safe, &others, counter));

    // Only the ratios between the ways to fill the untouched cells matter.
    let (mut fillings, mut safe_fillings, mut ways) = (Vec::new(), Vec::new(), BigFloat::HUGE);
    for left in (0..all.len()).map(|more| mines - more) {
        let misses = |nth| (untouched - left).saturating_sub(nth) as f64 / (untouched - nth) as f64;
        fillings.push(ways);
        safe_fillings.push(ways.scaled((0..untouched_cells).map(misses).product()));
        ways = ways.scaled(left as f64 / (untouched - left + 1) as f64);
    }
    let safe = dot(&if_safe, &safe_fillings);
    Ok(match safe.is_zero() {
        true => 1.0,
        false => Chance::odds(1.0 - safe.share_of(dot(&all, &fillings))).probability(),
    })
}

fn product(long: &[BigFloat], short: &[BigFloat], counter: &mut Counter) -> Vec<BigFloat> {
    counter.charge(1 + long.len() * short.len() / 8);
    let mut product = vec![BigFloat::default(); long.len() + short.len() - 1];
    for (shift, &term) in short.iter().enumerate() {
        add_multiple(&mut product[shift..], long, term);
    }
    product
}
