//! One game as a replay file, and one board as a code.

use std::io::Write;
use std::path::PathBuf;

use minesweeper_formats::{Content, Format, FormatError};
use minesweeper_solver::Watch;
use serde::Deserialize;

use crate::App;
use crate::commands::arguments::GameArgs;
use crate::error::{AppError, Result};
use crate::host::Saving;
use crate::play::{GameView, NewGame};
use crate::records::find;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CodeArgs {
    code: String,
}

/// Returns whether a file was saved. Its extension chooses the format, and without one it is EVF.
pub(crate) async fn save_replay(app: &App, args: GameArgs, watch: &Watch) -> Result<bool> {
    let replay = Content::Replay((*find(app, args.id, watch).await?).clone());
    let Some(place) = app.host.pick_place_to_save("minesweeper.evf").await else {
        return Ok(false);
    };
    let name = PathBuf::from(place.name());
    let format =
        if name.extension().is_some() { Format::of_name(&name) } else { Some(Format::Evf) };
    let bytes = format.ok_or(FormatError::NotWritable)?.write(&replay)?;
    let mut file = place.create().map_err(AppError::file)?;
    let saving = file.write_all(&bytes).and_then(|()| file.commit()).map_err(AppError::file)?;
    Ok(saving == Saving::Done)
}

pub(crate) async fn board_code(app: &App, args: GameArgs, watch: &Watch) -> Result<String> {
    Ok(Format::Code.write_text(&Content::Replay((*find(app, args.id, watch).await?).clone()))?)
}

/// Takes a board in any form of text.
pub(crate) fn play_code(app: &App, args: CodeArgs) -> Result<GameView> {
    match minesweeper_formats::read(args.code.as_bytes(), None) {
        Ok((_, content)) => {
            let (layout, start) = content.board().ok_or(FormatError::NotABoard)?;
            Ok(app.session.begin(NewGame::Layout(layout.clone(), start)))
        }
        Err(FormatError::EmptyFile | FormatError::UnknownFormat) => {
            Err(FormatError::BadCode.into())
        }
        Err(error) => Err(error.into()),
    }
}
