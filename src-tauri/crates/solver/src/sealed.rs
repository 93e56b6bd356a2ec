//! Finds sealed groups: cells that must be guessed, because no number outside them can ever help.

use std::collections::BTreeSet;

use minesweeper_board::Cell;

use crate::position::{CellState, Position};
use crate::rule::{bits, neighbour};
use crate::{Analysis, Counter, Puzzle, Rule, SolveError, Watch};

/// Past this size the search stops growing a group, and tests all undecided cells as one group.
pub(crate) const MAX_GROUP_CELLS: usize = 24;

pub(crate) type Group = BTreeSet<Cell>;

impl Analysis {
    /// A group around the uncertain `cell` that holds a fixed number of mines, and whose
    /// arrangements no number outside it can ever tell apart.
    ///
    /// # Errors
    /// - [`SolveError::TooComplex`] if the position is past the solver's limit.
    /// - [`SolveError::Cancelled`] if `watch` is cancelled.
    ///
    /// # Panics
    /// May panic if `cell` is off the board.
    pub fn sealed_group(&self, cell: Cell, watch: &Watch) -> Result<Option<Vec<Cell>>, SolveError> {
        self.sealed_group_with(cell, &mut Counter::new(), watch)
    }

    pub(crate) fn sealed_group_with(
        &self,
        cell: Cell,
        counter: &mut Counter,
        watch: &Watch,
    ) -> Result<Option<Vec<Cell>>, SolveError> {
        if self.position.state(cell) != CellState::Undecided {
            return Ok(None);
        }
        let mut rules = Vec::new();
        let puzzle = self.position.puzzle(&mut rules);
        let mut counts = WholeCounts { analysis: self, puzzle, counter, watch };
        if let Some(group) = small_group(&self.position, cell, &mut counts)? {
            return Ok(Some(group));
        }
        let is_sealed = is_all_sealed(&self.position, self.safe_cells(), &mut counts)?;
        Ok(is_sealed.then(|| self.position.cells_in_state(CellState::Undecided).collect()))
    }

    /// Whether `cells` hold the same number of mines in every layout. They must share no number
    /// with any other undecided cell.
    pub(crate) fn has_fixed_count(
        &self,
        cells: &[Cell],
        counter: &mut Counter,
        watch: &Watch,
    ) -> Result<bool, SolveError> {
        let mut rules = Vec::new();
        let puzzle = self.position.puzzle(&mut rules);
        let mut counts = WholeCounts { analysis: self, puzzle, counter, watch };
        counts.has_fixed_count(&cells.iter().copied().collect())
    }
}

/// What the search for a sealed group needs to know about the layouts of a position.
pub(crate) trait Counts {
    /// A cheap test that is true of every group with a fixed count.
    fn may_be_fixed(&mut self, group: &Group) -> bool;

    /// Whether these neighbours of `clue` hold the same number of mines in every layout.
    fn is_constant(&mut self, clue: Cell, around: u8) -> Result<bool, SolveError>;

    /// Whether `group` holds the same number of mines in every layout. It must have no witness, so
    /// that every rule splits into one part inside the group and one outside.
    fn has_fixed_count(&mut self, group: &Group) -> Result<bool, SolveError>;
}

/// A sealed group of a few cells around the undecided `cell`. Every certain cell of `position` must
/// be settled.
pub(crate) fn small_group(
    position: &Position,
    cell: Cell,
    counts: &mut impl Counts,
) -> Result<Option<Vec<Cell>>, SolveError> {
    // Growing a group can overshoot, so the commonest kind, a pair, is looked for first.
    let near = position.within_two(cell).filter(|&it| position.state(it) == CellState::Undecided);
    for pair in near.map(|other| Group::from([cell, other])) {
        if counts.may_be_fixed(&pair)
            && find_witness(position, &pair, counts)?.is_none()
            && counts.has_fixed_count(&pair)?
        {
            return Ok(Some(Vec::from_iter(pair)));
        }
    }
    let mut group = Group::from([cell]);
    while group.len() <= MAX_GROUP_CELLS {
        match find_witness(position, &group, counts)? {
            None if counts.has_fixed_count(&group)? => return Ok(Some(Vec::from_iter(group))),
            Some((CellState::Open, number)) => {
                group.extend(position.rule(number).into_iter().flat_map(Rule::cells));
            }
            Some((CellState::Undecided, other)) => _ = group.insert(other),
            _ => break,
        }
    }
    Ok(None)
}

