//! The rules of Minesweeper, its deals, and the record of a game.
//!
//! This crate has no clock and no randomness of its own: the caller passes in times and seeds.
//!
//! ```
//! use std::time::Duration;
//! use minesweeper_board::Cell;
//! use minesweeper_engine::{Action, Game, GameId, Layout, Move, Status};
//!
//! let mut game = Game::on_layout(GameId(1), Layout::parse(&["....", "...*"])?);
//! let corner = Move { cell: Cell::new(0, 0), action: Action::Reveal };
//! game.play(corner, Duration::ZERO)?;
//!
//! let view = game.view(Duration::from_millis(1250));
//! assert_eq!(view.rows, ["001.", "001."]);
//! assert_eq!((view.status, view.elapsed_ms), (Status::Playing, 1250));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod deal;
mod learn;
mod measure;
mod rules;
mod slices;

pub use coach::{
    Advice, Judged, Loss, LossCause, Missed, MoveKind, SkillAndLuck, Stall, TimeParts, TimeSpent,
    Verdict, bot_wins, exercise, judge_moves, review,
};
pub use deal::{DealError, Dealt, deal};
pub use measure::{Click, FewestClicks, Metrics, Outcome, Shape, fewest_clicks};
pub use rules::{
    Action, DailyNote, Day, DayError, Deal, Draft, Event, Game, GameId, Grade, Layout, LayoutError,
    Level, Mark, Move, Notes, Origin, Played, Question, Record, RecordError, Replay, Rules, Seed,
    Setup, SetupError, Status, TrackPoint, View,
};

/// Internals that the app's core needs. They are not a stable interface.
#[doc(hidden)]
pub mod for_core {
    pub use crate::coach::{CellFindings, Explanation, Findings, Solution, explain_move, verdicts};
    pub use crate::coach::{stage_that_lost, time_spent_in_slices};
    pub use crate::deal::{DailyPuzzle, deal_in_slices};
    pub use crate::learn::{
        Answer, PracticeBoard, Rung, Scale, drill, guessing_drill, judge_answer, patch, whole_board,
    };
    pub use crate::measure::{CommunityFigures, bbbv_after_each_move, fewest_clicks_in_slices};
    pub use crate::rules::{
        Ruling, Sketch, Square, Trial, enforce, game_from_position, plain_mines_around, trial_of,
    };
    pub use crate::slices::Sliced;
}

/// Internals with which tests and benchmarks count work. They are not a stable interface.
#[doc(hidden)]
pub mod for_tests {
    pub use crate::coach::{Judge, REVIEW_BUDGET};
    pub use crate::measure::fewest_clicks_within;
}
