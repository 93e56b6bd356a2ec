//! Reads many files on every core, and answers them in a stable order.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use minesweeper_formats::for_core::{Entry, Language, Reading, read_any};
use minesweeper_formats::{Content, Format, FormatError};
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
    /// A replay among several in one file is named as if that file were a folder.
    pub(crate) file: String,
    pub(crate) format: Format,
    pub(crate) content: Content,
}

/// Reads a file that holds one item.
pub(crate) fn load(path: &Path) -> Result<Content, Failure> {
    let (_, reading) = read_any(&bytes_of(path)?, Some(path), *LANGUAGE)?;
    Ok(reading.into_content()?)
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
    let (total, mut done, mut entries) = (walk().count() as u64, 0, walk());
    loop {
        let batch: Vec<_> = entries.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            return Ok(());
        }
        let answers = batch.into_par_iter().map(|entry| match entry {
            Ok(entry) => answer_file(entry.path(), &answer)
                .unwrap_or_else(|failure| vec![Err(failure.in_file(entry.path()))]),
            Err(error) => {
                let looping = || "it links to a folder that holds it".to_owned();
                let cause = error.io_error().map_or_else(looping, ToString::to_string);
                let path = error.path().unwrap_or(Path::new(""));
                vec![Err(Failure::new("cannot-read", cause).in_file(path))]
            }
        });
        for outcomes in answers.collect::<Vec<_>>() {
            for outcome in outcomes {
                match outcome {
                    Ok(answer) => print(output, answer)?,
                    Err(failure) => output.fail(&failure)?,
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
) -> Result<Vec<Result<T, Failure>>, Failure> {
    let bytes = bytes_of(path)?;
    let (format, reading) = read_any(&bytes, Some(path), *LANGUAGE)?;
    let answer_entry = |entry: Entry| {
        let file = format!("{}/{}", path.display(), entry.name);
        let content = entry.read(&bytes, *LANGUAGE).map_err(Failure::from);
        let outcome =
            content.and_then(|content| answer(Item { file: file.clone(), format, content }));
        outcome.map_err(|failure| failure.in_file(file.as_ref()))
    };
    match reading {
        Reading::One(content) => {
            Ok(vec![Ok(answer(Item { file: path.display().to_string(), format, content })?)])
        }
        Reading::Partial(_) => Err(FormatError::NoLayout.into()),
        Reading::Several(entries) => Ok(entries.into_par_iter().map(answer_entry).collect()),
    }
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Failure> {
    File::open(path).and_then(Format::load).map_err(|error| Failure::new("cannot-read", error))
}
