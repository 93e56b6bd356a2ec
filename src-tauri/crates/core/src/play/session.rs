//! Holds the running game, gives it the host's clock and randomness, and has every change stored.

use std::sync::Arc;
use std::time::Duration;

use minesweeper_board::Cell;
use minesweeper_engine::for_core::{Sketch, game_from_position};
use minesweeper_engine::{
    Action, Game, GameId, Layout, Move, Origin, Record, Seed, Setup, Status, View,
};
use minesweeper_history::Dimensions;
use parking_lot::Mutex;

use crate::host::Host;
use crate::jobs::Jobs;
use crate::storage::Storage;

/// What to play next.
pub(crate) enum NewGame<'a> {
    Setup(Setup, Option<Seed>),
    /// A known board, with its first click made if one is given.
    Layout(Layout, Option<Cell>),
    /// A known board, with the open cells and the flags of a position that it fits.
    Position(Layout, &'a Sketch),
    TryAgain(&'a Record),
    PlayOn(&'a Record),
}

pub(crate) struct Session {
    host: Arc<dyn Host>,
    storage: Arc<Storage>,
    games: Mutex<Games>,
    /// The deals under way, which are all for the running game.
    pub(crate) deals: Jobs,
}

struct Games {
    running: Game,
    left_behind: Option<LeftBehind>,
}

impl Games {
    /// Practice on a puzzle still leads back to the game that the running one interrupted.
    fn with_way_back(&mut self, mut practice: Game) -> Game {
        if practice.notes_mut().daily.is_some() {
            practice.notes_mut().interrupted = self.running.notes_mut().interrupted;
        }
        practice
    }
}

/// The game that was last left unfinished.
struct LeftBehind {
    game: Game,
    /// The level that the settings had then, if the player has chosen another since.
    level: Option<Dimensions>,
}

impl Session {
    /// Goes on with the `restored` game, or else begins one of `setup`.
    pub(crate) fn new(
        host: Arc<dyn Host>,
        storage: Arc<Storage>,
        restored: Option<Game>,
        setup: Setup,
    ) -> Self {
        let running = restored.unwrap_or_else(|| Game::new(fresh_id(&*host), setup, None));
        let draft = running.draft(host.now());
        let interrupted = draft.notes.interrupted.and_then(|id| storage.stored_game(id));
        let left_behind = interrupted
            .filter(|game| game.status() == Status::Paused)
            .map(|game| LeftBehind { game, level: None });
        storage.start(draft);
        let games = Mutex::new(Games { running, left_behind });
        Self { host, storage, games, deals: Jobs::default() }
    }

    pub(crate) fn view(&self) -> View {
        self.read(|game, now| game.view(now))
    }

    pub(crate) fn read<T>(&self, read: impl FnOnce(&Game, Duration) -> T) -> T {
        read(&self.games.lock().running, self.host.now())
    }

    /// Changes the running game and has it stored.
    pub(crate) fn change<T>(&self, change: impl FnOnce(&mut Game, Duration) -> T) -> (T, View) {
        let game = &mut self.games.lock().running;
        let (now, was_over) = (self.host.now(), game.status().is_over());
        let outcome = change(game, now);
        self.store(game, now, was_over, None);
        (outcome, game.view(now))
    }

    /// Puts another game in place of the running one, which goes to the history if it is under way.
    pub(crate) fn begin(&self, next: NewGame) -> View {
        let games = &mut *self.games.lock();
        let id = fresh_id(&*self.host);
        let next = match next {
            NewGame::Setup(setup, seed) => Game::new(id, setup, seed),
            NewGame::Layout(layout, start) => {
                let first = start.filter(|&cell| !layout.is_mine(cell));
                let mut game = Game::on_layout(id, layout);
                if let Some(cell) = first {
                    game.play(Move { cell, action: Action::Open }, self.host.now())
                        .expect("it is a cell of the layout");
                }
                game
            }
            NewGame::Position(layout, sketch) => {
                game_from_position(id, layout, sketch, self.host.now())
            }
            NewGame::TryAgain(record) => games.with_way_back(Game::try_again(id, record)),
            NewGame::PlayOn(record) => {
                let game = games.with_way_back(Game::play_on(id, record));
                // Playing on from a win makes no move, so there is no new game for the history.
                return self.replace(games, game, true);
            }
        };
        self.replace(games, next, false)
    }

    /// Puts a daily puzzle in place of the running game, unless that is the same puzzle under way.
    pub(crate) fn begin_puzzle(&self, mut puzzle: Game) -> View {
        let (games, now) = (&mut *self.games.lock(), self.host.now());
        let date_of = |game: &mut Game| game.notes_mut().daily.map(|note| note.date);
        if !games.running.status().is_over() && date_of(&mut games.running) == date_of(&mut puzzle)
        {
            games.running.resume(now);
            self.store(&mut games.running, now, false, None);
            return games.running.view(now);
        }
        // Another puzzle can always be taken up from the calendar, so the way back passes over it.
        let is_to_keep = matches!(games.running.status(), Status::Playing | Status::Paused)
            && date_of(&mut games.running).is_none();
        let earlier =
            games.left_behind.take().filter(|left| !is_to_keep && left.game.id() != puzzle.id());
        puzzle.notes_mut().interrupted = if is_to_keep {
            Some(games.running.id())
        } else {
            earlier.as_ref().map(|it| it.game.id())
        };
        let view = self.replace(games, puzzle, false);
        if !is_to_keep {
            games.left_behind = earlier;
        }
        view
    }

    /// Whether the running game is a puzzle, with a way back to the game that it interrupted.
    pub(crate) fn has_interrupted_game(&self) -> bool {
        let games = &mut *self.games.lock();
        let left = games.left_behind.as_ref().map(|left| left.game.id());
        left.is_some() && games.running.notes_mut().interrupted == left
    }

    /// Gives `setup` to the running game, if its board is still to be dealt at random. Returns
    /// whether that changed it.
    pub(crate) fn set_up_undealt_board(&self, setup: Setup) -> bool {
        let games = &mut *self.games.lock();
        let View { status, origin, .. } = games.running.view(self.host.now());
        let changes =
            (status, origin) == (Status::Ready, Origin::Dealt) && games.running.setup() != setup;
        if changes {
            self.replace(games, Game::new(fresh_id(&*self.host), setup, None), false);
        }
        changes
    }

    /// Takes up the game that was last left unfinished, if there is one. Also returns the level
    /// given to [`Session::note_level_left`].
    pub(crate) fn go_back(&self) -> (View, Option<Dimensions>) {
        let games = &mut *self.games.lock();
        match games.left_behind.take() {
            Some(LeftBehind { game, level }) => (self.replace(games, game, false), level),
            None => (games.running.view(self.host.now()), None),
        }
    }

    /// Notes that the player has chosen another level in place of `level`.
    pub(crate) fn note_level_left(&self, level: Dimensions) {
        if let Some(left_behind) = &mut self.games.lock().left_behind {
            left_behind.level.get_or_insert(level);
        }
    }

    /// Takes away the way back to a game that was left.
    pub(crate) fn forget(&self, id: GameId) {
        let games = &mut *self.games.lock();
        games.left_behind.take_if(|left| left.game.id() == id);
        if games.running.notes_mut().interrupted.take_if(|left| *left == id).is_some() {
            self.store(&mut games.running, self.host.now(), true, None);
        }
    }

    fn replace(&self, games: &mut Games, mut next: Game, end_is_stored: bool) -> View {
        self.deals.cancel();
        let now = self.host.now();
        next.resume(now);
        let mut old = std::mem::replace(&mut games.running, next);
        old.pause(now);
        let abandoned = (old.status() == Status::Paused).then(|| old.record(now)).flatten();
        if abandoned.is_some() {
            games.left_behind = Some(LeftBehind { game: old, level: None });
        }
        self.store(&mut games.running, now, end_is_stored, abandoned);
        games.running.view(now)
    }

    /// Saves `running`, and adds it to the history if it has just ended.
    fn store(
        &self,
        running: &mut Game,
        now: Duration,
        end_is_stored: bool,
        abandoned: Option<Record>,
    ) {
        let status = running.status();
        // The date only labels a game. Its time comes from the monotonic clock, so changing the
        // system date does not affect that.
        if status != Status::Ready && running.notes_mut().started_at == 0 {
            running.notes_mut().started_at = self.host.unix_ms();
        }
        let ended = (status.is_over() && !end_is_stored).then(|| running.record(now)).flatten();
        let for_history = abandoned.into_iter().chain(ended);
        self.storage.save_soon(running.draft(now), status == Status::Playing, for_history);
    }
}

pub(crate) fn fresh_id(host: &dyn Host) -> GameId {
    let bytes = host.random_bytes();
    GameId(u128::from_le_bytes(*bytes.first_chunk().expect("there are 32 bytes")))
}
