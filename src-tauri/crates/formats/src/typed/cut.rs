//! Cuts rows into cells. Spaces and empty fields keep their place.

use std::ops::Range;

use super::lines::{Row, is_filler, is_separator, marks, symbols};
use super::symbols::{BLANK, is_digit, is_flag, is_zero, may_be_covered};

pub(super) struct Cut<'a> {
    /// Those of each row, which may differ in length.
    pub(super) cells: Vec<Vec<&'a str>>,
    /// The columns that the board takes.
    pub(super) across: Range<usize>,
    pub(super) down: Range<usize>,
}

/// `None` if all is blank. The `sides` that are wanted settle how many blanks at the edges are cells.
pub(super) fn cut<'a>(rows: &[Row<'a>], sides: Option<[usize; 2]>) -> Option<Cut<'a>> {
    let fields = |row: &Row<'a>| -> Vec<_> {
        let field = |text: &'a str| if text.trim().is_empty() { BLANK } else { text.trim() };
        row.text.split(is_separator).map(field).collect()
    };
    let is_separated =
        rows.iter().any(|row| row.text.trim_matches(is_filler).contains(is_separator))
            || rows
                .iter()
                .map(fields)
                .all(|fields| fields.len() > 1 && fields.into_iter().all(is_cell));
    let cells = if is_separated { rows.iter().map(fields).collect() } else { by_places(rows) };
    let [across, down] = extent(&cells, is_separated, sides)?;
    Some(Cut { cells, across, down })
}

/// One symbol, or a number of a list.
pub(super) fn is_cell(word: &str) -> bool {
    symbols(word).nth(1).is_none()
        || word.len() == 2 && word.parse::<i8>().is_ok_and(|it| !(0..=9).contains(&it))
}

/// Cuts rows that have no separator.
fn by_places<'a>(rows: &[Row<'a>]) -> Vec<Vec<&'a str>> {
    let words = |row: &Row<'a>| row.text.split(is_filler).filter(|word| !word.is_empty());
    let is_spaced = rows.iter().flat_map(words).all(is_cell)
        && rows.iter().any(|row| words(row).nth(1).is_some());
    let all = || rows.iter().flat_map(|row| marks(row.text));
    let indent = |row: &Row| symbols(row.text).take_while(|it| it.starts_with(is_filler)).count();
    let common =
        rows.iter().filter(|row| marks(row.text).next().is_some()).map(indent).min().unwrap_or(0);
    // No zero stands before a covered cell, so such spaces are only uneven indentation.
    let is_uneven = rows
        .iter()
        .any(|row| indent(row) > common && marks(row.text).next().is_some_and(may_be_covered));
    let cut = |row: &Row<'a>| -> Vec<_> {
        let kept = symbols(row.text).skip(if is_uneven { indent(row) } else { 0 });
        kept.map(|symbol| if symbol.starts_with(is_filler) { BLANK } else { symbol }).collect()
    };
    let places: Vec<_> = rows.iter().map(cut).collect();
    let used = || places.iter().flat_map(|row| (0..row.len()).filter(|&col| row[col] != BLANK));
    let first = used().min().unwrap_or(0);
    let pitch = if is_spaced { used().fold(0, |pitch, col| gcd(pitch, col - first)) } else { 1 };

    // Where zeros and covered cells both have a symbol, nothing is left for a space to mean.
    let has_no_blanks = all().any(is_zero) && all().any(may_be_covered);
    match (is_spaced, has_no_blanks) {
        (true, _) if has_no_blanks || pitch < 2 => {
            rows.iter().map(|row| words(row).collect()).collect()
        }
        (false, true) => rows.iter().map(|row| marks(row.text).collect()).collect(),
        _ => places
            .iter()
            .map(|row| row.iter().skip(first % pitch).step_by(pitch).copied().collect())
            .collect(),
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The columns and the rows that the board takes. Blanks all along an edge belong to it if they can
/// be cells, and are otherwise indentation or a spreadsheet's spare fields. `None` if all is blank.
fn extent(
    cells: &[Vec<&str>],
    is_separated: bool,
    sides: Option<[usize; 2]>,
) -> Option<[Range<usize>; 2]> {
    let at = |[col, row]: [usize; 2]| cells[row].get(col).copied().unwrap_or(BLANK);
    let places =
        || cells.iter().enumerate().flat_map(|(row, it)| (0..it.len()).map(move |col| [col, row]));
    let filled = || places().filter(|&place| at(place) != BLANK);
    let range = |axis: usize| {
        Some(filled().map(|it| it[axis]).min()?..filled().map(|it| it[axis]).max()? + 1)
    };
    let inner = [range(0)?, range(1)?];
    let typed = [cells.iter().map(Vec::len).min()?.max(inner[0].end), cells.len()];

    let has_zero = filled().map(at).any(is_zero);
    let has_gap = places()
        .any(|it| at(it) == BLANK && inner[0].contains(&it[0]) && inner[1].contains(&it[1]));
    let has_covered = filled().map(at).any(|it| !is_digit(it) && !is_flag(it));
    let are_covered = has_zero && has_gap || !has_covered && (has_gap || is_separated);
    Some([0, 1].map(|axis| {
        let goes_on = |edge| {
            let mut along = filled().filter(|it| it[axis] == edge).map(at);
            are_covered || !has_zero && along.all(|it| is_digit(it) || has_gap && is_flag(it))
        };
        let (start, end) = (inner[axis].start, inner[axis].end);
        let [before, after] = [start, end - 1].map(goes_on);
        let Some(wanted) = sides.map(|sides| sides[axis]) else {
            return if before { 0 } else { start }..if after { typed[axis] } else { end };
        };
        let start = if before { start.min(end.saturating_sub(wanted)) } else { start };
        let furthest = if axis == 0 && !has_zero { usize::MAX } else { typed[axis] };
        start..if after { end.max(furthest.min(start + wanted)) } else { end }
    }))
}
