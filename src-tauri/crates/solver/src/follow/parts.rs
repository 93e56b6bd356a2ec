//! The parts of a changing position. Each is kept until a cell in it is settled or a number opens
//! beside it.

use std::collections::BTreeMap;

use minesweeper_board::{Cell, Grid, Size};
use rustc_hash::FxHashSet;

use super::known::Known;
use crate::count::{Part, risk_among};
use crate::position::{CellState, Position};
use crate::sealed::{self, Counts, Group, MAX_GROUP_CELLS};
use crate::stakes::Stakes;
use crate::{Counter, Puzzle, Rule, SolveError, Watch};

/// The limit on the graphs that are kept, in edges and nodes. It is about that of a whole position.
const MAX_GRAPH_SIZE: usize = 4_000_000;

#[derive(Debug)]
pub(super) struct Parts {
    /// Each solved part, under its first cell. None has a certain cell.
    solved: BTreeMap<Cell, Part>,
    /// For each cell of a solved part, that part's key.
    keys: Grid<Option<Cell>>,
    /// Cells to solve around. They include every undecided cell that a number touches and that is
    /// in no solved part.
    loose: Vec<Cell>,
    graph_size: usize,
}

impl Parts {
    pub(super) fn new(size: Size) -> Self {
        Self {
            solved: BTreeMap::new(),
            keys: Grid::filled(size, None),
            loose: vec![],
            graph_size: 0,
        }
    }

    /// Settles `cell` if the numbers linked to it can, and otherwise leaves its part solved.
    pub(super) fn solve_around(
        &mut self,
        cell: Cell,
        known: &mut Known,
        counter: &mut Counter,
        watch: &Watch,
    ) -> Result<(), SolveError> {
        loop {
            self.forget_changed(known);
            let position = &known.position;
            if position.state(cell) != CellState::Undecided
                || self.keys[cell].is_some()
                || !position.is_beside_number(cell)
            {
                return Ok(());
            }
            let rules = linked_rules(position, cell);
            counter.charge(4 * rules.len());
            let (size, undecided) = (position.size(), position.undecided());
            let puzzle = Puzzle { size, rules: &rules, undecided, mines: position.mines_left() };
            let part = counter.part(puzzle, watch)?;
            if !part.certain.is_empty() {
                // What is left of the part may fall into several, so it is swept again.
                part.certain.iter().for_each(|&(cell, mine)| known.settle(cell, mine));
            } else if self.graph_size + part.graph_size() > MAX_GRAPH_SIZE {
                return Err(SolveError::TooComplex);
            } else {
                self.graph_size += part.graph_size();
                part.cells.iter().for_each(|&its| self.keys[its] = Some(part.cells[0]));
                self.solved.insert(part.cells[0], part);
            }
        }
    }

    /// Solves every part, which settles every cell that can be settled without the mine total.
    pub(super) fn solve_all(
        &mut self,
        known: &mut Known,
        counter: &mut Counter,
        watch: &Watch,
    ) -> Result<(), SolveError> {
        self.forget_changed(known);
        while let Some(cell) = self.loose.pop() {
            self.solve_around(cell, known, counter, watch)
                .inspect_err(|_| self.loose.push(cell))?;
        }
        Ok(())
    }

