//! Export and import. Both go a game at a time, so memory stays flat.

use std::io::{BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

use minesweeper_formats::Sheet;
use minesweeper_solver::Watch;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::archive::{Entry, FORMAT, Header, Trailer, VERSION};
use crate::columns::name_of;
use crate::derived::Changes;
use crate::summary::SUMMARY;
use crate::{History, HistoryError, Result, Summary, games, mistakes};

/// Room for a few hundred thousand games with their pointer tracks.
const MAX_FILE_MB: u32 = 8000;
const MAX_LINE: u64 = 64 << 20;
const MAX_HEADER: u64 = 1 << 20;

/// What an import did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Games that were new.
    pub added: usize,
    /// Games that were there already.
    pub known: usize,
    /// The settings in the file, for the caller to take or leave.
    pub settings: Map<String, Value>,
}

impl History {
    /// Writes every game, and `settings`, in the form that [`History::import`] reads. Returns how
    /// many games that was.
    pub fn export(
        &self,
        out: impl Write,
        settings: Map<String, Value>,
        watch: &Watch,
    ) -> Result<usize> {
        let mut out = BufWriter::new(out);
        write_line(&mut out, &Header { format: FORMAT.to_owned(), version: VERSION, settings })?;
        let (last, mut after, mut games) = (self.last_key()?, 0, 0);
        while let Some((key, record)) = games::next_after(&self.db, after)? {
            if let Some(record) = record {
                write_line(&mut out, &Entry::new(&record, mistakes::solved(&self.db, key)?))?;
                games += 1;
            }
            after = key;
            follow(watch, key as u64, last)?;
        }
        write_line(&mut out, &Trailer { games })?;
        out.flush()?;
        Ok(games)
    }

    /// Writes a row for every game, for a spreadsheet. Returns how many.
    pub fn export_csv(&self, out: impl Write, watch: &Watch) -> Result<usize> {
        let columns = "date (UTC),origin,player,width,height,mines,deal,grade,outcome,cause,helped,\
            seconds,3BV,3BV solved,3BV/s,left,right,double,efficiency";
        let mut sheet = Sheet::new(out, &columns.split(',').collect::<Vec<_>>())?;
        let mut statement = self.db.prepare(&format!(
            "SELECT {SUMMARY}, datetime(nullif(games.started_at, 0) / 1000, 'unixepoch') AS date
            FROM summaries JOIN games ON key = game ORDER BY summaries.started_at"
        ))?;
        let (mut rows, last, mut games) = (statement.query([])?, self.last_key()?, 0);
        while let Some(row) = rows.next()? {
            let game = Summary::read(row).ok_or(HistoryError::GameDamaged)?;
            sheet.row(&csv_row(row.get("date")?, game))?;
            games += 1;
            follow(watch, games as u64, last)?;
        }
        sheet.flush()?;
        Ok(games)
    }

    /// Merges an export into the history: all of it, or on any fault nothing.
    pub fn import(&mut self, mut file: impl Read + Seek, watch: &Watch) -> Result<Imported> {
        let (length, header, trailer) = check_ends(&mut file)?;
        let transaction = self.db.transaction()?;
        let (mut changes, mut added, mut games) = (Changes::default(), 0, 0);
        let (mut input, mut text, mut read) = (BufReader::new(file), Vec::new(), 0);
        for line in 1.. {
            text.clear();
            read += (&mut input).take(MAX_LINE).read_until(b'\n', &mut text)? as u64;
            follow(watch, read, length)?;
            if text.is_empty()
                || serde_json::from_slice::<Trailer>(&text[..text.len().min(64)]).is_ok()
            {
                break;
            } else if line == 1 || text.trim_ascii().is_empty() {
                continue;
            }
            let bad = |why: &dyn ToString| HistoryError::BadGame { line, detail: why.to_string() };
            let entry: Entry = serde_json::from_slice(&text).map_err(|error| bad(&error))?;
            let record = entry.record().map_err(|error| bad(&error))?;
            added += usize::from(games::merge(&transaction, &record, &mut changes)?);
            for index in entry.solved_mistakes {
                mistakes::mark_solved(&transaction, record.id, index)?;
            }
            games += 1;
        }
        if games != trailer.games {
            return Err(HistoryError::ExportCutOff);
        }
        changes.finish(&transaction)?;
        transaction.commit()?;
        Ok(Imported { added, known: games - added, settings: header.settings })
    }

    fn last_key(&self) -> Result<u64> {
        Ok(self
            .db
            .query_row("SELECT ifnull(max(key), 0) FROM games", [], |row| row.get::<_, i64>(0))?
            as u64)
    }
}

/// Looks at the first and last line alone, so that a wrong file is refused at once.
fn check_ends(file: &mut (impl Read + Seek)) -> Result<(u64, Header, Trailer)> {
    let length = file.seek(SeekFrom::End(0))?;
    if length == 0 {
        return Err(HistoryError::EmptyFile);
    } else if length > u64::from(MAX_FILE_MB) * 1_000_000 {
        return Err(HistoryError::FileTooLarge { megabytes: MAX_FILE_MB });
    }
    let (mut first, mut tail) = (Vec::new(), Vec::new());
    file.rewind()?;
    BufReader::new(file.take(MAX_HEADER)).read_until(b'\n', &mut first)?;
    file.seek(SeekFrom::Start(length.saturating_sub(256)))?;
    file.read_to_end(&mut tail)?;
    file.rewind()?;

    let first = first.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&first);
    let header = match serde_json::from_slice::<Header>(first) {
        Ok(header) if header.format != FORMAT => return Err(HistoryError::NotAnExport),
        Ok(header) if header.version > VERSION => return Err(HistoryError::ExportTooNew),
        Ok(header) => header,
        Err(_) if first.starts_with(format!(r#"{{"format":"{FORMAT}""#).as_bytes()) => {
            return Err(HistoryError::ExportCutOff);
        }
        Err(_) => return Err(HistoryError::NotAnExport),
    };
    let last = tail.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    Ok((length, header, serde_json::from_slice(last).or(Err(HistoryError::ExportCutOff))?))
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

fn follow(watch: &Watch, done: u64, total: u64) -> Result<()> {
    watch.report(done, total);
    if watch.is_cancelled() { Err(HistoryError::Cancelled) } else { Ok(()) }
}
