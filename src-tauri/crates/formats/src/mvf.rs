//! MVF, of Minesweeper Clone. It stores samples of the mouse's state, not events.

use crate::bytes::ByteReader;
use crate::input::{Button, Gesture};
use crate::mode::Mode;
use crate::raw_replay::RawReplay;
use crate::text::Language;
use crate::{FormatError, Part, Place, Result, date};

/// Whether the left, right and middle buttons are down.
type Held = [bool; 3];

pub(crate) fn read(bytes: &[u8], language: Language) -> Result<RawReplay> {
    let mut file = ByteReader::new(bytes);
    let (start, is_097) = match bytes {
        [0, 0, ..] => (7, true),
        [0x11, 0x4d, ..] => match file.clone().take(28)?[27] {
            b'5' | b'8' => (74, true),
            b'6' | b'7' => (71, false),
            _ => return Err(FormatError::BadPart { part: Part::Version, at: Place::Offset(27) }),
        },
        _ => return read_before_097(file, language),
    };
    file.take(start)?;
    let ([month, day], year, [hour, minute, second, _level, mode]) =
        (file.array()?, file.u16()?, file.array()?);
    let time_ms = if is_097 { short_time(file.array()?) } else { file.u24()? };
    file.take(if is_097 { 10 } else { 0 })?;
    let question_marks = file.u8()? != 0;
    let mut raw = RawReplay::new(file.board(1)?);
    (raw.question_marks, raw.time_ms) = (question_marks, Some(time_ms));
    raw.mode = match mode {
        ..=2 => Mode::Standard,
        3 => Mode::KnownBoard,
        _ => Mode::Helped,
    };
    raw.started_at = date::from_parts(year, [month, day, hour, minute, second]).unwrap_or(0);
    raw.player = language.decode(file.short_string()?).into_owned();

    let length = if is_097 { 5 } else { 6 };
    let unshuffle = unshuffle_tables(file.u16()?, length);
    let count = file.u24()? as usize;
    let mut held = Held::default();
    for sample in file.take(count * length)?.chunks(length) {
        let bits = sample
            .iter()
            .zip(&unshuffle)
            .fold(0, |bits, (&byte, table)| bits | table[usize::from(byte)]);
        let field = |first: u32, width: u32| (bits >> first & ((1 << width) - 1)) as i32;
        let (place, ms) = match is_097 {
            true => ([field(12, 9), field(3, 9)], 1000 * field(28, 10) + 10 * field(21, 7)),
            false => ([field(14, 11) - 32, field(3, 11) - 32], field(25, 22)),
        };
        push_sample(&mut raw, &mut held, [2, 0, 1].map(|bit| field(bit, 1) == 1), ms, place)?;
    }
    Ok(raw)
}

/// Reads a file of version 0.96 or earlier.
fn read_before_097(mut file: ByteReader, language: Language) -> Result<RawReplay> {
    let mut raw = RawReplay::new(file.board(0)?);
    raw.question_marks = file.array::<2>()?[0] != 0;
    let rest = file.rest();
    let from_end = |back: usize| rest.len().checked_sub(back).map(|at| &rest[at..]);
    let trailer = match (from_end(125), from_end(113)) {
        (Some(trailer), _) if trailer[103] == 0 && trailer[124] == 0 => trailer,
        (_, Some(trailer)) if trailer[103..].iter().all(u8::is_ascii_digit) => trailer,
        _ => from_end(13)
            .filter(|it| it[3..].iter().all(u8::is_ascii_digit))
            .ok_or(file.cut_off())?,
    };
    let time_ms = short_time([trailer[0], trailer[1], trailer[2]]);
    raw.time_ms = Some(time_ms);
    raw.player = language.decode(trailer.get(3..103).unwrap_or_default()).replace('\0', "");

    let (mut held, mut last_ms, mut place) = (Held::default(), 0, [0, 0]);
    let mut samples = file.section(rest.len() - trailer.len())?;
    while let Ok([seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _]) = samples.array()
    {
        let ms = 1000 * i32::from(seconds) + 10 * i32::from(hundredths);
        if ms < last_ms || ms as u32 > time_ms {
            break;
        }
        (last_ms, place) =
            (ms, [[x_high, x_low], [y_high, y_low]].map(|at| i16::from_be_bytes(at).into()));
        push_sample(&mut raw, &mut held, [1, 4, 2].map(|bit| buttons & bit != 0), ms, place)?;
    }
    push_sample(&mut raw, &mut held, Held::default(), last_ms, place)?;
    Ok(raw)
}

fn short_time([high, low, hundredths]: [u8; 3]) -> u32 {
    1000 * u32::from(u16::from_be_bytes([high, low])) + 10 * u32::from(hundredths)
}

/// Turns a change of state into presses, and then releases.
fn push_sample(
    raw: &mut RawReplay,
    held: &mut Held,
    now: Held,
    ms: i32,
    place: [i32; 2],
) -> Result<()> {
    if *held == now {
        return raw.push(ms, Gesture::Move, place);
    }
    for (down, gesture) in
        [(true, Gesture::Press as fn(Button) -> Gesture), (false, Gesture::Release)]
    {
        for button in [Button::Left, Button::Right, Button::Middle] {
            if now[button as usize] == down && held[button as usize] != down {
                raw.push(ms, gesture(button), place)?;
            }
        }
    }
    *held = now;
    Ok(())
}

/// For each byte of a sample and each value that it can have, the logical bits that it stands for.
fn unshuffle_tables(key: u16, length: usize) -> Vec<[u64; 256]> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits: String =
        numbers.map(|number| format!("{:08}", (number.abs() * 1e8).round() as u32)).concat();
    let mut places: Vec<usize> = (0..8 * length).collect();
    places.sort_by_cached_key(|&place| usize::from(digits.as_bytes()[place]));
    let mut tables = vec![[0; 256]; length];
    for (logical, place) in places.into_iter().enumerate() {
        for (value, bits) in tables[place / 8].iter_mut().enumerate() {
            *bits |= (value as u64 >> (place % 8) & 1) << logical;
        }
    }
    tables
}
