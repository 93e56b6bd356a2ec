//! Finds a position in which one pattern is the easiest way on.

use minesweeper_board::Cell;
use minesweeper_solver::{Stage, Step, Watch, analyse, prove};
use rand::RngExt;

use super::Scale;
use super::layouts::{lay, motif_for};
use super::pupil::Pupil;
use crate::{Question, Seed};

/// A step of more numbers than this is too tedious for a drill.
const MOST_CLUES: usize = 4;
/// Nobody counts mines while more cells than this are left.
const MOST_CELLS_TO_COUNT: usize = 20;
/// At most one in so many covered cells is an answer.
const CELLS_PER_ANSWER: usize = 4;
/// The same among the cells beside a number, which is where a player would tap.
const FRONTIER_PER_ANSWER: usize = 2;

impl Question {
    /// A position whose easiest proof needs `stage` and nothing later. Every flag is on a mine that a
    /// full number shows. For [`Stage::Full`] the answers are its provable mines, and otherwise its
    /// safe cells.
    pub fn drill(stage: Stage, scale: Scale, seed: Seed) -> Self {
        let ((side, mines), mut rng) = (board_for(stage, scale), seed.rng());
        loop {
            let mut pupil = Pupil::begin(lay(side, mines, motif_for(stage, &mut rng), &mut rng));
            if scale == Scale::Busy {
                pupil.open_elsewhere(&mut rng);
            }
            while !pupil.is_past_hope() {
                let is_too_early =
                    stage == Stage::Count && pupil.undecided().count() > MOST_CELLS_TO_COUNT;
                let limit = if is_too_early { Stage::Corner } else { stage };
                let Some((next, findings)) = pupil.next_step(limit) else {
                    pupil.guess_luckily(&mut rng);
                    continue;
                };
                if next == stage && stage > Stage::Satisfied && !is_busy_enough(&pupil, scale) {
                    // The pattern is left standing while the rest of the board fills.
                    pupil.guess_luckily(&mut rng);
                    continue;
                }
                // One-number steps are everywhere, and always taking the first would give only openings.
                if next == stage
                    && (stage > Stage::Satisfied || rng.random_ratio(1, 3))
                    && is_fit(&pupil, stage, scale)
                {
                    return pupil.question();
                }
                pupil.take(findings);
            }
        }
    }
}

/// The side and the mines of the boards on which a stage turns up most often.
fn board_for(stage: Stage, scale: Scale) -> (u8, usize) {
    match (scale, stage) {
        (Scale::Small, Stage::Full | Stage::Satisfied) => (5, 5),
        (Scale::Small, Stage::OneTwoTwoOne | Stage::Corner) => (7, 11),
        (Scale::Small, _) => (6, 8),
        (Scale::Busy, Stage::Corner) => (10, 24),
        (Scale::Busy, _) => (10, 21),
    }
}

/// Whether a busy board has enough open to make the player search.
pub(super) fn is_busy_enough(pupil: &Pupil, scale: Scale) -> bool {
    scale == Scale::Small || 10 * pupil.undecided().count() <= 7 * pupil.layout.size().area()
}

fn is_fit(pupil: &Pupil, stage: Stage, scale: Scale) -> bool {
    if !is_busy_enough(pupil, scale) || !pupil.are_flags_plain() {
        return false;
    }
    let (Question { clues, flags, .. }, watch) = (pupil.question(), Watch::new());
    let Ok(analysis) = analyse(&clues, &watch) else { return false };
    let answer = if stage == Stage::Full { 1.0 } else { 0.0 };
    let is_unlikely = |cells: Vec<Cell>, one_in: usize| {
        one_in * cells.iter().filter(|&&cell| analysis.probability(cell) == Some(answer)).count()
            <= cells.len()
    };
    let frontier = pupil.undecided().filter(|&cell| pupil.touches_a_number(cell));
    // With every mine flagged there would be nothing to work out.
    flags.len() < clues.mines
        && is_unlikely(pupil.undecided().collect(), CELLS_PER_ANSWER)
        && is_unlikely(frontier.collect(), FRONTIER_PER_ANSWER)
        && prove(&clues, &flags, None, &watch).is_ok_and(|proof| {
            shows(&proof, stage) && (scale == Scale::Busy || has_the_numbers_of_its_name(&proof[0]))
        })
}

/// Whether `proof` is one step of `stage`, after which single numbers do the rest.
fn shows(proof: &[Step], stage: Stage) -> bool {
    proof.split_first().is_some_and(|(first, rest)| {
        first.stage == stage
            && first.sum.is_some()
            && first.clues.len() <= MOST_CLUES
            && rest.iter().all(|step| step.stage <= Stage::Satisfied)
    })
}

/// A 1-2 can also be a 1 beside a 4, which a learner should not meet first.
fn has_the_numbers_of_its_name(step: &Step) -> bool {
    step.stage != Stage::OneTwo || matches!(step.needs[..], [1, 2] | [2, 1])
}
