//! Reads many files on every core, and answers them in a stable order.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use minesweeper_engine::Origin;
use minesweeper_formats::{Content, Entry, Format, FormatError, Language};
use minesweeper_history::ExportReader;
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::failure::Failure;
use crate::output::Output;

/// How many files are processed at a time, so that memory use does not grow with their number.
const BATCH: usize = 128;

/// The system's language, which helps to tell the encoding of names.
pub(crate) static LANGUAGE: LazyLock<Language> =
    LazyLock::new(|| Language::of_tag(&sys_locale::get_locale().unwrap_or_default()));

/// A replay, board or position, and where it is from.
pub(crate) struct Item {
    /// A game among several in one file is named as if that file were a folder.
    pub(crate) file: String,
    /// `None` for a game of one of our exports.
    pub(crate) format: Option<Format>,
    pub(crate) content: Content,
    /// Whether an export has it under a name that is not its owner's.
    pub(crate) is_anothers: bool,
}

/// What became of one file.
enum Outcome<T> {
    Answered(Vec<Result<T, Failure>>),
    /// An export can be of any length, so it is read a batch at a time when its turn comes.
    Export(PathBuf, Box<dyn Source>),
}

trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

/// Reads a file that holds one item.
pub(crate) fn load(path: &Path) -> Result<Content, Failure> {
    Ok(Content::read(&bytes_of(path)?, Some(path), *LANGUAGE)?.1.single()?)
}

/// Calls `answer` on every item of every file, and `print` on the results in order. Files are read
/// in parallel, and folders recursively, sorted by name.
pub(crate) fn process_all<T: Send>(
    paths: &[PathBuf],
    output: &mut Output,
    answer: impl Fn(Item) -> Result<T, Failure> + Sync,
    mut print: impl FnMut(&mut Output, T) -> io::Result<()>,
) -> io::Result<()> {
    let walk = || {
        let entries =
            paths.iter().flat_map(|path| WalkDir::new(path).follow_links(true).sort_by_file_name());
        // A pipe given as an argument is read. One found in a folder is skipped, because reading it
        // could block for ever.
        entries.filter(|entry| {
            entry.as_ref().map_or(true, |it| {
                it.file_type().is_file() || (it.depth() == 0 && !it.file_type().is_dir())
            })
        })
    };
    let mut print_all = |output: &mut Output, answers: Vec<Result<T, Failure>>| {
        answers.into_iter().try_for_each(|answer| match answer {
            Ok(answer) => print(output, answer),
            Err(failure) => output.fail(&failure),
        })
    };
    let (total, mut done, mut entries) = (walk().count() as u64, 0, walk());
    loop {
        let batch: Vec<_> = entries.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            return Ok(());
        }
        let answers = batch.into_par_iter().map(|entry| match entry {
            Ok(entry) => answer_file(entry.path(), &answer).unwrap_or_else(|failure| {
                Outcome::Answered(vec![Err(failure.in_file(entry.path()))])
            }),
            Err(error) => {
                let looping = || "it links to a folder that holds it".to_owned();
                let cause = error.io_error().map_or_else(looping, ToString::to_string);
                let path = error.path().unwrap_or(Path::new(""));
                Outcome::Answered(vec![Err(Failure::new("cannot-read", cause).in_file(path))])
            }
        });
        for outcome in answers.collect::<Vec<_>>() {
            match outcome {
                Outcome::Answered(answers) => print_all(output, answers)?,
                Outcome::Export(path, source) => {
                    answer_export(&path, source, output, &answer, &mut print_all)?
                }
            }
            done += 1;
            output.progress(done, total);
        }
    }
}

fn answer_file<T: Send>(
    path: &Path,
    answer: &(impl Fn(Item) -> Result<T, Failure> + Sync),
) -> Result<Outcome<T>, Failure> {
    let bytes = bytes_of(path)?;
    if ExportReader::recognises(Cursor::new(&bytes)) {
        // The bytes may be only the beginning of a long file. A pipe cannot be read again.
        let file = path.is_file().then(|| File::open(path).ok()).flatten();
        let source: Box<dyn Source> = match file {
            Some(file) => Box::new(file),
            None => Box::new(Cursor::new(bytes)),
        };
        return Ok(Outcome::Export(path.to_owned(), source));
    }
    let (format, content) = Content::read(&bytes, Some(path), *LANGUAGE)?;
    let item = |file, content| Item { file, format: Some(format), content, is_anothers: false };
    let answer_entry = |entry: Entry| {
        let file = format!("{}/{}", path.display(), entry.name);
        let content = entry.read().map_err(Failure::from);
        let outcome = content.and_then(|content| answer(item(file.clone(), content)));
        outcome.map_err(|failure| failure.in_file(file.as_ref()))
    };
    Ok(Outcome::Answered(match content {
        Content::Partial(_) => return Err(FormatError::NoLayout.into()),
        Content::Several(entries) => entries.into_par_iter().map(answer_entry).collect(),
        content => vec![Ok(answer(item(path.display().to_string(), content))?)],
    }))
}

/// The games before a fault in the file are still answered.
fn answer_export<T: Send>(
    path: &Path,
    source: Box<dyn Source>,
    output: &mut Output,
    answer: &(impl Fn(Item) -> Result<T, Failure> + Sync),
    print_all: &mut impl FnMut(&mut Output, Vec<Result<T, Failure>>) -> io::Result<()>,
) -> io::Result<()> {
    let mut reader = match ExportReader::new(source) {
        Ok(reader) => reader,
        Err(error) => return output.fail(&Failure::from(error).in_file(path)),
    };
    let mut fault = None;
    while fault.is_none() && !reader.is_at_end() {
        let mut items = Vec::new();
        while items.len() < BATCH
            && let Some(game) =
                reader.next_game().map_err(|error| fault = Some(error)).ok().flatten()
        {
            let record = game.record;
            let is_anothers =
                record.origin == Origin::Imported && !reader.claims(&record.notes.player);
            let file = format!("{}/{}", path.display(), record.id);
            items.push(Item { file, format: None, content: Content::Replay(record), is_anothers });
        }
        print_all(output, items.into_par_iter().map(answer).collect())?;
        let (done, total) = reader.progress();
        output.progress(done, total);
    }
    fault.map_or(Ok(()), |error| output.fail(&Failure::from(error).in_file(path)))
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Failure> {
    File::open(path).and_then(Format::load).map_err(|error| Failure::new("cannot-read", error))
}
