//! What phones need beyond plain files: copies of those that cannot seek, and saving by handing a
//! finished file to the system.

use std::fs;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::rc::Rc;

use super::DataFolder;
use crate::host::{OutputFile, PendingFile, ReadSeek, Saving};

/// Shows the dialog that takes a copy of the finished file.
type HandOver = Rc<dyn Fn() -> Saving>;

/// An [`OutputFile`] or its [`PendingFile`], in a folder of the app's own.
struct Staged<File> {
    file: File,
    path: PathBuf,
    hand_over: HandOver,
}

impl DataFolder {
    /// `file` itself if it can seek, or else a copy that is gone once it is closed. Android gives a
    /// pipe for a file that is in the cloud or in an archive.
    ///
    /// # Errors
    /// If it cannot be read, or there is no room for the copy.
    pub fn seekable(
        &self,
        mut file: impl Read + Seek + Send + 'static,
    ) -> io::Result<Box<dyn ReadSeek>> {
        if file.stream_position().is_ok() {
            return Ok(Box::new(file));
        }
        let mut copy = tempfile::tempfile_in(&self.0)?;
        io::copy(&mut file, &mut copy)?;
        copy.rewind()?;
        Ok(Box::new(copy))
    }

    /// A file that is written at `path`, given to `hand_over` once it is whole, and then removed.
    /// The save dialog of iOS copies a file that exists, and names no place that could be written.
    pub fn staged_file(
        &self,
        path: PathBuf,
        hand_over: impl Fn() -> Saving + 'static,
    ) -> Box<dyn OutputFile> {
        let file = self.output_file(path.clone());
        Box::new(Staged { file, path, hand_over: Rc::new(hand_over) })
    }
}

impl OutputFile for Staged<Box<dyn OutputFile>> {
    fn name(&self) -> String {
        self.file.name()
    }

    fn create(&self) -> io::Result<Box<dyn PendingFile>> {
        let (path, hand_over) = (self.path.clone(), self.hand_over.clone());
        Ok(Box::new(Staged { file: self.file.create()?, path, hand_over }))
    }
}

impl Write for Staged<Box<dyn PendingFile>> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl PendingFile for Staged<Box<dyn PendingFile>> {
    fn commit(self: Box<Self>) -> io::Result<Saving> {
        self.file.commit()?;
        let outcome = (self.hand_over)();
        // A file that stays behind is replaced by the next one of its name.
        let _ = fs::remove_file(self.path);
        Ok(outcome)
    }
}
