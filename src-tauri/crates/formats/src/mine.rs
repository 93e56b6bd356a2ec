//! `.mine`: a position as text, `<width>x<height>x<mines>` and then a line for each row.

use minesweeper_board::{Clues, Grid, Size};
use minesweeper_engine::{Layout, Question, Replay};

use crate::{Content, FormatError, Part, Place, Result, text};

/// Whether `line` is the first of a `.mine` file.
pub fn is_position_header(line: &str) -> bool {
    parse_header(line).is_some()
}

pub(crate) fn read(text: &str) -> Result<Content> {
    let mut lines = text::lines(text);
    let (mut line, first) = lines.next().ok_or(FormatError::EmptyFile)?;
    let [width, height, mines] = parse_header(first).ok_or(Part::Header.at_line(line))?;
    let size = Size::new(width, height).or(Err(Part::Size.at_line(line)))?;
    let too_few = Part::MineCount.at_line(line);
    let mut symbols = Vec::with_capacity(size.area());
    for _ in 0..height {
        let row;
        (line, row) = lines.next().ok_or(FormatError::CutOff { at: Place::Line(line + 1) })?;
        if !row.bytes().all(|symbol| b"012345678HhFfMm?".contains(&symbol)) {
            return Err(Part::Symbol.at_line(line));
        } else if row.len() != width {
            return Err(Part::RowLength.at_line(line));
        }
        symbols.extend(row.bytes());
    }
    if symbols.iter().filter(|symbol| b"m?".contains(symbol)).count() > mines {
        return Err(too_few);
    }
    let symbol = |cell| symbols[size.index_of(cell)];
    let numbers =
        Grid::from_fn(size, |cell| symbol(cell).is_ascii_digit().then(|| symbol(cell) - b'0'));
    let mut question = Question::new(Clues { numbers, mines });
    question.flags = size.cells().filter(|&cell| b"FfM".contains(&symbol(cell))).collect();

    // Flags may be wrong, so they make a layout only if they agree with every number.
    let numbers = &question.clues.numbers;
    let layout = Layout::new(Grid::from_fn(size, |cell| b"FfMm?".contains(&symbol(cell)))).filter(
        |layout| {
            layout.mines() == mines
                && numbers.iter().all(|(cell, &it)| it.is_none() || it == layout.number(cell))
        },
    );
    Ok(Content::Position(question, layout))
}

/// A replay is written as it stood before its last move, with only its right flags.
pub(crate) fn write(content: &Content) -> String {
    let question = match content {
        Content::Replay(record) => Replay::at(record, record.events.len() - 1).question(),
        Content::Board(layout, _) => Question::new(Clues {
            numbers: Grid::filled(layout.size(), None),
            mines: layout.mines(),
        }),
        Content::Position(question, _) => question.clone(),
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
    format!("{}x{}x{}\n{rows}\n", size.width(), size.height(), question.clues.mines)
}

fn parse_header(line: &str) -> Option<[usize; 3]> {
    let numbers: Option<Vec<usize>> =
        line.split(['x', 'X', '×']).map(|number| number.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}
