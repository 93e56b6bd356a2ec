//! Writes the history to a file, one game at a time, so that the caller can do other work in between.

use std::io::{self, BufWriter, Write};

use minesweeper_engine::Record;
use minesweeper_formats::Sheet;
use minesweeper_solver::Watch;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::archive::{Entry, FORMAT, Header, MAX_LINE, Profile, Trailer, VERSION};
use crate::columns::name_of;
use crate::copies::covers;
use crate::{History, HistoryError, Result, Summary, games};

const CSV_COLUMNS: &str = "date (UTC),origin,player,width,height,mines,deal,grade,outcome,cause,\
    helped,seconds,3BV,3BV solved,3BV/s,left,right,double,efficiency,rules";

/// An export that is under way. The history may change between its steps.
///
/// # Examples
/// ```
/// use std::io::Cursor;
/// use minesweeper_history::{Export, History, Import};
/// use minesweeper_solver::Watch;
///
/// let (folder, watch) = (tempfile::tempdir()?, Watch::new());
/// let mut history = History::open(&folder.path().join("games.sqlite"))?;
/// let mut export = Export::backup(Vec::new(), Default::default());
/// while export.step(&history, 0..1000, &watch)? {}
/// let (file, exported) = export.finish(0)?;
///
/// let mut import = Import::new(Cursor::new(file))?;
/// while import.step(&mut history, 0..1000, &watch)? {}
/// assert_eq!(import.finish(&mut history)?.known, exported.games);
/// while history.catch_up(0..1000)?.is_some() {}
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Export<W: Write> {
    output: Output<W>,
    has_begun: bool,
    /// The games that were unsaved or under way at the start.
    in_memory: Vec<Record>,
    written_from_memory: usize,
    counts: Exported,
}

/// What an export holds, and what it lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Exported {
    /// Games in the file.
    pub games: usize,
    /// Games that are damaged.
    pub left_out: usize,
}

enum Output<W: Write> {
    /// Games go out in order of key, so one that is stored meanwhile is included.
    Backup { out: BufWriter<W>, settings: Map<String, Value>, after: i64, highest_key: i64 },
    /// `keys` are in order of date.
    Spreadsheet { sheet: Box<Sheet<W>>, keys: Vec<i64>, next: usize },
}

impl<W: Write> Export<W> {
    /// Begins a file of every game and of `settings`, which an [`Import`](crate::Import) reads.
    pub fn backup(out: W, settings: Map<String, Value>) -> Self {
        Self::new(Output::Backup { out: BufWriter::new(out), settings, after: 0, highest_key: 0 })
    }

    /// Begins a table with a row for every game but the one under way.
    ///
    /// # Errors
    /// If `out` cannot be written.
    pub fn spreadsheet(out: W) -> Result<Self> {
        let sheet = Box::new(Sheet::new(out, &CSV_COLUMNS.split(',').collect::<Vec<_>>())?);
        Ok(Self::new(Output::Spreadsheet { sheet, keys: Vec::new(), next: 0 }))
    }

    /// Writes a game for each of `turns`. Returns whether there is more to do.
    ///
    /// # Errors
    /// If the database cannot be read, the file cannot be written, or `watch` is cancelled.
    pub fn step(&mut self, history: &History, turns: impl Iterator, watch: &Watch) -> Result<bool> {
        if watch.is_cancelled() {
            return Err(HistoryError::Cancelled);
        } else if !std::mem::replace(&mut self.has_begun, true) {
            self.begin(history)?;
        }
        for _ in turns {
            if self.written_from_memory > 0 || !self.write_stored(history, watch)? {
                let Some(record) = self.in_memory.get(self.written_from_memory).cloned() else {
                    return Ok(false);
                };
                self.write_game(history, &record, None)?;
                self.written_from_memory += 1;
            }
        }
        Ok(true)
    }

