//! Finds pockets: parts of the board about which the rest of the game can give no information. They
//! must be guessed sooner or later, so they are best guessed first.

use std::collections::BTreeSet;

use minesweeper_board::{Cell, Grid};

use super::endgame::{self, Limits};
use super::layouts;
use crate::position::{CellState, Position};
use crate::{Analysis, Counter, SolveError, Watch};

/// A pocket is solved only if it is this small.
const MAX_CELLS: usize = 24;
const LIMITS: Limits = Limits { layouts: 1000, work: 100_000 };
/// Only this many cells with a 50% risk are examined, because a huge board may have thousands.
const MAX_EVEN_CELLS: usize = 16;

/// Cells of one pocket, any of which is a perfect move. Usually there are none.
pub(super) fn best_moves(
    analysis: &Analysis,
    counter: &mut Counter,
    watch: &Watch,
) -> Result<Vec<Cell>, SolveError> {
    let is_even = |&cell: &Cell| (analysis.chances[cell] - 0.5).abs() < 1e-9;
    let even = analysis.frontier.iter().copied().filter(is_even).take(MAX_EVEN_CELLS);
    let mut chains = even.map(|cell| chain_through(&analysis.position, cell));
    if let Some(chain) = chains.find(|chain| is_coin_flip(analysis, chain)) {
        return Ok(chain);
    }
    let mut reached_from = Grid::filled(analysis.position.size(), None);
    for &first in &analysis.frontier {
        if let Some(pocket) = pocket_around(&analysis.position, first, &mut reached_from)
            && pocket.len() < analysis.position.undecided()
            && analysis.integer_mean(pocket.iter().copied()).is_some()
            && analysis.has_fixed_count(&pocket, counter, watch)?
            && let Some(solution) = endgame::solve(analysis, &pocket, None, LIMITS)
        {
            return Ok(vec![solution.cell]);
        }
    }
    Ok(Vec::new())
}

/// The cells that are linked to `first` by numbers with one mine in two cells.
fn chain_through(position: &Position, first: Cell) -> Vec<Cell> {
    let (mut chain, mut ends) = (BTreeSet::from([first]), vec![first]);
    while let Some(end) = ends.pop() {
        let rules = position.size().neighbours(end).filter_map(|near| position.rule(near));
        let pairs = rules.filter(|rule| rule.around.count_ones() == 2);
        ends.extend(pairs.flat_map(|pair| pair.cells()).filter(|&cell| chain.insert(cell)));
    }
    Vec::from_iter(chain)
}

/// Whether no number outside `chain` can ever tell its two arrangements apart.
fn is_coin_flip(analysis: &Analysis, chain: &[Cell]) -> bool {
    let Some(&[one, other]) = layouts::list(analysis, chain, 2).as_deref() else { return false };
    let position = &analysis.position;
    let tells_apart = |witness: Cell| {
        let seen = layouts::mask_of(chain, position.undecided_around(witness));
        (one & seen).count_ones() != (other & seen).count_ones()
    };
    let around = chain.iter().flat_map(|&cell| position.size().neighbours(cell));
    !around
        .filter(|near| !chain.contains(near) && position.state(*near) != CellState::Mine)
        .any(tells_apart)
}

/// The undecided cells that are linked to `first`, by touching or by sharing a number. `None` if
/// they are many, or an earlier search has been there.
fn pocket_around(
    position: &Position,
    first: Cell,
    reached_from: &mut Grid<Option<Cell>>,
) -> Option<Vec<Cell>> {
    let (mut pocket, mut waiting) = (Vec::new(), vec![first]);
    while let Some(cell) = waiting.pop() {
        match reached_from[cell] {
            Some(origin) if origin == first => continue,
            None if pocket.len() < MAX_CELLS => reached_from[cell] = Some(first),
            _ => return None,
        }
        pocket.push(cell);
        let rules = position.size().neighbours(cell).filter_map(|near| position.rule(near));
        waiting.extend(rules.flat_map(|rule| rule.cells()).chain(position.undecided_around(cell)));
    }
    Some(pocket)
}
