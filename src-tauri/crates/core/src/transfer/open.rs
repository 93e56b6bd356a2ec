//! Opens other programs' files and pasted text: one to look at, or many for the history.

use std::sync::Arc;

use minesweeper_engine::GameId;
use minesweeper_engine::for_core::Sketch;
use minesweeper_formats::for_core::{Reading, read_any};
use minesweeper_formats::{Content, FormatError};
use minesweeper_solver::Watch;
use serde::{Deserialize, Serialize};

use super::contents::{language, read_file};
use super::replays::{Report, Unread, import_replays};
use super::share::code_of;
use crate::App;
use crate::analyse::Position;
use crate::coach::Study;
use crate::commands::arguments::NoArgs;
use crate::error::Result;
use crate::host::Input;

/// What came of the files or the text that were handed over.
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
        study: Box<Study>,
        position: Position,
    },
    /// A position without a study: it was pasted, or is impossible, cropped or without a total.
    Sketch {
        position: Position,
    },
    /// A folder or several files went into the history, or one file could not be read.
    Report(Report),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ChooseArgs {
    folder: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TextArgs {
    text: String,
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
        let opened = match read_file(&**file, language(app)) {
            Ok((Reading::Several(_), _)) => None,
            read => Some(read.and_then(|(reading, _)| with_study(offer(app, reading)?, &watch))),
        };
        if let Some(opened) = opened {
            return Ok(Some(opened.unwrap_or_else(|refusal| {
                let unread = vec![Unread::new(file.name(), refusal)];
                Opened::Report(Report { unread, ..Report::default() })
            })));
        }
    }
    Ok(Some(Opened::Report(import_replays(app, inputs, &watch).await?)))
}

/// Reads whatever the player has pasted. It changes nothing, and only says what that is.
pub(crate) async fn read_text(app: &App, args: TextArgs) -> Result<Opened> {
    let (_, reading) = read_any(args.text.as_bytes(), None, language(app))?;
    offer(app, reading)
}

/// Gives a file's position its study, where it has one.
fn with_study(opened: Opened, watch: &Watch) -> Result<Opened> {
    let Opened::Sketch { position } = opened else { return Ok(opened) };
    match position.sketch()?.question().map(|question| Study::of(&question, watch)) {
        Some(Ok(study)) => Ok(Opened::Position { study: Box::new(study), position }),
        Some(Err(refusal)) if watch.is_cancelled() => Err(refusal),
        _ => Ok(Opened::Sketch { position }),
    }
}

fn offer(app: &App, reading: Reading) -> Result<Opened> {
    let content = match reading {
        Reading::Partial(sketch) => {
            return Ok(Opened::Sketch { position: Position::from(&sketch) });
        }
        reading => reading.into_content()?,
    };
    if let Content::Position(question, layout) = &content {
        let sketch = Sketch::from(question);
        if sketch.has_numbers() || layout.is_none() {
            return Ok(Opened::Sketch { position: Position::from(&sketch) });
        }
    }
    if let Content::Replay(record) = content {
        let id = record.id;
        app.viewed.hold_file(Arc::new(record));
        return Ok(Opened::Replay { id });
    }
    let layout = content.layout().ok_or(FormatError::NoLayout)?;
    let (width, height) = (layout.size().width(), layout.size().height());
    Ok(Opened::Board { code: code_of(&content)?, width, height, mines: layout.mines() })
}
