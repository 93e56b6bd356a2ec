//! The running game, with the clock and the randomness that the engine does not have.

use std::time::{Duration, Instant};

use minesweeper_engine::{Action, Game, GameId, Layout, Move, Played, Seed, Setup, View, deal};
use parking_lot::Mutex;

use crate::args::Whole;
use crate::error::{AppError, Result};

/// What to play next.
pub(crate) enum NewGame {
    Setup(Setup, Option<Seed>),
    Layout(Layout),
    Again,
}

pub(crate) struct Session {
    launched: Instant,
    game: Mutex<Game>,
}

impl Session {
    pub(crate) fn new(setup: Setup) -> Self {
        Self { launched: Instant::now(), game: Mutex::new(Game::new(fresh_id(), setup, None)) }
    }

    pub(crate) fn view(&self) -> View {
        self.game.lock().view(self.now())
    }

    pub(crate) fn begin(&self, next: NewGame) -> View {
        let mut game = self.game.lock();
        *game = match next {
            NewGame::Setup(setup, seed) => Game::new(fresh_id(), setup, seed),
            NewGame::Layout(layout) => Game::on_layout(fresh_id(), layout),
            NewGame::Again => Game::new(fresh_id(), game.setup(), None),
        };
        game.view(self.now())
    }

    /// Makes a move. The first reveal deals, on another thread and outside the lock.
    pub(crate) async fn play(&self, row: Whole, col: Whole, action: Action) -> Result<View> {
        let (id, setup, first, seed) = {
            let mut game = self.game.lock();
            let played = Move { cell: game.setup().size().cell(row, col)?, action };
            match game.play(played, self.now())? {
                Played::Done => return Ok(game.view(self.now())),
                Played::NeedsLayout(seed) => (game.id(), game.setup(), played, seed),
            }
        };
        let seed = seed.unwrap_or_else(|| Seed::from_bytes(rand::random()));
        let dealing = tauri::async_runtime::spawn_blocking(move || deal(setup, first.cell, seed));
        let layout = dealing.await.map_err(AppError::internal)??;
        let mut game = self.game.lock();
        if game.id() == id {
            game.start(layout, first, self.now())?;
        }
        Ok(game.view(self.now()))
    }

    fn now(&self) -> Duration {
        self.launched.elapsed()
    }
}

fn fresh_id() -> GameId {
    GameId(rand::random())
}
