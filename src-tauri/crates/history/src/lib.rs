//! Stored games in one SQLite file: the running one, the history, statistics, export and import.
//!
//! Records are the truth. Everything derived from them is in tables that are rebuilt whenever the
//! analysis changes.
//!
//! ```
//! use minesweeper_engine::{Deal, Game, GameId, Level, Setup};
//! use minesweeper_history::History;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("games.sqlite");
//! let game = Game::new(GameId(7), Setup::of_level(Level::Easy, Deal::Safe), None);
//! History::open(&path)?.save(&[], Some(&game.draft(Default::default())))?;
//!
//! assert_eq!(History::open(&path)?.running()?.map(|game| game.id()), Some(GameId(7)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod columns;
mod derived;
mod error;
mod export;
mod export_reader;
mod extras;
mod games;
mod import;
mod insights;
mod learning;
mod listing;
mod losses;
mod mistakes;
mod pace;
mod players;
mod progress;
mod rebuild;
mod salvage;
mod schema;
mod statistics;
mod summary;
mod trend;

pub use error::HistoryError;
pub use import::Imported;
pub use listing::{Order, Query, Shelf};
pub use statistics::{Month, Played, Statistics};
pub use summary::{Dimensions, Summary};

/// What only the application and the command line need. It is no part of the interface, and may
/// change.
#[doc(hidden)]
pub mod for_core {
    pub use crate::archive::Profile;
    pub use crate::export::{Export, Exported};
    pub use crate::export_reader::{ExportReader, ExportedGame};
    pub use crate::import::Import;
    pub use crate::insights::Insights;
    pub use crate::learning::{Done, Exercise, learning_log, log_done};
    pub use crate::listing::{attempts_on, daily_attempts, list_with_unsaved};
    pub use crate::losses::LossTally;
    pub use crate::mistakes::{GamesToPractise, Topic, inherited_positions};
    pub use crate::pace::Pace;
    pub use crate::players::{
        ImportedPlayer, LONGEST_NAME, MOST_OWN_NAMES, count_unfollowed, follow_claims,
        holds_as_own, imported_players, set_own_names,
    };
    pub use crate::progress::{Wins, recent_games, save_paces, stored_pace, wins_since};
    pub use crate::rebuild::Rebuild;
    pub use crate::salvage::Salvage;
    pub use crate::schema::{open_connection, open_without_rebuilding};
    pub use crate::statistics::{bests_by_bbbv, statistics_of};
    pub use crate::summary::Category;
    pub use crate::trend::{Change, FEWEST_FOR_TREND, Trend, mean};
}

/// An open database.
#[derive(Debug)]
pub struct History {
    db: rusqlite::Connection,
}

type Result<T> = std::result::Result<T, HistoryError>;
