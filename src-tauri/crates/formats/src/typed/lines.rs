//! Splits text into lines without the syntax of chats and lists, and a line into symbols.

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_segmentation::UnicodeSegmentation;

use crate::embedded::pattern;
use crate::text;

/// This is room for the tallest board as a ruled table.
pub(super) const MOST_LINES: usize = 1000;
/// And for the widest in Discord's shortcodes. The rest of a longer line makes no difference.
const MOST_CHARACTERS: usize = 8000;
pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

static CUSTOM_EMOJI: LazyLock<Regex> = LazyLock::new(|| pattern(r"<a?(:\w+:)\d+>"));
static WHOLE_FLOAT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(-?\d+)\.0*"));
static BETWEEN_LISTS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\] *,? *\["));

/// A line that holds anything.
#[derive(Clone, Copy)]
pub(super) struct Line<Text = String> {
    pub(super) number: usize,
    pub(super) text: Text,
    /// How many blank lines and fences stand before it.
    pub(super) gap: usize,
}

pub(super) type Row<'a> = Line<&'a str>;

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | '\t' | ';' | '、') || BARS.contains(&c)
}

/// Whether a character only stands between or around cells.
pub(super) fn is_filler(c: char) -> bool {
    c.is_whitespace() || is_separator(c)
}

/// `None` if there are too many.
pub(super) fn split(text: &str) -> Option<Vec<Line>> {
    let has_only_spoilers = !text.replace("||", "").contains('|');
    let with_digit =
        text::untrimmed_lines(text).filter(|it| it.1.contains(|c: char| c.is_ascii_digit()));
    let lengths: Vec<_> = with_digit
        .take(MOST_LINES)
        .map(|(_, line)| symbols(line).take(MOST_CHARACTERS).count())
        .collect();
    let (mut lines, mut gap) = (Vec::new(), 0);
    for (number, line) in text::untrimmed_lines(text) {
        // Spaces as long as a row are a row of blank cells.
        let is_blank = line.trim_matches([' ', '>']).is_empty() && !lengths.contains(&line.len());
        if is_blank || line.is_empty() || is_fence(line.trim()) {
            gap += 1;
            continue;
        }
        let line = CUSTOM_EMOJI.replace_all(line, "$1").replace('`', "");
        let line =
            if has_only_spoilers { line.replace("|| ||", "").replace('|', "") } else { line };
        let line =
            if line.contains("!<") { line.replace(">!", "").replace("!<", "") } else { line };
        for text in without_list_syntax(&line).split('\n').filter(|text| !text.is_empty()) {
            let text = text.chars().take(MOST_CHARACTERS).collect();
            lines.push(Line { number, text, gap: std::mem::take(&mut gap) });
            if lines.len() > MOST_LINES {
                return None;
            }
        }
    }
    Some(lines)
}

fn is_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|name| name.chars().all(|c| c.is_ascii_lowercase()))
}

/// A list of lists on one line becomes several lines.
fn without_list_syntax(line: &str) -> String {
    let start = line.find("[[").map_or(line.trim(), |at| line[at..].trim());
    if !start.starts_with(['[', ']']) && !start.starts_with(QUOTES) {
        return line.to_owned();
    }
    // What follows the last bracket or quote only joins it to the next line, or ends a call.
    let end = start.rfind(|c| c == ']' || QUOTES.contains(&c)).unwrap_or_default();
    let is_syntax = start[end..].contains("dtype") || !start[end..].contains(char::is_alphanumeric);
    let list = if is_syntax && start[end..].len() > 1 { &start[..end] } else { start };
    let list = &["None", "null", "nan"]
        .iter()
        .fold(list.to_owned(), |list, word| list.replace(word, "-1"));
    let is_floats =
        WHOLE_FLOAT.replace_all(list, "").replace("-1", "").chars().all(|c| " ,[]".contains(c));
    let list = if is_floats && list.contains([' ', ',']) {
        WHOLE_FLOAT.replace_all(list, "$1")
    } else {
        list.into()
    };
    // Brackets may also stand around each cell.
    let between = if list.starts_with("[[") || list.contains(',') { "\n" } else { "," };
    BETWEEN_LISTS.replace_all(&list, between).replace(['[', ']'], "").replace(QUOTES, "")
}

/// Each character as a reader sees it, or a shortcode such as `:one:`.
pub(super) fn symbols(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let name = text.strip_prefix(':').and_then(|rest| Some(rest.split_once(':')?.0));
        let is_name = |name: &&str| {
            name.starts_with(|c: char| c.is_ascii_alphabetic())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        let first = text.graphemes(true).next()?;
        let symbol;
        (symbol, text) = text.split_at(name.filter(is_name).map_or(first.len(), |it| it.len() + 2));
        Some(symbol)
    })
}

/// The symbols that are no filler.
pub(super) fn marks(text: &str) -> impl Iterator<Item = &str> + Clone {
    symbols(text).filter(|symbol| !symbol.starts_with(is_filler))
}
