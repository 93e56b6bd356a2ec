use std::io::{self, Write};
use std::ops::Range;
use std::path::PathBuf;

use minesweeper_board::Cell;
use minesweeper_engine::{Sketch, Square};
use minesweeper_formats::{Content, Format, FormatError, UnusedLine};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::{Answer, Output};
use crate::positions::{self, Found};

/// Print a position as it is understood, to check it before solving it
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Any text that `solve` reads, or a layout. `-` is standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Read {
    /// Without the lines beyond a cropped edge.
    rows: Vec<String>,
    mines: Option<usize>,
    cropped: Vec<&'static str>,
    /// No cell of a text is in doubt: it is read, or refused.
    doubtful: [Cell; 0],
    unused: Vec<UnusedLine>,
    #[serde(skip)]
    text: String,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    positions::answer_each(&args.file, output, read)
}

fn read(Found { content, unused, .. }: Found) -> Result<Read, Failure> {
    let ((rows, cropped), mines, text) = match (content.sketch(), &content) {
        (Some(sketch), _) => {
            let text = Format::Mine.write_text(&Content::Partial(sketch.clone()))?;
            (crop(&sketch), sketch.total(), text)
        }
        (None, Content::Board(layout, _)) => {
            let (size, mines) = (layout.size(), layout.mines());
            let text = format!(
                "{}x{}x{mines}\n{}\n",
                size.width(),
                size.height(),
                layout.rows().join("\n")
            );
            ((layout.rows(), Vec::new()), Some(mines), text)
        }
        _ => return Err(FormatError::NotAPosition.into()),
    };
    Ok(Read { rows, mines, cropped, doubtful: [], unused, text })
}

/// The rows that can be seen, and the edges at which the board goes on.
fn crop(sketch: &Sketch) -> (Vec<String>, Vec<&'static str>) {
    let seen = |place: fn(Cell) -> u8| -> Range<usize> {
        let cells = sketch.squares.iter().filter(|(_, square)| **square != Square::Beyond);
        let places: Vec<usize> = cells.map(|(cell, _)| place(cell).into()).collect();
        places.iter().min().map_or(0, |&first| first)
            ..places.iter().max().map_or(0, |last| last + 1)
    };
    let (down, across, size) =
        (seen(|cell| cell.row), seen(|cell| cell.col), sketch.squares.size());
    let edges = [
        ("top", down.start > 0),
        ("bottom", down.end < size.height()),
        ("left", across.start > 0),
        ("right", across.end < size.width()),
    ];
    let rows = sketch.rows()[down].iter().map(|row| row[across.clone()].to_owned()).collect();
    (rows, edges.into_iter().filter_map(|(edge, is_cropped)| is_cropped.then_some(edge)).collect())
}

impl Answer for Read {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(self.text.as_bytes())
    }
}
