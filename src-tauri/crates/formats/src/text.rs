//! Decodes text in any common encoding, with any line ending and stray blank lines.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes a whole text file.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Every text format begins with ASCII, so UTF-16 can be detected without a byte order mark.
    let (encoding, mark) = match (Encoding::for_bom(bytes), bytes) {
        (Some(marked), _) => marked,
        (None, [1..=127, 0, 1..=127, 0, ..]) => (UTF_16LE, 0),
        (None, [0, 1..=127, 0, 1..=127, ..]) => (UTF_16BE, 0),
        (None, _) => return decode_guessing_encoding(bytes),
    };
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}

/// Decodes text that is in UTF-8, or else in its writer's Windows code page.
pub(crate) fn decode_guessing_encoding(bytes: &[u8]) -> Cow<'_, str> {
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    // An accented letter and the one after it can pass for a rare Chinese character, so a lone
    // high byte after a Latin letter means a Western name.
    let is_western = bytes.windows(3).any(|three| {
        three[0].is_ascii_alphabetic() && three[1] >= 0xc0 && three[2].is_ascii_lowercase()
    }) && !bytes.windows(2).any(|two| two[0] >= 0x80 && two[1] >= 0x80);
    // Some Chinese names are valid UTF-8 too, as a word of nothing but rare Latin letters.
    let is_garbled = |word: &str| {
        word.chars().count() > 1 && word.chars().all(|c| ('\u{80}'..'\u{370}').contains(&c))
    };
    let is_chinese = |text: &str| {
        !text.is_ascii()
            && text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()).any(is_garbled)
    };
    strictly(UTF_8)
        .filter(|text| !is_chinese(text) || strictly(GB18030).is_none())
        .or_else(|| strictly(GB18030).filter(|_| !is_western))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// The lines that are not blank, trimmed, each with its number.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(ending).map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The program name that is written into our files.
pub(crate) const PROGRAM: &str = concat!("Minesweeper ", env!("CARGO_PKG_VERSION"));

/// Replaces the control characters of a name, which could end a field or a line.
pub(crate) fn one_line(name: &str) -> String {
    name.replace(char::is_control, " ")
}

/// Replaces control and text-direction characters, so that text from a file cannot control the
/// terminal or the spreadsheet that shows it.
pub fn printable(text: &str) -> String {
    let is_bidi = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || is_bidi(c), "\u{fffd}")
}

/// A game's date in Unix milliseconds, or 0, for unknown, if it is not in the years 1970 to 9999.
pub(crate) fn possible_date(unix_ms: i64) -> i64 {
    const YEAR_10000: i64 = 253_402_300_800_000;
    if (0..YEAR_10000).contains(&unix_ms) { unix_ms } else { 0 }
}

/// A date and time in UTC, as Unix milliseconds.
pub(crate) fn unix_ms(year: u16, [month, day, hour, minute, second]: [u8; 5]) -> Option<i64> {
    let date = time::Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok()?;
    Some(date.with_hms(hour, minute, second).ok()?.assume_utc().unix_timestamp() * 1000)
}
