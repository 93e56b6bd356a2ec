//! What a move risks, beside what else its position offers.

use minesweeper_board::Cell;

use crate::position::CellState;
use crate::{Analysis, Counter, SolveError, Watch};

/// What opening some cells risks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stakes {
    /// None of them can be a mine.
    Safe,
    /// One of them must be a mine.
    Mine,
    /// It could go either way.
    Guess {
        /// The chance that any of them holds a mine.
        risk: f64,
        /// The lowest risk on the board.
        lowest: f64,
        /// If each uncertain cell among them lies in a sealed group, the lowest risk in those.
        lowest_sealed: Option<f64>,
    },
}

impl Stakes {
    /// The stakes of opening the covered `cells`.
    ///
    /// # Errors
    /// - [`SolveError::TooComplex`] if the position is past the solver's limit.
    /// - [`SolveError::Cancelled`] if `watch` is cancelled.
    pub fn of(analysis: &Analysis, cells: &[Cell], watch: &Watch) -> Result<Self, SolveError> {
        Self::counted_with(analysis, cells, &mut Counter::new(), watch)
    }

    /// Whether it is a guess that could not be avoided: no cell is safe, or it lies in sealed groups,
    /// which must be guessed sooner or later.
    pub fn is_forced(self) -> bool {
        matches!(self, Self::Guess { lowest, lowest_sealed, .. } if lowest > 0.0 || lowest_sealed.is_some())
    }

    pub(crate) fn counted_with(
        analysis: &Analysis,
        cells: &[Cell],
        counter: &mut Counter,
        watch: &Watch,
    ) -> Result<Self, SolveError> {
        let risk = match analysis.risk_with(cells, counter, watch)? {
            0.0 => return Ok(Self::Safe),
            1.0 => return Ok(Self::Mine),
            risk => risk,
        };
        let mut lowest_sealed = Some(1.0f64);
        for &cell in cells.iter().filter(|&&it| analysis.position.state(it) != CellState::Safe) {
            let group = analysis.sealed_group_with(cell, counter, watch)?;
            lowest_sealed =
                lowest_sealed.zip(group).map(|(so_far, it)| so_far.min(lowest_risk(analysis, it)));
        }
        let lowest = match analysis.safe_cells().next() {
            Some(_) => 0.0,
            None => lowest_risk(analysis, analysis.position.size().cells()),
        };
        Ok(Self::Guess { risk, lowest, lowest_sealed })
    }
}

fn lowest_risk(analysis: &Analysis, cells: impl IntoIterator<Item = Cell>) -> f64 {
    cells.into_iter().filter_map(|cell| analysis.probability(cell)).fold(1.0, f64::min)
}
