//! The edges at which a [`Sketch`] is cropped. Past each lies a line of [`Square::Beyond`].

use minesweeper_board::{Cell, Grid, Size};
use serde::Serialize;

use super::{Sketch, Square};

/// A side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the names say it")]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    /// How many lines lie between `cell` and this edge.
    pub fn distance(self, size: Size, cell: Cell) -> usize {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        match self {
            Self::Top => row,
            Self::Bottom => size.height() - 1 - row,
            Self::Left => col,
            Self::Right => size.width() - 1 - col,
        }
    }
}

impl Sketch {
    /// A part of a board that goes on past the `cropped` edges. `None` if those make it too large.
    pub fn of_part(part: &Grid<Square>, cropped: &[Edge]) -> Option<Self> {
        let [top, bottom, left, right] = Edge::ALL.map(|edge| u8::from(cropped.contains(&edge)));
        let inner = part.size();
        let (across, down) = (usize::from(left + right), usize::from(top + bottom));
        let size = Size::new(inner.width() + across, inner.height() + down).ok()?;
        let square = |cell: Cell| {
            let inside = inner.cell(cell.row.checked_sub(top)?, cell.col.checked_sub(left)?);
            Some(part[inside.ok()?])
        };
        let squares = Grid::from_fn(size, |cell| square(cell).unwrap_or(Square::Beyond));
        Some(Self { squares, mines: None })
    }

    /// The rows of the part that can be seen, and the edges past which the board goes on.
    pub fn part(&self) -> (Vec<String>, Vec<Edge>) {
        let size = self.squares.size();
        let margin = |edge: Edge| {
            let seen = self.squares.iter().filter(|(_, square)| **square != Square::Beyond);
            seen.map(|(cell, _)| edge.distance(size, cell)).min().unwrap_or_default()
        };
        let [top, bottom, left, right] = Edge::ALL.map(margin);
        let rows = &self.rows()[top..size.height() - bottom];
        (
            rows.iter().map(|row| row[left..size.width() - right].to_owned()).collect(),
            Edge::ALL.into_iter().filter(|&edge| margin(edge) > 0).collect(),
        )
    }
}
