//! Turns the browser's files and downloads into those that the core reads and writes.

use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

use minesweeper_core::{Input, InputFile, OutputFile, PendingFile, ReadSeek, Saving};

use crate::system::{self, Delivery, Download, File};

/// Each read or write is a call to another process, so they are few and large.
const BUFFER_BYTES: usize = 256 << 10;

struct OpenFile {
    file: File,
    position: u64,
}

pub(crate) struct DownloadName(pub(crate) String);

struct PendingDownload(BufWriter<Download>);

pub(crate) fn inputs(delivery: &Delivery) -> Vec<Input> {
    let files = delivery.files().into_iter().map(input_file);
    match delivery.is_from_folder() {
        true => vec![Input::Folder(Box::new(files))],
        false => files.map(Input::File).collect(),
    }
}

pub(crate) fn input_file(file: File) -> Box<dyn InputFile> {
    Box::new(file)
}

impl InputFile for File {
    fn name(&self) -> String {
        File::name(self)
    }

    /// The permission to read it ends with the page.
    fn address(&self) -> Option<String> {
        None
    }

    fn open(&self) -> io::Result<Box<dyn ReadSeek>> {
        let file = OpenFile { file: self.clone(), position: 0 };
        Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, file)))
    }
}

impl Read for OpenFile {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = system::read_file(&self.file, self.position as f64, bytes)
            .map_err(|error| io::Error::other(String::from(error.message())))?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for OpenFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => (self.file.size() as u64).checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

impl OutputFile for DownloadName {
    fn name(&self) -> String {
        self.0.clone()
    }

    fn create(&self) -> io::Result<Box<dyn PendingFile>> {
        let download = BufWriter::with_capacity(BUFFER_BYTES, Download::new(&self.0));
        Ok(Box::new(PendingDownload(download)))
    }
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Write for PendingDownload {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl PendingFile for PendingDownload {
    fn commit(mut self: Box<Self>) -> io::Result<Saving> {
        self.flush()?;
        self.0.get_ref().finish();
        Ok(Saving::Done)
    }
}