    /// The stakes of opening the undecided `cells`, once every part is solved. Returns `None` if the
    /// mine total may rule out an arrangement, or if no safe cell can tell anything new.
    pub(super) fn stakes(
        &mut self,
        cells: &[Cell],
        known: &Known,
        counter: &mut Counter,
    ) -> Result<Option<Stakes>, SolveError> {
        let (position, mines) = (&known.position, known.position.mines_left());
        let (mut least, mut most, mut untouched) = (0, 0, position.undecided());
        for part in self.solved.values() {
            let (its_least, its_most) = part.mine_range();
            (least, most) = (least + its_least, most + its_most);
            untouched -= part.cells.len();
        }
        counter.charge(self.solved.len());
        let is_total_loose =
            mines > most && mines < least + untouched && untouched > MAX_GROUP_CELLS;
        let safe_cells = known.safe.iter().copied();
        if !is_total_loose
            || sealed::is_all_sealed(
                position,
                safe_cells,
                &mut PartCounts { parts: self, counter },
            )?
        {
            return Ok(None);
        }
        let risk = self.risk(cells, (untouched, mines), counter)?;
        if risk == 1.0 {
            return Ok(Some(Stakes::Mine));
        }
        let mut lowest_sealed = 1.0f64;
        for &cell in cells {
            let counts = &mut PartCounts { parts: self, counter };
            let Some(group) = sealed::small_group(position, cell, counts)? else {
                return Ok(Some(Stakes::Guess { risk, lowest: 0.0, lowest_sealed: None }));
            };
            for other in group {
                lowest_sealed =
                    lowest_sealed.min(self.risk(&[other], (untouched, mines), counter)?);
            }
        }
        Ok(Some(Stakes::Guess { risk, lowest: 0.0, lowest_sealed: Some(lowest_sealed) }))
    }

    fn risk(
        &mut self,
        cells: &[Cell],
        untouched_and_mines: (usize, usize),
        counter: &mut Counter,
    ) -> Result<f64, SolveError> {
        let own: Vec<Cell> = cells.iter().filter_map(|&cell| self.keys[cell]).collect();
        let parts = self.solved.iter_mut().map(|(key, part)| (part, own.contains(key)));
        risk_among(cells, parts, untouched_and_mines, counter)
    }

    fn forget_changed(&mut self, known: &mut Known) {
        for cell in known.changed.drain(..) {
            self.forget(cell);
            for near in known.position.rule(cell).into_iter().flat_map(Rule::cells) {
                self.forget(near);
                self.loose.push(near);
            }
        }
    }

    /// Drops the part that `cell` is in, if any.
    fn forget(&mut self, cell: Cell) {
        if let Some(part) = self.keys[cell].and_then(|key| self.solved.remove(&key)) {
            self.graph_size -= part.graph_size();
            part.cells.iter().for_each(|&its| self.keys[its] = None);
            self.loose.extend(part.cells);
        }
    }
}

/// The rules that are linked to the undecided `cell`, in reading order as in a whole position.
fn linked_rules(position: &Position, cell: Cell) -> Vec<Rule> {
    let (mut rules, mut seen, mut waiting) = (Vec::new(), FxHashSet::default(), vec![cell]);
    seen.insert(cell);
    while let Some(cell) = waiting.pop() {
        for rule in position.rules_around(cell) {
            if seen.insert(rule.clue) {
                rules.push(rule);
                waiting.extend(rule.cells().filter(|&it| seen.insert(it)));
            }
        }
    }
    rules.sort_unstable_by_key(|rule| rule.clue);
    rules
}

/// Answers for a position in which the mine total rules out nothing, so that the parts are
/// independent, and a cell that no number touches can always trade places with another.
struct PartCounts<'a> {
    parts: &'a Parts,
    counter: &'a mut Counter,
}

impl PartCounts<'_> {
    fn is_fixed(&mut self, cells: &[Cell]) -> Result<bool, SolveError> {
        self.counter.charge(4);
        self.counter.check_budget()?;
        let keys: Option<Group> = cells.iter().map(|&cell| self.parts.keys[cell]).collect();
        let is_constant = |key| self.parts.solved[&key].is_constant(cells, self.counter);
        Ok(keys.is_some_and(|keys| keys.into_iter().all(is_constant)))
    }
}

impl Counts for PartCounts<'_> {
    fn may_be_fixed(&mut self, group: &Group) -> bool {
        group.iter().all(|&cell| self.parts.keys[cell].is_some())
    }

    fn is_constant(&mut self, clue: Cell, around: u8) -> Result<bool, SolveError> {
        self.is_fixed(&Vec::from_iter(Rule { clue, around, mines: 0 }.cells()))
    }

    fn has_fixed_count(&mut self, group: &Group) -> Result<bool, SolveError> {
        self.is_fixed(&Vec::from_iter(group.iter().copied()))
    }
}
