//! A grid as people type it, with or without a size above it. `.mine` is the tidiest such grid, and a
//! plain layout of `*` and `.` is one too.
//!
//! 1. [`rows`] splits a line into cells.
//! 2. This module finds the rows among titles, notes and code fences.
//! 3. [`symbols`] decides what the cells mean.

mod rows;
mod symbols;

use std::sync::LazyLock;

use minesweeper_board::Size;
use regex_lite::Regex;

use crate::Content;
use crate::embedded::pattern;
use crate::{FormatError, Part, Place, Result, text};
use rows::Row;
use symbols::Total;

/// `5x4x3`, `5x4/3`, or `5x4` where the total is unknown.
static HEADER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\d+) *[xX×] *(\d+)(?: *[xX×/] *(\d+))?$"));
/// A line that says nothing but the total, or the mines that are left besides the flags.
static TOTAL: LazyLock<Regex> = LazyLock::new(|| {
    let name = "(?:total )?mines?(?: left| remaining)?|(?:总|剩余)?雷数?|[个颗]雷";
    pattern(&format!(r"(?i)^(?:(?:{name}) *[:=]? *(\d+)|(\d+) *(?:{name}))\.?$"))
});
/// Only so many lines are read, which is room for the tallest board as a ruled table.
const MOST_LINES: usize = 1000;
/// No header or total is longer, so the patterns are spared the long lines.
const SHORT_LINE: usize = 60;

pub(crate) fn has_header(text: &str) -> bool {
    lines(text).any(|(_, line)| parse_header(line).is_some())
}

pub(crate) fn read_with_header(text: &str) -> Result<Content> {
    let first = lines(text).next().ok_or(FormatError::EmptyFile)?.0;
    let mut headers = lines(text).filter_map(|(line, text)| Some((line, parse_header(text)?)));
    let (header_line, (width, height, mines)) =
        headers.next().ok_or(Part::Header.at_line(first))?;
    let size = Size::new(width, height).or(Err(Part::Size.at_line(header_line)))?;
    let after =
        lines(text).filter(|&(line, text)| line > header_line && parse_total(text).is_none());
    let mut candidates = without_borders(after).into_iter();
    let mut rows: Vec<Row> = Vec::with_capacity(height);
    for _ in 0..height {
        let at = Place::Line(rows.last().map_or(header_line, |row| row.line) + 1);
        let row = candidates.next().ok_or(FormatError::CutOff { at })?;
        row.check(width)?;
        rows.push(row);
    }
    // A note may follow the rows, but not another row.
    if let Some((line, _)) = headers.find(|&(line, _)| line > rows[height - 1].line) {
        return Err(FormatError::SecondBoard { at: Place::Line(line) });
    } else if let Some(extra) = candidates.next().filter(|row| row.resembles(width)) {
        return Err(FormatError::ExtraRow { rows: height, at: Place::Line(extra.line) });
    }
    let total = mines.map(Total::Whole).or_else(|| find_total(text));
    symbols::interpret(&rows, size, total, Some(header_line))
}

pub(crate) fn read_without_header(text: &str) -> Result<Content> {
    if text::lines(text).nth(MOST_LINES).is_some() {
        return Err(FormatError::UnknownFormat);
    }
    let candidates = without_borders(lines(text).filter(|(_, text)| parse_total(text).is_none()));
    let rows = find_grid(&candidates)?;
    let size = Size::new(rows[0].cells.len(), rows.len());
    symbols::interpret(
        rows,
        size.or(Err(Part::Size.at_line(rows[0].line)))?,
        find_total(text),
        None,
    )
}

