//! The mode that a file states, and the one that we write.

use minesweeper_engine::{Deal, Record, Rules};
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
        (2, "Cheat (hinted)", (Deal::Safe, false, true)),
        (10, "Lucky", (Deal::Safe, false, true)),
        (200, "Eff Boards", (Deal::Safe, false, true)),
        (5, "Classic NG", (Deal::NoGuess, false, false)),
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

#[test]
fn fair_and_strict_games_are_written_in_the_nearest_mode() {
    let standard = replay(GAME.as_bytes());
    for (deal, rules, number) in [
        (Deal::NoGuess, Rules::Strict, 6),
        (Deal::Safe, Rules::Strict, 7),
        (Deal::Safe, Rules::Fair, 8),
    ] {
        let mut draft = (*standard).clone();
        draft.setup =
            minesweeper_engine::Setup::new(draft.setup.size(), 1, deal).unwrap().under(rules);
        let game = Content::Replay(draft.clone().try_into().unwrap());
        let [evf, rawvf] = [Format::Evf, Format::Rawvf].map(|format| format.write(&game).unwrap());
        assert_eq!(
            (evf[EVF_MODE], replay(&evf).setup, replay(&rawvf).setup),
            (number, draft.setup, draft.setup)
        );
    }
}
