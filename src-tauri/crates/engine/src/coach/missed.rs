//! Finds the move that a player could have made in place of waiting.

use minesweeper_board::{Cell, Grid};
use minesweeper_solver::{Follower, Stage, Stakes, Technique, Watch};
use serde::Serialize;

use super::Judge;
use crate::{Record, Replay};

/// The easiest safe cell of a position, and of those the nearest to the last click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Missed {
    /// The cell.
    pub cell: Cell,
    /// The hardest step of its proof.
    pub technique: Technique,
    /// The name of that step.
    pub stage: Stage,
}

/// Follows a game move by move. As in a hint, a flag counts only if it is provably right.
pub(super) struct Onlooker<'a> {
    replay: Replay<'a>,
    follower: Follower,
    /// The mines that a full number has shown, and the flags that have been proven.
    is_known_mine: Grid<bool>,
    watch: &'a Watch,
}

impl<'a> Onlooker<'a> {
    pub(super) fn new(record: &'a Record, watch: &'a Watch) -> Self {
        let size = record.setup.size();
        Self {
            replay: Replay::at(record, 0),
            follower: Follower::new(size, record.setup.mines(), Judge::BUDGET),
            is_known_mine: Grid::filled(size, false),
            watch,
        }
    }

    pub(super) fn step(&mut self) {
        self.replay.step_noting(|cell, number| self.follower.open(cell, number));
    }

    /// `None` if no cell is provably safe, or the solver cannot tell.
    pub(super) fn missed(&mut self, last_click: Cell) -> Option<Missed> {
        // Nearly always a single number will do, and that needs no look at the whole board.
        if let Some(cell) = self.nearest_of_one_number(last_click) {
            return Some(Missed { cell, technique: Technique::Single, stage: Stage::Satisfied });
        }
        let cells = self.is_known_mine.size().cells();
        let flags: Vec<Cell> = cells.filter(|&cell| self.replay.is_flagged(cell)).collect();
        let proof = self.follower.nearest_proof(&flags, last_click, self.watch).ok()?;
        let (technique, stage) = proof.iter().map(|step| (step.technique, step.stage)).max()?;
        let safe_cells = proof.last()?.safe_cells.iter().copied();
        Some(Missed {
            cell: safe_cells.min_by_key(|&cell| distance(last_click, cell))?,
            technique,
            stage,
        })
    }

    /// Searches ever wider rings around `centre`.
    fn nearest_of_one_number(&mut self, centre: Cell) -> Option<Cell> {
        let size = self.is_known_mine.size();
        (0..size.width().max(size.height()) as i32).find_map(|radius| {
            let ring = (-radius..=radius).flat_map(|down| {
                let stride = if down.abs() == radius { 1 } else { 2 * radius as usize };
                (-radius..=radius).step_by(stride).map(move |right| (down, right))
            });
            let cells = ring.filter_map(|(down, right)| {
                size.cell(i32::from(centre.row) + down, i32::from(centre.col) + right).ok()
            });
            let safe = cells.filter(|&cell| self.is_safe_by_one_number(cell));
            safe.min_by_key(|&cell| distance(centre, cell))
        })
    }

    fn is_safe_by_one_number(&mut self, cell: Cell) -> bool {
        let size = self.is_known_mine.size();
        !self.replay.is_open(cell)
            && size.neighbours(cell).any(|clue| {
                self.follower.clues().numbers[clue].is_some_and(|number| {
                    let mines = size.neighbours(clue).filter(|&it| it != cell && self.is_known(it));
                    mines.count() == usize::from(number)
                })
            })
    }

    fn is_known(&mut self, cell: Cell) -> bool {
        let (numbers, size) = (&self.follower.clues().numbers, self.is_known_mine.size());
        let covered = |clue| size.neighbours(clue).filter(|&near| numbers[near].is_none()).count();
        let is_full =
            |clue| numbers[clue].is_some_and(|number| usize::from(number) == covered(clue));
        if !self.is_known_mine[cell] && numbers[cell].is_none() {
            self.is_known_mine[cell] = size.neighbours(cell).any(is_full)
                || self.replay.is_flagged(cell)
                    && matches!(self.follower.stakes(&[cell], self.watch), Ok(Stakes::Mine));
        }
        self.is_known_mine[cell]
    }
}

/// In king's moves, with ties going to the shorter straight line.
fn distance(a: Cell, b: Cell) -> (u8, u8) {
    (a.distance(b), a.row.abs_diff(b.row).min(a.col.abs_diff(b.col)))
}
