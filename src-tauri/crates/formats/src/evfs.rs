//! EVFS: many EVF replays in one file.

use crate::bytes::ByteReader;
use crate::text::Language;
use crate::{Content, FormatError, Part, Result, evf};

const MAX_REPLAYS: usize = 100_000;

/// One replay of such a file. It is read apart from the others, so its damage costs only itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The file name that it was stored under.
    pub name: String,
    evf: Vec<u8>,
    language: Language,
}

impl Entry {
    /// Plays it.
    ///
    /// # Errors
    /// As [`Format::read`](crate::Format::read) for EVF, with offsets from the entry's start.
    pub fn read(&self) -> Result<Content> {
        evf::read(&self.evf, self.language)?.play()
    }
}

pub(crate) fn read(bytes: &[u8], language: Language) -> Result<Content> {
    let mut file = ByteReader::new(bytes);
    if file.u8()? != 0 {
        return Err(file.bad_part(Part::Version, 1));
    }
    let checksum_length = file.u16()?.into();
    let mut entries = vec![read_entry(&mut file, checksum_length, language)?];
    while !file.rest().is_empty() {
        if entries.len() == MAX_REPLAYS {
            return Err(FormatError::TooManyReplays { max: MAX_REPLAYS });
        }
        let Ok(entry) = read_entry(&mut file, checksum_length, language) else {
            // What is left stands as an empty entry, so that the loss is told.
            entries.push(Entry {
                name: format!("{}", entries.len() + 1),
                evf: Vec::new(),
                language,
            });
            break;
        };
        entries.push(entry);
    }
    // The format has no signature, so only a replay shows that this is such a file.
    let mut first_few = entries.iter().take(3).map(Entry::read);
    let first = first_few.next().expect("there is an entry");
    match entries.len() {
        2.. if first.is_ok() || first_few.any(|other| other.is_ok()) => {
            Ok(Content::Several(entries))
        }
        _ => first,
    }
}

fn read_entry(file: &mut ByteReader, checksum_length: usize, language: Language) -> Result<Entry> {
    let name = String::from_utf8_lossy(file.c_string()?).chars().take(200).collect();
    let length = file.u32()? as usize;
    let evf = file.take(length)?.to_vec();
    file.take(checksum_length)?;
    Ok(Entry { name, evf, language })
}
