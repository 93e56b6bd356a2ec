//! The mode that a file states, and the one that we write.

use minesweeper_engine::{Deal, Record};
use minesweeper_formats::{Content, Format, read};

const GAME: &str = "Width: 9\nHeight: 2\nBoard:\n0*0000000\n000000000\n0.00 lc 1 1\n0.10 lr 1 1\n";
/// Where EVF 4 keeps its mode's low byte.
const EVF_MODE: usize = 9;

fn replay(bytes: &[u8]) -> Record {
    let Ok((_, Content::Replay(record))) = read(bytes, None) else { panic!("it is a replay") };
    record
}

fn mode_of(record: &Record) -> (Deal, bool, bool) {
    (record.setup.deal(), record.notes.known_board, record.notes.helped)
}

#[test]
fn a_mode_gives_the_deal_or_marks_the_game_and_survives_conversion() {
    let standard = Content::Replay(replay(GAME.as_bytes()));
    let cases = [
        (0, "Classic", (Deal::Safe, false, false)),
        (3, "Density", (Deal::Safe, false, false)),
        (1, "upk", (Deal::Safe, true, false)),
        (2, "Cheat", (Deal::Safe, false, true)),
        (9, "cheat", (Deal::Safe, false, true)),
        (4, "Win7", (Deal::Opening, false, false)),
        (5, "No guess", (Deal::NoGuess, false, false)),
    ];
    for (number, name, expected) in cases {
        let mut evf = Format::Evf.write(&standard).unwrap();
        evf[EVF_MODE] = number;
        for record in [replay(&evf), replay(format!("Mode: {name}\n{GAME}").as_bytes())] {
            assert_eq!(mode_of(&record), expected, "{name}");
            for format in [Format::Evf, Format::Rawvf] {
                let written = format.write(&Content::Replay(record.clone())).unwrap();
                assert_eq!(mode_of(&replay(&written)), expected, "{name} as {format:?}");
            }
        }
    }
}
