//! Reads many files on every core, and answers them in a stable order.

use std::fs::File;
use std::io::{self, Chain, Cursor, Read};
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
/// So many bytes are enough to tell an export.
const START_BYTES: u64 = 4096;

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
    Export(PathBuf, Box<Export>),
}

/// The bytes that told what it is, and then the rest, since a pipe cannot be read again.
type Export = ExportReader<Chain<Cursor<Vec<u8>>, File>>;

/// Reads a file that holds one item.
pub(crate) fn load(path: &Path) -> Result<Content, Failure> {
    let bytes = File::open(path).and_then(Format::load).map_err(cannot_read)?;
    Ok(Content::read(&bytes, Some(path), *LANGUAGE)?.1.single()?)
}

/// Calls `answer` on every item of every file, and `print` on the results in order. Files are read
/// in parallel, and folders recursively, sorted by name.
pub(crate) fn process_all<T: Send>(
    paths: &[PathBuf],
    output: &mut Output,
    answer: impl Fn(Item) -> Result<T, Failure> + Sync,
    mut print: impl FnMut(&mut Output, T) -> io::Result<()>,
) -> io::Result<()> {
    let walk = |path: &PathBuf| {
        let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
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
    let (mut total, mut done, mut entries) = (0, 0, paths.iter().flat_map(walk));
    for path in paths {
        match walk(path).count() {
            0 => output.fail(&Failure::from(FormatError::EmptyFolder).in_file(path))?,
            files => total += files as u64,
        }
    }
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
                Outcome::Export(path, reader) => {
                    answer_export(&path, *reader, output, &answer, &mut print_all)?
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
    let (file, mut start) = (File::open(path).map_err(cannot_read)?, Vec::new());
    (&file).take(START_BYTES).read_to_end(&mut start).map_err(cannot_read)?;
    let is_export = ExportReader::recognises(Cursor::new(&start));
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    let whole = Cursor::new(start).chain(file);
    if is_export {
        return Ok(Outcome::Export(
            path.to_owned(),
            Box::new(ExportReader::of_stream(whole, length)?),
        ));
    }
    let found = Content::read(&Format::load(whole).map_err(cannot_read)?, Some(path), *LANGUAGE);
    Ok(Outcome::Answered(answer_found(path.display().to_string(), found, answer)))
}

fn answer_found<T: Send>(
    file: String,
    found: Result<(Format, Content), FormatError>,
    answer: &(impl Fn(Item) -> Result<T, Failure> + Sync),
) -> Vec<Result<T, Failure>> {
    let outcome = match found {
        Ok((_, Content::Several(entries))) => {
            let each = |entry: Entry| {
                answer_found(format!("{file}/{}", entry.name), entry.read_with_format(), answer)
            };
            return entries.into_par_iter().flat_map_iter(each).collect();
        }
        Ok((_, Content::Partial(_))) => Err(FormatError::NoLayout.into()),
        Ok((format, content)) => {
            answer(Item { file: file.clone(), format: Some(format), content, is_anothers: false })
        }
        Err(error) => Err(error.into()),
    };
    vec![outcome.map_err(|failure| failure.in_file(file.as_ref()))]
}

/// The games before a fault in the file are still answered.
fn answer_export<T: Send>(
    path: &Path,
    mut reader: Export,
    output: &mut Output,
    answer: &(impl Fn(Item) -> Result<T, Failure> + Sync),
    print_all: &mut impl FnMut(&mut Output, Vec<Result<T, Failure>>) -> io::Result<()>,
) -> io::Result<()> {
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

pub(crate) fn cannot_read(error: io::Error) -> Failure {
    Failure::new("cannot-read", error)
}
