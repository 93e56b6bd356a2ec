//! Games that come in from files and codes, and go out as them. No command takes a path: only the
//! player chooses files.

pub(crate) mod backup;
pub(crate) mod open;
pub(crate) mod share;

use serde::Serialize;

use crate::App;
use crate::commands::arguments::NoArgs;
use crate::error::Result;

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
