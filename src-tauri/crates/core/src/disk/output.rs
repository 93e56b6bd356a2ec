//! Saves a file beside its target and renames it once it is whole, so that a failure leaves an
//! earlier file of that name as it was.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::file_name;
use crate::host::{OutputFile, PendingFile, Saving};

const PREFIX: &str = ".minesweeper-";
const SUFFIX: &str = ".part";

pub(super) struct SavedFile {
    pub(super) path: PathBuf,
    /// A file that names the folder being saved to, where a kill would leave a stray part.
    pub(super) note: PathBuf,
}

struct Part {
    file: NamedTempFile,
    target: PathBuf,
    note: PathBuf,
}

impl OutputFile for SavedFile {
    fn name(&self) -> String {
        file_name(&self.path)
    }

    fn create(&self) -> io::Result<Box<dyn PendingFile>> {
        let folder = self.path.parent().unwrap_or(&self.path);
        remove_stray_parts(folder);
        if let Ok(earlier) = fs::read_to_string(&self.note) {
            remove_stray_parts(earlier.as_ref());
        }
        // An export matters most when the data folder is full, so it does not depend on the note.
        let _ = fs::write(&self.note, folder.to_string_lossy().as_bytes());
        // A temporary file is normally readable by its owner alone, which a saved one should not be.
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // The lock tells another save that this part is in use. Not every file system has locks.
        let _ = file.as_file().try_lock();
        Ok(Box::new(Part { file, target: self.path.clone(), note: self.note.clone() }))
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
        self.file.as_file().sync_all()?;
        self.file.persist(self.target)?;
        let _ = fs::remove_file(self.note);
        Ok(Saving::Done)
    }
}

fn remove_stray_parts(folder: &Path) {
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = file_name(&path);
        let is_in_use = || {
            File::open(&path)
                .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
        };
        if name.starts_with(PREFIX) && name.ends_with(SUFFIX) && !is_in_use() {
            let _ = fs::remove_file(&path);
        }
    }
}
