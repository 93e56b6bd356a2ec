//! Weighs a guess by the positions that it can lead to: the exact chance of each number that the
//! cell can show, times the outlook after it.

use minesweeper_board::Cell;

use super::features::Surroundings;
use super::reason::Reason;
use super::{coin_flips, outlook};
use crate::position::Fact;
use crate::{Analysis, Counter, SolveError, Watch};

/// Divided by what the position's own count took, this is how many counts a guess may make.
const BUDGET: u64 = 2_000_000;
/// About how many counts one candidate takes, and the second look at the finalists.
const COUNTS_PER_CANDIDATE: u64 = 8;
const COUNTS_FOR_SECOND_LOOK: u64 = 600;

const CANDIDATES: usize = 16;
/// A candidate must promise this share of the best one at first sight.
const CANDIDATE_CUT: f64 = 0.85;
const FINALISTS: usize = 6;
const FINALIST_CUT: f64 = 0.97;
/// How far the second look overrules the first.
const SECOND_LOOK: f64 = 0.7;
/// The guesses tried after a finalist. With more safe cells than this, none is opened.
const REPLIES: usize = 3;
/// A number that is rarer than this gets no second look.
const RARE: f64 = 0.03;
/// The highest numbers of a cell are not counted once they make up less than this share.
const NEGLIGIBLE: f64 = 0.01;
/// What a dead cell is marked down to, since its number is known beforehand.
const DEAD: f64 = 0.75;

pub(super) struct Lookahead<'a> {
    counter: Counter,
    /// How many counts like the position's own fit the budget.
    counts: u64,
    watch: &'a Watch,
}

/// A cell, and what it is thought to be worth.
type Ranked = Vec<(f64, Cell)>;

impl<'a> Lookahead<'a> {
    pub(super) fn within_budget(analysis: &Analysis, watch: &'a Watch) -> Result<Self, SolveError> {
        match BUDGET / analysis.work {
            counts if counts < 3 * COUNTS_PER_CANDIDATE => Err(SolveError::TooComplex),
            counts => Ok(Self { counter: Counter::new(), counts, watch }),
        }
    }

    /// If there are `sealed` cells, which are all perfect moves, the choice is among those.
    pub(super) fn choose(
        &mut self,
        analysis: &Analysis,
        sealed: Vec<Cell>,
    ) -> Result<(Cell, Reason), SolveError> {
        let flips = coin_flips::find(analysis, &mut self.counter, self.watch)?;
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
        let goes_on =
            |then: &Analysis| then.position.undecided() == 0 || then.safe_cells().next().is_some();
        let outcomes = self.outcomes(analysis, cell, 1e-12)?;
        let progress = outcomes.iter().filter(|(_, then)| goes_on(then));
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
            ranked.push((survival(cell) * self.worth(analysis, cell)?, cell));
        }
        keep_leaders(&mut ranked, FINALISTS, FINALIST_CUT);
        // Cells of equal worth are taken to be mirror images.
        ranked.dedup_by(|a, b| (a.0 - b.0).abs() < 1e-9);
        if ranked.len() > 1 && self.counts >= COUNTS_FOR_SECOND_LOOK {
            for (worth, cell) in &mut ranked {
                let mut second = 0.0;
                for (chance, then) in self.outcomes(analysis, *cell, NEGLIGIBLE)? {
                    second += chance
                        * if chance > RARE { self.look_on(&then)? } else { outlook::of(&then) };
                }
                *worth += SECOND_LOOK * (survival(*cell) * second - *worth);
            }
            keep_leaders(&mut ranked, 1, 0.0);
        }
        Ok(ranked[0].1)
    }

    /// The outlook of a position, judged after one more move.
    fn look_on(&mut self, analysis: &Analysis) -> Result<f64, SolveError> {
        let is_live = |&cell: &Cell| !Surroundings::of(analysis, cell).tell_nothing(0.0);
        let safe: Vec<Cell> = analysis.safe_cells().filter(is_live).take(REPLIES + 1).collect();
        if safe.len() > REPLIES || analysis.position.undecided() == 0 {
            return Ok(outlook::of(analysis));
        }
        let replies =
            safe.first().map_or_else(|| shortlist(analysis, |_| 1.0, REPLIES), |&cell| vec![cell]);
        replies
            .into_iter()
            .try_fold(0.0, |best: f64, cell| Ok(best.max(self.worth(analysis, cell)?)))
    }

    fn worth(&mut self, analysis: &Analysis, cell: Cell) -> Result<f64, SolveError> {
        let outcomes = self.outcomes(analysis, cell, NEGLIGIBLE)?;
        let is_dead = outcomes.len() == 1 && analysis.position.fact(cell) == Fact::Undecided;
        let worth: f64 = outcomes.iter().map(|(chance, then)| chance * outlook::of(then)).sum();
        Ok(if is_dead { DEAD * worth } else { worth })
    }

    /// The chance of each number that `cell` can show, and the position after it. The last takes in
    /// the higher numbers, once their share is `negligible`.
    fn outcomes(
        &mut self,
        analysis: &Analysis,
        cell: Cell,
        negligible: f64,
    ) -> Result<Vec<(f64, Analysis)>, SolveError> {
        let safety = 1.0 - analysis.probability(cell).unwrap_or_default();
        let (mut rest, mut outcomes) = (safety, Vec::new());
        for mines in 0..=analysis.position.undecided_around(cell).count() as u8 {
            let shown =
                analysis.supposing(|it| it.open(cell, mines), &mut self.counter, self.watch)?;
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
    let (mut ranked, mut seen_inland) = (Ranked::new(), [false; 9]);
    for cell in analysis.position.cells_that_are(Fact::Undecided) {
        let (risk, around) = (analysis.chances[cell], Surroundings::of(analysis, cell));
        // Far from every number, one cell stands for all with as many neighbours, corners aside.
        let is_remote = risk == analysis.inland_chance && around.inland == around.cells;
        if is_remote
            && around.cells != 3
            && std::mem::replace(&mut seen_inland[usize::from(around.cells)], true)
        {
            continue;
        }
        let news = match around.tell_nothing(risk) {
            true => DEAD,
            false => 1.0 + 0.1 * (around.all_clear + around.inland_clear(analysis)),
        };
        ranked.push(((1.0 - risk) * survival(cell) * news, cell));
    }
    keep_leaders(&mut ranked, most, CANDIDATE_CUT);
    ranked.into_iter().map(|(_, cell)| cell).collect()
}

/// Sorts the best first, and keeps the `most` that are worth at least `cut` times the best.
fn keep_leaders(ranked: &mut Ranked, most: usize, cut: f64) {
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.truncate(most);
    let least = ranked.first().map_or(0.0, |&(best, _)| cut * best);
    ranked.retain(|&(worth, _)| worth >= least);
}
