//! The running game, with the clock and the randomness that the engine does not have.

use std::time::{Duration, Instant, SystemTime};

use minesweeper_board::Cell;
use minesweeper_engine::{
    Action, Game, GameId, Layout, Move, Played, Record, Seed, Setup, Status, View, deal,
};
use parking_lot::Mutex;

use crate::args::Whole;
use crate::error::Result;
use crate::jobs::Jobs;
use crate::storage::Storage;

/// What to play next.
pub(crate) enum NewGame<'a> {
    Setup(Setup, Option<Seed>),
    /// A known board, with its first click made if one is given.
    Layout(Layout, Option<Cell>),
    /// A fresh board of the last setup.
    Again,
    /// The game that was last left unfinished, if there is one.
    Previous,
    TryAgain(&'a Record),
    PlayOn(&'a Record),
}

pub(crate) struct Session {
    launched: Instant,
    games: Mutex<Games>,
    storage: Storage,
    pub(crate) dealing: Jobs,
}

struct Games {
    running: Game,
    left_behind: Option<Game>,
}

impl Session {
    /// Goes on with the `restored` game, or else begins one of `setup`.
    pub(crate) fn new(restored: Option<Game>, setup: Setup, storage: Storage) -> Self {
        let running = restored.unwrap_or_else(|| Game::new(fresh_id(), setup, None));
        let games = Mutex::new(Games { running, left_behind: None });
        Self { launched: Instant::now(), games, storage, dealing: Jobs::default() }
    }

    pub(crate) fn view(&self) -> View {
        self.read(|game, now| game.view(now))
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&Game, Duration) -> T) -> T {
        read(&self.games.lock().running, self.launched.elapsed())
    }

    /// Changes the running game and has it stored. Every change but its replacement comes here.
    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut Game, Duration) -> T) -> (T, View) {
        let game = &mut self.games.lock().running;
        let (now, was_over) = (self.launched.elapsed(), game.status().is_over());
        let outcome = change(game, now);
        date(game);
        let just_ended = game.status().is_over() && !was_over;
        self.store(game, now, just_ended.then(|| game.record(now)).flatten());
        (outcome, game.view(now))
    }

    pub(crate) fn begin(&self, next: NewGame) -> View {
        self.dealing.cancel();
        let games = &mut *self.games.lock();
        let now = self.launched.elapsed();
        let mut next = match next {
            NewGame::Setup(setup, seed) => Game::new(fresh_id(), setup, seed),
            NewGame::Layout(layout, start) => {
                let first = start.filter(|&cell| !layout.is_mine(cell));
                let mut game = Game::on_layout(fresh_id(), layout);
                if let Some(cell) = first {
                    game.play(Move { cell, action: Action::Open }, now)
                        .expect("it is a cell of the layout");
                }
                game
            }
            NewGame::Again => Game::new(fresh_id(), games.running.setup(), None),
            NewGame::TryAgain(record) => Game::try_again(fresh_id(), record),
            NewGame::PlayOn(record) => Game::play_on(fresh_id(), record),
            NewGame::Previous => match games.left_behind.take() {
                Some(game) => game,
                None => return games.running.view(now),
            },
        };
        next.resume(now);
        date(&mut next);
        let mut old = std::mem::replace(&mut games.running, next);
        old.pause(now);
        let abandoned = (old.status() == Status::Paused).then(|| old.record(now)).flatten();
        if abandoned.is_some() {
            games.left_behind = Some(old);
        }
        self.store(&games.running, now, abandoned);
        games.running.view(now)
    }

    /// Takes away the way back to a game that was left.
    pub(crate) fn forget(&self, id: GameId) {
        self.games.lock().left_behind.take_if(|game| game.id() == id);
    }

    pub(crate) fn pause(&self) -> View {
        self.change(Game::pause).1
    }

    /// Makes a move. The first reveal deals, on another thread and outside the lock.
    pub(crate) async fn play(&self, row: Whole, col: Whole, action: Action) -> Result<View> {
        let (outcome, view) = self.change(|game, now| {
            let played = Move { cell: game.setup().size().cell(row, col)?, action };
            game.play(played, now).map(|outcome| (outcome, played, game.id(), game.setup()))
        });
        let (Played::NeedsLayout(seed), first, id, setup) = outcome? else { return Ok(view) };
        let seed = seed.unwrap_or_else(|| Seed::from_bytes(rand::random()));
        let dealt = self.dealing.run(move |watch| deal(setup, first.cell, seed, watch)).await??;
        let (started, view) = self.change(|game, now| match game.id() == id {
            true => game.start(dealt.layout, first, now),
            false => Ok(()),
        });
        Ok(started.map(|()| view)?)
    }

    fn store(&self, running: &Game, now: Duration, ended: Option<Record>) {
        self.storage.keep(running.draft(now), running.status() == Status::Playing, ended);
    }
}

/// Gives a game the date of its first reveal. The calendar has no say in its time.
fn date(game: &mut Game) {
    if game.status() != Status::Ready && game.notes_mut().started_at == 0 {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        game.notes_mut().started_at = since_1970.as_millis() as i64;
    }
}

fn fresh_id() -> GameId {
    GameId(rand::random())
}
