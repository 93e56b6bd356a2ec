//! All that the coach can say of a [`Sketch`], as a whole and cell by cell.

use minesweeper_board::{Cell, Grid};
use minesweeper_solver::{Conclusions, Guess, Premises, SolveError, Step, Watch};
use rand::RngExt;
use serde::Serialize;

use crate::rules::{Sketch, Square};
use crate::{Advice, Layout, Seed};

/// What follows from a sketch, or why nothing does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Findings {
    /// Some layout fits.
    Solved {
        /// What holds in all that do.
        #[serde(flatten)]
        solution: Solution,
        /// The safe cell to point a player to: the easiest to prove, if that is in view.
        answer: Option<Cell>,
    },
    /// No layout fits, whatever the total.
    Conflict {
        /// The numbers that cannot all be met.
        numbers: Vec<Cell>,
    },
    /// The numbers can be met, but not with this total.
    WrongTotal {
        /// The fewest mines that the numbers need.
        least: usize,
        /// The most that they leave room for.
        most: usize,
    },
    /// It is past the solver's limit.
    TooComplex,
}

/// What is certain in a sketch, and the odds of the rest.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Solution {
    /// The cells that hold a mine in no layout: covered ones, and those just beyond a cropped edge.
    pub safe_cells: Vec<Cell>,
    /// Those that hold one in every layout, apart from the supposed mines.
    pub mine_cells: Vec<Cell>,
    /// Each covered cell's chance of a mine. There are no odds without a total.
    #[cfg_attr(feature = "typescript", ts(type = "(number | null)[][] | null"))]
    pub odds: Option<Grid<Option<f64>>>,
    /// What to open if no cell is safe, where there are odds to go by.
    pub best_guess: Option<Guess>,
}

/// The answer about one cell of a sketch.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CellFindings {
    /// The proof that it is safe or a mine, if it is either.
    pub advice: Advice,
    /// The numbers that it could show, each with its chance if there are odds.
    pub numbers: Vec<(u8, Option<f64>)>,
}

impl Sketch {
    /// Solves it, or finds what is wrong with it. If no cell is safe and the numbers allow only one
    /// total, there are odds and a best guess without being told that.
    ///
    /// # Errors
    /// [`SolveError::Cancelled`] if `watch` is cancelled.
    pub fn findings(&self, watch: &Watch) -> Result<Findings, SolveError> {
        let solved = self.premises().conclude(watch).and_then(|conclusions| {
            let solution = self.solution_by(&conclusions, true, watch)?;
            let answer = self.answer(&conclusions, &solution.safe_cells, watch)?;
            Ok(Findings::Solved { solution, answer })
        });
        match solved {
            Ok(Findings::Solved { answer: None, .. }) if self.mines.is_none() => {
                match self.only_total(watch)? {
                    None => solved,
                    mines => Self { mines, ..self.clone() }.findings(watch),
                }
            }
            Err(SolveError::ImpossibleTotal { least, most, .. }) => {
                Ok(Findings::WrongTotal { least, most })
            }
            Err(SolveError::ImpossibleNumber { cell }) => {
                Ok(Findings::Conflict { numbers: self.conflict(cell, watch)? })
            }
            Err(SolveError::TooComplex) => Ok(Findings::TooComplex),
            outcome => outcome,
        }
    }

    /// The numbers that cannot all be met, once solving has failed at `number`.
    ///
    /// # Errors
    /// [`SolveError::Cancelled`] if `watch` is cancelled.
    pub fn conflict(&self, number: Cell, watch: &Watch) -> Result<Vec<Cell>, SolveError> {
        match self.premises().conflict(number, watch) {
            Err(SolveError::TooComplex) => Ok(vec![number]),
            numbers => numbers,
        }
    }

    /// Solves it. The best guess costs the most, so it is found only on request.
    ///
    /// # Errors
    /// As [`analyse`](minesweeper_solver::analyse).
    pub fn solution(&self, with_guess: bool, watch: &Watch) -> Result<Solution, SolveError> {
        self.solution_by(&self.premises().conclude(watch)?, with_guess, watch)
    }

    /// Proves what `cell` is, or without one that some cell is safe. It takes no flag as settled.
    ///
    /// # Errors
    /// As [`prove`](minesweeper_solver::prove).
    ///
    /// # Panics
    /// May panic if `cell` is off the board.
    pub fn proof(&self, cell: Option<Cell>, watch: &Watch) -> Result<Vec<Step>, SolveError> {
        self.premises().conclude(watch)?.proof(&[], cell, watch)
    }

