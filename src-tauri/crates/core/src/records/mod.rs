//! Games that are over or were left: one at a time, and as the history.

mod find;
pub(crate) mod finished;
pub(crate) mod history;
mod standing;
mod viewed;

pub(crate) use find::find;
pub(crate) use viewed::Viewed;
