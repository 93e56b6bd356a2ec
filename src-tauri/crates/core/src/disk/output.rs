//! A file that the player has chosen to save.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use minesweeper_files::NewFile;

use super::file_name;
use crate::host::{OutputFile, PendingFile, Saving};

pub(super) struct SavedFile {
    pub(super) path: PathBuf,
    /// A file that names the folder being saved to, where a kill would leave a stray part.
    pub(super) note: PathBuf,
}

struct Part {
    file: NewFile,
    note: PathBuf,
}

impl OutputFile for SavedFile {
    fn name(&self) -> String {
        file_name(&self.path)
    }

    fn create(&self) -> io::Result<Box<dyn PendingFile>> {
        let folder = self.path.parent().unwrap_or(&self.path);
        NewFile::remove_strays(folder);
        if let Ok(earlier) = fs::read_to_string(&self.note) {
            NewFile::remove_strays(earlier.as_ref());
        }
        // An export matters most when the data folder is full, so it does not depend on the note.
        let _ = fs::write(&self.note, folder.to_string_lossy().as_bytes());
        let file = NewFile::beside(&self.path)?;
        // The lock tells another save that this part is in use. Not every file system has locks.
        let _ = file.as_file().try_lock();
        Ok(Box::new(Part { file, note: self.note.clone() }))
    }
}

impl Write for Part {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_file().flush()
    }
}

impl PendingFile for Part {
    fn commit(self: Box<Self>) -> io::Result<Saving> {
        self.file.replace()?;
        let _ = fs::remove_file(self.note);
        Ok(Saving::Done)
    }
}
