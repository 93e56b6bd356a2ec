//! The fewest clicks that clear a known layout.
//!
//! A solution is a set of numbers to chord. It costs the chords, a flag on each mine that they
//! touch, a left click for each connected group of chords and openings, and a left click for each
//! isolated number that no chord opens.
//!
//! The search follows an idea of qqwref's, known as DOMS. It drops the [`candidates`] that are never
//! needed, and then [`sweep`]s across the rest. Of all the ways to choose among those behind it, the
//! sweep keeps only the ones that [`dominance`] cannot rule out.

mod candidates;
mod clicks;
mod dominance;
mod groups;
mod plan;
mod sweep;
mod work;

use minesweeper_board::Cell;
use minesweeper_solver::Watch;
use serde::Serialize;

use crate::slices::Sliced;
use crate::{Action, Layout, Mark, Move, MoveKind, Shape};
use candidates::Candidates;
use work::Work;

/// A way to clear a board in as few clicks as could be found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FewestClicks {
    /// How many clicks it takes. This is never more than the greedy [ZiNi](Shape::zini).
    pub fewest_clicks: usize,
    /// Whether it is certain that no fewer will do.
    pub exact: bool,
    /// The clicks, in order.
    pub clicks: Vec<Click>,
}

/// One click of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Click {
    /// What it does.
    pub kind: MoveKind,
    /// Where.
    pub cell: Cell,
}

impl From<Click> for Move {
    fn from(Click { kind, cell }: Click) -> Self {
        let action = match kind {
            MoveKind::Reveal => Action::Open,
            MoveKind::Chord => Action::Chord,
            MoveKind::Flag => Action::Mark(Mark::Flag),
        };
        Self { cell, action }
    }
}

/// The fewest clicks that clear `layout`, for a player who knows where its mines are. Returns `None`
/// if `watch` is cancelled.
///
/// The search has a fixed budget of work. Past that, as on most boards much larger than Expert, it
/// gives the best that it has found, and [`FewestClicks::exact`] is `false`.
///
/// # Examples
/// ```
/// use minesweeper_engine::{Layout, Shape, fewest_clicks};
/// use minesweeper_solver::Watch;
///
/// // With a flag and chords, five clicks do the work of eight.
/// let layout = Layout::parse(&["...", ".*.", "..."])?;
/// let fewest = fewest_clicks(&layout, &Watch::new()).expect("it is not cancelled");
/// assert_eq!((Shape::of(&layout).bbbv(), fewest.fewest_clicks, fewest.exact), (8, 5, true));
/// # Ok::<(), minesweeper_engine::LayoutError>(())
/// ```
pub fn fewest_clicks(layout: &Layout, watch: &Watch) -> Option<FewestClicks> {
    FewestClicks::in_slices(layout, FewestClicks::BUDGET, watch).run_to_end()
}

impl FewestClicks {
    /// How many comparisons [`fewest_clicks`] may make before it stops being exact.
    pub const BUDGET: u64 = 1_000_000_000;

    /// The search of [`fewest_clicks`] within any budget, a few milliseconds at a time.
    pub fn in_slices<'a>(
        layout: &'a Layout,
        budget: u64,
        watch: &'a Watch,
    ) -> Sliced<'a, Option<Self>> {
        Sliced::new(search(layout, budget, watch))
    }
}

async fn search(layout: &Layout, budget: u64, watch: &Watch) -> Option<FewestClicks> {
    let shape = Shape::of(layout);
    let mut work = Work::new(budget, watch);
    let candidates = Candidates::find(layout, &shape, &mut work).await?;
    let (mut clicks, mut exact) =
        (clicks::play(layout, &shape, &shape.play_greedily(layout).1), false);
    if let Some(order) = plan::best_order(&candidates) {
        let swept = sweep::run(&candidates, &order, &mut work).await?;
        let found = clicks::play(layout, &shape, &swept.chords);
        exact = swept.is_exact;
        if found.len() <= clicks.len() {
            clicks = found;
        }
    }
    Some(FewestClicks { fewest_clicks: clicks.len(), exact, clicks })
}

/// The places of the ones in `mask`, from the lowest.
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
