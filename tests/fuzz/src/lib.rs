//! What every reader's fuzz target does with a file that it has read.

use minesweeper_engine::{Metrics, Shape};
use minesweeper_formats::for_core::{Language, Reading, read_any, read_as, write_sketch};
use minesweeper_formats::{Content, Format};

/// The same for a format that may hold a partial position, or several replays.
pub fn read_fully(format: Format, bytes: &[u8]) {
    match read_as(format, bytes, Language::Other) {
        Ok(Reading::One(content)) => use_fully(Some(content)),
        Ok(Reading::Partial(sketch)) => {
            let again = read_any(write_sketch(&sketch).as_bytes(), None, Language::Other);
            assert_eq!(again.unwrap().1.into_sketch().unwrap().rows(), sketch.rows());
        }
        Ok(Reading::Several(entries)) => {
            entries.iter().for_each(|entry| use_fully(entry.read(bytes, Language::Other).ok()));
        }
        Err(_) => {}
    }
}

/// Scores the content, and checks that what we write of it reads back to the same game.
pub fn use_fully(content: Option<Content>) {
    let Some(content) = content else { return };
    if let Some(layout) = content.layout() {
        assert!(Shape::of(layout).zini(layout) > 0);
    }
    for format in [Format::Evf, Format::Rawvf, Format::Mbf, Format::Mine, Format::Code] {
        let Ok(bytes) = format.write(&content) else { continue };
        let again = format.read(&bytes).unwrap();
        // A position without a layout loses its marked mines, and its flags alone may make one.
        assert!(content.layout().is_none_or(|layout| again.layout() == Some(layout)));
        if let (Content::Replay(first), Content::Replay(second)) = (&content, &again) {
            assert_eq!(Metrics::of(first).outcome, Metrics::of(second).outcome);
        }
    }
}
