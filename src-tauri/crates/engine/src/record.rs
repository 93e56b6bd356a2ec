use crate::{Layout, Move, Setup};

/// Tells one game from every other, on any device. Draw it at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(pub u128);

/// Where a game's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// Dealt at random, so the player cannot have seen it.
    Dealt,
    /// Dealt from a seed that the player chose.
    Seeded,
    /// Given as a layout.
    Known,
}

/// A move and when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// Play time since the first reveal. Pauses do not count, and earlier marks are at 0.
    pub at_ms: u32,
    /// The move, which may have changed nothing.
    pub played: Move,
}

/// A whole game: its layout and every click. Everything else about it can be derived.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Which game it is.
    pub id: GameId,
    /// Where its board came from.
    pub origin: Origin,
    /// What was asked for.
    pub setup: Setup,
    /// The board itself, since a seed changes meaning when the dealer improves.
    pub layout: Layout,
    /// Every click in order, up to the one that ended the game.
    pub events: Vec<Event>,
}
