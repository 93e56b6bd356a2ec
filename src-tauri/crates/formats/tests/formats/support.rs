use minesweeper_formats::{Content, FormatError, read};

/// What a text is read as, in a few words: its kind, its rows, and its total or its start.
pub(crate) fn pasted(text: &str) -> Result<String, FormatError> {
    Ok(match read(text.as_bytes(), None)?.1 {
        Content::Board(layout, start) => {
            let start = start.map_or(String::new(), |cell| format!(" from {cell}"));
            format!("board {}{start}", layout.rows().join(" "))
        }
        content => {
            let sketch = content.sketch().ok_or(FormatError::NotAPosition)?;
            let total = sketch.mines.map_or(String::new(), |mines| format!(" with {mines}"));
            format!("position {}{total}", sketch.rows().join(" "))
        }
    })
}

#[track_caller]
pub(crate) fn assert_all_read_as(texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(pasted(text).as_deref(), Ok(expected), "{text}");
    }
}

/// Each text must be refused with a message that holds the words beside it.
#[track_caller]
pub(crate) fn assert_all_refused(cases: &[(&str, &str)]) {
    for (text, words) in cases {
        let outcome = pasted(text).map_err(|error| error.to_string());
        assert!(outcome.as_ref().is_err_and(|it| it.contains(words)), "{text}: {outcome:?}");
    }
}
