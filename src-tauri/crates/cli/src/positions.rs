//! Reads the input of `read` and `solve`. Lines of JSON are taken one at a time, so that a program on the other
//! end of a pipe can wait for each answer before it sends the next position. Any other input is one
//! position, for the reader of pictures or that of pasted text.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use minesweeper_board::Cell;
use minesweeper_formats::{Content, Format, FormatError, JsonRows, Understood, UnusedLine};
use minesweeper_picture::{Pixels, Seen};
use serde_json::error::Category;

use crate::failure::Failure;
use crate::files::{LANGUAGE, cannot_read};
use crate::output::{Answer, Output, print_note};

/// Ten times what the largest board takes with a probability for every cell.
const MAX_LINE: u64 = 16 << 20;
/// The limit of an object that is spread over lines, which is parsed again at each closing brace.
const MAX_OBJECT: u64 = 200_000;
const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

/// What one line or one whole input holds.
pub(crate) struct Found {
    /// Where it begins, if it is one of many.
    line: Option<usize>,
    pub(crate) content: Content,
    pub(crate) unused: Vec<UnusedLine>,
    /// The cells of a picture that may be misread, counted without the lines beyond its edges.
    pub(crate) doubtful: Vec<Cell>,
}

impl From<Content> for Found {
    fn from(content: Content) -> Self {
        Self { line: None, content, unused: Vec::new(), doubtful: Vec::new() }
    }
}

type Position = Result<Found, Failure>;

/// Prints the answer to each position. `-` is standard input.
pub(crate) fn answer_each<T: Answer>(
    path: &Path,
    output: &mut Output,
    answer: impl Fn(Found) -> Result<T, Failure>,
) -> io::Result<()> {
    let name = path.display();
    let mut positions = match Positions::open(path) {
        Ok(positions) => positions,
        Err(error) => return output.fail(&cannot_read(error).prefixed(name)),
    };
    while let Some(position) = positions.next() {
        for UnusedLine { line, text, .. } in position.iter().flat_map(|found| &found.unused) {
            print_note(&format!("{name}: line {line} is not used: {text}"));
        }
        let outcome = position.and_then(|found| match found.line {
            Some(line) => answer(found).map_err(|failure| failure.prefixed(format!("line {line}"))),
            None => answer(found),
        });
        output.print(outcome.map_err(|failure| failure.prefixed(&name)))?;
        if let Some(total) = positions.total_bytes {
            output.progress(positions.bytes_read, total);
        }
        if positions.may_block() {
            output.flush()?;
        }
    }
    Ok(())
}

struct Positions {
    input: BufReader<Box<dyn Read>>,
    path: PathBuf,
    /// Lines that were read ahead, and are still to be taken as JSON.
    ahead: VecDeque<Vec<u8>>,
    has_begun: bool,
    has_ended: bool,
    line: usize,
    bytes_read: u64,
    /// The size of the file, or `None` for standard input.
    total_bytes: Option<u64>,
}

impl Positions {
    fn open(path: &Path) -> io::Result<Self> {
        let (source, total_bytes): (Box<dyn Read>, _) = match path.to_str() {
            Some("-") => (Box::new(io::stdin().lock()), None),
            _ => (Box::new(File::open(path)?), Some(path.metadata()?.len())),
        };
        Ok(Self {
            input: BufReader::with_capacity(1 << 16, source),
            path: path.to_owned(),
            ahead: VecDeque::new(),
            has_begun: false,
            has_ended: false,
            line: 0,
            bytes_read: 0,
            total_bytes,
        })
    }

    /// Whether asking for another position could block.
    fn may_block(&self) -> bool {
        !self.input.buffer().trim_ascii_start().contains(&b'\n')
    }

    /// Reads up to the first line of JSON. If there is none, returns the one position of the input.
    fn begin(&mut self) -> Result<Option<Position>, Failure> {
        if Pixels::recognises(self.input.fill_buf().map_err(cannot_read)?) {
            return Ok(Some(self.read_picture()));
        }
        let mut text = Vec::new();
        while let Some(line) = self.read_line()? {
            if begins_object(&line) {
                self.ahead.extend(text.split_inclusive(|&byte| byte == b'\n').map(Vec::from));
                self.ahead.push_back(line);
                return Ok(None);
            }
            text.extend(line);
            // JSON is UTF-8, but PowerShell saves it as UTF-16, whose mark is no UTF-8.
            if text.starts_with(&[0xff, 0xfe]) || text.starts_with(&[0xfe, 0xff]) {
                return self.begin_again_in_utf8(text);
            } else if text.len() as u64 > MAX_LINE {
                break;
            }
        }
        self.has_ended = true;
        if text.strip_prefix(UTF8_MARK).unwrap_or(&text).trim_ascii().is_empty() {
            return Err(Failure::new("empty-file", "the input holds no position"));
        }
        let mut understood =
            Understood::read(&text, Some(&self.path), *LANGUAGE).map_err(name_the_forms)?;
        let unused = std::mem::take(&mut understood.unused);
        Ok(Some(Ok(Found { unused, ..understood.certain()?.into() })))
    }

