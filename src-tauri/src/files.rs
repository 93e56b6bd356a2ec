//! Turns a place that the system names into a file that the core can read or write.

use std::fs::File;
use std::io::{self, Write};

use minesweeper_core::disk::DataFolder;
use minesweeper_core::{Input, InputFile, OutputFile, PendingFile, ReadSeek};
use tauri::AppHandle;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

/// A file that the system has to open for us, such as a content URI on Android.
struct SystemFile {
    tauri: AppHandle,
    place: FilePath,
    name: String,
}

/// Such a file cannot be renamed, so it is written where it is.
struct WrittenInPlace(File);

pub(crate) fn input(tauri: &AppHandle, place: FilePath) -> Input {
    match place {
        FilePath::Path(path) if path.is_dir() => path.into(),
        place => Input::File(input_file(tauri, place)),
    }
}

pub(crate) fn input_file(tauri: &AppHandle, place: FilePath) -> Box<dyn InputFile> {
    let name = place.to_string().rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
    Box::new(SystemFile { tauri: tauri.clone(), place, name })
}

/// `name` is the one that was suggested, since a URI does not tell which one the player chose.
pub(crate) fn output_file(
    tauri: &AppHandle,
    data: &DataFolder,
    place: FilePath,
    name: &str,
) -> Box<dyn OutputFile> {
    match place {
        FilePath::Path(path) if cfg!(desktop) => data.output_file(path),
        place => Box::new(SystemFile { tauri: tauri.clone(), place, name: name.to_owned() }),
    }
}

impl InputFile for SystemFile {
    fn name(&self) -> String {
        self.name.clone()
    }

    /// The permission to read a URI ends with the process.
    fn address(&self) -> Option<String> {
        self.place.as_path()?.to_owned().address()
    }

    fn open(&self) -> io::Result<Box<dyn ReadSeek>> {
        let mut options = OpenOptions::new();
        options.read(true);
        Ok(Box::new(self.tauri.fs().open(self.place.clone(), options)?))
    }
}

impl OutputFile for SystemFile {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn create(&self) -> io::Result<Box<dyn PendingFile>> {
        let mut options = OpenOptions::new();
        options.write(true).create(true).truncate(true);
        Ok(Box::new(WrittenInPlace(self.tauri.fs().open(self.place.clone(), options)?)))
    }
}

impl Write for WrittenInPlace {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl PendingFile for WrittenInPlace {
    fn commit(mut self: Box<Self>) -> io::Result<()> {
        self.flush()
    }
}
