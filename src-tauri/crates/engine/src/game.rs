use std::time::Duration;

use minesweeper_board::CellError;

use crate::cover::Cover;
use crate::field::Field;
use crate::stopwatch::Stopwatch;
use crate::{Event, GameId, Layout, Move, Origin, Record, Seed, Setup, Status, View};

/// A game as it is played. Each `now` is a reading of one monotonic clock, with any origin.
#[derive(Clone, Debug)]
pub struct Game(Stage);

/// What became of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// The rules have dealt with it, though it may have changed nothing.
    Done,
    /// It is the first reveal, and there are no mines yet. [Deal](crate::deal) from this seed, or
    /// from a random one, and hand the layout to [`Game::start`]. Dealing is left to the caller
    /// because it can take a while.
    NeedsLayout(Option<Seed>),
}

#[derive(Clone, Debug)]
enum Stage {
    Ready(Ready),
    Started(Started),
}

/// Before the first reveal a game is only a setup and some marks.
#[derive(Clone, Debug)]
struct Ready {
    id: GameId,
    setup: Setup,
    source: Source,
    cover: Cover,
    events: Vec<Event>,
}

#[derive(Clone, Debug)]
enum Source {
    Deal(Option<Seed>),
    Known(Layout),
}

#[derive(Clone, Debug)]
struct Started {
    record: Record,
    field: Field,
    stopwatch: Stopwatch,
}

impl Game {
    /// A game whose mines are laid at the first reveal, from `seed` if the player chose one.
    pub fn new(id: GameId, setup: Setup, seed: Option<Seed>) -> Self {
        Self::ready(id, setup, Source::Deal(seed))
    }

    /// A game on a known board.
    pub fn on_layout(id: GameId, layout: Layout) -> Self {
        Self::ready(id, Setup::like(&layout), Source::Known(layout))
    }

    fn ready(id: GameId, setup: Setup, source: Source) -> Self {
        let cover = Cover::new(setup.size());
        Self(Stage::Ready(Ready { id, setup, source, cover, events: Vec::new() }))
    }

    /// Which game this is.
    pub fn id(&self) -> GameId {
        match &self.0 {
            Stage::Ready(ready) => ready.id,
            Stage::Started(started) => started.record.id,
        }
    }

    /// Its size, mine count and deal.
    pub fn setup(&self) -> Setup {
        match &self.0 {
            Stage::Ready(ready) => ready.setup,
            Stage::Started(started) => started.record.setup,
        }
    }

    /// How far it has come.
    pub fn status(&self) -> Status {
        match &self.0 {
            Stage::Ready(_) => Status::Ready,
            Stage::Started(started) => started.status(),
        }
    }

    /// Its record, from the first reveal on.
    pub fn record(&self) -> Option<&Record> {
        match &self.0 {
            Stage::Ready(_) => None,
            Stage::Started(started) => Some(&started.record),
        }
    }

    /// What the player sees.
    pub fn view(&self, now: Duration) -> View {
        let status = self.status();
        match &self.0 {
            Stage::Ready(ready) => View::new(ready.setup, status, &ready.cover, None, 0),
            Stage::Started(Started { record, field, stopwatch }) => {
                let disclosed = status.is_over().then_some(&record.layout);
                View::new(record.setup, status, field.cover(), disclosed, stopwatch.elapsed_ms(now))
            }
        }
    }

    /// Makes a move. While paused and after the end, moves are ignored and not recorded.
    pub fn play(&mut self, played: Move, now: Duration) -> Result<Played, CellError> {
        self.setup().size().cell(played.cell.row, played.cell.col)?;
        match &mut self.0 {
            Stage::Started(started) => started.play(played, now),
            Stage::Ready(ready) if ready.cover.targets(played).is_empty() => {
                ready.cover.mark(played);
                ready.events.push(Event { at_ms: 0, played });
            }
            Stage::Ready(ready) => match ready.source.clone() {
                Source::Deal(seed) => return Ok(Played::NeedsLayout(seed)),
                Source::Known(layout) => self.0 = Stage::Started(ready.start(layout, played, now)),
            },
        }
        Ok(Played::Done)
    }

    /// Makes the move that [needed a layout](Played::NeedsLayout), on the one dealt for it.
    ///
    /// If the game has started or the cell was flagged in the meantime, the layout is dropped:
    /// its promise holds for this first click alone.
    ///
    /// # Panics
    /// If `layout` has another size or mine count than the game's setup.
    pub fn start(&mut self, layout: Layout, first: Move, now: Duration) -> Result<(), CellError> {
        let setup = self.setup();
        assert_eq!((layout.size(), layout.mines()), (setup.size(), setup.mines()));
        if let (Played::NeedsLayout(_), Stage::Ready(ready)) = (self.play(first, now)?, &self.0) {
            self.0 = Stage::Started(ready.start(layout, first, now));
        }
        Ok(())
    }

    /// Stops the clock and hides the board, if the game is being played.
    pub fn pause(&mut self, now: Duration) {
        if let Stage::Started(started) = &mut self.0 {
            started.stopwatch.stop(now);
        }
    }

    /// Undoes [`Game::pause`].
    pub fn resume(&mut self, now: Duration) {
        if let Stage::Started(started) = &mut self.0
            && started.status() == Status::Paused
        {
            started.stopwatch.start(now);
        }
    }
}

impl Ready {
    fn start(&self, layout: Layout, first: Move, now: Duration) -> Started {
        let origin = match self.source {
            Source::Deal(None) => Origin::Dealt,
            Source::Deal(Some(_)) => Origin::Seeded,
            Source::Known(_) => Origin::Known,
        };
        let events = self.events.clone();
        let mut started = Started {
            record: Record { id: self.id, origin, setup: self.setup, layout, events },
            field: Field::new(self.cover.clone()),
            stopwatch: Stopwatch::default(),
        };
        started.stopwatch.start(now);
        started.play(first, now);
        started
    }
}

impl Started {
    fn status(&self) -> Status {
        match self.field.status() {
            Status::Playing if !self.stopwatch.is_running() => Status::Paused,
            status => status,
        }
    }

    fn play(&mut self, played: Move, now: Duration) {
        if self.status() != Status::Playing {
            return;
        }
        self.record.events.push(Event { at_ms: self.stopwatch.elapsed_ms(now), played });
        self.field.apply(&self.record.layout, played);
        if self.field.status().is_over() {
            self.stopwatch.stop(now);
        }
    }
}
