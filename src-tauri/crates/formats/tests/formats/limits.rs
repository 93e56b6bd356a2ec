//! Whatever is written can be read, up to the limits. Past them it is refused.

use minesweeper_board::{Cell, Clues, Grid, Size};
use minesweeper_engine::{Action, Draft, Event, GameId, Layout, Move, Origin, Question, Record};
use minesweeper_formats::{Content, Format, FormatError, read};

use crate::fixtures::{self, STARTED};

const WRITTEN: [Format; 5] = [Format::Evf, Format::Rawvf, Format::Mbf, Format::Mine, Format::Code];
const MAX_EVENTS: u32 = 2_000_000;

fn layout(width: u8, height: u8, is_mine: impl FnMut(Cell) -> bool) -> Layout {
    Layout::new(Grid::from_fn(Size::new(width, height).unwrap(), is_mine)).unwrap()
}

/// A game that opens each cell at its time.
fn game(layout: Layout, clicks: &[(u32, Cell)]) -> Record {
    let mut draft = Draft::on_layout(GameId(1), Origin::Known, layout);
    for &(at_ms, cell) in clicks {
        draft.events.push(Event { at_ms, played: Move { cell, action: Action::Open } });
        draft.time_ms = at_ms;
    }
    draft.try_into().unwrap()
}

/// A game of two clicks, in which the mouse moves once a millisecond from `start_ms` on.
fn game_of_events(events: u32, start_ms: u32) -> Content {
    let clicks = [(0, Cell::new(0, 0)), (start_ms + events, Cell::new(254, 254))];
    let mut record = game(layout(255, 255, |cell| cell.row == 1), &clicks);
    // Each click is two events, and one more marks the end of a game that is not finished.
    record.notes_mut().track = (1..=events - 5).map(|ms| (start_ms + ms, 4000, 4000)).collect();
    Content::Replay(record)
}

#[track_caller]
fn written_and_read(format: Format, content: &Content) -> Content {
    let (found, again) = read(&format.write(content).unwrap(), None).unwrap();
    assert_eq!((found, again.layout()), (format, content.layout()));
    again
}

#[test]
fn the_smallest_largest_emptiest_and_fullest_boards_are_read_again() {
    // As MBF, the last two sizes begin with a byte order mark.
    let sizes = [(1, 1), (1, 255), (255, 1), (255, 255), (255, 254), (254, 255)];
    let start = Cell::new(0, 0);
    for (width, height) in sizes {
        for is_full in [false, true] {
            let layout = layout(width, height, |cell| is_full && cell != start);
            let replay = Content::Replay(game(layout.clone(), &[(0, start)]));
            let board = Content::Board(layout, Some(start));
            WRITTEN.into_iter().for_each(|format| _ = written_and_read(format, &replay));
            WRITTEN[2..].iter().for_each(|&format| _ = written_and_read(format, &board));
        }
    }
}

#[test]
fn a_board_whose_bytes_spell_the_start_of_a_code_is_read_again() {
    let mut mines = 0..0x0931;
    let layout = layout(b'M', b'S', |cell| cell.row > 0 && cell.col > 0 && mines.next().is_some());
    let board = Content::Board(layout, None);
    assert!(Format::Mbf.write(&board).unwrap().starts_with(b"MS\t1"));
    written_and_read(Format::Mbf, &board);
}

#[test]
fn the_longest_time_and_the_oddest_name_are_read_again() {
    let clicks = [(0, Cell::new(0, 0)), (u32::MAX, Cell::new(0, 2))];
    let mut record = game(layout(3, 1, |cell| cell.col == 1), &clicks);
    record.notes_mut().player = "\0\nBoard:\r张三".repeat(1000);
    record.notes_mut().track = vec![(1, i16::MIN, i16::MAX), (2, i16::MAX, i16::MIN)];
    for format in [Format::Evf, Format::Rawvf] {
        let again = written_and_read(format, &Content::Replay(record.clone()));
        let Content::Replay(again) = again else { panic!("{format:?} lost the game") };
        assert_eq!((&again.events, again.time_ms), (&record.events, u32::MAX));
    }
}

#[test]
fn a_replay_is_written_up_to_the_limit_on_events_and_refused_past_it() {
    let (most, too_many) = (game_of_events(MAX_EVENTS, 0), game_of_events(MAX_EVENTS + 1, 0));
    let refusal = FormatError::TooManyEvents { max: MAX_EVENTS as usize };
    for format in WRITTEN {
        written_and_read(format, &most);
        match format {
            Format::Evf | Format::Rawvf => assert_eq!(format.write(&too_many).err(), Some(refusal)),
            _ => _ = written_and_read(format, &too_many),
        }
    }
}

#[test]
fn a_replay_whose_text_would_be_too_large_is_refused() {
    // Late times have more digits.
    let late = game_of_events(MAX_EVENTS, 4_000_000_000);
    assert_eq!(Format::Rawvf.write(&late).err(), Some(FormatError::FileTooLarge { megabytes: 64 }));
}

#[test]
fn what_no_file_can_hold_is_refused() {
    let layout = layout(3, 1, |cell| cell.col == 1);
    let nines = Clues { numbers: Grid::filled(layout.size(), Some(9)), mines: 1 };
    assert!(Format::Mine.write(&Content::Position(Question::new(nines), None)).is_err());
    assert!(Format::Code.write(&Content::Board(layout, Some(Cell::new(1, 0)))).is_err());
}

fn date_of(content: Content) -> i64 {
    let Content::Replay(record) = content else { panic!("{content:?} is not a replay") };
    record.notes.started_at
}

#[test]
fn an_impossible_date_is_read_as_unknown() {
    let (file, micros) = (fixtures::evf_3(), format!("{STARTED}000000"));
    let at = file.windows(micros.len()).position(|bytes| bytes == micros.as_bytes()).unwrap();
    for (stated, expected) in [
        ("9000000000000000000", 0),
        ("-9000000000000000000", 0),
        ("253402300800000000", 0),
        ("253402300799999000", 253_402_300_799_999),
    ] {
        let file = [&file[..at], stated.as_bytes(), &file[at + micros.len()..]].concat();
        assert_eq!(date_of(read(&file, None).unwrap().1), expected, "{stated}");
    }
    let text = String::from_utf8(fixtures::rawvf()).unwrap().replace("2024", "1601");
    assert_eq!(date_of(read(text.as_bytes(), None).unwrap().1), 0);
}

#[test]
fn an_impossible_date_is_written_as_unknown() {
    let mut record = game(layout(3, 1, |cell| cell.col == 1), &[(0, Cell::new(0, 0))]);
    let undated = Format::Evf.write(&Content::Replay(record.clone()));
    record.notes_mut().started_at = 9_000_000_000_000_000_000;
    assert_eq!(Format::Evf.write(&Content::Replay(record)), undated);
}
