//! Reads what a file holds, in the player's language.

use minesweeper_formats::{Content, Format, Language};

use crate::App;
use crate::error::{AppError, Result};
use crate::host::InputFile;

/// One replay of a file, or why there is none.
pub(super) struct Found {
    pub(super) name: String,
    pub(super) content: Result<Content>,
    /// How much of the file is done with this one, up to 1.
    pub(super) share: f64,
}

/// The language that helps to tell the encoding of a name.
pub(super) fn language(app: &App) -> Language {
    let tag = app.settings.get().language_tag().map(str::to_owned).or_else(|| app.host.locale());
    Language::of_tag(&tag.unwrap_or_default())
}

pub(super) fn read_file(file: &dyn InputFile, language: Language) -> Result<Content> {
    let bytes = file.open().and_then(Format::load).map_err(AppError::file)?;
    Ok(Content::read(&bytes, Some(file.name().as_ref()), language)?.1)
}

/// A file with several replays has each read only when it is asked for.
pub(super) fn contents_of(
    file: &dyn InputFile,
    language: Language,
) -> Box<dyn Iterator<Item = Found>> {
    let name = file.name();
    let content = match read_file(file, language) {
        Ok(Content::Several(entries)) => {
            let count = entries.len() as f64;
            return Box::new((1..).zip(entries).map(move |(number, entry)| Found {
                name: format!("{name}/{}", entry.name),
                content: entry.read().map_err(Into::into),
                share: f64::from(number) / count,
            }));
        }
        content => content,
    };
    Box::new(std::iter::once(Found { name, content, share: 1.0 }))
}