/// Takes the largest block of rows. A line beside it that resembles a row is an error and no title,
/// since leaving it out would give another position.
fn find_grid(lines: &[Row]) -> Result<&[Row]> {
    let blocks =
        lines.chunk_by(|a, b| a.is_clean() && b.is_clean() && a.cells.len() == b.cells.len());
    let largest = blocks
        .filter(|block| block[0].is_clean())
        .max_by_key(|block| (block.len() > 1, block.len() * block[0].cells.len()))
        .ok_or(FormatError::UnknownFormat)?;
    let (width, first, last) = (largest[0].cells.len(), &largest[0], &largest[largest.len() - 1]);
    let start = lines.partition_point(|row| row.line < first.line);
    let beside = [start.checked_sub(1), Some(start + largest.len())];
    let stray = beside.into_iter().filter_map(|at| lines.get(at?)).find(|row| {
        row.resembles(width) || (row.is_clean() && row.has_digit() && row.has_unopened())
    });
    // A faulty row may cut the largest block off from the rows with covered cells.
    let rows = if stray.is_some() { lines } else { largest };
    let is_grid = (stray.is_some_and(Row::has_unopened)
        || rows.iter().any(|row| row.resembles(width) && row.has_unopened()))
        && (largest.len() > 1 || stray.is_some() || (lines.len() == 1 && !first.is_all_letters()));
    if !is_grid {
        return Err(FormatError::UnknownFormat);
    } else if lines.len() == 1 {
        // It is more likely a grid that has lost its line breaks than a board of one row.
        return Err(FormatError::OneLine);
    }
    stray.map_or(Ok(()), |row| row.check(width))?;

    // Some editors double every line break, so only a gap that is wider than others divides two grids.
    let pairs = || largest.windows(2).filter(|pair| !pair[0].is_above_border);
    let gaps = || pairs().map(|pair| (pair[1].line - pair[0].line, pair[1].line));
    let usual_gap = gaps().map(|(gap, _)| gap).min();
    let divided = gaps().find(|&(gap, _)| Some(gap) != usual_gap).map(|(_, line)| line);
    let is_elsewhere = |row: &&Row| !(first.line..=last.line).contains(&row.line);
    let is_row = |row: &&Row| row.is_clean() && row.has_digit() && row.has_unopened();
    let other = lines.iter().filter(is_elsewhere).find(is_row).map(|row| row.line.max(first.line));
    match divided.or(other) {
        Some(line) => Err(FormatError::SecondBoard { at: Place::Line(line) }),
        None => Ok(largest),
    }
}

/// The lines that hold anything, without the quoting of a chat or the empty fields of a spreadsheet.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let unfenced = text::lines(text).take(MOST_LINES).filter(|(_, line)| !is_fence(line));
    unfenced
        .map(|(number, line)| (number, line.trim_start_matches(['>', ' ']).trim_matches('`')))
        .filter(|(_, line)| !line.chars().all(rows::is_filler))
}

fn is_fence(line: &str) -> bool {
    let name = line.strip_prefix("```").unwrap_or(line);
    name.len() < line.len() && name.chars().all(|c| c.is_ascii_lowercase())
}

/// The lines as rows. Those drawn around or through a table are left out, unless the grid itself
/// uses dashes for cells.
fn without_borders<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Row> {
    let is_border = |text: &str| text.contains("--") && text.chars().all(|c| "-+=|: ".contains(c));
    let rows: Vec<_> =
        lines.map(|(line, text)| (is_border(text), Row::split(line, text))).collect();
    let uses_dashes = rows
        .iter()
        .any(|(is_border, row)| !is_border && row.is_clean() && row.cells.contains(&'-'));
    let mut kept: Vec<Row> = Vec::new();
    for (is_border, row) in rows {
        if !is_border || (uses_dashes && row.is_clean()) {
            kept.push(row);
        } else if let Some(last) = kept.last_mut() {
            last.is_above_border = true;
        }
    }
    kept
}

fn parse_header(line: &str) -> Option<(usize, usize, Option<usize>)> {
    let found = HEADER.captures(short(line)?)?;
    let number = |group| Some(found.get(group)?.as_str().parse().unwrap_or(usize::MAX));
    Some((number(1)?, number(2)?, number(3)))
}

fn find_total(text: &str) -> Option<Total> {
    lines(text).find_map(|(_, line)| parse_total(line))
}

fn parse_total(line: &str) -> Option<Total> {
    let line = short(line)?;
    let found = TOTAL.captures(line)?;
    let mines = found.get(1).or(found.get(2))?.as_str().parse().ok()?;
    let is_rest =
        ["left", "remaining", "剩余"].iter().any(|word| line.to_lowercase().contains(word));
    Some(if is_rest { Total::BesidesFlags(mines) } else { Total::Whole(mines) })
}

fn short(line: &str) -> Option<&str> {
    Some(line.trim_matches(rows::is_filler)).filter(|line| line.len() <= SHORT_LINE)
}
