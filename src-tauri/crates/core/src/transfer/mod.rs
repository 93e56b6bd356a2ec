//! Games that come in from files and codes, and go out as them. No command takes a path: only the
//! player chooses files.

mod contents;
pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod open;
mod replays;
mod resume;
pub(crate) mod share;
mod unfinished;

use serde::Serialize;

use crate::App;
use crate::commands::arguments::NoArgs;
use crate::error::Result;
pub(crate) use resume::resume_import;

/// How many games were new to the history, and how many it had already.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Merged {
    added: usize,
    known: usize,
}

pub(crate) fn transfer_progress(app: &App, _: NoArgs) -> Result<Option<f64>> {
    Ok(app.jobs.transfers.progress())
}

pub(crate) fn cancel_transfer(app: &App, _: NoArgs) -> Result<()> {
    app.jobs.transfers.cancel();
    Ok(())
}
