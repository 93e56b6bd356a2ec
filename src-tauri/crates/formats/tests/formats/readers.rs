//! Every reader, on a file whose content is known.

use minesweeper_board::Cell;
use minesweeper_engine::{Action, Layout, Mark, Replay, Status};
use minesweeper_formats::{Content, Format, read};

use crate::fixtures::{self, STARTED, TIME_MS};

fn layout() -> Layout {
    Layout::parse(&["..*.", "...."]).unwrap()
}

/// `started` is in Unix seconds.
#[track_caller]
fn assert_reads_the_game(bytes: &[u8], format: Format, started: u32) {
    let (found, content) = read(bytes, None).unwrap();
    let Content::Replay(record) = content else { panic!("{content:?} is not a replay") };
    assert_eq!((found, record.layout()), (format, &layout()));
    let moves: Vec<_> =
        record.events.iter().map(|it| (it.at_ms, it.played.action, it.played.cell)).collect();
    let expected = [
        (0, Action::Open, Cell::new(1, 2)),
        (500, Action::Mark(Mark::Flag), Cell::new(0, 2)),
        (1200, Action::Chord, Cell::new(1, 2)),
        (TIME_MS, Action::Open, Cell::new(1, 0)),
    ];
    assert_eq!(moves, expected);
    assert_eq!((Replay::at(&record, usize::MAX).status(), record.time_ms), (Status::Won, TIME_MS));
    assert_eq!(record.notes.player, "Ann");
    assert_eq!(record.notes.started_at, i64::from(started) * 1000);
    assert!(record.notes.track.contains(&(2100, 8, 24)), "{:?}", record.notes.track);
}

#[test]
fn reads_avf() {
    assert_reads_the_game(&fixtures::avf(), Format::Avf, STARTED);
}

#[test]
fn reads_evf_3() {
    assert_reads_the_game(&fixtures::evf_3(), Format::Evf, STARTED);
}

#[test]
fn reads_rawvf() {
    assert_reads_the_game(&fixtures::rawvf(), Format::Rawvf, STARTED);
}

#[test]
fn reads_rmv_1() {
    assert_reads_the_game(&fixtures::rmv(1), Format::Rmv, STARTED);
}

#[test]
fn reads_rmv_2() {
    assert_reads_the_game(&fixtures::rmv(2), Format::Rmv, STARTED);
}

#[test]
fn reads_mvf_096() {
    assert_reads_the_game(&fixtures::mvf_096(), Format::Mvf, 0);
}

#[test]
fn reads_mvf_097() {
    assert_reads_the_game(&fixtures::mvf_097(), Format::Mvf, STARTED);
}

#[test]
fn reads_mvf_2007() {
    assert_reads_the_game(&fixtures::mvf_2007(), Format::Mvf, STARTED);
}

#[test]
fn reads_mbf_as_bytes_and_as_hex() {
    for bytes in [&[4, 2, 0, 1, 2, 0][..], b"04 02 00 01 02 00"] {
        assert_eq!(read(bytes, None), Ok((Format::Mbf, Content::Board(layout(), None))));
    }
}

#[test]
fn reads_a_tatham_id() {
    let board = Content::Board(layout(), Some(Cell::new(1, 0)));
    assert_eq!(read(b"4x2:0,1,u20", None), Ok((Format::Tatham, board)));
}

#[test]
fn reads_a_mine_position() {
    let (format, content) = read(b"4x2x1\n01FH\n011H\n", None).unwrap();
    let Content::Position(question, mines) = content else { panic!("{content:?}") };
    assert_eq!((format, mines, question.clues.mines), (Format::Mine, Some(layout()), 1));
    assert_eq!(question.rows(), ["01F.", "011."]);
}
