//! An object with `rows`: a view, a position for `solve`, or a line of `generate` or `inspect`.

use minesweeper_board::{Grid, GridError};
use minesweeper_engine::{Layout, Sketch, Square};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::{Content, FormatError, Part, Place, Result, text};

/// The fields that matter. Any others are ignored.
#[derive(Debug, Deserialize)]
pub struct JsonRows {
    mines: Option<usize>,
    rows: Vec<String>,
    start: Option<serde_json::Value>,
    status: Option<IgnoredAny>,
}

impl JsonRows {
    /// Takes the rows as a position. In a view, the mines that the end has shown are covered again.
    ///
    /// # Errors
    /// As [`Sketch::parse`].
    pub fn sketch(&self) -> std::result::Result<Sketch, GridError> {
        if self.status.is_none() {
            return Sketch::parse(&self.rows, self.mines);
        }
        let cover = |row: &String| row.replace(['*', 'X'], ".").replace('!', "F");
        Sketch::parse(&self.rows.iter().map(cover).collect::<Vec<_>>(), self.mines)
    }

    fn board(&self) -> Option<Content> {
        let layout = Layout::parse(&self.rows).ok()?;
        let start = self
            .start
            .as_ref()
            .and_then(|start| layout.size().cell(start[0].as_u64()?, start[1].as_u64()?).ok());
        // Rows of nothing but dots are a covered board, unless they are known to hold no mine.
        let is_layout = layout.mines() > 0 || start.is_some();
        (is_layout && self.mines.is_none_or(|mines| mines == layout.mines()))
            .then_some(Content::Board(layout, start))
    }
}

pub(crate) fn is_recognised(text: &str) -> bool {
    text.contains("\"rows\"") && text.contains('{')
}

pub(crate) fn read(text: &str) -> Result<Content> {
    let start = text.find('{').ok_or(FormatError::UnknownFormat)?;
    let line = text::line_at(text, start);
    let mut objects = Deserializer::from_str(&text[start..]).into_iter::<JsonRows>();
    let object = objects.next().ok_or(FormatError::UnknownFormat)?.map_err(|error| {
        let line = line + error.line().saturating_sub(1);
        match error.is_eof() {
            true => FormatError::CutOff { at: Place::Line(line) },
            false => Part::Json.at_line(line),
        }
    })?;
    let rest = text[start + objects.byte_offset()..].trim_start_matches([' ', ',', '\r', '\n']);
    if rest.starts_with('{') {
        let at = Place::Line(text::line_at(text, text.len() - rest.len()));
        return Err(FormatError::SecondBoard { at });
    } else if let Some(board) = object.board() {
        return Ok(board);
    }
    let sketch = object.sketch().map_err(|error| match error {
        GridError::RaggedRows { .. } => Part::RowLength.at_line(line),
        GridError::BadCharacter { .. } => Part::Symbol.at_line(line),
        _ => Part::Size.at_line(line),
    })?;
    let flagged = Grid::from_fn(sketch.squares.size(), |cell| sketch.squares[cell] == Square::Flag);
    Ok(Content::position(sketch, flagged))
}
