//! Finds a position in which no cell is safe, and one guess is clearly the best.

use minesweeper_board::Cell;
use minesweeper_solver::{Analysis, Stage, Watch, analyse};

use super::Scale;
use super::drills::is_busy_enough;
use super::layouts::lay;
use super::pupil::Pupil;
use crate::{Question, Seed};

/// Every other cell is at least this much riskier than the best.
const CLEAR_MARGIN: f64 = 0.08;
/// Equal risks may differ by this much through rounding.
const TOLERANCE: f64 = 1e-9;
/// At most one in so many covered cells is an answer.
const CELLS_PER_ANSWER: usize = 4;

impl Question {
    /// A position without a safe cell, whose cells of the lowest risk include the coach's own guess.
    pub fn guessing_drill(scale: Scale, seed: Seed) -> Self {
        let ((side, mines), mut rng) =
            (if scale == Scale::Small { (5, 7) } else { (10, 23) }, seed.rng());
        loop {
            let mut pupil = Pupil::begin(lay(side, mines, None, &mut rng));
            while !pupil.has_won() {
                match pupil.next_step(Stage::Corner) {
                    Some((_, findings)) => pupil.take(findings),
                    None if is_busy_enough(&pupil, scale) && is_fit(&pupil) => {
                        return pupil.question();
                    }
                    None => pupil.guess_luckily(&mut rng),
                }
            }
        }
    }
}

/// The cells of the lowest risk.
fn best_guesses(question: &Question, analysis: &Analysis) -> Vec<Cell> {
    let risks = || {
        question.clues.size().cells().filter_map(|cell| Some((cell, analysis.probability(cell)?)))
    };
    let lowest = risks().map(|(_, risk)| risk).fold(1.0, f64::min);
    risks().filter(|&(_, risk)| risk <= lowest + TOLERANCE).map(|(cell, _)| cell).collect()
}

fn is_fit(pupil: &Pupil) -> bool {
    let (question, watch) = (pupil.question(), Watch::new());
    let Ok(analysis) = analyse(&question.clues, &watch) else { return false };
    let (best, risk) =
        (best_guesses(&question, &analysis), |cell| analysis.probability(cell).unwrap_or(1.0));
    let lowest = risk(best[0]);
    lowest > 0.0
        && CELLS_PER_ANSWER * best.len() <= pupil.undecided().count()
        && pupil.undecided().all(|cell| best.contains(&cell) || risk(cell) >= lowest + CLEAR_MARGIN)
        && analysis
            .best_guess(&watch)
            .is_ok_and(|guess| guess.is_some_and(|it| best.contains(&it.cell)))
}
