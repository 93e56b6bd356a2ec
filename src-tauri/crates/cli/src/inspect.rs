use std::io::{self, Write};
use std::path::PathBuf;

use minesweeper_engine::{FewestClicks, Metrics, Outcome, Shape, fewest_clicks};
use minesweeper_formats::{Content, FormatError, Sheet, printable};
use minesweeper_solver::Watch;
use serde::Serialize;

use crate::failure::Failure;
use crate::files::{self, Item};
use crate::output::{Answer, Output, counted, fields, name_of};

/// Measure replays and boards
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Replays (AVF, RMV, MVF, EVF, EVFS, RAWVF), boards (MBF, .board, a code, a link or rows of
    /// `*` and `.`), exports of the game, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also find the fewest clicks that clear each board
    #[arg(long)]
    fewest: bool,
}

const COLUMNS: [&str; 19] = [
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
    "startedAt",
    "noFlags",
];

#[derive(Serialize)]
struct Report {
    file: String,
    format: String,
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
    #[serde(flatten)]
    fewest: Option<FewestClicks>,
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
    let inspect = |item| inspect(item, args.fewest);
    if !args.csv {
        return files::process_all(&args.files, output, inspect, |output, report| {
            output.print(Ok(report))
        });
    }
    let columns =
        [&COLUMNS[..], if args.fewest { &["fewestClicks", "exact"] } else { &[] }].concat();
    let mut sheet = Sheet::new(io::stdout(), &columns)?;
    files::process_all(&args.files, output, inspect, |_, report| {
        sheet.row(&fields(&serde_json::json!(report), &columns))
    })?;
    sheet.flush()
}

fn inspect(Item { file, format, content, .. }: Item, with_fewest: bool) -> Result<Report, Failure> {
    let layout = content.layout().ok_or(FormatError::NoLayout)?;
    let shape = Shape::of(layout);
    let game = match &content {
        Content::Replay(record) => {
            let Metrics {
                time_ms,
                left,
                right,
                double,
                bbbv_solved,
                effective,
                outcome,
                no_flags,
                ..
            } = Metrics::of(record);
            let (player, completed) = (record.notes.player.clone(), outcome == Outcome::Won);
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
                no_flags,
            })
        }
        _ => None,
    };
    Ok(Report {
        file,
        format: format.map_or("export".to_owned(), name_of),
        width: layout.size().width(),
        height: layout.size().height(),
        mines: layout.mines(),
        rows: layout.rows(),
        bbbv: shape.bbbv(),
        openings: shape.openings(),
        islands: shape.islands(),
        zini: shape.zini(layout),
        game,
        fewest: with_fewest.then(|| fewest_clicks(layout, &Watch::new())).flatten(),
    })
}

impl Answer for Report {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { width, height, mines, bbbv, openings, islands, zini, .. } = self;
        writeln!(out, "{} ({})", printable(&self.file), self.format.to_uppercase())?;
        writeln!(
            out,
            "  {width}×{height}, {}, 3BV {bbbv}, openings {openings}, islands {islands}, ZiNi {zini}",
            counted(*mines, "mine", "mines")
        )?;
        match &self.fewest {
            Some(found) if found.exact => writeln!(out, "  fewest clicks {}", found.fewest_clicks)?,
            Some(found) => {
                writeln!(out, "  fewest clicks found {}, not exact", found.fewest_clicks)?
            }
            None => {}
        }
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
