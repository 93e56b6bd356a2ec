use std::io::{self, Write};

use minesweeper_board::Cell;
use minesweeper_engine::{DailyPuzzle, Day, Grade};
use minesweeper_formats::{Content, Format};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::{Answer, Output, name_of};

/// Print a day's puzzle, with its mines
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Any date from 2026-01-01. Without it, today's local date
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
}

#[derive(Serialize)]
struct Puzzle {
    date: Day,
    rows: Vec<String>,
    start: Cell,
    grade: Grade,
    code: String,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    let today = || Day::at(chrono::Local::now().naive_local().and_utc().timestamp_millis());
    let DailyPuzzle { date, layout, start, grade } =
        DailyPuzzle::of(args.date.unwrap_or_else(today));
    let rows = layout.rows();
    let code = Format::Code.write_text(&Content::Board(layout, Some(start))).map_err(Failure::from);
    output.print(code.map(|code| Puzzle { date, rows, start, grade, code }))
}

impl Answer for Puzzle {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { date, rows, start, grade, code } = self;
        writeln!(out, "{date}: {}, start {start}\n{}\n{code}", name_of(grade), rows.join("\n"))
    }
}
