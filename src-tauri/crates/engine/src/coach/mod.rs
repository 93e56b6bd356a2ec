//! Uses the solver to advise a player, review a game and play as a bot.

mod advice;
mod bot;
mod explanation;
mod findings;
mod missed;
mod review;
mod skill_and_luck;
mod time_spent;

pub use advice::Advice;
pub use bot::bot_wins;
pub use explanation::{Explanation, WalledIn};
pub use findings::{CellFindings, Findings, Solution};
pub use missed::Missed;
pub use review::{Judge, Judged, Loss, LossCause, MoveKind, Verdict, judge_moves, review};
pub use skill_and_luck::SkillAndLuck;
pub use time_spent::{Stall, TimeParts, TimeSpent};
