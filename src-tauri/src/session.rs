//! The running game, with the clock and the randomness that the engine does not have.

use std::time::{Duration, Instant};

use minesweeper_engine::{
    Action, Game, GameId, Layout, Move, Played, Seed, Setup, Status, View, deal,
};
use parking_lot::Mutex;

use crate::args::Whole;
use crate::error::Result;
use crate::jobs::Jobs;

/// What to play next.
pub(crate) enum NewGame {
    Setup(Setup, Option<Seed>),
    Layout(Layout),
    /// A fresh board of the last setup.
    Again,
    /// The game that was last left unfinished, if there is one.
    Previous,
}

pub(crate) struct Session {
    launched: Instant,
    games: Mutex<Games>,
    pub(crate) dealing: Jobs,
}

struct Games {
    running: Game,
    left_behind: Option<Game>,
}

impl Session {
    pub(crate) fn new(setup: Setup) -> Self {
        let games = Games { running: Game::new(fresh_id(), setup, None), left_behind: None };
        Self { launched: Instant::now(), games: Mutex::new(games), dealing: Jobs::default() }
    }

    pub(crate) fn view(&self) -> View {
        self.games.lock().running.view(self.now())
    }

    #[cfg(desktop)]
    pub(crate) fn setup(&self) -> Setup {
        self.games.lock().running.setup()
    }

    pub(crate) fn begin(&self, next: NewGame) -> View {
        self.dealing.cancel();
        self.change(|games, now| {
            let mut next = match next {
                NewGame::Setup(setup, seed) => Game::new(fresh_id(), setup, seed),
                NewGame::Layout(layout) => Game::on_layout(fresh_id(), layout),
                NewGame::Again => Game::new(fresh_id(), games.running.setup(), None),
                NewGame::Previous => match games.left_behind.take() {
                    Some(game) => game,
                    None => return,
                },
            };
            next.resume(now);
            let mut old = std::mem::replace(&mut games.running, next);
            old.pause(now);
            if old.status() == Status::Paused {
                games.left_behind = Some(old);
            }
        })
    }

    pub(crate) fn pause(&self) -> View {
        self.change(|games, now| games.running.pause(now))
    }

    pub(crate) fn resume(&self) -> View {
        self.change(|games, now| games.running.resume(now))
    }

    /// Makes a move. The first reveal deals, on another thread and outside the lock.
    pub(crate) async fn play(&self, row: Whole, col: Whole, action: Action) -> Result<View> {
        let (id, setup, first, seed) = {
            let game = &mut self.games.lock().running;
            let played = Move { cell: game.setup().size().cell(row, col)?, action };
            match game.play(played, self.now())? {
                Played::Done => return Ok(game.view(self.now())),
                Played::NeedsLayout(seed) => (game.id(), game.setup(), played, seed),
            }
        };
        let seed = seed.unwrap_or_else(|| Seed::from_bytes(rand::random()));
        let dealt = self.dealing.run(move |watch| deal(setup, first.cell, seed, watch)).await??;
        let game = &mut self.games.lock().running;
        if game.id() == id {
            game.start(dealt.layout, first, self.now())?;
        }
        Ok(game.view(self.now()))
    }

    fn change(&self, change: impl FnOnce(&mut Games, Duration)) -> View {
        let mut games = self.games.lock();
        let now = self.now();
        change(&mut games, now);
        games.running.view(now)
    }

    fn now(&self) -> Duration {
        self.launched.elapsed()
    }
}

fn fresh_id() -> GameId {
    GameId(rand::random())
}
