//! A game ID of Simon Tatham's Mines: `<width>x<height>:<x>,<y>,<m or u><hex>`.

use std::sync::LazyLock;

use data_encoding::HEXLOWER_PERMISSIVE;
use minesweeper_board::Size;
use minesweeper_engine::Layout;
use regex_lite::{Captures, Regex};
use sha1_smol::Sha1;

use crate::embedded::{self, Hit, pattern};
use crate::{Content, FormatError, Part, Place, Result};

/// Other settings may follow the size, as in `9x9n10`. A seed follows `#`, or before the first click
/// `:r`.
static ID: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix) \b (?<width>\d+) x (?<height>\d+) [a-z\d]*
          (?: (?<seed> \# \w | :r \d+ , )
            | \s* : \s* (?: (?<x>\d+) \s*,\s* (?<y>\d+) \s*,\s* (?<kind>[mu])? | [mu][\da-f]{4} ) )",
    )
});

pub(crate) fn find(text: &str) -> impl Iterator<Item = Hit> {
    ID.captures_iter(text)
        .map(|id| Hit::at(text, embedded::span(&id).start, |line| read(text, &id, line)))
}

fn read(text: &str, id: &Captures, line: usize) -> Result<Content> {
    if id.name("seed").is_some() {
        return Err(FormatError::TathamSeed);
    }
    let number = |name| id.name(name).and_then(|digits| digits.as_str().parse::<u8>().ok());
    let size = number("width").zip(number("height")).and_then(|(w, h)| Size::new(w, h).ok());
    let size = size.ok_or(Part::Size.at_line(line))?;
    let start = number("y").zip(number("x")).and_then(|(row, col)| size.cell(row, col).ok());
    let (start, kind) = start.zip(id.name("kind")).ok_or(Part::Header.at_line(line))?;
    let is_masked = kind.as_str().eq_ignore_ascii_case("m");

    let at = Place::Line(line);
    let hex = match embedded::take_digits(&text[kind.end()..], size.area().div_ceil(4)) {
        (hex, _) if hex.len() < size.area().div_ceil(4) => return Err(FormatError::CutOff { at }),
        (_, true) => return Err(Part::Length.at_line(line)),
        (hex, false) => hex,
    };
    let padded = format!("{hex}{}", "0".repeat(hex.len() % 2));
    let bitmap = HEXLOWER_PERMISSIVE.decode(padded.as_bytes());
    let mut bitmap = bitmap.or(Err(Part::Character.at_line(line)))?;
    if is_masked {
        let (first, second) = bitmap.split_at_mut(size.area().div_ceil(8) / 2);
        unmask(second, first);
        second[second.len() - 1] &= 0xff << (size.area().wrapping_neg() % 8);
        unmask(first, second);
    }
    let layout = Layout::from_bitmap(size, &bitmap).ok_or(Part::MineCount.at_line(line))?;
    // An ID has no checksum, but one wrong digit scrambles a masked board. Only Tatham's generator
    // masks, and it keeps the start's neighbours free too.
    match layout.number(start) {
        Some(number) if number == 0 || !is_masked => Ok(Content::Board(layout, Some(start))),
        _ => Err(FormatError::MistypedId { at }),
    }
}

fn unmask(half: &mut [u8], other: &[u8]) {
    let mask = (0..).flat_map(|block: u32| {
        Sha1::from([other, block.to_string().as_bytes()].concat()).digest().bytes()
    });
    half.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
}
