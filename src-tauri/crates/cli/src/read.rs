use std::io::{self, Write};
use std::path::PathBuf;

use minesweeper_board::Cell;
use minesweeper_engine::Edge;
use minesweeper_formats::{Content, Format, FormatError, UnusedLine};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::{Answer, Output, cell_list, print_note};
use crate::positions::{self, Found};

/// Print a position as it is understood, to check it before solving it
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A screenshot, any text that `solve` reads, or a layout. `-` is standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Read {
    /// Without the lines beyond a cropped edge.
    rows: Vec<String>,
    mines: Option<usize>,
    cropped: Vec<Edge>,
    /// Only a picture has any. A text is read, or refused.
    doubtful: Vec<Cell>,
    unused: Vec<UnusedLine>,
    #[serde(skip)]
    text: String,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    positions::answer_each(&args.file, output, read)
}

fn read(Found { content, unused, doubtful, .. }: Found) -> Result<Read, Failure> {
    let ((rows, cropped), mines, text) = match (content.sketch(), &content) {
        (Some(sketch), _) => {
            let text = Format::Mine.write_text(&Content::Partial(sketch.clone()))?;
            (sketch.part(), sketch.total(), text)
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
    Ok(Read { rows, mines, cropped, doubtful, unused, text })
}

impl Answer for Read {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        if !self.doubtful.is_empty() {
            let cells = cell_list(&self.doubtful);
            print_note(&format!("these cells may be misread, counted without any ~ edge: {cells}"));
        }
        out.write_all(self.text.as_bytes())
    }
}
