//! Plays a candidate by logic alone, always taking the easiest kind of step.
//!
//! The dealer knows the layout, so the easy steps need no counting. One number settles its
//! undecided neighbours exactly when they are all mines or all safe. Two numbers settle something
//! exactly when the cells that only one touches are all mines, and those that only the other
//! touches are all safe. Neither test reads a cell that it leaves undecided, so such a step stays
//! valid if undecided cells are swapped later.

use minesweeper_board::Cell;
use minesweeper_solver::{Counter, Puzzle, Rule, SolveError, Watch};

use super::candidate::{Candidate, Line, PAD, cell_at};
use super::row::Row;
use crate::Grade;

/// In a 7×7 window with eight bits to a row: the centre, and the 3×3 block around it.
const CENTRE: usize = 3 * 8 + 3;
const BLOCK: u64 = 0x07_07_07 << (CENTRE - 9);

pub(super) struct LogicPlayer<'a> {
    counter: Counter,
    rules: Vec<Rule>,
    found: Vec<Cell>,
    watch: &'a Watch,
    /// The work done outside the solver, in operations on a row.
    row_work: u64,
}

impl<'a> LogicPlayer<'a> {
    pub(super) fn new(watch: &'a Watch) -> Self {
        Self { counter: Counter::new(), rules: Vec::new(), found: Vec::new(), watch, row_work: 0 }
    }

    /// All work so far, in the solver's units. It never depends on timing.
    pub(super) fn work(&self) -> u64 {
        self.counter.work() + self.row_work / 8
    }

    pub(super) fn add_work<R: Row>(&mut self, row_operations: usize) {
        self.row_work += row_operations as u64 * R::COST;
    }

    /// Takes steps no harder than `limit` until none is left, and returns the hardest taken.
    pub(super) fn advance<R: Row>(
        &mut self,
        candidate: &mut Candidate<R>,
        limit: Grade,
    ) -> Result<Grade, SolveError> {
        let mut hardest = Grade::Easy;
        loop {
            self.one_number_steps(candidate);
            if limit == Grade::Easy || candidate.is_cleared() {
                return Ok(hardest);
            } else if self.two_number_steps(candidate) {
                hardest = hardest.max(Grade::Medium);
            } else if limit == Grade::Hard && self.solver_steps(candidate)? {
                hardest = Grade::Hard;
            } else {
                return Ok(hardest);
            }
        }
    }

    fn one_number_steps<R: Row>(&mut self, candidate: &mut Candidate<R>) {
        let rows = candidate.rows();
        while candidate.dirty_lines != Candidate::<R>::NO_DIRTY_LINES {
            let (first, mut last) = candidate.dirty_lines;
            let (mut first_changed, mut last_changed) = Candidate::<R>::NO_DIRTY_LINES;
            let mut line = (first - 1).max(rows.start);
            while line <= last + 1 && line < rows.end {
                let three = &mut candidate.lines[line - 1..=line + 1];
                let mines =
                    three[0].undecided_mines | three[1].undecided_mines | three[2].undecided_mines;
                let safe =
                    three[0].undecided_safe | three[1].undecided_safe | three[2].undecided_safe;
                let reach = (three[1].open & (mines.spread() ^ safe.spread())).spread();
                if reach.any() {
                    three.iter_mut().for_each(|line| line.settle(reach));
                    (first_changed, last_changed) = (first_changed.min(line - 1), line + 1);
                    last = last.max(line + 1);
                }
                line += 1;
            }
            self.add_work::<R>(line + 2 - first);
            candidate.dirty_lines = (first_changed, last_changed);
        }
    }

    /// Compares each number whose neighbourhood changed with those that share an undecided cell.
    fn two_number_steps<R: Row>(&mut self, candidate: &mut Candidate<R>) -> bool {
        let mut changed_above = R::default();
        for line in candidate.rows() {
            let changed_here = std::mem::take(&mut candidate.lines[line].changed);
            let changed = changed_above | changed_here | candidate.lines[line + 1].changed;
            changed_above = changed_here;
            let frontier = candidate.lines[line].open & candidate.near(line, Line::undecided);
            for col in (frontier & changed.spread()).columns() {
                self.add_work::<R>(6);
                for place in pair_step(&candidate.lines[line - PAD..=line + PAD], col).columns() {
                    self.found.push(cell_at(line + place / 8 - PAD, col + place % 8 - PAD));
                }
            }
        }
        self.add_work::<R>(candidate.size.height());
        // The cells are settled after the scan. Otherwise it would clear their `changed` bits
        // before the lines above had seen them.
        let any = !self.found.is_empty();
        self.found.drain(..).for_each(|cell| candidate.settle(cell));
        any
    }

    /// Asks the solver, which finds a certain cell whenever there is one.
    fn solver_steps<R: Row>(&mut self, candidate: &mut Candidate<R>) -> Result<bool, SolveError> {
        self.rules.clear();
        for line in candidate.rows() {
            let three = &candidate.lines[line - 1..=line + 1];
            for col in (three[1].open & candidate.near(line, Line::undecided)).columns() {
                let mines =
                    neighbour_bits(three, col, |line| line.undecided_mines).count_ones() as u8;
                let around = neighbour_bits(three, col, Line::undecided);
                self.rules.push(Rule { clue: cell_at(line, col), around, mines });
            }
        }
        self.add_work::<R>(3 * candidate.size.height());
        let puzzle = Puzzle {
            size: candidate.size,
            rules: &self.rules,
            undecided: candidate.count(Line::undecided),
            mines: candidate.count(|line| line.undecided_mines),
        };
        let settled = self.counter.settle(puzzle, self.watch)?;
        if settled.untouched {
            let untouched = |line| (line, !candidate.near(line, |line| line.open));
            for (line, cells) in candidate.rows().map(untouched).collect::<Vec<_>>() {
                candidate.lines[line].settle(cells);
                candidate.mark_dirty(line);
            }
        }
        settled.cells.iter().for_each(|&cell| candidate.settle(cell));
        Ok(settled.untouched || !settled.cells.is_empty())
    }
}

/// The cells that the number at `col` of the middle line settles together with one other number, as
/// bits of the 7×7 window around it.
fn pair_step<R: Row>(seven: &[Line<R>], col: usize) -> u64 {
    let (mut safe, mut mines, mut open) = (0, 0, 0);
    for (row, line) in seven[..7].iter().enumerate() {
        safe |= line.undecided_safe.window(col) << (8 * row);
        mines |= line.undecided_mines.window(col) << (8 * row);
        open |= line.open.window(col) << (8 * row);
    }
    let own = ((safe | mines) & BLOCK).spread();
    let partners = open & (own | own << 8 | own >> 8);
    partners.columns().fold(0, |settled, place| {
        let partner_block = 0x07_07_07 << (place - 9);
        let (only_centre, only_partner) = (BLOCK & !partner_block, partner_block & !BLOCK);
        let decides = (only_centre & safe | only_partner & mines) == 0
            || (only_centre & mines | only_partner & safe) == 0;
        settled | if decides { (only_centre | only_partner) & (safe | mines) } else { 0 }
    })
}

/// The neighbours of `col` in the middle line, in the order of [`Rule::around`].
fn neighbour_bits<R: Row>(three: &[Line<R>], col: usize, cells: impl Fn(Line<R>) -> R) -> u8 {
    let [above, here, below] = [0, 1, 2].map(|line| cells(three[line]).window(col) >> 2 & 7);
    (above | (here & 1) << 3 | (here & 4) << 2 | below << 5) as u8
}
