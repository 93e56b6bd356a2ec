//! EVFS: many EVF replays in one file.

use std::ops::Range;

use crate::bytes::ByteReader;
use crate::reading::Reading;
use crate::text::Language;
use crate::{Content, FormatError, Part, Result, evf};

const MAX_REPLAYS: usize = 100_000;

/// One replay of such a file. It is read apart from the others, so its damage costs only itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The file name that it was stored under.
    pub name: String,
    /// Where its EVF lies in the whole file.
    pub bytes: Range<usize>,
}

impl Entry {
    /// Reads it out of the whole `file`.
    ///
    /// # Errors
    /// As [`Format::read`](crate::Format::read) for EVF, with offsets from the entry's start.
    pub fn read(&self, file: &[u8], language: Language) -> Result<Content> {
        evf::read(&file[self.bytes.clone()], language)?.play()
    }
}

pub(crate) fn read(bytes: &[u8], language: Language) -> Result<Reading> {
    let mut file = ByteReader::new(bytes);
    if file.u8()? != 0 {
        return Err(file.bad_part(Part::Version, 1));
    }
    let checksum_length = file.u16()?.into();
    let mut entries = vec![read_entry(&mut file, checksum_length)?];
    while !file.rest().is_empty() {
        if entries.len() == MAX_REPLAYS {
            return Err(FormatError::TooManyReplays { max: MAX_REPLAYS });
        }
        let Ok(entry) = read_entry(&mut file, checksum_length) else {
            // What is left stands as an empty entry, so that the loss is told.
            entries.push(Entry { name: format!("{}", entries.len() + 1), bytes: 0..0 });
            break;
        };
        entries.push(entry);
    }
    // The format has no signature, so only a replay shows that this is such a file.
    let mut first_few = entries.iter().take(3).map(|entry| entry.read(bytes, language));
    let first = first_few.next().expect("there is an entry");
    match entries.len() {
        1 => Ok(first?.into()),
        _ if first.is_ok() || first_few.any(|other| other.is_ok()) => Ok(Reading::Several(entries)),
        _ => first.map(Into::into),
    }
}

fn read_entry(file: &mut ByteReader, checksum_length: usize) -> Result<Entry> {
    let name = String::from_utf8_lossy(file.c_string()?).chars().take(200).collect();
    let length = file.u32()? as usize;
    let start = file.offset;
    file.take(length)?;
    let bytes = start..file.offset;
    file.take(checksum_length)?;
    Ok(Entry { name, bytes })
}
