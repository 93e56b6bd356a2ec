//! A short code for a board and its first click. Players keep these codes, so every existing one
//! must stay readable.
//!
//! `MS1-` and then, in Crockford's base 32: width, height, the first click's row and column (255
//! for none), the layout's bitmap, and a CRC-32 of all those.

use data_encoding::{Encoding, Specification};
use minesweeper_board::{Cell, Size};
use minesweeper_engine::Layout;

use crate::{Content, FormatError, Result};

const NO_START: Cell = Cell::new(255, 255);

pub(crate) fn is_recognised(text: &str) -> bool {
    matches!(normalise(text).as_bytes(), [b'M', b'S', b'0'..=b'9', ..])
}

pub(crate) fn read(text: &str) -> Result<Content> {
    let code = normalise(text);
    let digits = match code.as_bytes() {
        [b'M', b'S', b'1', digits @ ..] => digits,
        [b'M', b'S', b'2'..=b'9', ..] => return Err(FormatError::CodeTooNew),
        _ => return Err(FormatError::BadCode),
    };
    let decode = || {
        let bytes = base32().decode(digits).ok()?;
        let (body, check) = bytes.split_last_chunk()?;
        let (&[width, height, row, col], bitmap) =
            body.split_first_chunk().filter(|_| crc32fast::hash(body).to_be_bytes() == *check)?;
        let size = Size::new(width, height).ok()?;
        let start =
            if Cell::new(row, col) == NO_START { None } else { Some(size.cell(row, col).ok()?) };
        Some(Content::Board(Layout::from_bitmap(size, bitmap)?, start))
    };
    decode().ok_or(FormatError::BadCode)
}

pub(crate) fn write(layout: &Layout, start: Option<Cell>) -> Vec<u8> {
    let (size, start) = (layout.size(), start.unwrap_or(NO_START));
    let mut bytes = vec![size.width() as u8, size.height() as u8, start.row, start.col];
    bytes.extend(layout.to_bitmap());
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("MS1-{}", base32().encode(&bytes)).into_bytes()
}

/// Removes what a chat program may add (spaces, line breaks, hyphens and invisible marks) and the
/// address of a link, and converts to upper case.
fn normalise(text: &str) -> String {
    let is_noise = |c: char| {
        c.is_whitespace()
            || matches!(c, '-' | '\u{ad}' | '\u{200b}'..='\u{2015}' | '\u{2060}' | '\u{feff}')
    };
    let text: String =
        text.chars().filter(|&c| !is_noise(c)).map(|c| c.to_ascii_uppercase()).collect();
    match text.split_once('#') {
        Some((address, code)) if address.starts_with("HTTP") => code.to_owned(),
        _ => text,
    }
}

fn base32() -> Encoding {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification.encoding().expect("the alphabet has 32 different symbols")
}
