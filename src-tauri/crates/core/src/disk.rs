//! Files on a real file system, for the hosts that have one. The application never calls this.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use minesweeper_history::{History, HistoryError};
use tempfile::NamedTempFile;

use crate::host::{Input, InputFile, OutputFile, PendingFile, ReadSeek, file_name};

/// The folder that holds the settings and the stored games.
#[derive(Clone, Debug)]
pub struct DataFolder(pub PathBuf);

#[allow(clippy::missing_errors_doc, reason = "each fails as the method of `Host` that it serves")]
impl DataFolder {
    /// For [`Host::open_history`](crate::Host::open_history).
    pub fn open_history(&self) -> Result<History, HistoryError> {
        History::open(&self.0.join("games.sqlite"))
    }

    /// For [`Host::set_history_aside`](crate::Host::set_history_aside).
    pub fn set_history_aside(&self) -> io::Result<PathBuf> {
        let damaged = set_aside(&self.0.join("games.sqlite"))?;
        // A journal belongs to its file, and would spoil the new one. Usually there is none.
        let journal = self.0.join("games.sqlite-journal");
        let _ = fs::rename(journal, damaged.with_added_extension("journal"));
        Ok(damaged)
    }

    /// Where the settings are stored.
    pub fn settings_path(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    /// For [`Host::write_settings`](crate::Host::write_settings). `write` fills a file under
    /// another name, which then takes the place of the settings.
    pub fn replace_settings(&self, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
        let new = self.0.join("settings.json.new");
        write(&new)?;
        // Windows syncs only a file that is open for writing.
        OpenOptions::new().write(true).open(&new)?.sync_all()?;
        fs::rename(new, self.settings_path())
    }

    /// For [`Host::set_settings_aside`](crate::Host::set_settings_aside).
    pub fn set_settings_aside(&self) -> io::Result<PathBuf> {
        set_aside(&self.settings_path())
    }
}

/// Renames a damaged file to a name that is not taken.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let free = (1..)
        .map(|number| path.with_added_extension(format!("damaged-{number}")))
        .find(|candidate| !candidate.exists())
        .expect("the numbers do not run out");
    fs::rename(path, &free).map(|()| free)
}

impl From<PathBuf> for Input {
    fn from(path: PathBuf) -> Self {
        if !path.is_dir() {
            return Self::File(Box::new(path));
        }
        let entries = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name();
        // What cannot be listed is tried as a file, so that it is reported.
        let paths = entries.into_iter().filter_map(|entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| entry.into_path()),
            Err(error) => error.path().map(Path::to_owned),
        });
        Self::Folder(Box::new(paths.map(|path| Box::new(path) as Box<dyn InputFile>)))
    }
}

impl InputFile for PathBuf {
    fn name(&self) -> String {
        file_name(self)
    }

    fn open(&self) -> io::Result<Box<dyn ReadSeek>> {
        Ok(Box::new(File::open(self)?))
    }
}

impl OutputFile for PathBuf {
    fn name(&self) -> String {
        file_name(self)
    }

    fn create(&self) -> io::Result<Box<dyn PendingFile>> {
        let folder = self.parent().unwrap_or(self);
        // A temporary file is normally readable by its owner alone, which a saved one should not be.
        let temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        Ok(Box::new(Replacement { temporary, target: self.clone() }))
    }
}

/// A file that is written beside its target, and renamed once it is whole.
struct Replacement {
    temporary: NamedTempFile,
    target: PathBuf,
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.temporary.as_file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.temporary.as_file().flush()
    }
}

impl PendingFile for Replacement {
    fn commit(self: Box<Self>) -> io::Result<()> {
        self.temporary.as_file().sync_all()?;
        self.temporary.persist(self.target)?;
        Ok(())
    }
}
