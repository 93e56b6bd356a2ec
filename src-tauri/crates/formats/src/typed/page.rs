//! Finds the rows of the grid among the lines of a text, and accounts for all the others.

use std::collections::HashSet;

use super::facts::Facts;
use super::kinds::{Kind, classify, without_rules};
use super::lines::{Line, Row, is_separator, marks};
use super::margins::count_labels;
use super::symbols::{is_digit, is_unknown, is_zero};
use crate::{FormatError, Place, Result};

/// So many lines without words can stand at each end of a grid, and be no rows.
const MOST_TITLES: usize = 3;

pub(super) struct Page<'a> {
    /// They still have their frame and labels.
    pub(super) rows: Vec<Row<'a>>,
    pub(super) facts: Facts,
    /// The numbers of the lines that are neither rows nor facts.
    pub(super) unused: Vec<usize>,
}

impl<'a> Page<'a> {
    pub(super) fn of(lines: &'a [Line]) -> Result<Self> {
        let all: Vec<_> =
            lines.iter().map(|it| Row { number: it.number, text: &it.text, gap: it.gap }).collect();
        let lines = without_rules(&all);
        let (kinds, facts) = classify(&lines)?;
        let mut range = largest_block(&lines, &kinds);
        for _ in 0..MOST_TITLES {
            if let [first, rest @ ..] = &lines[range.clone()]
                && is_title(first, rest)
            {
                range.start += 1;
            }
            if let [rest @ .., last] = &lines[range.clone()]
                && is_title(last, rest)
            {
                range.end -= 1;
            }
        }
        let rows = lines[range.clone()].to_vec();
        match facts.size() {
            Some((line, _)) if rows.is_empty() => {
                return Err(FormatError::CutOff { at: Place::Line(line + 1) });
            }
            Some(_) => {}
            None => check_is_grid(&rows)?,
        }

        let beside: Vec<_> = (0..lines.len())
            .filter(|it| !range.contains(it) && kinds[*it] != Kind::Facts)
            .collect();
        let own: HashSet<_> = rows.iter().flat_map(|row| marks(row.text)).collect();
        let is_own = |mark: &str| is_digit(mark) || own.contains(mark);
        let width = rows.iter().map(|row| marks(row.text).count()).max().unwrap_or_default();
        let marks = |index: usize| marks(lines[index].text);
        // It could be a row with a few rare symbols, or one with a remark after it.
        let has_words = |&index: &usize| {
            let touches = index + 1 == range.start && rows[0].gap == 0
                || index == range.end && lines[index].gap == 0;
            let is_as_long =
                matches!(kinds[index], Kind::Words(..=2)) && marks(index).count() == width;
            let begins_as_row = marks(index).take_while(|it| is_own(it)).count() >= width.max(2);
            touches && facts.size().is_none() && (is_as_long || begins_as_row)
        };
        let is_row = |&index: &usize| {
            let is_mixed = marks(index).any(is_digit) && !marks(index).all(is_digit);
            kinds[index] == Kind::Symbols
                && (marks(index).count() == width || is_mixed && marks(index).all(is_own))
        };
        if let Some(index) = beside.iter().copied().find(has_words) {
            return Err(FormatError::WordsInRow { at: Place::Line(lines[index].number) });
        } else if let Some(index) = beside.iter().copied().find(is_row) {
            let at = Place::Line(lines[index].number.max(rows[0].number));
            return Err(FormatError::SecondBoard { at });
        }
        Ok(Self { unused: beside.iter().map(|&index| lines[index].number).collect(), rows, facts })
    }
}

/// Some editors double every line break, so only a gap that is wider than others ends a block.
fn largest_block(lines: &[Row], kinds: &[Kind]) -> std::ops::Range<usize> {
    let follows_symbols = |index: usize| kinds[index - 1..=index] == [Kind::Symbols; 2];
    let usual_gap =
        (1..lines.len()).filter(|&it| follows_symbols(it)).map(|it| lines[it].gap).min();
    let indices: Vec<_> = (0..lines.len()).filter(|&it| kinds[it] == Kind::Symbols).collect();
    let blocks =
        indices.chunk_by(|_, &next| follows_symbols(next) && Some(lines[next].gap) == usual_gap);
    let weight =
        |block: &[usize]| block.iter().map(|&it| marks(lines[it].text).count()).sum::<usize>();
    let largest = blocks.max_by_key(|block| (block.len() > 1, weight(block)));
    largest.map_or(0..0, |block| block[0]..block[0] + block.len())
}

/// Whether a line at the edge of a block has symbols of its own, and a shape unlike that of any row.
fn is_title(line: &Row, rows: &[Row]) -> bool {
    let in_rows: HashSet<_> = rows.iter().flat_map(|row| marks(row.text)).collect();
    let own: Vec<_> = marks(line.text).collect();
    let foreign =
        own.iter().filter(|&&it| !is_digit(it) && it != "9" && !in_rows.contains(it)).count();
    let shape = |text: &str| [marks(text).count(), text.trim_end().chars().count()];
    let fields = |text: &str| text.matches(is_separator).count();
    let (own_shape, own_fields) = (shape(line.text), fields(line.text));
    let is_like = |row: &Row| {
        own_fields > 0 && fields(row.text) == own_fields
            || shape(row.text).iter().zip(own_shape).any(|(a, b)| a.abs_diff(b) <= 1)
    };
    // Where blanks may be zeros, a row can have any length.
    let could_be_row = !in_rows.iter().any(|mark| is_zero(mark))
        && (2 * foreign <= own.len() || own.len() > 3 && own.iter().all(|&mark| mark == own[0]));
    foreign > 0
        && !rows.is_empty()
        && !could_be_row
        && !rows.iter().any(is_like)
        && count_labels(line.text).is_none()
}

/// Ordinary text must not get a complaint about its rows.
fn check_is_grid(rows: &[Row]) -> Result<()> {
    let all = || rows.iter().flat_map(|row| marks(row.text));
    let has_usual = all().any(|mark| !is_digit(mark) && !is_unknown(mark));
    match rows.len() {
        // It is more likely a grid that has lost its line breaks than a board of one row.
        1 if has_usual && all().any(is_digit) && !all().any(|it| it.contains(char::is_control)) => {
            Err(FormatError::OneLine)
        }
        2.. if has_usual || all().any(is_digit) => Ok(()),
        _ => Err(FormatError::UnknownFormat),
    }
}
