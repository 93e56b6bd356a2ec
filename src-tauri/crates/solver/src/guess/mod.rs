//! The guess that wins most often, where no cell is safe. `docs/guessing.md` has the method.

mod coin_flips;
mod endgame;
mod features;
mod layouts;
mod lookahead;
mod outlook;
mod pockets;
mod reason;
#[cfg(test)]
mod self_play;

use minesweeper_board::Cell;
use serde::Serialize;

use crate::position::CellState;
use crate::{Analysis, Counter, SolveError, Watch};
use endgame::Limits;
use lookahead::Lookahead;
pub use reason::Reason;

const ENDGAME: Limits = Limits { layouts: 3000, work: 500_000 };
/// Roughly what an endgame's search adds to [`Counter::cost`] for each layout.
const ENDGAME_COST_PER_LAYOUT: usize = 100;

/// The cell to open when none is safe.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Guess {
    /// The cell to open.
    pub cell: Cell,
    /// The chance that it holds a mine.
    pub risk: f64,
    /// Why this cell was chosen.
    #[serde(flatten)]
    pub reason: Reason,
}

impl Analysis {
    /// The guess that promises the most wins, or `None` if a cell is safe or only mines are left.
    ///
    /// The search is bounded by work and never by time, so a position always gets the same answer.
    ///
    /// # Errors
    /// [`SolveError::Cancelled`] if `watch` is cancelled. A position that is too big to search is
    /// not an error: it gets [`Reason::Safest`].
    ///
    /// # Examples
    /// ```
    /// use minesweeper_board::Clues;
    /// use minesweeper_solver::{Reason, Watch, analyse};
    ///
    /// let watch = Watch::new();
    /// let analysis = analyse(&Clues::parse(&["01.", "01."], 1)?, &watch)?;
    /// let guess = analysis.best_guess(&watch)?.expect("neither cell is safe");
    /// assert!(matches!(guess.reason, Reason::Endgame { win_chance: 0.5, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_guess(&self, watch: &Watch) -> Result<Option<Guess>, SolveError> {
        self.best_guess_with(&mut Counter::new(), watch)
    }

    pub(crate) fn best_guess_with(
        &self,
        counter: &mut Counter,
        watch: &Watch,
    ) -> Result<Option<Guess>, SolveError> {
        if self.safe_cells().next().is_some() {
            return Ok(None);
        }
        let by_risk = |a: &Cell, b: &Cell| self.chances[*a].total_cmp(&self.chances[*b]);
        let Some(safest) = self.position.cells_in_state(CellState::Undecided).min_by(by_risk)
        else {
            return Ok(None);
        };
        let (cell, reason) = match self.search(counter, watch) {
            Err(SolveError::TooComplex) => (safest, Reason::Safest),
            found => found?,
        };
        Ok(Some(Guess { cell, risk: self.chances[cell], reason }))
    }

    fn search(&self, counter: &mut Counter, watch: &Watch) -> Result<(Cell, Reason), SolveError> {
        counter.check_budget()?;
        let mut lookahead = Lookahead::within_budget(self, counter, watch)?;
        let sealed = pockets::best_moves(self, lookahead.counter(), watch)?;
        if self.layouts.to_float() <= ENDGAME.layouts as f64 {
            lookahead.counter().charge(self.layouts.to_float() as usize * ENDGAME_COST_PER_LAYOUT);
            let undecided = self.position.cells_in_state(CellState::Undecided);
            let untouched = undecided.filter(|&cell| !self.position.is_beside_number(cell));
            let region: Vec<Cell> = self.frontier.iter().copied().chain(untouched).collect();
            if let Some(best) = endgame::solve(self, &region, sealed.first().copied(), ENDGAME) {
                return Ok((best.cell, Reason::Endgame { win_chance: best.win_chance }));
            }
        }
        lookahead.choose(self, sealed)
    }
}
