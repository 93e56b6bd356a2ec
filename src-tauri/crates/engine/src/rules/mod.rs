//! The rules, and a game as it is played, recorded and replayed. The other modules build on this
//! one, and it uses none of them.

mod cover;
mod field;
mod game;
mod layout;
mod level;
mod moves;
mod question;
mod record;
mod replay;
mod seed;
mod setup;
mod status;
mod stopwatch;
mod view;

pub(crate) use field::Field;
pub use game::{Game, Played};
pub use layout::{Layout, LayoutError};
pub use level::Level;
pub use moves::{Action, Mark, Move};
pub use question::Question;
pub use record::{Draft, Event, GameId, Notes, Origin, Record, RecordError, TrackPoint};
pub use replay::Replay;
pub(crate) use seed::Dice;
pub use seed::Seed;
pub use setup::{Deal, Grade, Setup, SetupError};
pub use status::Status;
pub use view::View;
