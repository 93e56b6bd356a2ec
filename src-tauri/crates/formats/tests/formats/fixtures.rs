//! One small game in every replay format, built field by field without the crate's writers.
//!
//! The board is `..*.` above `....`. It is not square and its mine is off the diagonal, so a reader
//! that swaps x and y fails. The player, Ann, opens the 1 under the mine, flags the mine, chords on
//! the 1 with the middle button, and wins after 2.25 seconds by opening the bottom left cell.

use Event::{LeftDown, LeftUp, MiddleDown, MiddleUp, Move, RightDown, RightUp};

/// 2024-03-05 14:30:15 UTC, in Unix seconds.
pub(crate) const STARTED: u32 = 1_709_649_015;
pub(crate) const TIME_MS: u32 = 2250;

/// The values are the event codes of EVF and RMV.
#[derive(Clone, Copy, PartialEq)]
enum Event {
    Move = 1,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
}

/// Milliseconds, the event, and x and y in pixels, with 16 to a cell.
const EVENTS: [(u32, Event, u16, u16); 9] = [
    (0, LeftDown, 40, 24),
    (0, LeftUp, 40, 24),
    (500, RightDown, 40, 8),
    (600, RightUp, 40, 8),
    (1100, MiddleDown, 40, 24),
    (1200, MiddleUp, 40, 24),
    (2000, LeftDown, 12, 21),
    (2100, Move, 8, 24),
    (TIME_MS, LeftUp, 8, 24),
];

/// Width, height, mine count, and the mine's x and y counted from 0.
const BOARD: [u8; 6] = [4, 2, 0, 1, 2, 0];
/// The game's time as MVF stores it: two bytes of seconds, and hundredths.
const SHORT_TIME: [u8; 3] = [0, 2, 25];

fn u24(value: u32) -> [u8; 3] {
    let [_, bytes @ ..] = value.to_be_bytes();
    bytes
}

fn pixels(x: u16, y: u16) -> Vec<u8> {
    [x.to_be_bytes(), y.to_be_bytes()].concat()
}

pub(crate) fn avf() -> Vec<u8> {
    // Version 0.52, a custom level with its sides less one, and the mine's row and column from 1.
    let mut file = vec![52, 0, 0, 0, 0, 6, 3, 1, 0, 1, 1, 3];
    // Question marks are off.
    file.extend([127, 0]);
    file.extend(b"[3|W4H2M1|5.3.2024.14:30:15:0000|5.14:30:17:2500|B3T3.25]");
    file.extend([9; 5]);
    for (ms, event, x, y) in EVENTS {
        let code = [1, 3, 5, 9, 17, 33, 65][event as usize - 1];
        let (seconds, hundredths) = ((ms / 1000) as u8, (ms % 1000 / 10) as u8);
        file.extend([code, 0, seconds + 1, x as u8, hundredths, 0, 0, y as u8]);
    }
    file.extend([0; 8]);
    file.extend(b"cs=");
    file.extend([b'x'; 17]);
    file.extend(b"\rRealTime: 2.25\rSkin: 1\rAnn\rA test");
    file
}

pub(crate) fn evf_3() -> Vec<u8> {
    // The version, summary, settings, height, width, mine count, cell size, mode and 3BV.
    let mut file = vec![3, 0x80, 0x80, 2, 4, 0, 1, 16, 0, 0, 0, 3];
    file.extend(u24(TIME_MS));
    file.extend(format!("A test\0Ann\0\0\0{STARTED}000000\0\0\0\0").bytes());
    file.push(0b0010_0000);
    for (ms, event, x, y) in EVENTS {
        file.extend([&[event as u8][..], &u24(ms), &pixels(x, y)].concat());
    }
    file.push(255);
    file
}

pub(crate) fn rawvf() -> Vec<u8> {
    let mut file =
        "Player: Ann\nTimestamp: 5.3.2024.14:30:15:0000\nWidth: 4\nHeight: 2\nMines: 1\n\
        Board:\n00*0\n0000\nEvents:\n"
            .to_owned();
    for (ms, event, x, y) in EVENTS {
        let code = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][event as usize - 1];
        file += &format!("{}.{:03} {code} ({x} {y})\n", ms / 1000, ms % 1000);
    }
    file.into_bytes()
}

