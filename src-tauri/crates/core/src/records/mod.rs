//! Games that are over or were left: one at a time, and as the history.

pub(crate) mod fewest;
mod find;
pub(crate) mod finished;
pub(crate) mod history;
pub(crate) mod players;
pub(crate) mod progress;
pub(crate) mod time;
mod viewed;

pub(crate) use find::find;
pub(crate) use viewed::Viewed;
