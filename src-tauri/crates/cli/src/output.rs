//! Prints answers as text or JSON on standard output, and a progress bar on standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use minesweeper_board::Cell;
use minesweeper_formats::printable;
use serde::Serialize;
use serde_json::Value;

use crate::failure::Failure;

/// The progress bar appears only after this long, so that short runs show none.
const BAR_DELAY: Duration = Duration::from_millis(400);

/// One answer. It serialises as its JSON line.
pub(crate) trait Answer: Serialize {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()>;
}

pub(crate) struct Output {
    json: bool,
    out: BufWriter<StdoutLock<'static>>,
    failed: bool,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Self { json, out, failed: false, started: Instant::now(), bar: None }
    }

    pub(crate) fn print(&mut self, outcome: Result<impl Answer, Failure>) -> io::Result<()> {
        let answer = match outcome {
            Ok(answer) => answer,
            Err(failure) => return self.fail(&failure),
        };
        match self.json {
            true => self.print_json(&answer),
            false => self.write_with_bar_hidden(|out| answer.write_text(out)),
        }
    }

    pub(crate) fn fail(&mut self, failure: &Failure) -> io::Result<()> {
        self.failed = true;
        if self.json {
            return self.print_json(&serde_json::json!({ "error": failure }));
        }
        self.write_with_bar_hidden(|out| {
            out.flush()?;
            print_error(failure.message());
            Ok(())
        })
    }

    /// Moves the bar, which appears on standard error if that is a terminal and the run is long.
    pub(crate) fn progress(&mut self, done: u64, total: u64) {
        if self.bar.is_none() && done < total && self.started.elapsed() > BAR_DELAY {
            let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            self.bar = Some(ProgressBar::new(total).with_style(style));
        }
        match &self.bar {
            Some(bar) if done < total => bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            }),
            _ => self.bar.take().iter().for_each(ProgressBar::finish_and_clear),
        }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub(crate) fn is_json(&self) -> bool {
        self.json
    }

    /// Prints something that has no JSON form, so only for people.
    pub(crate) fn print_text(&mut self, text: impl Display) -> io::Result<()> {
        match self.json {
            true => Ok(()),
            false => self.write_with_bar_hidden(|out| writeln!(out, "{text}")),
        }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failed
    }

    fn print_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        self.write_with_bar_hidden(|out| {
            serde_json::to_writer(&mut *out, value)?;
            writeln!(out)
        })
    }

    /// Hides the progress bar while `write` prints to the same terminal.
    fn write_with_bar_hidden(
        &mut self,
        write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
    ) -> io::Result<()> {
        match &self.bar {
            Some(bar) if !bar.is_hidden() && (self.failed || io::stdout().is_terminal()) => {
                bar.suspend(|| write(&mut self.out).and_then(|()| self.out.flush()))
            }
            _ => write(&mut self.out),
        }
    }
}

/// Tells of an error on standard error. If that is full or closed there is nobody left to tell, so
/// the work goes on and the exit status has to do.
pub(crate) fn print_error(message: &str) {
    let _ = writeln!(io::stderr(), "error: {}", printable(message));
}

/// It goes to standard error, which keeps it out of what is piped on.
pub(crate) fn print_note(message: &str) {
    let _ = writeln!(io::stderr(), "note: {}", printable(message));
}

/// Formats a chance to a tenth of a percent. An uncertain one is never rounded to 0% or 100%.
pub(crate) fn percent(chance: f64) -> String {
    match format!("{:.1}%", 100.0 * chance) {
        text if text == "0.0%" && chance > 0.0 => "<0.1%".to_owned(),
        text if text == "100.0%" && chance < 1.0 => ">99.9%".to_owned(),
        text => text,
    }
}

pub(crate) fn cell_list(cells: &[Cell]) -> String {
    match cells {
        [] => "none".to_owned(),
        _ => cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "),
    }
}

/// A count with its noun, as in "1 mine" and "2 mines".
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// They are rounded down, as the game's clock does.
pub(crate) fn seconds(ms: impl Into<f64>) -> String {
    format!("{:.2} s", (ms.into() / 10.0).floor() / 100.0)
}

/// The name that an enum's variant has in JSON.
pub(crate) fn name_of(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}

/// The fields of `values` that `columns` name, for a spreadsheet.
pub(crate) fn fields(values: &Value, columns: &[&str]) -> Vec<String> {
    let field = |column: &&str| match &values[column] {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    columns.iter().map(field).collect()
}
