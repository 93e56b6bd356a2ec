//! Weighs a guess by the positions that it can lead to: the exact chance of each number that the
//! cell can show, times the outlook after it.

use minesweeper_board::Cell;

use super::features::Surroundings;
use super::reason::Reason;
use super::{coin_flips, outlook};
use crate::position::CellState;
use crate::{Analysis, Counter, SolveError, Watch};

/// The work that one guess may take. Dividing it by the cost of the position's own analysis gives
/// the number of further analyses, or counts, that are affordable.
const BUDGET: u64 = 2_000_000;
/// Roughly how many counts one candidate takes, and how many the second look at the finalists
/// takes. The second look searches one move deeper.
const COUNTS_PER_CANDIDATE: u64 = 8;
const COUNTS_FOR_SECOND_LOOK: u64 = 600;

const CANDIDATES: usize = 16;
/// A candidate's quick score must be at least this share of the best one's.
const CANDIDATE_CUT: f64 = 0.85;
const FINALISTS: usize = 6;
const FINALIST_CUT: f64 = 0.97;
/// The weight of the second look against the first.
const SECOND_LOOK_WEIGHT: f64 = 0.7;
/// How many follow-up guesses are tried after a finalist. A position with more live safe cells than
/// this is not searched deeper.
const REPLIES: usize = 3;
/// A number that is rarer than this gets no second look.
const RARE_CHANCE: f64 = 0.03;
/// The highest numbers of a cell are not counted once they make up less than this share.
const NEGLIGIBLE_SHARE: f64 = 0.01;
/// A dead cell's score is multiplied by this, because its number is known beforehand.
const DEAD_CELL_FACTOR: f64 = 0.75;

pub(super) struct Lookahead<'a> {
    counter: &'a mut Counter,
    /// How many counts like the position's own fit the budget.
    counts: u64,
    watch: &'a Watch,
}

/// Cells, each with its score.
type Ranked = Vec<(f64, Cell)>;

impl<'a> Lookahead<'a> {
    pub(super) fn within_budget(
        analysis: &Analysis,
        counter: &'a mut Counter,
        watch: &'a Watch,
    ) -> Result<Self, SolveError> {
        match BUDGET / analysis.work {
            counts if counts < 3 * COUNTS_PER_CANDIDATE => Err(SolveError::TooComplex),
            counts => Ok(Self { counter, counts, watch }),
        }
    }

    pub(super) fn counter(&mut self) -> &mut Counter {
        self.counter
    }

    /// If there are `sealed` cells, which are all perfect moves, the choice is among those.
    pub(super) fn choose(
        &mut self,
        analysis: &Analysis,
        sealed: Vec<Cell>,
    ) -> Result<(Cell, Reason), SolveError> {
        let flips = coin_flips::find(analysis, self.counter, self.watch)?;
        let survival = |cell| coin_flips::survival(&flips, analysis, cell);
        let mut cells =
            if sealed.is_empty() { coin_flips::unavoidable(&flips, analysis) } else { sealed };
        let is_unavoidable = !cells.is_empty();
        if !is_unavoidable {
            cells = shortlist(analysis, survival, CANDIDATES);
        }
        cells.truncate(CANDIDATES.min((self.counts / COUNTS_PER_CANDIDATE) as usize));
        let cell = match cells[..] {
            [only] => only,
            _ => self.best_of(analysis, cells, survival)?,
        };
        if is_unavoidable {
            return Ok((cell, Reason::Unavoidable));
        }
        let needs_no_guess =
            |then: &Analysis| then.position.undecided() == 0 || then.safe_cells().next().is_some();
        let outcomes = self.outcomes(analysis, cell, 1e-12)?;
        let progress = outcomes.iter().filter(|(_, then)| needs_no_guess(then));
        Ok((
            cell,
            Reason::Outlook { progress: progress.fold(0.0, |sum, (chance, _)| sum + chance) },
        ))
    }

