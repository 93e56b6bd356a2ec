//! How the player stands on one stage of the ladder, as the log of Learn tells it.

use minesweeper_engine::Rung;
use minesweeper_history::{Done, Exercise, Played};
use minesweeper_solver::Stage;
use serde::Serialize;

/// How many drills a set has, and how many of them must be right.
pub(super) const SET_SIZE: u32 = 6;
pub(super) const PASS_MARK: u32 = 5;
/// Accuracy and time are those of this many of the latest drills.
const RECENT_DRILLS: usize = 3 * SET_SIZE as usize;
/// After a weak set, a stage comes back after each of these in turn.
const REVIEW_DAYS: [i64; 3] = [1, 3, 7];
const HOUR_MS: i64 = 3_600_000;
/// Someone who practises every evening does not do so at the same hour.
const EARLY_HOURS: i64 = 6;
/// Nobody wins a board of so many mines, unaided, without the stages up to the one beside it.
const SHOWN_BY_A_WIN: [(u16, Stage); 3] =
    [(9, Stage::Satisfied), (30, Stage::OneTwo), (50, Stage::Reduction)];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct StageStanding {
    pub(super) stage: Rung,
    /// Whether a set has reached the pass mark.
    pub(super) drills_passed: bool,
    /// Whether its whole board is still to be cleared.
    pub(super) needs_board: bool,
    /// Whether the player's real wins show that they know it.
    pub(super) shown_in_play: bool,
    /// The share of the latest drills that were right at once.
    accuracy: Option<f64>,
    /// The median time of those right ones.
    time_ms: Option<u32>,
    /// Whether it was weak, and its day has come.
    pub(super) is_due: bool,
    /// When a set last reached the pass mark.
    #[serde(skip)]
    pub(super) passed_at: Option<i64>,
}

impl StageStanding {
    /// `log` is in order of time.
    pub(super) fn of(stage: Rung, log: &[Done], played: &[Played], now: i64) -> Self {
        let its =
            |kind| log.iter().filter(move |done| (done.kind, done.stage) == (kind, Some(stage)));
        let drills: Vec<&Done> = its(Exercise::Drill).rev().take(RECENT_DRILLS).collect();
        let mut times: Vec<u32> =
            drills.iter().filter(|done| done.score > 0).map(|done| done.ms).collect();
        times.sort_unstable();
        let passed_at = its(Exercise::Set).rfind(|set| set.score >= PASS_MARK).map(|set| set.at);
        Self {
            stage,
            drills_passed: passed_at.is_some(),
            needs_board: matches!(stage, Rung::Pattern(_)) && its(Exercise::Board).next().is_none(),
            shown_in_play: played.iter().any(|level| shows(level, stage)),
            accuracy: (!drills.is_empty()).then(|| times.len() as f64 / drills.len() as f64),
            time_ms: times.get(times.len() / 2).copied(),
            is_due: next_review(its(Exercise::Set)).is_some_and(|due| due <= now),
            passed_at,
        }
    }
}

/// A board with few mines for its size opens by itself, so it shows nothing.
fn shows(Played { level, best_ms, .. }: &Played, stage: Rung) -> bool {
    let is_real_win =
        best_ms.is_some() && level.mines >= u16::from(level.width) * u16::from(level.height) / 10;
    let needs = |&(mines, last): &(u16, Stage)| {
        level.mines >= mines && matches!(stage, Rung::Pattern(stage) if stage <= last)
    };
    is_real_win && SHOWN_BY_A_WIN.iter().any(needs)
}

/// A weak set starts the reviews over. A good one counts as a review only once that is due.
fn next_review<'a>(sets: impl Iterator<Item = &'a Done>) -> Option<i64> {
    let after = |review: usize, at: i64| {
        Some((review, at + (24 * REVIEW_DAYS.get(review)? - EARLY_HOURS) * HOUR_MS))
    };
    let waiting = sets.fold(None, |waiting, set| match waiting {
        _ if set.score < PASS_MARK => after(0, set.at),
        Some((review, due)) if set.at >= due => after(review + 1, set.at),
        _ => waiting,
    });
    waiting.map(|(_, due)| due)
}
