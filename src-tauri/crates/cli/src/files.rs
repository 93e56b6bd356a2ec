//! Reads many files on every core, and answers them in a stable order.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use minesweeper_formats::{Content, Format, read};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::failure::Failure;
use crate::output::Output;

/// How many files are processed at a time, so that memory use does not grow with their number.
const BATCH: usize = 128;

pub(crate) fn load(path: &Path) -> Result<(Format, Content), Failure> {
    let bytes = File::open(path).and_then(Format::load);
    Ok(read(&bytes.map_err(|error| Failure::new("cannot-read", error))?, Some(path))?)
}

/// Calls `answer` on every file in parallel, and `print` on the results in order. Folders are read
/// recursively, sorted by name.
pub(crate) fn process_all<T: Send>(
    paths: &[PathBuf],
    output: &mut Output,
    answer: impl Fn(&Path) -> Result<T, Failure> + Sync,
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
            Ok(entry) => answer(entry.path()).map_err(|failure| failure.in_file(entry.path())),
            Err(error) => {
                let looping = || "it links to a folder that holds it".to_owned();
                let cause = error.io_error().map_or_else(looping, ToString::to_string);
                Err(Failure::new("cannot-read", cause)
                    .in_file(error.path().unwrap_or(Path::new(""))))
            }
        });
        for outcome in answers.collect::<Vec<_>>() {
            match outcome {
                Ok(answer) => print(output, answer)?,
                Err(failure) => output.fail(&failure)?,
            }
            done += 1;
            output.progress(done, total);
        }
    }
}
