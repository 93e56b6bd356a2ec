//! Uses the solver to advise a player, review a game and play as a bot.

mod advice;
mod bot;
mod explanation;
mod findings;
mod lesson;
mod loss;
mod missed;
mod moments;
mod report;
mod review;
mod savings;
mod skill_and_luck;
mod time_spent;

pub use advice::Advice;
pub use bot::bot_wins;
pub use explanation::{Explanation, WalledIn};
pub use findings::{CellFindings, Findings, Solution};
pub use lesson::Lesson;
pub use loss::{Loss, LossCause};
pub use missed::Missed;
pub use moments::{Moment, MomentKind};
pub use report::Report;
pub use review::{Judge, Judged, MoveKind, Verdict, judge_moves, review};
pub use savings::{RoundTime, Saving, Savings};
pub use skill_and_luck::SkillAndLuck;
pub use time_spent::{Stall, TimeParts, TimeSpent};
