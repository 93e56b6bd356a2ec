//! The folder that holds the settings, the stored games, and notes of unfinished work.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use minesweeper_files::NewFile;
use minesweeper_history::{History, HistoryError, StandIn};

use super::file_name;
use super::output::SavedFile;
use crate::host::{DataStore, InputFile, OutputFile, ReadSeek, SettingsEntries};

const GAMES: &str = "games.sqlite";
const KEPT_POSITION: &str = "analysis.json";
const UNFINISHED_IMPORT: &str = "unfinished-import.json";
/// An empty file with this ending stands beside a damaged database until it has been recovered.
const TO_RECOVER: &str = ".to-recover";

/// A [`DataStore`] in one folder, which is made when it is first needed.
#[derive(Clone, Debug)]
pub struct DataFolder(pub(super) PathBuf);

impl DataFolder {
    /// Also clears the folder of files that a kill has left unfinished.
    pub fn new(path: PathBuf) -> Self {
        NewFile::remove_strays(&path);
        Self(path)
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Where the settings are stored.
    pub fn settings_path(&self) -> PathBuf {
        self.0.join("settings.json")
    }

    /// Has `write` fill a file under another name, which then takes the place of the settings.
    ///
    /// # Errors
    /// If `write` fails, or its file cannot be synced or renamed.
    pub fn replace_settings(&self, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
        replace(&self.settings_path(), write)
    }

    /// A file to be saved at `path`, which takes the place of an earlier one only once it is whole.
    pub fn output_file(&self, path: PathBuf) -> Box<dyn OutputFile> {
        Box::new(SavedFile { path, note: self.0.join("unfinished-save") })
    }
}

impl DataStore for DataFolder {
    fn open_history(&self) -> Result<History, HistoryError> {
        History::open_lazily(&self.0.join(GAMES))
    }

    fn copy_history(&self) -> Result<StandIn, HistoryError> {
        StandIn::of_file(&self.0.join(GAMES))
    }

    fn set_history_aside(&self) -> io::Result<()> {
        let (path, damaged) = (self.0.join(GAMES), free_name(&self.0.join(GAMES)));
        // The marker comes first, so that no kill can leave the damaged file without one.
        File::create(self.0.join(file_name(&damaged) + TO_RECOVER))?.sync_all()?;
        fs::rename(path, &damaged)?;
        // A journal belongs to its file, and would spoil the new one. Usually there is none.
        let journal = self.0.join("games.sqlite-journal");
        let _ = fs::rename(journal, damaged.with_added_extension("journal"));
        Ok(())
    }

    fn histories_to_recover(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut names: Vec<String> = entries
            .filter_map(|entry| Some(file_name(&entry.path()).strip_suffix(TO_RECOVER)?.to_owned()))
            .filter(|name| self.0.join(name).exists())
            .collect();
        // The names differ only in their numbers.
        names.sort_by_key(|name| (name.len(), name.clone()));
        names
    }

    fn open_history_to_recover(&self, name: &str) -> io::Result<Box<dyn ReadSeek>> {
        self.0.join(name).open()
    }

    fn mark_recovered(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.0.join(format!("{name}{TO_RECOVER}")))
    }

    fn set_settings_aside(&self) -> io::Result<String> {
        let damaged = free_name(&self.settings_path());
        fs::rename(self.settings_path(), &damaged).map(|()| file_name(&damaged))
    }

    fn unfinished_import(&self) -> Option<String> {
        fs::read_to_string(self.0.join(UNFINISHED_IMPORT)).ok()
    }

    fn set_unfinished_import(&self, note: Option<&str>) -> io::Result<()> {
        let path = self.0.join(UNFINISHED_IMPORT);
        match note {
            Some(note) => replace(&path, |new| fs::write(new, note)),
            None => fs::remove_file(path),
        }
    }

    fn kept_position(&self) -> Option<String> {
        fs::read_to_string(self.0.join(KEPT_POSITION)).ok()
    }

    fn keep_position(&self, note: &str) -> io::Result<()> {
        replace(&self.0.join(KEPT_POSITION), |new| fs::write(new, note))
    }

    fn file_at(&self, address: &str) -> Option<Box<dyn InputFile>> {
        Some(Box::new(PathBuf::from(address)))
    }
}

/// Reads the bytes of `settings.json`, which an editor may have given a byte order mark.
///
/// # Errors
/// With [`io::ErrorKind::InvalidData`], if they are no JSON object.
pub fn parse_settings(bytes: &[u8]) -> io::Result<SettingsEntries> {
    serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)
        .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
}

/// A crash leaves the old file or the new one whole.
fn replace(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let new = NewFile::beside(path)?;
    write(new.path())?;
    new.replace()
}

/// A name for a damaged file that is not taken.
fn free_name(path: &Path) -> PathBuf {
    (1..)
        .map(|number| path.with_added_extension(format!("damaged-{number}")))
        .find(|candidate| !candidate.exists())
        .expect("the numbers do not run out")
}
