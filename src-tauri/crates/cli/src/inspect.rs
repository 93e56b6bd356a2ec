use std::io::{self, Write};
use std::path::PathBuf;

use minesweeper_engine::{Action, Mark, Metrics, Outcome, Shape};
use minesweeper_formats::for_core::printable;
use minesweeper_formats::{Content, Format, FormatError, Sheet};
use serde::Serialize;

use crate::failure::Failure;
use crate::files::{self, Item};
use crate::output::{Answer, Output};

/// Measure replays and boards
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Replays (AVF, RMV, MVF, EVF, EVFS, RAWVF), boards (MBF, .board, a code, a link or rows of
    /// `*` and `.`), or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

const COLUMNS: [&str; 17] = [
    "file",
    "format",
    "width",
    "height",
    "mines",
    "bbbv",
    "openings",
    "islands",
    "zini",
    "player",
    "timeMs",
    "left",
    "right",
    "double",
    "completed",
    "bbbvSolved",
    "effective",
];

#[derive(Serialize)]
struct Report {
    file: String,
    format: Format,
    width: usize,
    height: usize,
    mines: usize,
    rows: Vec<String>,
    bbbv: usize,
    openings: usize,
    islands: usize,
    zini: usize,
    #[serde(flatten)]
    game: Option<Game>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    player: String,
    time_ms: u32,
    left: usize,
    right: usize,
    double: usize,
    completed: bool,
    bbbv_solved: usize,
    effective: usize,
    started_at: Option<i64>,
    no_flags: bool,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    if !args.csv {
        return files::process_all(&args.files, output, inspect, |output, report| {
            output.print(Ok(report))
        });
    }
    let mut sheet = Sheet::new(io::stdout(), &COLUMNS)?;
    files::process_all(&args.files, output, inspect, |_, report| {
        let values = serde_json::json!(report);
        sheet.row(&COLUMNS.map(|column| match &values[column] {
            serde_json::Value::Null => String::new(),
            serde_json::Value::String(text) => text.clone(),
            other => other.to_string(),
        }))
    })?;
    sheet.flush()
}

fn inspect(Item { file, format, content }: Item) -> Result<Report, Failure> {
    let layout = content.layout().ok_or(FormatError::NoLayout)?;
    let shape = Shape::of(layout);
    let game = match &content {
        Content::Replay(record) => {
            let Metrics { time_ms, left, right, double, bbbv_solved, effective, outcome, .. } =
                Metrics::of(record);
            let (player, completed) = (record.notes.player.clone(), outcome == Outcome::Won);
            let is_flag = |action| matches!(action, Action::ToggleFlag | Action::Mark(Mark::Flag));
            Some(Game {
                player,
                time_ms,
                left,
                right,
                double,
                completed,
                bbbv_solved,
                effective,
                started_at: Some(record.notes.started_at).filter(|&date| date != 0),
                no_flags: !record.events.iter().any(|event| is_flag(event.played.action)),
            })
        }
        _ => None,
    };
    Ok(Report {
        file,
        format,
        width: layout.size().width(),
        height: layout.size().height(),
        mines: layout.mines(),
        rows: layout.rows(),
        bbbv: shape.bbbv(),
        openings: shape.openings(),
        islands: shape.islands(),
        zini: shape.zini(layout),
        game,
    })
}

impl Answer for Report {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { width, height, mines, bbbv, openings, islands, zini, .. } = self;
        writeln!(
            out,
            "{} ({})",
            printable(&self.file),
            format!("{:?}", self.format).to_uppercase()
        )?;
        writeln!(
            out,
            "  {width}×{height}, {mines} mines, 3BV {bbbv}, openings {openings}, islands {islands}, ZiNi {zini}"
        )?;
        let Some(Game { player, time_ms, left, right, double, completed, .. }) = &self.game else {
            return Ok(());
        };
        let (result, seconds) =
            (if *completed { "won" } else { "not won" }, f64::from(*time_ms) / 1000.0);
        let by =
            if player.is_empty() { String::new() } else { format!(", by {}", printable(player)) };
        writeln!(
            out,
            "  {result} in {seconds:.3} s, clicks {left} left, {right} right, {double} double{by}"
        )
    }
}
