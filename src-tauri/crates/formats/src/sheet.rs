use std::io::{self, Write};

use crate::text::{self, printable};

/// Columns that programs have in their tables of games, in lower case.
const STATISTICS: [&str; 16] = [
    "3bv", "3bv/s", "3bvs", "bbbv", "bbbvs", "clicks", "date", "ioe", "level", "mode", "rtime",
    "time", "timems", "日期", "时间", "级别",
];

/// Whether a text has the heading of such a table, perhaps under a title.
pub(crate) fn is_statistics(text: &str) -> bool {
    text::lines(text).take(5).any(|(_, line)| {
        // A name may be quoted, and have a unit after it.
        let name = |field: &str| {
            field.split('(').next().unwrap_or_default().trim_matches([' ', '"']).to_lowercase()
        };
        let names = line.split([',', ';', '\t', '|']).take(200).map(name);
        names.filter(|name| STATISTICS.contains(&name.as_str())).count() > 1
    })
}

/// Writes CSV that a spreadsheet opens correctly, and in which no text can become a formula.
/// Control and text-direction characters in a field are replaced by U+FFFD.
#[derive(Debug)]
pub struct Sheet<W: Write>(csv::Writer<W>);

impl<W: Write> Sheet<W> {
    /// Begins a table with these column names.
    ///
    /// # Errors
    /// Any error from writing to `out`.
    pub fn new(mut out: W, columns: &[&str]) -> io::Result<Self> {
        // Without a byte order mark, Excel reads UTF-8 in the system's code page.
        out.write_all("\u{feff}".as_bytes())?;
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
        writer.write_record(columns)?;
        Ok(Self(writer))
    }

    /// Adds a row.
    ///
    /// # Errors
    /// Any error from writing, or if the number of fields is not the number of columns.
    pub fn row(&mut self, fields: &[String]) -> io::Result<()> {
        let fields = fields.iter().map(|field| escape_formulas(&printable(field)));
        let written = self.0.write_record(fields);
        // The caller may need the kind, to tell a closed pipe.
        written.map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => io::Error::other("a row does not have one field for each column"),
        })
    }

    /// Writes out what is buffered.
    ///
    /// # Errors
    /// Any error from writing.
    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }

    /// The same, and gives `out` back.
    ///
    /// # Errors
    /// Any error from writing.
    pub fn into_inner(self) -> io::Result<W> {
        self.0.into_inner().map_err(|error| error.into_error())
    }
}

/// Puts an apostrophe before a formula's sign, wherever a spreadsheet might begin a cell: in some
/// regions it splits at semicolons.
fn escape_formulas(field: &str) -> String {
    let mut text = String::with_capacity(field.len());
    let mut at_start = true;
    for symbol in field.chars() {
        if at_start && "=+-@＝＋－＠".contains(symbol) {
            text.push('\'');
        }
        text.push(symbol);
        at_start = symbol == ';' || (at_start && (symbol.is_whitespace() || symbol == '"'));
    }
    text
}
