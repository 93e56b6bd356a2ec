//! RAWVF: a replay as text.

use std::collections::HashMap;

use minesweeper_board::{Grid, Size};
use minesweeper_engine::{Layout, Metrics, Outcome, Record};

use crate::input::Button::{Left, Middle, Right};
use crate::input::{CELL_PIXELS, Gesture, Input};
use crate::mode::Mode;
use crate::raw_replay::RawReplay;
use crate::{FormatError, Part, Place, Result, clicks, date, text};

/// Real headers have about thirty lines.
const MAX_HEADER_LINES: usize = 200;

const CODES: [(&str, Gesture); 9] = [
    ("mv", Gesture::Move),
    ("lc", Gesture::Press(Left)),
    ("lr", Gesture::Release(Left)),
    ("rc", Gesture::Press(Right)),
    ("rr", Gesture::Release(Right)),
    ("mc", Gesture::Press(Middle)),
    ("mr", Gesture::Release(Middle)),
    ("sc", Gesture::ShiftPress),
    ("mt", Gesture::ToggleQuestionMarks),
];

/// What else a program notes between the mouse events: how cells and the game changed, and scrolling.
const NOTES: [&str; 15] = [
    "number",
    "closed",
    "flag",
    "pressed",
    "questionmark",
    "blast",
    "boom",
    "reset",
    "start",
    "won",
    "lost",
    "nonstandard",
    "unfinished",
    "sx",
    "sy",
];

pub(crate) fn is_recognised(text: &str) -> bool {
    let has = |wanted: &str| {
        let mut header = text::lines(text).take(MAX_HEADER_LINES);
        header.any(|(_, line)| {
            line.split_once(':').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case(wanted))
        })
    };
    has("rawvf_version") || (has("board") && (has("width") || has("height")))
}

pub(crate) fn read(text: &str) -> Result<RawReplay> {
    let mut lines = text::lines(text);
    let (mut header, mut line) = (HashMap::new(), 0);
    let mut next = |line: &mut usize| {
        let (number, text) =
            lines.next().ok_or(FormatError::CutOff { at: Place::Line(*line + 1) })?;
        *line = number;
        Ok(text)
    };
    while !header.contains_key("board") {
        if let Some((key, value)) = next(&mut line)?.split_once(':') {
            header.insert(key.trim().to_lowercase(), (line, value.trim()));
        }
    }
    let board_line = line;
    let number = |key: &str, part: Part| {
        let (line, value) = header.get(key).copied().unwrap_or((board_line, ""));
        value.parse::<u16>().map(|number| (number, part.at_line(line))).or(Err(part.at_line(line)))
    };
    let ((width, bad_width), (height, bad_height)) =
        (number("width", Part::Size)?, number("height", Part::Size)?);
    let size =
        Size::new(width, 1).or(Err(bad_width)).and(Size::new(width, height).or(Err(bad_height)))?;
    check_rules(&header)?;
    let stated = header.contains_key("mines").then(|| number("mines", Part::MineCount));
    let stated = stated.transpose()?;
    let mut mined = Vec::with_capacity(size.area());
    for _ in 0..height {
        let row = next(&mut line)?;
        if row.chars().count() != size.width() {
            return Err(Part::RowLength.at_line(line));
        }
        mined.extend(row.chars().map(|symbol| symbol == '*'));
    }
    let layout = Layout::new(Grid::from_fn(size, |cell| mined[size.index_of(cell)]));
    // With neither a count nor a single mine, the rows are more likely a position than a layout.
    let fits = |layout: &Layout| match stated {
        Some((mines, _)) => layout.mines() == usize::from(mines),
        None => layout.mines() > 0,
    };
    let wrong_count = stated.map_or(Part::MineCount.at_line(board_line), |(_, error)| error);
    let mut raw = RawReplay::new(layout.filter(fits).ok_or(wrong_count)?);

    let value = |key: &str| header.get(key).map_or("", |entry| entry.1);
    let is_on = |key| value(key).eq_ignore_ascii_case("on");
    raw.question_marks = is_on("marks") || is_on("questionmarks");
    raw.click_chords = is_on("superclick");
    raw.mode = Mode::of_name(value("mode"));
    raw.player = value("player").to_owned();
    raw.started_at = date::parse(value("timestamp")).unwrap_or(0);
    if header.contains_key("squaresize") {
        let (size, bad) = number("squaresize", Part::CellSize)?;
        raw.cell_size = Some(size.into()).filter(|size| (1..=255).contains(size)).ok_or(bad)?;
    }
    for (line, text) in lines {
        read_event(text, &mut raw).ok_or(Part::Event.at_line(line))??;
    }
    Ok(raw)
}

