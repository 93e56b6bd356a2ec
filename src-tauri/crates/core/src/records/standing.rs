//! How a win stands among the player's other games of its level and deal.

use minesweeper_engine::{Origin, Outcome};
use minesweeper_history::for_core::{Category, statistics_of};
use minesweeper_history::{History, HistoryError, Summary};
use serde::Serialize;

use crate::App;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Standing {
    /// The time of the fastest other win without help.
    best_ms: Option<u32>,
    /// Wins since the last loss.
    streak: u32,
}

impl Standing {
    /// Only a win that counts in the statistics has one. A result does not wait for the history,
    /// so there is none either while that is being recovered or rebuilt.
    pub(super) fn of(app: &App, game: &Summary) -> Option<Self> {
        if (game.origin, game.metrics.outcome) != (Origin::Dealt, Outcome::Won) {
            return None;
        }
        let standing = app.storage.slice(|history| {
            let unsaved: Vec<_> = app.storage.unsaved_games().iter().map(Summary::of).collect();
            // The game on the screen may have been deleted from the history.
            let is_kept =
                unsaved.iter().any(|it| it.id == game.id) || history.record(game.id).is_ok();
            is_kept.then(|| Self::among(history, &unsaved, game)).transpose()
        });
        standing.ok().flatten()
    }

    pub(super) fn is_beaten_by(self, game: &Summary) -> bool {
        game.is_ranked() && self.best_ms.is_none_or(|best| game.metrics.time_ms < best)
    }

    /// The `unsaved` games are those that wait in memory, as they do while the disk is full.
    fn among(history: &History, unsaved: &[Summary], game: &Summary) -> Result<Self, HistoryError> {
        let stored = statistics_of(history, Category::of(game))?;
        let unsaved = unsaved.iter().filter(|other| {
            (Category::of(other), other.origin) == (Category::of(game), game.origin)
        });
        let rivals = stored.best.iter().chain(unsaved.clone());
        let best_ms = rivals
            .filter(|other| other.id != game.id && other.is_ranked())
            .map(|other| other.metrics.time_ms)
            .min();
        let streak = unsaved.fold(stored.streak, |streak, other| match other.metrics.outcome {
            Outcome::Won => streak + 1,
            Outcome::Lost => 0,
            Outcome::Abandoned => streak,
        });
        Ok(Self { best_ms, streak })
    }
}
