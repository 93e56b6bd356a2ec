//! Writes `.mine`: a position as text, `<width>x<height>x<mines>` and then a line for each row. It is
//! read as any [typed grid](crate::typed) is.

use minesweeper_board::{Clues, Grid};
use minesweeper_engine::{Question, Replay, Sketch};

use crate::{Content, FormatError, Result};

/// A replay is written as it stood before its last move, with only its right flags.
pub(crate) fn write(content: &Content) -> Result<String> {
    let question = match content {
        Content::Replay(record) => Replay::at(record, record.events.len() - 1).question(),
        Content::Board(layout, _) => Question::new(Clues {
            numbers: Grid::filled(layout.size(), None),
            mines: layout.mines(),
        }),
        Content::Position(question, _) => question.clone(),
        Content::Partial(sketch) => return Ok(write_sketch(sketch)),
        Content::Several(entries) => {
            return Err(FormatError::SeveralReplays { count: entries.len() });
        }
    };
    let (size, layout) = (question.clues.size(), content.layout());
    let mut symbols = Grid::from_fn(size, |cell| match question.clues.numbers[cell] {
        Some(number) => char::from(b'0' + number),
        None if layout.is_some_and(|layout| layout.is_mine(cell)) => '?',
        None => 'H',
    });
    for flag in
        question.flags.into_iter().filter(|&flag| layout.is_none_or(|layout| layout.is_mine(flag)))
    {
        symbols[flag] = 'F';
    }
    let rows = symbols.to_strings(|&symbol| symbol).join("\n");
    Ok(format!("{}x{}x{}\n{rows}\n", size.width(), size.height(), question.clues.mines))
}

/// A `.mine` file if the sketch has a total, and otherwise the same with only a size for a header.
fn write_sketch(sketch: &Sketch) -> String {
    let size = sketch.squares.size();
    let total = sketch.total().map_or(String::new(), |mines| format!("x{mines}"));
    let rows = sketch.rows().join("\n").replace('.', "H");
    format!("{}x{}{total}\n{rows}\n", size.width(), size.height())
}