/// Refuses the options under which the engine would replay another game.
fn check_rules(header: &HashMap<String, (usize, &str)>) -> Result<()> {
    let lives = header.get("lives").filter(|(_, lives)| lives.parse().is_ok_and(|it: u32| it > 1));
    let elmar = header.get("elmartechnique").filter(|(_, value)| value.eq_ignore_ascii_case("on"));
    match lives.or(elmar) {
        Some(&(line, _)) => Err(FormatError::CheatOption { at: Place::Line(line) }),
        None => Ok(()),
    }
}

/// Adds the mouse event on `line`. `None` if it is none, and could be a damaged one.
fn read_event(line: &str, raw: &mut RawReplay) -> Option<Result<()>> {
    let gesture_of =
        |code: &str| CODES.iter().find(|it| code.eq_ignore_ascii_case(it.0)).map(|it| it.1);
    let (start, pixels) =
        line.split_once('(').map_or((line, None), |(start, rest)| (start, Some(rest)));
    let mut words = start.split_whitespace();
    let (seconds, code) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let Some(gesture) = gesture_of(code) else {
        let is_note = |word: &str| NOTES.iter().any(|note| word.to_lowercase().starts_with(note));
        let has_code = line.split_whitespace().any(|word| gesture_of(word).is_some());
        let is_harmless =
            is_note(seconds) || is_note(code) || !line.contains(|c: char| c.is_numeric());
        return (is_harmless && !has_code).then_some(Ok(()));
    };
    let ms = milliseconds(seconds)?;
    let pair = |numbers: &mut dyn Iterator<Item = &str>| {
        let pair = [numbers.next()?.parse::<i32>().ok()?, numbers.next()?.parse().ok()?];
        numbers.next().is_none().then_some(pair)
    };
    let place = match pixels {
        _ if gesture == Gesture::ToggleQuestionMarks => [0, 0],
        Some(pixels) => {
            // Only the buttons that are held may follow, and not a second event.
            let (pixels, _) = pixels.split_once(')').filter(|(_, rest)| !rest.contains('.'))?;
            pair(&mut pixels.split_whitespace()).filter(|_| words.count() <= 2)?
        }
        None => pair(&mut words)?
            .map(|index| (index.clamp(0, 256) - 1) * raw.cell_size + raw.cell_size / 2),
    };
    Some(raw.push(ms, gesture, place))
}

fn milliseconds(seconds: &str) -> Option<i64> {
    let seconds: f64 = seconds.parse().or_else(|_| seconds.replace(',', ".").parse()).ok()?;
    (seconds.abs() < 1e7).then(|| (seconds * 1000.0).round() as i64)
}

pub(crate) fn write(record: &Record) -> String {
    let (layout, metrics) = (record.layout(), Metrics::of(record));
    let seconds = |ms: i64| format!("{}.{:03}", ms / 1000, ms % 1000);
    let status = match metrics.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Abandoned => "unfinished",
    };
    let mut lines = vec![
        "RawVF_Version: Rev6.1".to_owned(),
        format!("Program: {}", text::PROGRAM),
        format!("Player: {}", text::one_line(&record.notes.player)),
        format!("Width: {}\nHeight: {}", layout.size().width(), layout.size().height()),
        format!("Mines: {}\nMarks: Off", layout.mines()),
        format!("Mode: {}", Mode::of_record(record).name()),
        format!(
            "Time: {}\nBBBV: {}\nStatus: {status}",
            seconds(record.time_ms.into()),
            metrics.bbbv
        ),
        format!("Board:\n{}\nEvents:", layout.rows().join("\n").replace('.', "0")),
    ];
    if let Some(date) = date::write(record.notes.started_at) {
        lines.insert(3, format!("Timestamp: {date}"));
    }
    for Input { ms, gesture, x, y } in clicks::to_inputs(record) {
        let [col, row] = [x, y].map(|pixel| pixel.div_euclid(CELL_PIXELS) + 1);
        let known = CODES.iter().find(|known| known.1 == gesture);
        // The format has no early flag, but a right click before the start does the same.
        for code in known.map_or(vec!["rc", "rr"], |known| vec![known.0]) {
            lines.push(format!("{} {code} {col} {row} ({x} {y})", seconds(ms)));
        }
    }
    lines.join("\n") + "\n"
}