    /// Answers a question about one cell.
    ///
    /// # Errors
    /// As [`Question::advice`](crate::Question::advice).
    ///
    /// # Panics
    /// May panic if `cell` is off the board.
    pub fn findings_on(&self, cell: Cell, watch: &Watch) -> Result<CellFindings, SolveError> {
        match self.examine(cell, watch) {
            Err(SolveError::TooComplex) => {
                Ok(CellFindings { advice: Advice::Unknown, numbers: Vec::new() })
            }
            outcome => outcome,
        }
    }

    /// A layout that fits, each being equally likely. `None` if there is no total, or no safe cell.
    ///
    /// # Errors
    /// As [`analyse`](minesweeper_solver::analyse).
    pub fn draw_layout(&self, seed: Seed, watch: &Watch) -> Result<Option<Layout>, SolveError> {
        let mut rng = seed.rng();
        Ok(self.premises().draw(&mut || rng.random(), watch)?.and_then(Layout::new))
    }

    fn solution_by(
        &self,
        conclusions: &Conclusions,
        with_guess: bool,
        watch: &Watch,
    ) -> Result<Solution, SolveError> {
        Ok(Solution {
            safe_cells: self.certain_cells(conclusions, false),
            mine_cells: self.certain_cells(conclusions, true),
            odds: conclusions.odds(),
            best_guess: if with_guess { conclusions.best_guess(watch)? } else { None },
        })
    }

    fn only_total(&self, watch: &Watch) -> Result<Option<usize>, SolveError> {
        // Too many mines are refused with the range that would fit.
        let crowded = Self { mines: Some(self.squares.size().area()), ..self.clone() };
        match crowded.total().map(|_| crowded.solution(false, watch)) {
            Some(Err(SolveError::ImpossibleTotal { least, most, .. })) if least == most => {
                Ok(Some(least))
            }
            Some(Err(SolveError::Cancelled)) => Err(SolveError::Cancelled),
            _ => Ok(None),
        }
    }

    /// A cell past an edge is no answer, since the player may have no such cell.
    fn answer(
        &self,
        conclusions: &Conclusions,
        safe_cells: &[Cell],
        watch: &Watch,
    ) -> Result<Option<Cell>, SolveError> {
        let is_in_view = |cell: &Cell| self.squares[*cell] != Square::Beyond;
        let Some(any) = safe_cells.iter().copied().find(is_in_view) else { return Ok(None) };
        let mut proof = match conclusions.proof(&self.cells_with(Square::Flag), None, watch) {
            Err(SolveError::TooComplex) => Vec::new(),
            proof => proof?,
        };
        let easiest = proof.pop().into_iter().flat_map(|step| step.safe_cells).find(is_in_view);
        Ok(easiest.or(Some(any)))
    }

    fn examine(&self, cell: Cell, watch: &Watch) -> Result<CellFindings, SolveError> {
        if !is_asked_about(self.squares[cell]) {
            let advice = Advice::Neither { proof: Vec::new() };
            return Ok(CellFindings { advice, numbers: Vec::new() });
        }
        let (premises, flags) = (self.premises(), self.cells_with(Square::Flag));
        let conclusions = premises.conclude(watch)?;
        let flags_that_are = |mine| {
            let flags = flags.iter().copied();
            flags.filter(|&flag| conclusions.is_mine(flag) == Some(mine)).collect::<Vec<_>>()
        };
        let mut right_flags =
            [flags_that_are(true), self.cells_with(Square::SupposedMine)].concat();
        right_flags.retain(|&flag| flag != cell);
        let proof = conclusions.proof(&flags, Some(cell), watch)?;
        let advice = match conclusions.is_mine(cell) {
            Some(false) => Advice::Safe { proof, right_flags, wrong_flags: flags_that_are(false) },
            Some(true) => Advice::Mine { proof, right_flags },
            None => Advice::Neither { proof },
        };
        Ok(CellFindings { advice, numbers: conclusions.possible_numbers(cell, watch)? })
    }

    fn certain_cells(&self, conclusions: &Conclusions, mine: bool) -> Vec<Cell> {
        let is_certain = |&cell: &Cell| {
            is_asked_about(self.squares[cell]) && conclusions.is_mine(cell) == Some(mine)
        };
        self.squares.size().cells().filter(is_certain).collect()
    }

    /// A cell beyond the edge is like a covered one: for all that is known, it may be a mine.
    fn premises(&self) -> Premises {
        Premises::new(self.numbers(), self.total(), self.cells_with(Square::SupposedMine))
    }
}

fn is_asked_about(square: Square) -> bool {
    matches!(square, Square::Covered | Square::Flag | Square::Beyond)
}
