//! Opens other programs' files: one to look at, or many for the history.

use std::sync::Arc;

use minesweeper_engine::GameId;
use minesweeper_formats::{Content, FormatError};
use minesweeper_solver::Watch;
use serde::{Deserialize, Serialize};

use super::replays::{Report, Unread, import_replays, load};
use super::share::code_of;
use crate::App;
use crate::coach::Study;
use crate::commands::arguments::NoArgs;
use crate::error::Result;
use crate::host::{Input, InputFile};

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
    Report(Report),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ChooseArgs {
    folder: Option<bool>,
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
        return Ok(Some(open_one(app, &**file, &watch).unwrap_or_else(|refusal| {
            Opened::Report(Report {
                unread: vec![Unread::new(&**file, refusal)],
                ..Report::default()
            })
        })));
    }
    Ok(Some(Opened::Report(import_replays(app, inputs, &watch).await?)))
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