    fn best_of(
        &mut self,
        analysis: &Analysis,
        cells: Vec<Cell>,
        survival: impl Fn(Cell) -> f64,
    ) -> Result<Cell, SolveError> {
        let mut ranked = Ranked::new();
        for cell in cells {
            ranked.push((survival(cell) * self.score(analysis, cell)?, cell));
        }
        keep_best(&mut ranked, FINALISTS, FINALIST_CUT);
        // Cells with equal scores are assumed to be symmetric, so only one is kept.
        ranked.dedup_by(|a, b| (a.0 - b.0).abs() < 1e-9);
        if ranked.len() > 1 && self.counts >= COUNTS_FOR_SECOND_LOOK {
            for (score, cell) in &mut ranked {
                let mut second = 0.0;
                for (chance, then) in self.outcomes(analysis, *cell, NEGLIGIBLE_SHARE)? {
                    second += chance
                        * if chance > RARE_CHANCE {
                            self.outlook_after_reply(&then)?
                        } else {
                            outlook::of(&then)
                        };
                }
                *score += SECOND_LOOK_WEIGHT * (survival(*cell) * second - *score);
            }
            keep_best(&mut ranked, 1, 0.0);
        }
        Ok(ranked[0].1)
    }

    /// The outlook of a position, judged after one more move.
    fn outlook_after_reply(&mut self, analysis: &Analysis) -> Result<f64, SolveError> {
        let is_live = |&cell: &Cell| !Surroundings::of(analysis, cell).is_dead(0.0);
        let safe: Vec<Cell> = analysis.safe_cells().filter(is_live).take(REPLIES + 1).collect();
        if safe.len() > REPLIES || analysis.position.undecided() == 0 {
            return Ok(outlook::of(analysis));
        }
        let replies =
            safe.first().map_or_else(|| shortlist(analysis, |_| 1.0, REPLIES), |&cell| vec![cell]);
        replies
            .into_iter()
            .try_fold(0.0, |best: f64, cell| Ok(best.max(self.score(analysis, cell)?)))
    }

    fn score(&mut self, analysis: &Analysis, cell: Cell) -> Result<f64, SolveError> {
        let outcomes = self.outcomes(analysis, cell, NEGLIGIBLE_SHARE)?;
        let is_dead = outcomes.len() == 1 && analysis.position.state(cell) == CellState::Undecided;
        let score: f64 = outcomes.iter().map(|(chance, then)| chance * outlook::of(then)).sum();
        Ok(if is_dead { DEAD_CELL_FACTOR * score } else { score })
    }

    /// The chance of each number that `cell` can show, and the position after it. Once the share of
    /// the higher numbers is `negligible`, it is added to the last outcome.
    fn outcomes(
        &mut self,
        analysis: &Analysis,
        cell: Cell,
        negligible: f64,
    ) -> Result<Vec<(f64, Analysis)>, SolveError> {
        let safety = 1.0 - analysis.probability(cell).unwrap_or_default();
        let (mut rest, mut outcomes) = (safety, Vec::new());
        for mines in 0..=analysis.position.undecided_around(cell).count() as u8 {
            let shown = analysis.assuming(|it| it.open(cell, mines), self.counter, self.watch)?;
            let Some((chance, then)) = shown else { continue };
            rest -= chance;
            if rest < negligible * safety {
                outcomes.push((chance + rest, then));
                break;
            }
            outcomes.push((chance, then));
        }
        Ok(outcomes)
    }
}

/// The cells that look best without a count: safe, and likely to settle something.
fn shortlist(analysis: &Analysis, survival: impl Fn(Cell) -> f64, most: usize) -> Vec<Cell> {
    let (mut ranked, mut seen_untouched) = (Ranked::new(), [false; 9]);
    for cell in analysis.position.cells_in_state(CellState::Undecided) {
        let (risk, around) = (analysis.chances[cell], Surroundings::of(analysis, cell));
        // Far from every number, cells with equally many neighbours are alike, so only the first is
        // kept. Every corner is kept.
        let is_remote = risk == analysis.untouched_chance && around.untouched == around.cells;
        if is_remote
            && around.cells != 3
            && std::mem::replace(&mut seen_untouched[usize::from(around.cells)], true)
        {
            continue;
        }
        let information = match around.is_dead(risk) {
            true => DEAD_CELL_FACTOR,
            false => 1.0 + 0.1 * (around.all_clear + around.untouched_clear(analysis)),
        };
        ranked.push(((1.0 - risk) * survival(cell) * information, cell));
    }
    keep_best(&mut ranked, most, CANDIDATE_CUT);
    ranked.into_iter().map(|(_, cell)| cell).collect()
}

/// Sorts the best first, and keeps up to `most` that score at least `cut` times the best.
fn keep_best(ranked: &mut Ranked, most: usize, cut: f64) {
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.truncate(most);
    let least = ranked.first().map_or(0.0, |&(best, _)| cut * best);
    ranked.retain(|&(score, _)| score >= least);
}
