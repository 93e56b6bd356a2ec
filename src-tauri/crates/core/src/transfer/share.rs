//! One game as a replay file, and one board as a code.

use std::io::Write;

use minesweeper_engine::View;
use minesweeper_formats::{Content, Format, FormatError};
use serde::Deserialize;

use crate::App;
use crate::commands::arguments::GameArgs;
use crate::error::{AppError, Result};
use crate::host::Saving;
use crate::play::NewGame;
use crate::records::find;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CodeArgs {
    code: String,
}

/// Returns whether a file was saved. Its extension chooses the format.
pub(crate) async fn save_replay(app: &App, args: GameArgs) -> Result<bool> {
    let replay = Content::Replay((*find(app, args.id).await?).clone());
    let Some(place) = app.host.pick_place_to_save("minesweeper.evf").await else {
        return Ok(false);
    };
    let bytes = Format::of_name(place.name().as_ref()).unwrap_or(Format::Evf).write(&replay)?;
    let mut file = place.create().map_err(AppError::file)?;
    let saving = file.write_all(&bytes).and_then(|()| file.commit()).map_err(AppError::file)?;
    Ok(saving == Saving::Done)
}

pub(crate) async fn board_code(app: &App, args: GameArgs) -> Result<String> {
    code_of(&Content::Replay((*find(app, args.id).await?).clone()))
}

/// Takes our own code, or a game ID of Simon Tatham's, or an MBF in hex.
pub(crate) fn play_code(app: &App, args: CodeArgs) -> Result<View> {
    match minesweeper_formats::read(args.code.as_bytes(), None) {
        Ok((_, Content::Board(layout, start))) => {
            Ok(app.session.begin(NewGame::Layout(layout, start)))
        }
        Err(FormatError::CodeTooNew) => Err(FormatError::CodeTooNew.into()),
        _ => Err(FormatError::BadCode.into()),
    }
}

pub(super) fn code_of(content: &Content) -> Result<String> {
    Ok(String::from_utf8_lossy(&Format::Code.write(content)?).into_owned())
}
