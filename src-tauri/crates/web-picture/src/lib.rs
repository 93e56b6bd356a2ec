//! The command `read_picture` for browsers. It is a module of its own, so that the site fetches it
//! only when a picture comes. `../web/js/reader.js` calls it.

#![cfg(target_family = "wasm")]

use minesweeper_picture::Seen;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// Reads a picture file. The frame, the result and a refusal are JSON text.
///
/// # Errors
/// As the command.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(file: &[u8], frame: &str) -> Result<String, String> {
    let refusal =
        |error: serde_json::Error| json!({"code": "bad-argument", "detail": error.to_string()});
    let frame = serde_json::from_str(frame).map_err(|error| refusal(error).to_string())?;
    let seen = Seen::read_file(file, frame).map_err(|error| json!(error).to_string())?;
    Ok(json!(seen).to_string())
}
