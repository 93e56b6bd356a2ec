use crate::text::Language;
use crate::zip::{self, Packing};
use crate::{Content, Format, FormatError, Result, evf};

pub(crate) const MAX_ENTRIES: usize = 100_000;

/// One file of an EVFS or a zip. It is read apart from the others, so its damage costs only itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The file name that it was stored under.
    pub name: String,
    bytes: Vec<u8>,
    /// `None` in an EVFS.
    packing: Option<Packing>,
    language: Language,
}

impl Entry {
    pub(crate) fn new(
        name: &str,
        bytes: &[u8],
        packing: Option<Packing>,
        language: Language,
    ) -> Self {
        Self { name: name.chars().take(200).collect(), bytes: bytes.to_vec(), packing, language }
    }

    /// What it holds. In a zip that can be the replays of an EVFS, but not another zip.
    ///
    /// # Errors
    /// As [`read`](crate::read), with offsets from the entry's start.
    pub fn read(&self) -> Result<Content> {
        Ok(self.read_with_format()?.1)
    }

    /// The same, with its format. That of a replay in an EVFS is [`Format::Evfs`].
    ///
    /// # Errors
    /// As [`Entry::read`].
    pub fn read_with_format(&self) -> Result<(Format, Content)> {
        let Some(packing) = self.packing else {
            return Ok((Format::Evfs, evf::read(&self.bytes, self.language)?.play()?));
        };
        match packing.unpack(&self.bytes)? {
            bytes if zip::is_recognised(&bytes) => Err(FormatError::ZipInZip),
            bytes => Content::read(&bytes, Some(self.name.as_ref()), self.language),
        }
    }
}
