//! On a phone, a place is a URL that the system has to open for us.

use std::fs::File;
use std::io::{self, Write};

use minesweeper_core::disk::DataFolder;
use minesweeper_core::{Input, InputFile, OutputFile, PendingFile, ReadSeek, Saving};
use tauri::{AppHandle, Manager};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::dialogs;

struct SystemFile {
    tauri: AppHandle,
    data: DataFolder,
    place: FilePath,
}

/// Android's files cannot be renamed, so they are written where they are.
struct WrittenInPlace(File);

pub(crate) fn input(tauri: &AppHandle, data: &DataFolder, place: FilePath) -> Input {
    Input::File(input_file(tauri, data, place))
}

pub(crate) fn input_file(
    tauri: &AppHandle,
    data: &DataFolder,
    place: FilePath,
) -> Box<dyn InputFile> {
    Box::new(SystemFile { tauri: tauri.clone(), data: data.clone(), place })
}

pub(crate) fn pick_place_to_save(
    tauri: &AppHandle,
    data: &DataFolder,
    name: &str,
) -> Option<Box<dyn OutputFile>> {
    let (tauri, name) = (tauri.clone(), name.to_owned());
    if cfg!(target_os = "android") {
        let place = dialogs::save(&tauri, &name)?;
        return Some(Box::new(SystemFile { tauri, data: data.clone(), place }));
    }
    // The dialog of iOS exports the file of this name in the app's own Documents.
    let path = tauri.path().document_dir().ok()?.join(&name);
    let hand_over =
        move || dialogs::save(&tauri, &name).map_or(Saving::Dismissed, |_| Saving::Done);
    Some(data.staged_file(path, hand_over))
}

impl InputFile for SystemFile {
    /// The end of a `content:` URL is no name, so Android is asked for one.
    fn name(&self) -> String {
        let path = self.place.clone().into_path().map(|path| path.display().to_string());
        let place = path.unwrap_or_else(|_| self.place.to_string());
        self.tauri.path().file_name(&place).unwrap_or(place)
    }

    /// The permission to read it ends with the process.
    fn address(&self) -> Option<String> {
        None
    }

    fn open(&self) -> io::Result<Box<dyn ReadSeek>> {
        let mut options = OpenOptions::new();
        options.read(true);
        self.data.seekable(self.tauri.fs().open(self.place.clone(), options)?)
    }
}

/// The gallery of iOS hands over a copy in the app's cache, and a screenshot must not stay there.
#[cfg(target_os = "ios")]
impl Drop for SystemFile {
    fn drop(&mut self) {
        if let Ok(path) = self.place.clone().into_path()
            && path.parent().is_some_and(|folder| folder.ends_with("Library/Caches"))
        {
            let _ = std::fs::remove_file(path);
        }
    }
}

impl OutputFile for SystemFile {
    fn name(&self) -> String {
        InputFile::name(self)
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
    fn commit(mut self: Box<Self>) -> io::Result<Saving> {
        self.flush().map(|()| Saving::Done)
    }
}
