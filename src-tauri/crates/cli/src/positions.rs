//! Reads positions one at a time, so that a program on the other end of a pipe can wait for each
//! answer before it sends the next position.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use minesweeper_board::Clues;
use minesweeper_formats::{Content, Format, is_position_header};
use serde::Deserialize;
use serde_json::error::Category;

use crate::failure::Failure;

/// Ten times what the largest board takes with a probability for every cell.
const MAX_LINE: u64 = 16 << 20;

pub(crate) struct Positions {
    input: BufReader<Box<dyn Read>>,
    text: Vec<u8>,
    /// The file's name says that it is a `.mine`.
    has_mine_extension: bool,
    any_read: bool,
    ended: bool,
    pub(crate) line: usize,
    pub(crate) bytes_read: u64,
    /// The size of the file, or `None` for standard input.
    pub(crate) total_bytes: Option<u64>,
}

#[derive(Deserialize)]
struct JsonPosition<'a> {
    mines: usize,
    #[serde(borrow)]
    rows: Vec<Cow<'a, str>>,
}

impl Positions {
    /// `-` is standard input.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let (source, total_bytes): (Box<dyn Read>, _) = match path.to_str() {
            Some("-") => (Box::new(io::stdin().lock()), None),
            _ => (Box::new(File::open(path)?), Some(path.metadata()?.len())),
        };
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Ok(Self {
            input: BufReader::with_capacity(1 << 16, Box::new(decoded)),
            text: Vec::new(),
            has_mine_extension: path
                .extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("mine")),
            any_read: false,
            ended: false,
            line: 0,
            bytes_read: 0,
            total_bytes,
        })
    }

    /// Whether asking for another position could block.
    pub(crate) fn may_block(&self) -> bool {
        !self.input.buffer().trim_ascii_start().contains(&b'\n')
    }

    fn read(&mut self) -> io::Result<Option<Result<Clues, Failure>>> {
        loop {
            self.text.clear();
            let length = (&mut self.input).take(MAX_LINE).read_until(b'\n', &mut self.text)? as u64;
            self.line += 1;
            self.bytes_read += length;
            if length == MAX_LINE {
                self.ended = true;
                return Ok(Some(Err(Failure::new("too-large", "a line is longer than 16 MiB"))));
            } else if length == 0 {
                self.ended = true;
                let empty = || Err(Failure::new("empty-file", "the input holds no position"));
                return Ok((!self.any_read && self.total_bytes.is_some()).then(empty));
            } else if !self.text.trim_ascii().is_empty() {
                break;
            }
        }
        if !std::mem::replace(&mut self.any_read, true) && self.begins_mine_file() {
            self.ended = true;
            self.text.splice(..0, std::iter::repeat_n(b'\n', self.line - 1));
            (&mut self.input).take(MAX_LINE).read_to_end(&mut self.text)?;
            return Ok(match Format::Mine.read(&self.text) {
                Ok(Content::Position(question, _)) => Some(Ok(question.clues)),
                other => other.err().map(|error| Err(error.into())),
            });
        }
        Ok(Some(
            self.parse_json().map_err(|failure| failure.prefixed(format!("line {}", self.line))),
        ))
    }

    fn begins_mine_file(&self) -> bool {
        let first = String::from_utf8_lossy(&self.text).replace('\0', "");
        let first =
            first.trim().lines().flat_map(|line| line.split('\r')).next().unwrap_or_default();
        is_position_header(first) || (self.has_mine_extension && !first.starts_with('{'))
    }

    fn parse_json(&self) -> Result<Clues, Failure> {
        let JsonPosition { mines, rows } = serde_json::from_slice(self.text.trim_ascii_end())
            .map_err(|error| Failure::new("bad-json", describe(&error)))?;
        Ok(Clues::parse(&rows, mines)?)
    }
}

/// Says what is wrong with a line, without the parser's own terms.
fn describe(error: &serde_json::Error) -> String {
    let fault = match error.classify() {
        Category::Eof => "the position is cut off".to_owned(),
        Category::Data => "a position needs a whole number of mines and a list of rows".to_owned(),
        Category::Syntax | Category::Io => format!("not valid JSON at column {}", error.column()),
    };
    format!(r#"{fault}; a line looks like {{"mines": 1, "rows": ["01..", "01.."]}}"#)
}

impl Iterator for Positions {
    type Item = Result<Clues, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        self.read().unwrap_or_else(|error| {
            self.ended = true;
            Some(Err(Failure::new("cannot-read", error)))
        })
    }
}
