//! Makes a candidate solvable where drawing would take too long.
//!
//! Wherever logic is stuck, an undecided cell on the frontier is swapped with an undecided cell
//! anywhere else. The swaps move single mines and steer the undecided cells towards the board's
//! overall density, so that mines neither clump nor pile up at the edges. A board is dealt only
//! after a pass from the first click that needed no swap.

use minesweeper_board::Cell;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::candidate::{Candidate, Line, cell_at};
use super::dealer::Dealer;
use super::dealt::DealError;
use super::row::Row;
use crate::Grade;

/// Passes after which a candidate is dropped for a fresh one.
const MAX_PASSES: usize = 60;
/// A swap can invalidate an earlier step of the solver, but never a one- or two-number step. So
/// that the passes converge, only this many keep using the solver after their first swap, and only
/// for this much work.
const SOLVER_PASSES: usize = 1;
const SOLVER_WORK: u64 = 1_000_000;
/// How many swaps are tried each time that logic is stuck.
const MAX_SWAPS: usize = 160;
/// After this many swaps that do not help, one is kept anyway, because some places need several.
const SWAPS_BEFORE_KEEPING: usize = 20;

impl<R: Row> Dealer<'_, R> {
    /// Changes the candidate until logic clears it, and returns its grade.
    pub(super) async fn repair(&mut self) -> Result<Option<Grade>, DealError> {
        let solver_until = self.logic.work() + SOLVER_WORK;
        let (allowed, easier) = (self.hardest_allowed(), self.hardest_allowed().min(Grade::Medium));
        for pass in 0..MAX_PASSES {
            self.candidate.cover_all();
            self.candidate.settle(self.start);
            let outcome = self.logic.advance(&mut self.candidate, allowed);
            if self.candidate.is_cleared() {
                return Ok(outcome.ok());
            }
            while !self.candidate.is_cleared() {
                self.check_limits().await?;
                if !self.find_helpful_swap(easier) {
                    self.move_nearby_mine();
                    break;
                }
                if pass < SOLVER_PASSES && self.logic.work() < solver_until {
                    // A position past the solver's limit is treated as stuck.
                    let _ = self.logic.advance(&mut self.candidate, allowed);
                }
            }
        }
        Ok(None)
    }

    /// Looks for a swap of two undecided cells after which steps up to `limit` open a cell.
    fn find_helpful_swap(&mut self, limit: Grade) -> bool {
        let undecided =
            [false, true].map(|mine| self.candidate.count(|line| undecided_of_kind(mine, line)));
        let crowded = undecided[1] * self.setup.size().area()
            > self.setup.mines() * (undecided[0] + undecided[1]);
        let mut frontier = self.frontier();
        if frontier.iter().all(Vec::is_empty) || undecided[1] == 0 {
            return false;
        }
        let mut before = self.candidate.clone();
        for attempt in 1..=MAX_SWAPS {
            self.logic.add_work::<R>(16 + 2 * self.setup.size().height());
            // Usually move a mine off the frontier if the undecided cells are denser in mines than
            // the board, and onto it if they are not.
            let from_mine = crowded
                == (attempt % SWAPS_BEFORE_KEEPING > SWAPS_BEFORE_KEEPING / 2 && attempt % 2 == 0);
            let Some(&cell) = frontier[usize::from(from_mine)].choose(&mut self.rng) else {
                continue;
            };
            let partner = self.pick_undecided(!from_mine, undecided[usize::from(!from_mine)]);
            self.candidate.flip(cell);
            self.candidate.flip(partner);
            let _ = self.logic.advance(&mut self.candidate, limit);
            if self.candidate.count(|line| line.undecided_safe) < undecided[0] {
                return true;
            }
            self.candidate.lines.copy_from_slice(&before.lines);
            if attempt % SWAPS_BEFORE_KEEPING < 2 && attempt > 1 {
                self.candidate.flip(cell);
                self.candidate.flip(partner);
                before.clone_from(&self.candidate);
                frontier = self.frontier();
            }
            self.candidate.dirty_lines = before.dirty_lines;
        }
        false
    }

    /// The undecided cells beside a number: first the safe ones, then the mines.
    fn frontier(&mut self) -> [Vec<Cell>; 2] {
        let candidate = &self.candidate;
        let frontier = [false, true].map(|mine| {
            let row = |line| {
                let cells = undecided_of_kind(mine, candidate.lines[line])
                    & candidate.near(line, |line| line.open);
                cells.columns().map(move |col| cell_at(line, col))
            };
            candidate.rows().flat_map(row).collect::<Vec<_>>()
        });
        self.logic.add_work::<R>(frontier[0].len() + 4 * self.setup.size().height());
        frontier
    }

    /// Picks one of the `count` undecided mines, or undecided safe cells, at random.
    fn pick_undecided(&mut self, mine: bool, count: usize) -> Cell {
        let index = self.rng.random_range(0..count);
        nth_cell(&self.candidate, index, |line| undecided_of_kind(mine, line))
    }

    /// Moves a mine that lies near a safe cell which no swap could open. That may invalidate
    /// earlier steps, so the whole board is covered again.
    fn move_nearby_mine(&mut self) {
        let stuck = self.pick_undecided(false, self.candidate.count(|line| line.undecided_safe));
        self.candidate.cover_all();
        let size = self.setup.size();
        let mut near = vec![stuck];
        // Widen the search until it holds a mine and a choice of places for it.
        for radius in 1..=u8::MAX {
            let within = |centre: u8| centre.saturating_sub(radius)..=centre.saturating_add(radius);
            let square =
                within(stuck.row).flat_map(|row| within(stuck.col).map(move |col| (row, col)));
            near.clear();
            near.extend(square.filter_map(|(row, col)| size.cell(row, col).ok()));
            near.retain(|&cell| !self.setup.deal().keeps_mine_free(cell, self.start));
            self.logic.add_work::<u64>(4 * near.len());
            let (mines, safe): (Vec<Cell>, _) =
                near.iter().partition(|&&cell| self.candidate.is_mine(cell));
            let pair = mines.choose(&mut self.rng).zip(safe.choose(&mut self.rng));
            if let Some((&mine, &safe)) = pair.filter(|_| self.rng.random_ratio(2, 3)) {
                self.candidate.flip(mine);
                self.candidate.flip(safe);
                return;
            } else if usize::from(radius) > size.width().max(size.height()) {
                return;
            }
        }
    }
}

fn undecided_of_kind<R: Row>(mine: bool, line: Line<R>) -> R {
    if mine { line.undecided_mines } else { line.undecided_safe }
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
