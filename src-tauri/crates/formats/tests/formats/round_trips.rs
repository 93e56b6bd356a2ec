use std::time::Duration;

use minesweeper_board::{Grid, Size};
use minesweeper_engine::{
    Action, Game, GameId, Layout, Mark, Metrics, Move, Record, Replay, Status,
};
use minesweeper_formats::{Content, Format, read};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Games with every kind of move that a finger, a key or a mouse can make here.
fn games() -> impl Strategy<Value = Record> {
    let marks = [Mark::None, Mark::Flag, Mark::Question].map(Action::Mark);
    let actions = [
        [Action::Reveal, Action::Open, Action::Chord],
        marks,
        [Action::Reveal, Action::Reveal, Action::ToggleFlag],
    ];
    let click = (
        0..999usize,
        prop::sample::select(actions.concat()),
        prop_oneof![9 => 0..400u64, 1 => 0..90_000u64],
    );
    let mines = prop::collection::vec(prop::bool::weighted(0.2), 49);
    (1..8, 1..8, mines, prop::collection::vec(click, 1..80)).prop_filter_map(
        "a reveal",
        |(width, height, mines, clicks)| {
            let size = Size::new(width, height).unwrap();
            let layout = Layout::new(Grid::from_fn(size, |cell| mines[size.index_of(cell)]))?;
            let (mut game, mut now) = (Game::on_layout(GameId(1), layout.clone()), Duration::ZERO);
            for (place, action, delay) in clicks {
                let cell = size.cells().nth(place % size.area()).unwrap();
                let action = if layout.is_mine(cell) && place % 9 != 0 {
                    Action::Mark(Mark::Flag)
                } else {
                    action
                };
                now += Duration::from_millis(delay);
                game.play(Move { cell, action }, now).unwrap();
            }
            game.notes_mut().track = vec![(5, -20, 3), (900, 40, 4000)];
            game.record(now)
        },
    )
}

fn ending(record: &Record) -> impl PartialEq + std::fmt::Debug {
    let rows = Replay::at(record, usize::MAX).view().rows.join("\n").replace('?', ".");
    // A game that ends on its first reveal has no room for the clicks that came before.
    let Metrics { outcome, left, right, double, .. } = Metrics::of(record);
    let goes_on = (0..=record.events.len())
        .any(|moves| Replay::at(record, moves).status() == Status::Playing);
    (rows, outcome, record.time_ms, goes_on.then_some(left + right + double))
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_written_game_plays_to_the_same_end(record in games()) {
        for format in [Format::Evf, Format::Rawvf, Format::Mbf, Format::Mine, Format::Code] {
            let (found, content) = read(&format.write(&Content::Replay(record.clone())).unwrap(), None).unwrap();
            prop_assert_eq!((found, content.layout()), (format, Some(record.layout())));
            match content {
                Content::Replay(again) => prop_assert_eq!(ending(&again), ending(&record)),
                _ => prop_assert!(format != Format::Evf && format != Format::Rawvf),
            }
        }
    }

    #[test]
    fn a_cut_off_or_flipped_file_never_panics(record in games(), flip in 1..=255u8) {
        for format in [Format::Evf, Format::Mbf, Format::Code, Format::Mine] {
            let bytes = format.write(&Content::Replay(record.clone())).unwrap();
            for place in 0..bytes.len() - 1 {
                prop_assert!(format.read(&bytes[..place]).is_err(), "{:?}", String::from_utf8_lossy(&bytes[..place]));
                let mut flipped = bytes.clone();
                flipped[place] ^= flip;
                let _ = read(&flipped, None);
            }
        }
    }

    #[test]
    fn a_mistyped_code_is_refused_and_never_misread(record in games(), typo in "[0-9A-Z]") {
        let code = String::from_utf8(Format::Code.write(&Content::Replay(record)).unwrap()).unwrap();
        let board = Format::Code.read(code.as_bytes()).unwrap();
        for place in 0..code.len() {
            let (before, after) = code.split_at(place);
            for wrong in [format!("{before}{typo}{}", &after[1..]), format!("{before}{}", &after[1..]), format!("{before}{typo}{after}")] {
                prop_assert!(Format::Code.read(wrong.as_bytes()).ok().is_none_or(|read| read == board));
            }
            let from_chat = format!(" {before}\u{200b}\r\n {after}\u{a0}").to_lowercase();
            prop_assert_eq!(&read(from_chat.as_bytes(), None).unwrap().1, &board);
        }
    }
}
