//! MBF: a layout, as bytes or as the same bytes in hex.

use data_encoding::HEXLOWER_PERMISSIVE;
use minesweeper_engine::Layout;

use crate::bytes::ByteReader;
use crate::{Content, Part, Result};

pub(crate) fn read(bytes: &[u8]) -> Result<Content> {
    let mut file = ByteReader::new(bytes);
    let layout = file.board(0)?;
    if file.rest().is_empty() {
        Ok(Content::Board(layout, None))
    } else {
        Err(file.bad_part(Part::MineCount, 0))
    }
}

pub(crate) fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mines =
        size.cells().filter(|&cell| layout.is_mine(cell)).flat_map(|cell| [cell.col, cell.row]);
    let header = [size.width() as u8, size.height() as u8]
        .into_iter()
        .chain((layout.mines() as u16).to_be_bytes());
    header.chain(mines).collect()
}

/// The bytes that `text` spells in hex, with or without spaces.
pub(crate) fn from_hex(text: &str) -> Option<Vec<u8>> {
    let pad = |word: &str| if word.len() == 1 { format!("0{word}") } else { word.to_owned() };
    let digits: String = text.split_whitespace().map(pad).collect();
    HEXLOWER_PERMISSIVE.decode(digits.as_bytes()).ok().filter(|bytes| !bytes.is_empty())
}
