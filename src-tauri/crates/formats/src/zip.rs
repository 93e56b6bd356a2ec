//! A zip, which stands for a folder. Each file is unpacked only when it is read.

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive};

use crate::entry::{Entry, MAX_ENTRIES};
use crate::text::Language;
use crate::{Content, FormatError, MAX_BYTES, Result};

/// This is some 30,000 Expert replays, which is more than fit a zip that can be read.
const MAX_UNPACKED_MB: usize = 2000;

/// How a file lies in a zip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Packing {
    is_deflated: bool,
    length: u64,
    checksum: u32,
}

pub(crate) fn is_recognised(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub(crate) fn read(bytes: &[u8], language: Language) -> Result<Content> {
    let archive = ZipArchive::from_slice(bytes).or(Err(FormatError::BadZip))?;
    let (mut entries, mut packed, mut unpacked) = (Vec::new(), 0, 0_u64);
    for (count, header) in archive.entries().enumerate() {
        let header = header.or(Err(FormatError::BadZip))?;
        if count == MAX_ENTRIES {
            return Err(FormatError::TooManyReplays { max: MAX_ENTRIES });
        }
        let path = header.file_path();
        // A Mac adds a file of its own for each one.
        if header.is_dir() || path.as_ref().starts_with(b"__MACOSX/") {
            continue;
        }
        // A file that cannot be found stands as an empty one, which then fails its check.
        let data = archive.get_entry(header.wayfinder()).map_or(&[][..], |entry| entry.data());
        let length = header.uncompressed_size_hint();
        (packed, unpacked) = (packed + data.len(), unpacked.saturating_add(length));
        if unpacked > MAX_UNPACKED_MB as u64 * 1_000_000 {
            return Err(FormatError::UnpacksTooLarge { megabytes: MAX_UNPACKED_MB });
        } else if packed > bytes.len() {
            // Its files overlap, which is a way to make a small zip fill the memory.
            return Err(FormatError::BadZip);
        }
        let is_deflated = header.compression_method() == CompressionMethod::DEFLATE;
        let packing = Packing { is_deflated, length, checksum: header.crc32() };
        entries.push(Entry::new(&language.decode(path.as_ref()), data, Some(packing), language));
    }
    entries.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    if entries.is_empty() { Err(FormatError::EmptyFolder) } else { Ok(Content::Several(entries)) }
}

impl Packing {
    /// An encrypted file, or one that is packed in another way, fails the check too.
    pub(crate) fn unpack(self, packed: &[u8]) -> Result<Vec<u8>> {
        if self.length > MAX_BYTES as u64 {
            return Err(FormatError::FileTooLarge { megabytes: MAX_BYTES / 1_000_000 });
        }
        let bytes = match self.is_deflated {
            true => decompress_to_vec_with_limit(packed, self.length as usize).ok(),
            false => Some(packed.to_vec()),
        };
        bytes.filter(|bytes| crc32fast::hash(bytes) == self.checksum).ok_or(FormatError::BadZip)
    }
}
