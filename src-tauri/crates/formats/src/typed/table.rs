//! Cuts the rows into cells. Spaces and empty fields keep their place.

use arrayvec::ArrayString;
use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::Reading;

use super::facts::Facts;
use super::lines::{Row, is_filler, is_separator, marks, symbols};
use super::margins::{without_frame, without_labels};
use super::symbols::{is_digit, is_flag, is_zero, may_be_covered};
use crate::{FormatError, Part, Place, Result};

/// A cell that holds nothing.
pub(super) const BLANK: &str = " ";

pub(super) struct Table<'a> {
    pub(super) cells: Grid<&'a str>,
    /// The line of each row, and how many cells it had before it was filled up with blanks.
    rows: Vec<(usize, usize)>,
}

impl<'a> Table<'a> {
    /// A first row that turns out to be a size of bare numbers is added to `facts`.
    pub(super) fn of(rows: &[Row<'a>], facts: &mut Facts) -> Result<Self> {
        let Some((line, sides)) = facts.size() else {
            return Self::under_bare_size(rows, facts).map_or_else(|| Self::inside(rows, None), Ok);
        };
        Size::new(sides[0], sides[1]).or(Err(Part::Size.at_line(line)))?;
        let plain = Self::cut(&without_frame(rows), Some(sides));
        if plain
            .as_ref()
            .is_ok_and(|table| table.has_sides(sides) && table.rows.len() == rows.len())
        {
            return plain;
        }
        let table = Self::inside(rows, Some(sides))?;
        let (first, last) = (table.rows[0].0, table.rows[table.rows.len() - 1].0);
        match table.rows.get(sides[1]) {
            _ if table.has_sides(sides) => Ok(table),
            Some(&(line, _)) => {
                Err(FormatError::ExtraRow { rows: sides[1], at: Place::Line(line) })
            }
            None if table.rows.len() < sides[1] => {
                Err(FormatError::CutOff { at: Place::Line(last + 1) })
            }
            None => {
                let odd = table.rows.iter().find(|&&(_, length)| length != sides[0]);
                Err(Part::RowLength.at_line(odd.map_or(first, |row| row.0)))
            }
        }
    }

    fn under_bare_size(rows: &[Row<'a>], facts: &mut Facts) -> Option<Self> {
        let words = rows[0].text.split(is_filler).filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (&[first, second] | &[first, second, _]) = &numbers[..] else { return None };
        let table = Self::inside(&rows[1..], None).ok()?;
        let is_spaced = rows[1..].iter().all(|row| row.text.split(is_filler).all(is_cell));
        let is_row = is_spaced && numbers.len() == table.cells.size().width();
        (table.has_sides([first, second]) && !is_row).then(|| {
            facts.set_size(rows[0].number, [first, second], numbers.get(2).copied());
            table
        })
    }

    /// Programs give the width or the height first, so either order will do.
    fn has_sides(&self, [first, second]: [usize; 2]) -> bool {
        let size = self.cells.size();
        [[first, second], [second, first]].contains(&[size.width(), size.height()])
    }

    /// The table inside the margins.
    fn inside(rows: &[Row<'a>], sides: Option<[usize; 2]>) -> Result<Self> {
        let (bare, width) = without_labels(rows).unwrap_or_else(|| (without_frame(rows), None));
        let table = Self::cut(&bare, sides.or(width.map(|width| [width, bare.len()])))?;
        match width.is_none_or(|width| width == table.cells.size().width()) {
            true => Ok(table),
            false => Err(Part::RowLength.at_line(rows[0].number)),
        }
    }

    fn cut(rows: &[Row<'a>], sides: Option<[usize; 2]>) -> Result<Self> {
        let is_separated =
            rows.iter().any(|row| row.text.trim_matches(is_filler).contains(is_separator));
        let fields = |row: &Row<'a>| {
            let field = |text: &'a str| if text.trim().is_empty() { BLANK } else { text.trim() };
            row.text.split(is_separator).map(field).collect()
        };
        let cells: Vec<Vec<_>> =
            if is_separated { rows.iter().map(fields).collect() } else { by_places(rows) };
        let [across, down] =
            extent(&cells, is_separated, sides).ok_or(FormatError::UnknownFormat)?;
        let size =
            Size::new(across.len(), down.len()).or(Err(Part::Size.at_line(rows[0].number)))?;
        let at = |cell: Cell| {
            cells[down.start + usize::from(cell.row)].get(across.start + usize::from(cell.col))
        };
        let length = |row: usize| cells[row].len().min(across.end).saturating_sub(across.start);
        Ok(Self {
            cells: Grid::from_fn(size, |cell| at(cell).copied().unwrap_or(BLANK)),
            rows: down.clone().map(|row| (rows[row].number, length(row))).collect(),
        })
    }

    pub(super) fn line_of(&self, cell: Cell) -> usize {
        self.rows[usize::from(cell.row)].0
    }

    /// A row may stop short only where the rest is zeros, and a blank must have found a meaning.
    pub(super) fn check_blanks(&self, readings: &[Reading]) -> Result<()> {
        let blanks = || self.cells.iter().filter(|(_, it)| **it == BLANK).map(|(cell, _)| cell);
        let is_missing = |cell: &Cell| usize::from(cell.col) >= self.rows[usize::from(cell.row)].1;
        let (first, missing) = (blanks().next(), blanks().find(is_missing));
        let is_open = |cell| readings.iter().all(|it| it.square(cell).number().is_some());
        // One short row in a grid that has no other blanks has rather lost its end.
        let is_alone =
            |short: Cell| blanks().all(|cell| cell.row == short.row && is_missing(&cell));
        if missing.is_some_and(|cell| readings.is_empty() || !is_open(cell) || is_alone(cell)) {
            let like = |length| self.rows.iter().filter(|row| row.1 == length).count();
            let rarest = self.rows.iter().min_by_key(|row| (like(row.1), row.1));
            return Err(Part::RowLength.at_line(rarest.map_or(0, |row| row.0)));
        }
        match first.filter(|_| readings.is_empty()) {
            Some(cell) => Err(FormatError::EmptyCell { at: Place::Line(self.line_of(cell)) }),
            None => Ok(()),
        }
    }

    pub(super) fn ambiguity(&self, cell: Cell) -> FormatError {
        let mut symbol = ArrayString::new();
        self.cells[cell].chars().for_each(|c| _ = symbol.try_push(c));
        FormatError::AmbiguousSymbol { symbol, at: Place::Line(self.line_of(cell)) }
    }
}

/// One symbol, or a number of a list.
fn is_cell(word: &str) -> bool {
    symbols(word).nth(1).is_none()
        || word.len() == 2 && word.parse::<i8>().is_ok_and(|it| it < 0 || it > 9)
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
) -> Option<[std::ops::Range<usize>; 2]> {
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
            are_covered || !has_zero && filled().filter(|it| it[axis] == edge).map(at).all(is_digit)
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