    fn read_picture(&mut self) -> Position {
        self.has_ended = true;
        let bytes = Format::load(&mut self.input).map_err(cannot_read)?;
        if bytes.len() > minesweeper_formats::MAX_BYTES {
            return Err(Failure::new("too-large", "a picture may have at most 64 MB"));
        }
        let seen = Seen::read_file(&bytes, None)?;
        let content = Content::Partial(seen.sketch());
        Ok(Found { doubtful: seen.doubtful, ..content.into() })
    }

    fn begin_again_in_utf8(&mut self, start: Vec<u8>) -> Result<Option<Position>, Failure> {
        let bytes = Format::load(Cursor::new(start).chain(&mut self.input)).map_err(cannot_read)?;
        if bytes.len() > minesweeper_formats::MAX_BYTES {
            return Err(Failure::new("too-large", "past 64 MB, the input must be UTF-8"));
        }
        let text = LANGUAGE.decode(&bytes).into_owned();
        (self.bytes_read, self.total_bytes) = (0, self.total_bytes.map(|_| text.len() as u64));
        self.input = BufReader::new(Box::new(Cursor::new(text)));
        self.begin()
    }

    fn next_object(&mut self) -> Result<Option<Position>, Failure> {
        let mut text = loop {
            let Some(line) = self.take_line()? else { return Ok(None) };
            let line = line.strip_prefix(UTF8_MARK).map(Vec::from).unwrap_or(line);
            if !line.trim_ascii().is_empty() && !line.starts_with(b"```") {
                break line;
            }
        };
        let first_line = self.line;
        if opens_more(&text) && self.may_continue(&text) {
            self.complete(&mut text)?;
        }
        let position = serde_json::from_slice::<JsonRows>(text.trim_ascii_end())
            .map_err(|error| Failure::new("bad-json", describe(&error)))
            .and_then(|object| Ok(Content::Partial(object.sketch()?)))
            .map(|content| Found { line: Some(first_line), ..content.into() });
        Ok(Some(position.map_err(|failure| failure.prefixed(format!("line {first_line}")))))
    }

    /// A program that sent a cut-off line may be waiting for the error, but none sends a lone brace.
    fn may_continue(&self, text: &[u8]) -> bool {
        self.total_bytes.is_some() || !self.may_block() || text.trim_ascii() == b"{"
    }

    /// Adds the further lines of an object that is spread over several.
    fn complete(&mut self, text: &mut Vec<u8>) -> Result<(), Failure> {
        while let Some(line) = self.take_line()? {
            if line.starts_with(b"{") {
                self.line -= 1;
                self.ahead.push_front(line);
                break;
            }
            text.extend(&line);
            let is_whole = line.trim_ascii_end().ends_with(b"}")
                && !serde_json::from_slice::<JsonRows>(text).is_err_and(|error| error.is_eof());
            if is_whole || text.len() as u64 > MAX_OBJECT {
                break;
            }
        }
        Ok(())
    }

    fn take_line(&mut self) -> Result<Option<Vec<u8>>, Failure> {
        let line = match self.ahead.pop_front() {
            Some(line) => Some(line),
            None => self.read_line()?,
        };
        self.line += 1;
        Ok(line)
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, Failure> {
        let mut line = Vec::new();
        let read = (&mut self.input).take(MAX_LINE).read_until(b'\n', &mut line);
        self.bytes_read += read.map_err(cannot_read)? as u64;
        match line.len() as u64 {
            0 => Ok(None),
            MAX_LINE => Err(Failure::new("too-large", "a line is longer than 16 MiB")),
            _ => Ok(Some(line)),
        }
    }
}

impl Iterator for Positions {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        let mut read = || {
            if !std::mem::replace(&mut self.has_begun, true)
                && let Some(only) = self.begin()?
            {
                return Ok(Some(only));
            }
            if self.has_ended { Ok(None) } else { self.next_object() }
        };
        read().unwrap_or_else(|failure| {
            self.has_ended = true;
            Some(Err(failure))
        })
    }
}

fn begins_object(line: &[u8]) -> bool {
    line.strip_prefix(UTF8_MARK).unwrap_or(line).trim_ascii_start().starts_with(b"{")
}

/// Whether a line begins an object, and breaks off where a formatter would.
fn opens_more(line: &[u8]) -> bool {
    begins_object(line) && matches!(line.trim_ascii_end().last(), Some(b'{' | b'[' | b','))
}

const EXAMPLE: &str = r#"a line looks like {"mines": 1, "rows": ["01..", "01.."]}"#;

/// Text of no known form keeps the code that any line which is not JSON has.
fn name_the_forms(error: FormatError) -> Failure {
    match error {
        FormatError::UnknownFormat => Failure::new(
            "bad-json",
            format!("line 1: neither JSON nor a grid with rows such as 01HH; {EXAMPLE}"),
        ),
        _ => error.into(),
    }
}

/// Says what is wrong with a line, without the parser's own terms.
fn describe(error: &serde_json::Error) -> String {
    let fault = match error.classify() {
        Category::Eof => "the position is cut off".to_owned(),
        Category::Data => "a position needs a whole number of mines and a list of rows".to_owned(),
        Category::Syntax | Category::Io => format!("not valid JSON at column {}", error.column()),
    };
    format!("{fault}; {EXAMPLE}")
}