/// `version` is 1 or 2.
pub(crate) fn rmv(version: u8) -> Vec<u8> {
    let mut events = Vec::new();
    // An RMV file leaves out the first press.
    for &(ms, event, x, y) in &EVENTS[1..] {
        if version == 2 && event == Move {
            // The short form of a move: 100 ms later, 4 pixels left and 3 down.
            events.extend([28, 100, 0xc3]);
        } else {
            let place = if version == 1 { pixels(x + 12, y + 56) } else { pixels(x, y) };
            events.extend([&[event as u8][..], &u24(ms), &[0], &place].concat());
        }
    }
    // A cell is shown as open, and the game is won.
    events.extend([18, 0, 1, 16]);
    events.extend(u24(TIME_MS));

    let (program, player) = (b"A test", b"\0\x01\x03Ann");
    let board = [&STARTED.to_be_bytes()[..], &BOARD].concat();
    let before_events: [&[u8]; 6] = match version {
        1 => [b"3BV:3#", program, player, &board, &[], &[0, 0, 0, 3]],
        _ => [program, player, &board, &[], &[0, 0, 0, 3, 3, 0, 16], &[0, 0]],
    };
    let checksum = [7; 4];
    let mut body = Vec::new();
    body.extend(before_events.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    body.extend((events.len() as u32).to_be_bytes());
    body.extend((checksum.len() as u16).to_be_bytes());
    body.extend([&before_events.concat()[..], &events, &checksum].concat());

    let start: &[u8] = if version == 1 { b"*rmv\0\x01" } else { b"*rmv\0\x02\0\x01" };
    let file_size = (start.len() + 4 + body.len()) as u32;
    [start, &file_size.to_be_bytes(), &body].concat()
}

/// MVF stores which buttons are held after each event. `bits` are those of left, right and middle.
fn samples(bits: [u8; 3]) -> [(u32, u8, u16, u16); 9] {
    let mut held = 0;
    EVENTS.map(|(ms, event, x, y)| {
        held ^= match event {
            Move => 0,
            LeftDown | LeftUp => bits[0],
            RightDown | RightUp => bits[1],
            MiddleDown | MiddleUp => bits[2],
        };
        (ms, held, x, y)
    })
}

/// This version stores no date.
pub(crate) fn mvf_096() -> Vec<u8> {
    let mut file = [&BOARD[..], &[0, 0]].concat();
    for (ms, held, x, y) in samples([1, 4, 2]) {
        file.extend([(ms / 1000) as u8, (ms % 1000 / 10) as u8, held]);
        file.extend(pixels(x, y));
        file.push(0);
    }
    file.extend(SHORT_TIME);
    file.extend(format!("{:100}", "Ann").bytes());
    file.extend([&[0][..], &[7; 20], &[0]].concat());
    file
}

pub(crate) fn mvf_097() -> Vec<u8> {
    // The time is followed by 3BV, solved 3BV, and left, double and right clicks.
    let scores = [&SHORT_TIME[..], &[0, 3, 0, 3, 0, 2, 0, 1, 0, 1]].concat();
    let pack = |ms, x, y| y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28;
    shuffled_mvf(b'5', 74, &scores, 5, pack)
}

pub(crate) fn mvf_2007() -> Vec<u8> {
    let pack = |ms, x, y| (y + 32) << 3 | (x + 32) << 14 | ms << 25;
    shuffled_mvf(b'7', 71, &u24(TIME_MS), 6, pack)
}

/// `pack` puts the time, x and y of a sample into its bits.
fn shuffled_mvf(
    version: u8,
    header_length: usize,
    scores: &[u8],
    sample_length: usize,
    pack: fn(u64, u64, u64) -> u64,
) -> Vec<u8> {
    const KEY: u16 = 4321;
    let mut file = vec![b' '; header_length];
    (file[0], file[1], file[27]) = (0x11, 0x4d, version);
    // The month, day, year, time of day, level and mode.
    file.extend([&[3, 5][..], &2024u16.to_be_bytes(), &[14, 30, 15, 4, 1], scores].concat());
    // Question marks are off, and the mine's x and y count from 1.
    file.extend([0, 4, 2, 0, 1, 3, 1]);
    file.extend(b"\x03Ann");
    file.extend(KEY.to_be_bytes());
    file.extend(u24(EVENTS.len() as u32));
    let positions = bit_positions(KEY, sample_length);
    for (ms, held, x, y) in samples([4, 1, 2]) {
        let bits = pack(ms.into(), x.into(), y.into()) | u64::from(held);
        let shuffled: u64 = (0..).zip(&positions).map(|(bit, at)| (bits >> bit & 1) << at).sum();
        file.extend(&shuffled.to_le_bytes()[..sample_length]);
    }
    file
}

/// Where each bit of a sample is stored under `key`.
fn bit_positions(key: u16, sample_length: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), f64::from(key + 1000).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let eight_digits = |number: &f64| format!("{:08.0}", number.abs() * 1e8);
    let digits: String = numbers[..sample_length].iter().map(eight_digits).collect();
    ('0'..='9').flat_map(|digit| digits.match_indices(digit).map(|(at, _)| at)).collect()
}
