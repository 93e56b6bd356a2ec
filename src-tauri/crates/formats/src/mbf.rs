//! MBF: a layout, as bytes or as the same bytes in hex.

use minesweeper_engine::Layout;

use crate::bytes::ByteReader;
use crate::{Content, Part, Result, text};

pub(crate) fn read(bytes: &[u8]) -> Result<Content> {
    let from_hex = parse_hex(bytes);
    let mut file = ByteReader::new(from_hex.as_deref().unwrap_or(bytes));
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

fn parse_hex(bytes: &[u8]) -> Option<Vec<u8>> {
    // The limit is enough for the largest board, even in UTF-16 with extra spaces.
    let text = text::decode(Some(bytes).filter(|bytes| bytes.len() < 2_000_000)?);
    let byte = |word: &str| u8::from_str_radix(word, 16).ok().filter(|_| word.len() <= 2);
    text.split_whitespace().map(byte).collect::<Option<Vec<u8>>>().filter(|bytes| !bytes.is_empty())
}
