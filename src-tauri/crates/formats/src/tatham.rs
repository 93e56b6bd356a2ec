//! A game ID of Simon Tatham's Mines: `<width>x<height>:<x>,<y>,<m or u><hex>`.

use data_encoding::HEXLOWER;
use minesweeper_board::Size;
use minesweeper_engine::Layout;
use sha1_smol::Sha1;

use crate::{Content, FormatError, Part, Place, Result, text};

pub(crate) fn is_recognised(line: &str) -> bool {
    line.split_once(':').is_some_and(|(size, _)| parse_size(&size.to_lowercase()).is_some())
}

pub(crate) fn read(text: &str) -> Result<Content> {
    let (line, _) = text::lines(text).next().ok_or(FormatError::EmptyFile)?;
    let id = text.split_whitespace().collect::<String>().to_lowercase();
    let bad = |part: Part| part.at_line(line);
    let (size, rest) = id.split_once(':').ok_or(bad(Part::Header))?;
    let size = parse_size(size)
        .and_then(|(width, height)| Size::new(width, height).ok())
        .ok_or(bad(Part::Size))?;
    let [x, y, board] = rest.split(',').collect::<Vec<_>>()[..] else {
        return Err(bad(Part::Header));
    };
    let start = y
        .parse::<u8>()
        .ok()
        .zip(x.parse::<u8>().ok())
        .and_then(|(row, col)| size.cell(row, col).ok());

    let hex = board.strip_prefix(['m', 'u']).ok_or(bad(Part::Header))?;
    match hex.len().cmp(&size.area().div_ceil(4)) {
        std::cmp::Ordering::Less => return Err(FormatError::CutOff { at: Place::Line(line) }),
        std::cmp::Ordering::Greater => return Err(bad(Part::RowLength)),
        std::cmp::Ordering::Equal => {}
    }
    let padded = format!("{hex}{}", "0".repeat(hex.len() % 2));
    let mut bitmap = HEXLOWER.decode(padded.as_bytes()).or(Err(bad(Part::Symbol)))?;
    if board.starts_with('m') {
        let (first, second) = bitmap.split_at_mut(size.area().div_ceil(8) / 2);
        unmask(second, first);
        second[second.len() - 1] &= 0xff << (size.area().wrapping_neg() % 8);
        unmask(first, second);
    }
    let layout = Layout::from_bitmap(size, &bitmap).ok_or(bad(Part::MineCount))?;
    Ok(Content::Board(layout, Some(start.ok_or(bad(Part::Header))?)))
}

/// Other settings may follow the size, as in `9x9n10`.
fn parse_size(parameters: &str) -> Option<(u32, u32)> {
    let (width, rest) = parameters.trim().split_once('x')?;
    width.parse().ok().zip(rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}

fn unmask(half: &mut [u8], other: &[u8]) {
    let mask = (0..).flat_map(|block: u32| {
        Sha1::from([other, block.to_string().as_bytes()].concat()).digest().bytes()
    });
    half.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
}
