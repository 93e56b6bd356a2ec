//! Text as people save it: any usual encoding, either line ending, stray blanks.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes a whole text file.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Every text format begins in ASCII, which betrays UTF-16 even without a byte order mark.
    let (encoding, mark) = match (Encoding::for_bom(bytes), bytes) {
        (Some(marked), _) => marked,
        (None, [1..=127, 0, 1..=127, 0, ..]) => (UTF_16LE, 0),
        (None, [0, 1..=127, 0, 1..=127, ..]) => (UTF_16BE, 0),
        (None, _) => return decode_unstated(bytes),
    };
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}

/// Decodes text that is in UTF-8, or else in its writer's Windows code page.
pub(crate) fn decode_unstated(bytes: &[u8]) -> Cow<'_, str> {
    [UTF_8, GB18030]
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// The lines that are not blank, trimmed, each with its number.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(ending).map(str::trim)).filter(|(_, line)| !line.is_empty())
}
