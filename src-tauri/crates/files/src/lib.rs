//! The one way in which every part of the game replaces a file: it is written beside its target,
//! synced, and renamed. So a failure or a crash leaves the old file or the new one whole.
//!
//! ```
//! use std::io::Write;
//! use minesweeper_files::NewFile;
//!
//! let folder = tempfile::tempdir()?;
//! let target = folder.path().join("note.txt");
//! let file = NewFile::beside(&target)?;
//! file.as_file().write_all(b"whole")?;
//! assert!(!target.exists());
//! file.replace()?;
//! assert_eq!(std::fs::read(target)?, b"whole");
//! # Ok::<(), std::io::Error>(())
//! ```

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const PREFIX: &str = ".minesweeper-";
const SUFFIX: &str = ".part";

/// A file that is not in its place yet. Dropping it removes it.
#[derive(Debug)]
pub struct NewFile {
    part: NamedTempFile,
    target: PathBuf,
}

impl NewFile {
    /// Begins an empty file in the folder of `target`.
    ///
    /// # Errors
    /// If the folder cannot be written.
    pub fn beside(target: &Path) -> io::Result<Self> {
        let target = std::path::absolute(target)?;
        // A temporary file is normally readable by its owner alone, which a saved one should not be.
        let part = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
        Ok(Self { part, target })
    }

    /// The file, to write to or to lock.
    pub fn as_file(&self) -> &File {
        self.part.as_file()
    }

    /// Where it is for now, for a library that opens files by itself.
    pub fn path(&self) -> &Path {
        self.part.path()
    }

    /// Puts it in the place of the target.
    ///
    /// # Errors
    /// If it cannot be synced or renamed.
    pub fn replace(self) -> io::Result<()> {
        self.as_file().sync_all()?;
        Ok(self.part.persist(self.target).map(drop)?)
    }

    /// As [`NewFile::replace`], unless the target exists.
    ///
    /// # Errors
    /// The same, or [`io::ErrorKind::AlreadyExists`].
    pub fn create(self) -> io::Result<()> {
        self.as_file().sync_all()?;
        Ok(self.part.persist_noclobber(self.target).map(drop)?)
    }

    /// Removes the unfinished files that a kill has left in `folder`. One that is locked stays.
    pub fn remove_strays(folder: &Path) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_in_use = || {
                File::open(entry.path())
                    .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
            };
            if name.starts_with(PREFIX) && name.ends_with(SUFFIX) && !is_in_use() {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
