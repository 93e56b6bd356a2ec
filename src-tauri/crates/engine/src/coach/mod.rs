//! Uses the solver to advise a player, review a game, make exercises and play as a bot.

mod advice;
mod bot;
mod exercise;
mod explanation;
mod findings;
mod missed;
mod review;
mod skill_and_luck;
mod time_spent;

pub use advice::Advice;
pub use bot::bot_wins;
pub use exercise::exercise;
pub use explanation::{Explanation, explain_move, stage_that_lost};
pub use findings::{CellFindings, Findings, Solution};
pub use missed::Missed;
pub use review::{
    Judge, Judged, Loss, LossCause, MoveKind, REVIEW_BUDGET, Verdict, judge_moves, review, verdicts,
};
pub use skill_and_luck::SkillAndLuck;
pub use time_spent::{Stall, TimeParts, TimeSpent, time_spent_in_slices};
