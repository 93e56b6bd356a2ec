//! Finds boards that are played to their end: one for each pattern, and patches for efficiency.

use minesweeper_board::Cell;
use minesweeper_solver::{Stage, Watch};
use serde::Serialize;

use super::Scale;
use super::layouts::{Laid, lay};
use super::pupil::Pupil;
use crate::slices::{Sliced, end_slice};
use crate::{Click, Seed, Shape, fewest_clicks};

/// A board with fewer steps than this is over before it has taught anything.
const FEWEST_STEPS: usize = 6;
/// The best way to clear a patch beats plain left clicks by at least this many.
const LEAST_SAVING: usize = 2;

/// A board whose first click is made for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PracticeBoard {
    /// Where the mines are.
    pub layout: Vec<String>,
    /// The first click.
    pub start: Cell,
    /// For a patch, the fewest further clicks that clear it.
    pub clicks: Vec<Click>,
}

impl PracticeBoard {
    /// A board that logic clears, with `stage` at least once and with nothing later. No board can be
    /// opened by full numbers alone, so that stage's boards need satisfied ones too.
    ///
    /// It is found one board to a slice, and is `None` if `watch` is cancelled.
    pub fn whole(
        stage: Stage,
        scale: Scale,
        seed: Seed,
        watch: &Watch,
    ) -> Sliced<'_, Option<Self>> {
        let (side, mines) = match (scale, stage) {
            (Scale::Small, _) => (6, 5),
            _ if stage <= Stage::Satisfied => (8, 9),
            _ if stage <= Stage::Reduction => (8, 10),
            _ => (8, 12),
        };
        Sliced::new(async move {
            let mut rng = seed.rng();
            while !watch.is_cancelled() {
                let mut pupil = Pupil::begin(lay(side, mines, None, &mut rng));
                if is_cleared_with(&mut pupil, stage) {
                    return Some(Self {
                        layout: pupil.layout.rows(),
                        start: pupil.start,
                        clicks: Vec::new(),
                    });
                }
                end_slice().await;
            }
            None
        })
    }

    /// A board whose only opening is open, and whose rest takes fewer clicks with flags and chords.
    pub fn patch(scale: Scale, seed: Seed) -> Self {
        let ((side, mines, most_clicks), mut rng) =
            (if scale == Scale::Small { (4, 2, 4) } else { (6, 5, 9) }, seed.rng());
        loop {
            let Laid { layout, start, .. } = lay(side, mines, None, &mut rng);
            let shape = Shape::of(&layout);
            if shape.openings() == 1
                && let Some(mut fewest) = fewest_clicks(&layout, &Watch::new())
                && fewest.fewest_clicks + LEAST_SAVING <= shape.bbbv()
                && fewest.fewest_clicks <= 1 + most_clicks
            {
                // A solution begins with its openings.
                return Self { layout: layout.rows(), start, clicks: fewest.clicks.split_off(1) };
            }
        }
    }
}

fn is_cleared_with(pupil: &mut Pupil, stage: Stage) -> bool {
    let (limit, mut steps, mut is_needed) = (stage.max(Stage::Satisfied), 0, false);
    while !pupil.has_won() {
        let Some((next, findings)) = pupil.next_step(limit).filter(|(next, _)| *next <= limit)
        else {
            return false;
        };
        // A count with every mine flagged is no count.
        is_needed |= next == stage
            && !(next == Stage::Count && pupil.question().flags.len() == pupil.layout.mines());
        steps += 1;
        pupil.take(findings);
    }
    is_needed && steps >= FEWEST_STEPS
}
