//! What every reader's fuzz target does with a file that it has read.

use minesweeper_engine::{Metrics, Shape};
use minesweeper_formats::{Content, Format};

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
