//! Files and folders that the player has chosen to read.

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::file_name;
use crate::host::{Input, InputFile, ReadSeek};

impl From<PathBuf> for Input {
    fn from(path: PathBuf) -> Self {
        if !path.is_dir() {
            return Self::File(Box::new(path));
        }
        // Links can lead to one file or folder by many ways, of which only the first is taken.
        let mut seen = HashSet::new();
        let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        let entries = entries.filter_entry(move |entry| {
            entry.path().canonicalize().map_or(true, |it| seen.insert(it))
        });
        let paths = entries.filter_map(|entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| entry.into_path()),
            Err(error) if error.loop_ancestor().is_some() => None,
            // What cannot be listed is tried as a file, so that it is reported.
            Err(error) => error.path().map(Path::to_owned),
        });
        Self::Folder(Box::new(paths.map(|path| Box::new(path) as Box<dyn InputFile>)))
    }
}

impl InputFile for PathBuf {
    fn name(&self) -> String {
        file_name(self)
    }

    fn address(&self) -> Option<String> {
        std::path::absolute(self).ok()?.into_os_string().into_string().ok()
    }

    fn open(&self) -> io::Result<Box<dyn ReadSeek>> {
        Ok(Box::new(File::open(self)?))
    }
}
