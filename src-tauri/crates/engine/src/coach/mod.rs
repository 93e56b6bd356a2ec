//! Uses the solver to advise a player, review a game, make exercises and play as a bot.

mod advice;
mod bot;
mod exercise;
mod explanation;
mod findings;
mod review;
mod skill_and_luck;

pub use advice::Advice;
pub use bot::bot_wins;
pub use exercise::exercise;
pub use explanation::{Explanation, explain_move};
pub use findings::{CellFindings, Findings, Solution};
pub use review::{
    Judge, Judged, Loss, LossCause, MoveKind, REVIEW_BUDGET, Verdict, judge_moves, review, verdicts,
};
pub use skill_and_luck::SkillAndLuck;