/// Whether all undecided cells together are sealed: no safe cell can tell anything about them.
pub(crate) fn is_all_sealed(
    position: &Position,
    safe_cells: impl Iterator<Item = Cell>,
    counts: &mut impl Counts,
) -> Result<bool, SolveError> {
    for cell in safe_cells {
        let around = position.undecided_mask(cell);
        if around != 0 && !counts.is_constant(cell, around)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Finds a witness: a cell outside `group` whose number depends on how the group's mines are
/// arranged. Open numbers are tried first, those with the fewest undecided neighbours before the
/// others, because adding their cells to the group may remove other witnesses too.
fn find_witness(
    position: &Position,
    group: &Group,
    counts: &mut impl Counts,
) -> Result<Option<(CellState, Cell)>, SolveError> {
    let around = group.iter().flat_map(|&cell| position.size().neighbours(cell));
    let mut outside =
        Vec::from_iter(around.filter(|cell| !group.contains(cell)).collect::<Group>());
    outside.retain(|&cell| position.state(cell) != CellState::Mine);
    outside.sort_by_cached_key(|&cell| match position.rule(cell) {
        Some(rule) => rule.around.count_ones() as usize,
        None if position.state(cell) == CellState::Safe => 9,
        None => 10,
    });
    for cell in outside {
        let part = part_within(cell, group);
        let whole_rule = position.rule(cell).is_some_and(|rule| rule.around == part);
        if !whole_rule && !counts.is_constant(cell, part)? {
            return Ok(Some((position.state(cell), cell)));
        }
    }
    Ok(None)
}

/// Answers by counting the whole position.
struct WholeCounts<'a> {
    analysis: &'a Analysis,
    puzzle: Puzzle<'a>,
    counter: &'a mut Counter,
    watch: &'a Watch,
}

impl Counts for WholeCounts<'_> {
    fn may_be_fixed(&mut self, group: &Group) -> bool {
        self.analysis.integer_mean(group.iter().copied()).is_some()
    }

    fn is_constant(&mut self, clue: Cell, around: u8) -> Result<bool, SolveError> {
        let Some(mean) = self.analysis.integer_mean(bits(around).map(|bit| neighbour(clue, bit)))
        else {
            return Ok(false);
        };
        for mines in (0..=around.count_ones() as u8).filter(|&mines| usize::from(mines) != mean) {
            let rules = [self.puzzle.rules, &[Rule { clue, around, mines }]].concat();
            if self.counter.is_possible(Puzzle { rules: &rules, ..self.puzzle }, self.watch)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn has_fixed_count(&mut self, group: &Group) -> Result<bool, SolveError> {
        let Some(mean) = self.analysis.integer_mean(group.iter().copied()) else {
            return Ok(false);
        };
        let (mut inner, mut outer) = (Vec::new(), Vec::new());
        for &rule in self.puzzle.rules {
            let around = part_within(rule.clue, group);
            let mines =
                self.analysis.integer_mean(Rule { around, ..rule }.cells()).unwrap_or_default()
                    as u8;
            inner.extend((around != 0).then_some(Rule { around, mines, ..rule }));
            let rest = Rule { around: rule.around & !around, mines: rule.mines - mines, ..rule };
            outer.extend((rest.around != 0).then_some(rest));
        }
        let Puzzle { size, undecided, mines: total, .. } = self.puzzle;
        for mines in (0..=group.len().min(total)).filter(|&mines| mines != mean) {
            let inside = Puzzle { size, rules: &inner, undecided: group.len(), mines };
            let outside = Puzzle {
                size,
                rules: &outer,
                undecided: undecided - group.len(),
                mines: total - mines,
            };
            if self.counter.is_possible(inside, self.watch)?
                && self.counter.is_possible(outside, self.watch)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The neighbours of `cell` that are in `group`, as in [`Rule::around`].
fn part_within(cell: Cell, group: &Group) -> u8 {
    (0..8).filter(|&bit| group.contains(&neighbour(cell, bit))).fold(0, |mask, bit| mask | 1 << bit)
}
