//! Opens other programs' files: one to look at, or many for the history.

use std::sync::Arc;

use minesweeper_engine::GameId;
use minesweeper_formats::{Content, Format, FormatError};
use minesweeper_solver::Watch;
use serde::{Deserialize, Serialize};

use super::Merged;
use super::share::code_of;
use crate::coach::Study;
use crate::commands::arguments::NoArgs;
use crate::error::{AppError, Cause, Refusal, Result};
use crate::host::{Input, InputFile};
use crate::{App, jobs};

/// What came of the files that were handed over.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Opened {
    Replay {
        id: GameId,
    },
    Board {
        code: String,
        width: usize,
        height: usize,
        mines: usize,
    },
    Position {
        study: Study,
    },
    /// A folder or several files went into the history, or one file could not be read.
    Report {
        merged: Merged,
        unread: Vec<Unread>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Unread {
    file: String,
    cause: Cause,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ChooseArgs {
    folder: Option<bool>,
}

impl Unread {
    fn new(file: &dyn InputFile, Refusal(cause): Refusal) -> Self {
        Self { file: file.name(), cause }
    }
}

pub(crate) fn choose_files(app: &App, args: ChooseArgs) -> Result<()> {
    app.host.choose_files(args.folder.unwrap_or(false));
    Ok(())
}

pub(crate) async fn open_files(app: &App, _: NoArgs) -> Result<Option<Opened>> {
    let inputs = app.host.take_files();
    if inputs.is_empty() {
        return Ok(None);
    }
    let watch = app.jobs.transfers.start();
    if let [Input::File(file)] = &inputs[..] {
        return Ok(Some(open_one(app, &**file, &watch).unwrap_or_else(|refusal| Opened::Report {
            merged: Merged::default(),
            unread: vec![Unread::new(&**file, refusal)],
        })));
    }
    let files = list_files(app, inputs, &watch).await;
    add_to_history(app, &files, &watch).await.map(Some)
}

fn open_one(app: &App, file: &dyn InputFile, watch: &Watch) -> Result<Opened> {
    Ok(match load(file)? {
        Content::Replay(record) => {
            let id = record.id;
            app.viewed.hold_file(Arc::new(record));
            Opened::Replay { id }
        }
        Content::Position(question, _)
            if question.clues.numbers.values().iter().any(Option::is_some) =>
        {
            Opened::Position { study: Study::of(&question, watch)? }
        }
        board => {
            let layout = board.layout().ok_or(FormatError::NoLayout)?;
            let (width, height) = (layout.size().width(), layout.size().height());
            Opened::Board { code: code_of(&board)?, width, height, mines: layout.mines() }
        }
    })
}

async fn list_files(app: &App, inputs: Vec<Input>, watch: &Watch) -> Vec<Box<dyn InputFile>> {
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
    files
}

async fn add_to_history(app: &App, files: &[Box<dyn InputFile>], watch: &Watch) -> Result<Opened> {
    let (mut merged, mut unread, mut waiting) = (Merged::default(), Vec::new(), files.iter());
    while waiting.len() > 0 && !watch.is_cancelled() {
        let mut records = Vec::new();
        for (_, file) in jobs::slice(&*app.host).zip(&mut waiting) {
            match load(&**file) {
                Ok(Content::Replay(record)) => records.push(record),
                Ok(_) => unread.push(Unread::new(&**file, FormatError::NotAReplay.into())),
                Err(refusal) => unread.push(Unread::new(&**file, refusal)),
            }
        }
        let added = app.storage.with(|history| history.add(&records))?;
        merged.added += added;
        merged.known += records.len() - added;
        watch.report((files.len() - waiting.len()) as u64, files.len() as u64);
        app.host.give_way().await;
    }
    Ok(Opened::Report { merged, unread })
}

fn load(file: &dyn InputFile) -> Result<Content> {
    let bytes = file.open().and_then(Format::load).map_err(AppError::file)?;
    Ok(minesweeper_formats::read(&bytes, Some(file.name().as_ref()))?.1)
}
