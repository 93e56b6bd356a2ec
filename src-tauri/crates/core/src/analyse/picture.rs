//! Reads a screenshot. The page holds the picture, and the core keeps nothing of it.

use base64::prelude::{BASE64_STANDARD, Engine};
use minesweeper_picture::{Frame, Seen};
use minesweeper_solver::Watch;
use serde::Deserialize;

use crate::App;
use crate::error::{AppError, Result};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct PictureArgs {
    /// The file, in Base64.
    data: String,
    /// Where the player says that the board is.
    frame: Option<Frame>,
}

pub(crate) async fn read_picture(_: &App, args: PictureArgs, _: &Watch) -> Result<Seen> {
    // The reader would add a third to a first visit, so the site loads `web-picture` in its place.
    if cfg!(target_family = "wasm") {
        return Err(AppError::ReaderNotLoaded.into());
    }
    let bytes = BASE64_STANDARD.decode(args.data).map_err(AppError::bad_argument)?;
    Ok(Seen::read_file(&bytes, args.frame)?)
}
