//! The rules of Minesweeper, its deals, and the record of a game.
//!
//! Nothing here reads a clock or draws ambient randomness: times and seeds come in as values.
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

mod bot;
mod coach;
mod cover;
mod deal;
mod exercise;
mod field;
mod game;
mod layout;
mod level;
mod metrics;
mod moves;
mod record;
mod replay;
mod review;
mod seed;
mod setup;
mod shape;
mod skill_and_luck;
mod stopwatch;
mod view;
mod zini;

pub use bot::bot_wins;
pub use coach::{Advice, Question};
pub use deal::{DealError, Dealt, deal};
pub use exercise::exercise;
pub use game::{Game, Played};
pub use layout::{Layout, LayoutError};
pub use level::Level;
pub use metrics::{Metrics, Outcome};
pub use moves::{Action, Mark, Move};
pub use record::{Draft, Event, GameId, Notes, Origin, Record, RecordError, TrackPoint};
pub use replay::Replay;
pub use review::{Judged, Loss, LossCause, MoveKind, Verdict, judge_moves, review};
pub use seed::Seed;
pub use setup::{Deal, Grade, Setup, SetupError};
pub use shape::Shape;
pub use skill_and_luck::SkillAndLuck;
pub use view::{Status, View};
