//! EVFS: many EVF replays in one file.

use crate::bytes::ByteReader;
use crate::entry::{Entry, MAX_ENTRIES};
use crate::text::Language;
use crate::{Content, FormatError, Part, Result};

pub(crate) fn read(bytes: &[u8], language: Language) -> Result<Content> {
    let mut file = ByteReader::new(bytes);
    if file.u8()? != 0 {
        return Err(file.bad_part(Part::Version, 1));
    }
    let checksum_length = file.u16()?.into();
    let mut entries = vec![read_entry(&mut file, checksum_length, language)?];
    while !file.rest().is_empty() {
        if entries.len() == MAX_ENTRIES {
            return Err(FormatError::TooManyReplays { max: MAX_ENTRIES });
        }
        let Ok(entry) = read_entry(&mut file, checksum_length, language) else {
            // What is left stands as an empty entry, so that the loss is told.
            entries.push(Entry::new(&(entries.len() + 1).to_string(), &[], None, language));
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
    let name = String::from_utf8_lossy(file.c_string()?);
    let length = file.u32()? as usize;
    let evf = file.take(length)?;
    file.take(checksum_length)?;
    Ok(Entry::new(&name, evf, None, language))
}
