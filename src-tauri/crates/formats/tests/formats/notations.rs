//! Random positions in random notations are read back as they were, or else the reader asks.

use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::{Layout, Sketch, Square};
use minesweeper_formats::{FormatError, Language, Understood};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Rng;

const COVERED: [&str; 19] = [
    "H",
    "#",
    "?",
    "x",
    "X",
    "×",
    ".",
    "-",
    "_",
    "C",
    "o",
    "@",
    "■",
    "⬜",
    "🟦",
    "口",
    "ж",
    "🧑‍🌾",
    ":black_large_square:",
];
const ZEROS: [&str; 13] = ["0", "0", "0", "0", " ", " ", ".", "·", "_", "□", "⬛", "空", "e"];
const FLAGS: [&str; 9] = ["F", "P", "!", "*", "🚩", "X", "雷", ">", ":pushpin:"];
const SEPARATORS: [&str; 8] = ["", "", " ", ",", ", ", "\t", ";", " | "];
const TITLES: [&str; 7] =
    ["Where next?", "Is there a safe move?", "Game 12", "求助，下一步点哪里", "Help", "Hm", "🙏"];

/// A game after a few clicks, with some of its mines flagged.
fn position(rng: &mut Rng) -> Sketch {
    let size = Size::new(rng.random_range(3..14_u8), rng.random_range(3..13_u8)).unwrap();
    let Some(layout) = Layout::new(Grid::from_fn(size, |_| rng.random_bool(0.17))) else {
        return position(rng);
    };
    let mut squares = Grid::filled(size, Square::Covered);
    let mut pending: Vec<Cell> = size.cells().sample(rng, 5);
    while let Some(cell) = pending.pop() {
        if let (Square::Covered, Some(number)) = (squares[cell], layout.number(cell)) {
            squares[cell] = Square::Open(number);
            pending.extend(size.neighbours(cell).filter(|_| number == 0));
        }
    }
    let share = *[0.0, 0.5].choose(rng).unwrap();
    for cell in size.cells().filter(|&cell| layout.is_mine(cell)) {
        if size.neighbours(cell).any(|near| squares[near].number().is_some())
            && rng.random_bool(share)
        {
            squares[cell] = Square::Flag;
        }
    }
    let is_left = |cell| squares[cell] == Square::Covered && !layout.is_mine(cell);
    let has_number = squares.values().iter().any(|square| square.number() > Some(0));
    match size.cells().any(is_left) && has_number {
        true => Sketch { squares, mines: Some(layout.mines()) },
        false => position(rng),
    }
}

/// Also gives the total that the text states.
fn write(sketch: &Sketch, rng: &mut Rng) -> (String, Option<usize>) {
    let [covered, zero, flag, separator] =
        [&COVERED[..], &ZEROS, &FLAGS, &SEPARATORS].map(|all| *all.choose(rng).unwrap());
    // Nobody writes dots for covered cells beside a larger symbol for zeros.
    let is_reversed = ".-_".contains(covered) && "⬛空e".contains(zero);
    if covered == zero || covered == flag || is_reversed {
        return write(sketch, rng);
    }
    let symbol = |square: &Square| match square {
        Square::Covered => covered.to_owned(),
        Square::Open(0) => zero.to_owned(),
        Square::Flag => flag.to_owned(),
        _ => square.symbol().to_string(),
    };
    let rows =
        sketch.squares.rows().map(|row| row.iter().map(symbol).collect::<Vec<_>>().join(separator));
    let rows = rows.collect::<Vec<_>>().into_iter();
    let (size, first, gap) = (
        sketch.squares.size(),
        rng.random_range(0..2),
        if separator.is_empty() { " " } else { separator },
    );
    let labels = |label: &dyn Fn(usize) -> String| {
        (0..size.width()).map(label).collect::<Vec<_>>().join(separator)
    };
    let (letters, numbers) = (
        labels(&|col| char::from(b'A' + col as u8).into()),
        labels(&|col| ((col + first) % 10).to_string()),
    );
    let labelled = |top: &str| {
        let rows = (first..).zip(rows.clone()).map(|(label, row)| format!("{label:2}{gap}{row}"));
        [format!("  {gap}{top}")].into_iter().chain(rows).collect()
    };
    let mut lines: Vec<String> = match rng.random_range(0..10) {
        0 => labelled(&letters),
        1 => labelled(&numbers),
        2 => [numbers.clone()].into_iter().chain(rows).collect(),
        3 => rows.map(|row| format!("|{row}|")).collect(),
        4 => rows.map(|row| format!("[{row}],")).collect(),
        _ => rows.collect(),
    };
    let flags = sketch.squares.values().iter().filter(|&&square| square == Square::Flag).count();
    let mines = sketch.mines.unwrap();
    let totals = [
        format!("{}x{}x{mines}", size.width(), size.height()),
        format!("Mines: {mines}"),
        format!("Mines left: {}", mines - flags),
        format!("Bombs = {mines}, flags = {flags}"),
    ];
    let total = totals.get(rng.random_range(0..6));
    lines.splice(..0, total.cloned());
    lines.splice(..0, TITLES.get(rng.random_range(0..14)).map(|&title| title.to_owned()));
    if rng.random_bool(0.3) {
        lines.push("Thanks for any help!".into());
    }
    (lines.join(["\n", "\r\n"].choose(rng).unwrap()), total.and(sketch.mines))
}

/// Flags change no answer, and a symbol that nobody knows need not be told from a covered cell.
fn answers_of(sketch: &Sketch) -> (String, Option<usize>) {
    (sketch.rows().join(" ").replace('F', "."), sketch.mines)
}

#[test]
fn a_position_in_any_notation_is_read_as_itself_or_as_a_question() {
    let cases = std::env::var("NOTATIONS").map_or(3000, |count| count.parse().unwrap());
    let (mut asked, mut refused, mut wrong) = (0, Vec::new(), Vec::new());
    for seed in 0..cases {
        let rng = &mut Rng::seed_from_u64(seed);
        let sketch = position(rng);
        let (text, mines) = write(&sketch, rng);
        let expected = answers_of(&Sketch { mines, ..sketch });
        match Understood::read(text.as_bytes(), None, Language::Other) {
            Ok(found) => {
                asked += u64::from(found.doubt.is_some());
                let readings: Vec<_> = found
                    .readings
                    .iter()
                    .filter_map(|it| Some(answers_of(&it.sketch()?)))
                    .collect();
                if !readings.contains(&expected) {
                    wrong.push(format!("{text}\n{readings:?}\n{expected:?}"));
                }
            }
            Err(
                error @ (FormatError::WordsInRow { .. }
                | FormatError::BadPart { .. }
                | FormatError::SecondBoard { .. }),
            ) => refused.push(format!("{text}\n{error}")),
            Err(error) => wrong.push(format!("{text}\n{error}")),
        }
    }
    println!("{cases} cases: {asked} asked, {} refused, {} wrong", refused.len(), wrong.len());
    wrong.sort_by_key(String::len);
    assert!(wrong.is_empty(), "{}", wrong[..wrong.len().min(30)].join("\n\n"));
    // A reader that always asked would pass the rest.
    assert!(
        asked + refused.len() as u64 <= cases / 25,
        "{}",
        refused[..refused.len().min(30)].join("\n\n")
    );
}
