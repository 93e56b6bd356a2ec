//! Writes the history to a file, one game at a time, so that the caller can do other work in between.

use std::io::{BufWriter, Write};

use minesweeper_engine::{GameId, Record};
use minesweeper_formats::Sheet;
use minesweeper_solver::Watch;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::archive::{Entry, FORMAT, Header, MAX_LINE, Profile, Trailer, VERSION};
use crate::columns::name_of;
use crate::{History, HistoryError, Result, Summary, games, mistakes};

const CSV_COLUMNS: &str = "date (UTC),origin,player,width,height,mines,deal,grade,outcome,cause,\
    helped,seconds,3BV,3BV solved,3BV/s,left,right,double,efficiency,rules";

impl History {
    /// Writes every game, and `settings`, in the form that [`History::import`] reads. Returns how
    /// many games that was. The file's last line counts any that were too damaged to write.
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
    /// The games that were written from memory, whose stored rows are out of date.
    from_memory: Vec<GameId>,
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
    Backup { out: BufWriter<W>, after: i64, highest_key: i64 },
    /// `keys` are in order of date.
    Spreadsheet { sheet: Box<Sheet<W>>, keys: Vec<i64>, next: usize },
}

#[allow(clippy::missing_errors_doc, reason = "each fails as `History::export` does")]
impl<W: Write> Export<W> {
    /// Begins the file that [`History::export`] writes.
    pub fn backup(history: &History, out: W, settings: Map<String, Value>) -> Result<Self> {
        let (highest_key, mut out) = (games::highest_key(&history.db)?, BufWriter::new(out));
        let profile = Profile::of(history)?;
        write_line(
            &mut out,
            &Header { format: FORMAT.to_owned(), version: VERSION, settings, profile },
        )?;
        Ok(Self::new(Output::Backup { out, after: 0, highest_key }))
    }

    /// Begins the file that [`History::export_csv`] writes.
    pub fn spreadsheet(history: &History, out: W) -> Result<Self> {
        let mut by_date = history.db.prepare("SELECT key FROM games ORDER BY started_at, key")?;
        let keys = by_date.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        let sheet = Box::new(Sheet::new(out, &CSV_COLUMNS.split(',').collect::<Vec<_>>())?);
        Ok(Self::new(Output::Spreadsheet { sheet, keys, next: 0 }))
    }

    /// Names the games that the caller holds in memory, and will pass to [`Export::write`].
    pub fn pass_over(&mut self, ids: impl Iterator<Item = GameId>) {
        self.from_memory.extend(ids);
    }

    /// Writes the next stored game, and returns `false` if there was none.
    pub fn write_next(&mut self, history: &History, watch: &Watch) -> Result<bool> {
        if watch.is_cancelled() {
            return Err(HistoryError::Cancelled);
        }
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
            Some((key, Some(record))) if !self.from_memory.contains(&record.id) => {
                self.write_game(history, &record, Some(key))?;
            }
            _ => {}
        }
        Ok(true)
    }

    /// Writes a game that is not stored.
    pub fn write(&mut self, history: &History, record: &Record) -> Result<()> {
        self.write_game(history, record, None)
    }

    /// Ends the file. `lost` is how many more games the caller knows to be missing from it.
    pub fn finish(mut self, lost: usize) -> Result<Exported> {
        self.counts.left_out += lost;
        match self.output {
            Output::Backup { mut out, .. } => {
                let Exported { games, left_out } = self.counts;
                write_line(&mut out, &Trailer { games, left_out })?;
                out.flush()?;
            }
            Output::Spreadsheet { mut sheet, .. } => sheet.flush()?,
        }
        Ok(self.counts)
    }

    fn new(output: Output<W>) -> Self {
        Self { output, from_memory: Vec::new(), counts: Exported::default() }
    }

    fn write_game(&mut self, history: &History, record: &Record, key: Option<i64>) -> Result<()> {
        match &mut self.output {
            Output::Backup { out, .. } => {
                let solved = key.map(|key| mistakes::solved(&history.db, key)).transpose()?;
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
                let sql = "SELECT datetime(nullif(?, 0) / 1000, 'unixepoch')";
                let date = history
                    .db
                    .prepare_cached(sql)?
                    .query_row([game.started_at], |row| row.get(0))?;
                sheet.row(&csv_row(date, game))?;
            }
        }
        self.counts.games += 1;
        Ok(())
    }

    fn run(mut self, history: &History, watch: &Watch) -> Result<usize> {
        while self.write_next(history, watch)? {}
        Ok(self.finish(0)?.games)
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
        name_of(game.rules),
    ];
    fields.map(Option::unwrap_or_default).into()
}

fn write_line(out: &mut impl Write, value: &impl Serialize) -> std::io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
