//! All that the coach says of one game, put together.

use minesweeper_solver::{SolveError, Watch};
use serde::Serialize;

use super::moments::moments_of;
use super::time_spent::split_time;
use crate::slices::{Sliced, end_slice};
use crate::{Judged, Lesson, Moment, Record, Savings, SkillAndLuck, TimeSpent, judge_moves};

/// The review of a game, where its time went, and what to take from both.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Report {
    /// Every move, judged.
    pub moves: Vec<Judged>,
    /// The indices of those that count against the player's skill.
    pub mistakes: Vec<usize>,
    /// The moves added up.
    pub skill_and_luck: SkillAndLuck,
    /// Where the time went.
    #[serde(skip)]
    pub spent: TimeSpent,
    /// What a better technique would have saved.
    pub savings: Savings,
    /// The moves that are worth a look, in the order of play.
    pub moments: Vec<Moment>,
    /// The index of the moment that mattered most.
    pub key_moment: Option<usize>,
    /// The one thing to work on, if anything stands out.
    pub lesson: Option<Lesson>,
}

impl Report {
    /// Reviews `record` a move at a time. The verdicts, the stalls and the moments each have the
    /// budget of a [review](crate::review()).
    ///
    /// # Errors
    /// [`SolveError::Cancelled`] if `watch` is cancelled.
    pub fn in_slices<'a>(
        record: &'a Record,
        watch: &'a Watch,
    ) -> Sliced<'a, Result<Self, SolveError>> {
        Sliced::new(report(record, watch))
    }
}

async fn report(record: &Record, watch: &Watch) -> Result<Report, SolveError> {
    let mut moves = Vec::new();
    for judged in judge_moves(record, watch) {
        moves.push(judged?);
        end_slice().await;
    }
    let spent = split_time(record, watch).await?;
    let moments = moments_of(record, &moves, &spent.stalls, watch).await;
    if watch.is_cancelled() {
        return Err(SolveError::Cancelled);
    }
    let report = Report {
        mistakes: (0..moves.len()).filter(|&index| moves[index].is_mistake()).collect(),
        skill_and_luck: SkillAndLuck::of(&moves),
        savings: Savings::of(record, &moves, &spent),
        key_moment: (0..moments.len()).max_by_key(|&index| moments[index].weight()),
        lesson: None,
        moves,
        spent,
        moments,
    };
    Ok(Report { lesson: Lesson::of(record, &report), ..report })
}
