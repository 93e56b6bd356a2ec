//! Makes a candidate solvable where drawing would take too long.
//!
//! Wherever logic is stuck, one hidden cell on the frontier trades places with one anywhere else.
//! Moving single mines, and steering the hidden cells towards the board's own density, keeps mines
//! from clumping or being ploughed to the edges. A board is dealt only after a pass from the first
//! click that needed no change.

use minesweeper_board::Cell;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::candidate::{Candidate, Line, cell_at};
use super::dealt::DealError;
use super::no_guess::Dealer;
use super::row::Row;
use crate::Grade;

/// Passes after which a candidate is dropped for a fresh one.
const PASSES: usize = 60;
/// A trade can undo an earlier step of the solver's, though never an easier one. So that passes
/// settle down, only this many go on using the solver after their first trade, for this much work.
const SOLVER_PASSES: usize = 1;
const SOLVER_WORK: u64 = 1_000_000;
/// Trades that are tried where logic is stuck.
const TRADES: usize = 160;
/// After this many that do not help, one is kept all the same, since some places need several.
const PATIENCE: usize = 20;

impl<R: Row> Dealer<'_, R> {
    /// Changes the candidate until logic clears it, and returns its grade.
    pub(super) fn repair(&mut self) -> Result<Option<Grade>, DealError> {
        let solver_until = self.logic.work() + SOLVER_WORK;
        let (allowed, easier) = (self.hardest_allowed(), self.hardest_allowed().min(Grade::Medium));
        for pass in 0..PASSES {
            self.candidate.cover();
            self.candidate.settle(self.start);
            let outcome = self.logic.advance(&mut self.candidate, allowed);
            if self.candidate.is_cleared() {
                return Ok(outcome.ok());
            }
            while !self.candidate.is_cleared() {
                self.check_limits()?;
                if !self.trade(easier) {
                    self.disturb();
                    break;
                }
                if pass < SOLVER_PASSES && self.logic.work() < solver_until {
                    // Past the solver's limit is as good as stuck.
                    let _ = self.logic.advance(&mut self.candidate, allowed);
                }
            }
        }
        Ok(None)
    }

    /// Looks for a trade of two hidden cells after which steps up to `limit` open a cell.
    fn trade(&mut self, limit: Grade) -> bool {
        let hidden = [false, true].map(|mine| self.candidate.count(|line| hidden_as(mine, line)));
        let crowded =
            hidden[1] * self.setup.size().area() > self.setup.mines() * (hidden[0] + hidden[1]);
        let mut frontier = self.frontier();
        if frontier.iter().all(Vec::is_empty) || hidden[1] == 0 {
            return false;
        }
        let mut before = self.candidate.clone();
        for attempt in 1..=TRADES {
            self.logic.charge::<R>(16 + 2 * self.setup.size().height());
            // Mostly take a mine out of the hidden cells if they are crowded, and add one if not.
            let from_mine = crowded == (attempt % PATIENCE > PATIENCE / 2 && attempt % 2 == 0);
            let Some(&cell) = frontier[usize::from(from_mine)].choose(&mut self.dice) else {
                continue;
            };
            let partner = self.pick_hidden(!from_mine, hidden[usize::from(!from_mine)]);
            self.candidate.flip(cell);
            self.candidate.flip(partner);
            let _ = self.logic.advance(&mut self.candidate, limit);
            if self.candidate.count(|line| line.hidden_safe) < hidden[0] {
                return true;
            }
            self.candidate.lines.copy_from_slice(&before.lines);
            if attempt % PATIENCE < 2 && attempt > 1 {
                self.candidate.flip(cell);
                self.candidate.flip(partner);
                before.clone_from(&self.candidate);
                frontier = self.frontier();
            }
            self.candidate.stirred = before.stirred;
        }
        false
    }

    /// The hidden cells beside a number: the safe ones, and the mines.
    fn frontier(&mut self) -> [Vec<Cell>; 2] {
        let candidate = &self.candidate;
        let frontier = [false, true].map(|mine| {
            let row = |line| {
                let cells =
                    hidden_as(mine, candidate.lines[line]) & candidate.near(line, |line| line.open);
                cells.columns().map(move |col| cell_at(line, col))
            };
            candidate.rows().flat_map(row).collect::<Vec<_>>()
        });
        self.logic.charge::<R>(frontier[0].len() + 4 * self.setup.size().height());
        frontier
    }

    /// One of the `count` hidden mines, or hidden safe cells, at random.
    fn pick_hidden(&mut self, mine: bool, count: usize) -> Cell {
        let index = self.dice.random_range(0..count);
        nth_cell(&self.candidate, index, |line| hidden_as(mine, line))
    }

    /// For a safe cell that no trade among hidden cells can reach: moves a mine close to it. That
    /// may undo earlier steps, so it covers the board again.
    fn disturb(&mut self) {
        let stuck = self.pick_hidden(false, self.candidate.count(|line| line.hidden_safe));
        self.candidate.cover();
        let size = self.setup.size();
        let mut near = vec![stuck];
        // Widen the search until it holds a mine and a choice of places for it.
        for radius in 1..=u8::MAX {
            let within = |centre: u8| centre.saturating_sub(radius)..=centre.saturating_add(radius);
            let square =
                within(stuck.row).flat_map(|row| within(stuck.col).map(move |col| (row, col)));
            near.clear();
            near.extend(square.filter_map(|(row, col)| size.cell(row, col).ok()));
            near.retain(|&cell| !self.setup.deal().spares(cell, self.start));
            self.logic.charge::<u64>(4 * near.len());
            let (mines, safe): (Vec<Cell>, _) =
                near.iter().partition(|&&cell| self.candidate.is_mine(cell));
            let pair = mines.choose(&mut self.dice).zip(safe.choose(&mut self.dice));
            if let Some((&mine, &safe)) = pair.filter(|_| self.dice.random_ratio(2, 3)) {
                self.candidate.flip(mine);
                self.candidate.flip(safe);
                return;
            } else if usize::from(radius) > size.width().max(size.height()) {
                return;
            }
        }
    }
}

fn hidden_as<R: Row>(mine: bool, line: Line<R>) -> R {
    if mine { line.hidden_mines } else { line.hidden_safe }
}

fn nth_cell<R: Row>(
    candidate: &Candidate<R>,
    mut index: usize,
    cells: impl Fn(Line<R>) -> R,
) -> Cell {
    for line in candidate.rows() {
        let row = cells(candidate.lines[line]);
        match index.checked_sub(row.count()) {
            Some(later) => index = later,
            None => return cell_at(line, row.columns().nth(index).expect("it was counted")),
        }
    }
    unreachable!("the index is below the count of such cells")
}
