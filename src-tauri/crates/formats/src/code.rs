//! A short code for a board and its first click. Players keep these codes, so every existing one
//! must stay readable.
//!
//! `MS1-` and then, in Crockford's base 32: width, height, the first click's row and column (255
//! for none), the layout's bitmap, and a CRC-32 of all those.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use minesweeper_board::{Cell, Size};
use minesweeper_engine::Layout;
use regex_lite::Regex;

use crate::embedded::{self, Hit, MAX_HITS, pattern};
use crate::{Content, FormatError};

const NO_START: Cell = Cell::new(255, 255);

/// A chat program may put spaces, line breaks and dashes anywhere in a code.
static PREFIX: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\bM[\s-]*S[\s-]*(?<version>\d)(?<tail>-\w{4})?"));

pub(crate) fn find(text: &str) -> impl Iterator<Item = Hit> {
    PREFIX.captures_iter(text).take(MAX_HITS).filter_map(|prefix| {
        let version = prefix.name("version")?;
        let content = match version.as_str() {
            "1" => read(&text[version.end()..]).ok_or(FormatError::BadCode),
            "0" => Err(FormatError::BadCode),
            _ => Err(FormatError::CodeTooNew),
        };
        // In "30 ms 2 days ago" there is no code to complain of.
        let start = embedded::span(&prefix).start;
        let is_meant = prefix.name("tail").is_some() || text[..start].trim().is_empty();
        (content.is_ok() || is_meant).then(|| Hit::at(text, start, |_| content))
    })
}

/// Reads the code whose digits begin `text`. Its size tells where it ends.
fn read(text: &str) -> Option<Content> {
    let decode = |bytes: usize| {
        let (digits, goes_on) = embedded::take_digits(text, (8 * bytes).div_ceil(5));
        Some((base32().decode(digits.to_ascii_uppercase().as_bytes()).ok()?, goes_on))
    };
    let &[width, height, row, col] = decode(5)?.0.first_chunk()?;
    let size = Size::new(width, height).ok()?;
    let (bytes, goes_on) = decode(4 + size.area().div_ceil(8) + 4)?;
    let (body, check) = bytes.split_last_chunk()?;
    if goes_on || crc32fast::hash(body).to_be_bytes() != *check {
        return None;
    }
    let start =
        if Cell::new(row, col) == NO_START { None } else { Some(size.cell(row, col).ok()?) };
    Some(Content::Board(Layout::from_bitmap(size, body.get(4..)?)?, start))
}

pub(crate) fn write(layout: &Layout, start: Option<Cell>) -> Vec<u8> {
    let (size, start) = (layout.size(), start.unwrap_or(NO_START));
    let mut bytes = vec![size.width() as u8, size.height() as u8, start.row, start.col];
    bytes.extend(layout.to_bitmap());
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("MS1-{}", base32().encode(&bytes)).into_bytes()
}

fn base32() -> Encoding {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification.encoding().expect("the alphabet has 32 different symbols")
}
