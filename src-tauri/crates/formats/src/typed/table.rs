//! The rectangle of cells inside the margins, held to the size that is stated.

use arrayvec::ArrayString;
use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::{Reading, Square};

use super::cut::{Cut, cut, is_cell};
use super::facts::Facts;
use super::lines::{Row, is_filler};
use super::margins::{without_frame, without_labels};
use super::symbols::{BLANK, is_certain};
use crate::{FormatError, Part, Place, Result};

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
        let Cut { cells, across, down } = cut(rows, sides).ok_or(FormatError::UnknownFormat)?;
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

    /// The first cell of a symbol that only fills whole rows or columns, and that would be a second
    /// way to write covered cells, or be too many flags. It is more likely a rule or a list's bullet.
    pub(super) fn find_decoration(&self, reading: &Reading) -> Option<Cell> {
        let (cells, size) = (&self.cells, self.cells.size());
        let rows: Vec<_> = cells.rows().collect();
        let full_rows: Vec<_> = rows.iter().map(|row| row.iter().all(|&it| it == row[0])).collect();
        let full_cols: Vec<_> =
            (0..size.width()).map(|col| rows.iter().all(|row| row[col] == rows[0][col])).collect();
        let is_in_line =
            |cell: Cell| full_rows[usize::from(cell.row)] || full_cols[usize::from(cell.col)];
        let is_covered = |cell| reading.square(cell) == Square::Covered;
        let corners = [0, size.area() - 1].into_iter().filter_map(|index| size.cells().nth(index));
        corners.filter(|&corner| !is_certain(cells[corner]) && cells[corner] != BLANK).find(
            |&corner| {
                let is_same = |cell: &Cell| cells[*cell] == cells[corner];
                let crowds = |cell: Cell| {
                    reading
                        .square(cell)
                        .number()
                        .is_some_and(|it| size.neighbours(cell).filter(is_same).count() > it.into())
                };
                let touches_other =
                    |cell| size.neighbours(cell).any(|near| !is_same(&near) && is_covered(near));
                let mut own = size.cells().filter(is_same);
                own.clone().all(is_in_line)
                    && own.any(touches_other)
                    && (is_covered(corner)
                        || size.cells().any(crowds)
                        || full_cols[0] && is_same(&Cell::new(0, 0)))
            },
        )
    }

    pub(super) fn ambiguity(&self, cell: Cell) -> FormatError {
        let mut symbol = ArrayString::new();
        self.cells[cell].chars().for_each(|c| _ = symbol.try_push(c));
        FormatError::AmbiguousSymbol { symbol, at: Place::Line(self.line_of(cell)) }
    }
}
