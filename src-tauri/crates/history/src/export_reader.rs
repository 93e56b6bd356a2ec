//! Reads an export one game at a time, so that memory stays flat. The file may be several exports
//! joined end to end.

use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use minesweeper_engine::Record;
use serde_json::{Map, Value};

use crate::archive::{Entry, FORMAT, Header, MAX_LINE, Profile, Trailer, VERSION};
use crate::{HistoryError, Result};

/// Room for a few hundred thousand games with their pointer tracks.
const MAX_FILE_MB: u32 = 8000;
const MAX_HEADER: usize = 4 << 20;

/// A file that begins as an export does.
pub struct ExportReader<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    settings: Map<String, Value>,
    pub(crate) profile: Profile,
    length: u64,
    bytes_read: u64,
    lines_read: usize,
    /// How many games the export being read has had so far. `None` after its last line.
    games: Option<usize>,
    at_end: bool,
}

/// One game of an export, checked by replaying it.
pub struct ExportedGame {
    /// The game.
    pub record: Record,
    pub(crate) solved_mistakes: Vec<u32>,
}

#[allow(
    clippy::missing_errors_doc,
    reason = "each fails if the file is no whole export of sound games"
)]
impl<R: Read + Seek> ExportReader<R> {
    /// Checks the length and the first line of `file`.
    pub fn new(mut file: R) -> Result<Self> {
        let length = file.seek(SeekFrom::End(0))?;
        if length == 0 {
            return Err(HistoryError::EmptyFile);
        }
        file.rewind()?;
        Self::of_stream(file, length)
    }

    /// Whether `file` is meant as an export, even if it is too new or cut off to be read.
    pub fn recognises(file: R) -> bool {
        use HistoryError::{ExportCutOff, ExportTooNew};
        matches!(Self::new(file), Ok(_) | Err(ExportTooNew | ExportCutOff))
    }
}

#[allow(clippy::missing_errors_doc, reason = "as above")]
impl<R: Read> ExportReader<R> {
    /// The same for a file that cannot seek. Its `length` is 0 if it is not known, as with a pipe.
    pub fn of_stream(file: R, length: u64) -> Result<Self> {
        if length > u64::from(MAX_FILE_MB) * 1_000_000 {
            return Err(HistoryError::FileTooLarge { megabytes: MAX_FILE_MB });
        }
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(file);
        let mut reader = Self {
            input: BufReader::new(text),
            settings: Map::new(),
            profile: Profile::default(),
            length,
            bytes_read: 0,
            lines_read: 0,
            games: Some(0),
            at_end: false,
        };
        let first = reader.next_line(MAX_HEADER)?.unwrap_or_default();
        Header { settings: reader.settings, profile: reader.profile, .. } = parse_header(&first)?;
        Ok(reader)
    }

    /// The settings in the first export.
    pub fn settings(&self) -> &Map<String, Value> {
        &self.settings
    }

    /// Whether `name` is the player's own, by all the exports that have been read so far.
    pub fn claims(&self, name: &str) -> bool {
        self.profile.claims(name)
    }

    /// The bytes that have been read, and the file's length.
    pub fn progress(&self) -> (u64, u64) {
        (self.bytes_read, self.length)
    }

    /// Whether every game has been read.
    pub fn is_at_end(&self) -> bool {
        self.at_end
    }

    /// The next game, or `None` at the end of a file that has as many as it promises.
    pub fn next_game(&mut self) -> Result<Option<ExportedGame>> {
        while let Some(line) = self.next_line(MAX_LINE)? {
            let Some(games) = &mut self.games else {
                self.begin_another_export(&line)?;
                continue;
            };
            if let Ok(entry) = serde_json::from_slice::<Entry>(&line) {
                *games += 1;
                let record = entry.record().map_err(|why| self.bad_game(&why.to_string()))?;
                return Ok(Some(ExportedGame { record, solved_mistakes: entry.solved_mistakes }));
            }
            match serde_json::from_slice::<Trailer>(&line) {
                Ok(trailer) if trailer.games == *games => self.games = None,
                Err(_) if line.len() >= MAX_LINE => return Err(self.bad_game("it is too long")),
                Err(_) if line.ends_with(b"\n") && parse_header(&line).is_err() => {
                    return Err(self.bad_game("a part of it is missing or cannot be read"));
                }
                _ => return Err(HistoryError::ExportCutOff),
            }
        }
        self.at_end = self.games.is_none();
        if self.at_end { Ok(None) } else { Err(HistoryError::ExportCutOff) }
    }

    fn begin_another_export(&mut self, line: &[u8]) -> Result<()> {
        self.games = Some(0);
        match parse_header(line) {
            Err(HistoryError::NotAnExport) => Err(self.bad_game("it comes after the export's end")),
            header => header.map(|header| self.profile.add(header.profile)),
        }
    }

    /// The next line that is not blank, or its first `limit` bytes.
    fn next_line(&mut self, limit: usize) -> Result<Option<Vec<u8>>> {
        loop {
            let mut line = Vec::new();
            let length = (&mut self.input).take(limit as u64).read_until(b'\n', &mut line)?;
            self.bytes_read += length as u64;
            self.lines_read += 1;
            if length == 0 || !line.trim_ascii().is_empty() {
                return Ok(Some(line).filter(|_| length > 0));
            }
        }
    }

    fn bad_game(&self, why: &str) -> HistoryError {
        HistoryError::BadGame { line: self.lines_read, detail: why.to_owned() }
    }
}

fn parse_header(line: &[u8]) -> Result<Header> {
    // Each of several joined files may have brought a byte order mark of its own.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    match serde_json::from_slice::<Header>(line) {
        Ok(header) if header.format != FORMAT => Err(HistoryError::NotAnExport),
        Ok(header) if header.version > VERSION => Err(HistoryError::ExportTooNew),
        Ok(header) => Ok(header),
        Err(_) if line.starts_with(format!(r#"{{"format":"{FORMAT}""#).as_bytes()) => {
            Err(HistoryError::ExportCutOff)
        }
        Err(_) => Err(HistoryError::NotAnExport),
    }
}
