//! Writes the history to a file, one game at a time, so that the caller can do other work in between.

use std::io::{BufWriter, Write};

use minesweeper_formats::Sheet;
use minesweeper_solver::Watch;
use rusqlite::OptionalExtension;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::archive::{Entry, FORMAT, Header, Trailer, VERSION};
use crate::columns::name_of;
use crate::summary::SUMMARY;
use crate::{History, HistoryError, Result, Summary, games, mistakes};

const CSV_COLUMNS: &str = "date (UTC),origin,player,width,height,mines,deal,grade,outcome,cause,\
    helped,seconds,3BV,3BV solved,3BV/s,left,right,double,efficiency";

impl History {
    /// Writes every game, and `settings`, in the form that [`History::import`] reads. Returns how
    /// many games that was.
    ///
    /// # Errors
    /// If the database cannot be read, `out` cannot be written, or `watch` is cancelled.
    pub fn export(
        &self,
        out: impl Write,
        settings: Map<String, Value>,
        watch: &Watch,
    ) -> Result<usize> {
        Export::backup(self, out, settings)?.run(self, watch)
    }

    /// Writes a row for every game, for a spreadsheet. Returns how many.
    ///
    /// # Errors
    /// If the database cannot be read, `out` cannot be written, or `watch` is cancelled.
    pub fn export_csv(&self, out: impl Write, watch: &Watch) -> Result<usize> {
        Export::spreadsheet(self, out)?.run(self, watch)
    }
}

/// An export that is under way. The history may change between its steps.
pub struct Export<W: Write> {
    output: Output<W>,
    games: usize,
}

enum Output<W: Write> {
    /// Games go out in order of key, so one that is stored meanwhile is included.
    Backup { out: BufWriter<W>, after: i64, last_key: i64 },
    /// `keys` are in order of date.
    Spreadsheet { sheet: Box<Sheet<W>>, keys: Vec<i64>, next: usize },
}

#[allow(clippy::missing_errors_doc, reason = "each fails as `History::export` does")]
impl<W: Write> Export<W> {
    /// Begins the file that [`History::export`] writes.
    pub fn backup(history: &History, out: W, settings: Map<String, Value>) -> Result<Self> {
        let sql = "SELECT ifnull(max(key), 0) FROM games";
        let last_key = history.db.query_row(sql, [], |row| row.get(0))?;
        let mut out = BufWriter::new(out);
        write_line(&mut out, &Header { format: FORMAT.to_owned(), version: VERSION, settings })?;
        Ok(Self { output: Output::Backup { out, after: 0, last_key }, games: 0 })
    }

    /// Begins the file that [`History::export_csv`] writes.
    pub fn spreadsheet(history: &History, out: W) -> Result<Self> {
        let mut by_date =
            history.db.prepare("SELECT game FROM summaries ORDER BY started_at, game")?;
        let keys = by_date.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        let sheet = Box::new(Sheet::new(out, &CSV_COLUMNS.split(',').collect::<Vec<_>>())?);
        Ok(Self { output: Output::Spreadsheet { sheet, keys, next: 0 }, games: 0 })
    }

    /// Writes the next game, and returns `false` if there was none.
    pub fn write_next(&mut self, history: &History, watch: &Watch) -> Result<bool> {
        if watch.is_cancelled() {
            return Err(HistoryError::Cancelled);
        }
        let db = &history.db;
        match &mut self.output {
            Output::Backup { out, after, last_key } => {
                let Some((key, record)) = games::next_after(db, *after)? else { return Ok(false) };
                if let Some(record) = record {
                    write_line(out, &Entry::new(&record, mistakes::solved(db, key)?))?;
                    self.games += 1;
                }
                *after = key;
                watch.report(key as u64, *last_key as u64);
            }
            Output::Spreadsheet { sheet, keys, next } => {
                let Some(&key) = keys.get(*next) else { return Ok(false) };
                let mut statement = db.prepare_cached(&format!(
                    "SELECT {SUMMARY}, datetime(nullif(games.started_at, 0) / 1000, 'unixepoch') AS date
                    FROM summaries JOIN games ON key = game WHERE key = ?"
                ))?;
                let row =
                    statement.query_row([key], |row| Ok((row.get("date")?, Summary::read(row))));
                if let Some((date, game)) = row.optional()? {
                    sheet.row(&csv_row(date, game.ok_or(HistoryError::GameDamaged)?))?;
                    self.games += 1;
                }
                *next += 1;
                watch.report(*next as u64, keys.len() as u64);
            }
        }
        Ok(true)
    }

    /// Ends the file, and returns how many games it holds.
    pub fn finish(self) -> Result<usize> {
        match self.output {
            Output::Backup { mut out, .. } => {
                write_line(&mut out, &Trailer { games: self.games })?;
                out.flush()?;
            }
            Output::Spreadsheet { mut sheet, .. } => sheet.flush()?,
        }
        Ok(self.games)
    }

    fn run(mut self, history: &History, watch: &Watch) -> Result<usize> {
        while self.write_next(history, watch)? {}
        self.finish()
    }
}

fn csv_row(date: Option<String>, game: Summary) -> Vec<String> {
    let Summary { dimensions: level, metrics, .. } = game;
    let count = |count: usize| Some(count.to_string());
    let fields = [
        date,
        name_of(game.origin),
        Some(game.player),
        count(level.width.into()),
        count(level.height.into()),
        count(level.mines.into()),
        name_of(game.deal),
        name_of(game.grade),
        name_of(metrics.outcome),
        name_of(game.cause),
        count(game.helped.into()),
        Some(format!("{:.3}", f64::from(metrics.time_ms) / 1000.0)),
        count(metrics.bbbv),
        count(metrics.bbbv_solved),
        metrics.speed().map(|speed| format!("{speed:.3}")),
        count(metrics.left),
        count(metrics.right),
        count(metrics.double),
        Some(format!("{:.3}", metrics.efficiency())),
    ];
    fields.map(Option::unwrap_or_default).into()
}

fn write_line(out: &mut impl Write, value: &impl Serialize) -> std::io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
