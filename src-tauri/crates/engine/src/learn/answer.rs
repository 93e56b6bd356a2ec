//! Judges a learner's claim that a cell is safe or a mine, and shows why a wrong one is wrong.

use minesweeper_board::Cell;
use minesweeper_solver::{SolveError, Watch, analyse};
use serde::Serialize;

use crate::rules::Sketch;
use crate::{Advice, Question, Seed};

/// How many layouts are drawn in search of one that contradicts a claim.
const DRAWS: u64 = 200;

/// The verdict on a claim.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Answer {
    /// The claim is provable.
    Right,
    /// Its opposite is.
    Disproved {
        /// The proof of that.
        advice: Advice,
    },
    /// The cell could be either.
    Uncertain {
        /// Its chance of a mine.
        risk: f64,
        /// The mines on the cell and beside any number, in a layout that fits and goes against the
        /// claim. It is empty if such layouts are too rare to come upon.
        mines: Vec<Cell>,
    },
}

impl Question {
    /// Judges the claim that the covered `cell` is a mine, or that it is safe.
    ///
    /// # Errors
    /// As [`analyse`].
    ///
    /// # Panics
    /// May panic if `cell` is off the board.
    pub fn judge_answer(
        &self,
        cell: Cell,
        is_mine: bool,
        watch: &Watch,
    ) -> Result<Answer, SolveError> {
        let risk = analyse(&self.clues, watch)?.probability(cell).unwrap_or(0.0);
        if risk == f64::from(u8::from(is_mine)) {
            return Ok(Answer::Right);
        } else if risk == 0.0 || risk == 1.0 {
            return Ok(Answer::Disproved { advice: self.advice_on(cell, watch)? });
        }
        let (sketch, size) = (Sketch::from(self), self.clues.size());
        let touches_a_number =
            |cell| size.neighbours(cell).any(|near| self.clues.numbers[near].is_some());
        let is_shown = |other: Cell| other == cell || touches_a_number(other);
        for draw in 0..DRAWS {
            let layout = sketch.draw_layout(Seed::from_text("answer").nth(draw), watch)?;
            if let Some(layout) = layout.filter(|layout| layout.is_mine(cell) != is_mine) {
                let mines = size.cells().filter(|&other| layout.is_mine(other) && is_shown(other));
                return Ok(Answer::Uncertain { risk, mines: mines.collect() });
            }
        }
        Ok(Answer::Uncertain { risk, mines: Vec::new() })
    }
}
