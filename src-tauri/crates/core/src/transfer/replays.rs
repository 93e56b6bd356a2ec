//! Adds a folder of replays, or several files, to the history.

use std::collections::HashSet;

use minesweeper_formats::{Content, Format, FormatError};
use minesweeper_solver::Watch;
use serde::Serialize;

use super::Merged;
use super::unfinished::UnfinishedImport;
use crate::error::{AppError, Cause, Refusal, Result};
use crate::host::{Input, InputFile};
use crate::{App, jobs};

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ReplaysReport"))]
pub(crate) struct Report {
    pub(super) merged: Merged,
    pub(super) unread: Vec<Unread>,
    /// Files that hold the same game as an earlier one of them.
    pub(super) repeated: usize,
    /// Whether the player stopped it before the last file.
    pub(super) cancelled: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Unread {
    file: String,
    cause: Cause,
}

impl Unread {
    pub(super) fn new(file: &dyn InputFile, Refusal(cause): Refusal) -> Self {
        Self { file: file.name(), cause }
    }
}

pub(super) async fn import_replays(app: &App, inputs: Vec<Input>, watch: &Watch) -> Result<Report> {
    let Some(files) = list_files(app, inputs, watch).await else {
        return Ok(Report { cancelled: true, ..Report::default() });
    };
    let addresses: Option<_> = files.iter().map(|file| file.address()).collect();
    let note = addresses.map(UnfinishedImport::Replays);
    UnfinishedImport::noted_during(app, note, store(app, &files, watch)).await
}

pub(super) fn load(file: &dyn InputFile) -> Result<Content> {
    let bytes = file.open().and_then(Format::load).map_err(AppError::file)?;
    Ok(minesweeper_formats::read(&bytes, Some(file.name().as_ref()))?.1)
}

/// `None` if it is cancelled.
async fn list_files(
    app: &App,
    inputs: Vec<Input>,
    watch: &Watch,
) -> Option<Vec<Box<dyn InputFile>>> {
    let mut files = Vec::new();
    for input in inputs {
        match input {
            Input::File(file) => files.push(file),
            Input::Folder(folder) => {
                for file in folder.take_while(|_| !watch.is_cancelled()) {
                    files.push(file);
                    app.host.give_way().await;
                }
            }
        }
    }
    (!watch.is_cancelled()).then_some(files)
}

async fn store(app: &App, files: &[Box<dyn InputFile>], watch: &Watch) -> Result<Report> {
    let (mut report, mut seen, mut waiting) = (Report::default(), HashSet::new(), files.iter());
    while waiting.len() > 0 && !watch.is_cancelled() {
        let mut records = Vec::new();
        for (_, file) in jobs::slice(&*app.host).zip(&mut waiting) {
            match load(&**file) {
                Ok(Content::Replay(record)) if seen.insert(record.id) => records.push(record),
                Ok(Content::Replay(_)) => report.repeated += 1,
                Ok(_) => report.unread.push(Unread::new(&**file, FormatError::NotAReplay.into())),
                Err(refusal) => report.unread.push(Unread::new(&**file, refusal)),
            }
        }
        let added = app.storage.with(|history| history.add(&records)).await?;
        report.merged.added += added;
        report.merged.known += records.len() - added;
        watch.report((files.len() - waiting.len()) as u64, files.len() as u64);
        app.host.give_way().await;
    }
    Ok(Report { cancelled: waiting.len() > 0, ..report })
}