    /// Ends the file. `lost` is how many more games the caller knows to be missing from it.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn finish(mut self, lost: usize) -> Result<(W, Exported)> {
        self.counts.left_out += lost;
        let out = match self.output {
            Output::Backup { mut out, .. } => {
                let Exported { games, left_out } = self.counts;
                write_line(&mut out, &Trailer { games, left_out })?;
                out.into_inner().map_err(io::Error::from)?
            }
            Output::Spreadsheet { sheet, .. } => sheet.into_inner()?,
        };
        Ok((out, self.counts))
    }

    fn new(output: Output<W>) -> Self {
        let (has_begun, in_memory, written_from_memory, counts) = Default::default();
        Self { output, has_begun, in_memory, written_from_memory, counts }
    }

    fn begin(&mut self, history: &History) -> Result<()> {
        self.in_memory.clone_from(&history.unsaved.ended);
        match &mut self.output {
            Output::Backup { out, settings, highest_key, .. } => {
                self.in_memory.extend(history.game_under_way());
                *highest_key = games::highest_key(&history.db)?;
                let (settings, profile) = (std::mem::take(settings), Profile::of(history)?);
                write_line(
                    out,
                    &Header { format: FORMAT.to_owned(), version: VERSION, settings, profile },
                )?;
            }
            Output::Spreadsheet { keys, .. } => {
                let mut by_date =
                    history.db.prepare("SELECT key FROM games ORDER BY started_at, key")?;
                *keys =
                    by_date.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
            }
        }
        Ok(())
    }

    /// Writes the next stored game, and returns `false` if there was none.
    fn write_stored(&mut self, history: &History, watch: &Watch) -> Result<bool> {
        let row = match &mut self.output {
            Output::Backup { after, highest_key, .. } => {
                let Some(row) = games::next_after(&history.db, *after)? else { return Ok(false) };
                *after = row.0;
                watch.report(*after as u64, *highest_key as u64);
                Some(row)
            }
            Output::Spreadsheet { keys, next, .. } => {
                let Some(&key) = keys.get(*next) else { return Ok(false) };
                *next += 1;
                watch.report(*next as u64, keys.len() as u64);
                // The game may have been deleted since the keys were listed.
                games::next_after(&history.db, key - 1)?.filter(|row| row.0 == key)
            }
        };
        match row {
            Some((_, None)) => self.counts.left_out += 1,
            Some((key, Some(record)))
                if !self.in_memory.iter().any(|it| makes_spare(it, &record)) =>
            {
                self.write_game(history, &record, Some(key))?;
            }
            _ => {}
        }
        Ok(true)
    }

    fn write_game(&mut self, history: &History, record: &Record, key: Option<i64>) -> Result<()> {
        match &mut self.output {
            Output::Backup { out, .. } => {
                let solved = key.map(|key| history.solved(key, record.id)).transpose()?;
                let mut line = Vec::new();
                write_line(&mut line, &Entry::new(record, solved.unwrap_or_default()))?;
                if line.len() >= MAX_LINE {
                    self.counts.left_out += 1;
                    return Ok(());
                }
                out.write_all(&line)?;
            }
            Output::Spreadsheet { sheet, .. } => {
                // The stored summary spares judging a loss again.
                let stored = key.map(|key| history.summaries("key = ?", [key])).transpose()?;
                let game =
                    stored.into_iter().flatten().next().unwrap_or_else(|| Summary::of(record));
                sheet.row(&csv_row(game))?;
            }
        }
        self.counts.games += 1;
        Ok(())
    }
}

/// Whether `stored` need not be written beside this game, which is in memory.
fn makes_spare(game: &Record, stored: &Record) -> bool {
    game.id == stored.attempt()
        && covers(game, stored)
        && (game.notes.helped || !stored.notes.helped)
}

fn csv_row(game: Summary) -> Vec<String> {
    let Summary { dimensions: level, metrics, .. } = game;
    let count = |count: usize| Some(count.to_string());
    let fields = [
        (game.started_at != 0).then(|| game.date().format("%F %T").to_string()),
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
        name_of(game.rules),
    ];
    fields.map(Option::unwrap_or_default).into()
}

fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
