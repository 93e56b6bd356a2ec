//! Reads an export one game at a time, so that memory stays flat.

use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};

use minesweeper_engine::Record;
use serde_json::{Map, Value};

use crate::archive::{Entry, FORMAT, Header, Trailer, VERSION};
use crate::{HistoryError, Result};

/// Room for a few hundred thousand games with their pointer tracks.
const MAX_FILE_MB: u32 = 8000;
const MAX_LINE: u64 = 64 << 20;
const MAX_HEADER: u64 = 1 << 20;

/// An export whose first and last lines are sound.
pub struct ExportReader<R> {
    input: BufReader<R>,
    settings: Map<String, Value>,
    length: u64,
    promised_games: usize,
    position: Position,
}

/// How much has been read.
#[derive(Default)]
struct Position {
    bytes: u64,
    lines: usize,
    games: usize,
    at_end: bool,
}

/// One game of an export, checked by replaying it.
pub struct ExportedGame {
    pub(crate) record: Record,
    pub(crate) solved_mistakes: Vec<u32>,
}

#[allow(clippy::missing_errors_doc, reason = "each fails as `History::import` does")]
impl<R: Read + Seek> ExportReader<R> {
    /// Checks the two ends of `file`.
    pub fn new(mut file: R) -> Result<Self> {
        let (length, header, trailer) = check_ends(&mut file)?;
        Ok(Self {
            input: BufReader::new(file),
            settings: header.settings,
            length,
            promised_games: trailer.games,
            position: Position::default(),
        })
    }

    /// The settings in the file.
    pub fn settings(&self) -> &Map<String, Value> {
        &self.settings
    }

    /// The bytes that have been read, and the file's length.
    pub fn progress(&self) -> (u64, u64) {
        (self.position.bytes, self.length)
    }

    /// Whether every game has been read.
    pub fn is_at_end(&self) -> bool {
        self.position.at_end
    }

    /// Goes back to the first game.
    pub fn rewind(&mut self) -> Result<()> {
        self.position = Position::default();
        Ok(self.input.rewind()?)
    }

    /// The next game, or `None` once as many have been read as the last line promised.
    pub fn next_game(&mut self) -> Result<Option<ExportedGame>> {
        let mut text = Vec::new();
        while text.trim_ascii().is_empty() {
            text.clear();
            let length = (&mut self.input).take(MAX_LINE).read_until(b'\n', &mut text)?;
            self.position.bytes += length as u64;
            self.position.lines += 1;
            if length == 0 || serde_json::from_slice::<Trailer>(&text[..length.min(64)]).is_ok() {
                self.position.at_end = true;
                let complete = self.position.games == self.promised_games;
                return if complete { Ok(None) } else { Err(HistoryError::ExportCutOff) };
            } else if self.position.lines == 1 {
                // The header has been read already.
                text.clear();
            }
        }
        let line = self.position.lines;
        let bad = |why: &dyn ToString| HistoryError::BadGame { line, detail: why.to_string() };
        let entry: Entry = serde_json::from_slice(&text).map_err(|error| bad(&error))?;
        let record = entry.record().map_err(|error| bad(&error))?;
        self.position.games += 1;
        Ok(Some(ExportedGame { record, solved_mistakes: entry.solved_mistakes }))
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
