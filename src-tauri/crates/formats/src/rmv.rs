//! RMV, of Viennasweeper.

use crate::bytes::ByteReader;
use crate::input::{Button, Gesture};
use crate::mode::Mode;
use crate::raw_replay::RawReplay;
use crate::text::Language;
use crate::{Part, Result};

pub(crate) fn read(bytes: &[u8], language: Language) -> Result<RawReplay> {
    let mut file = ByteReader::new(bytes);
    if file.take(4)? != b"*rmv" {
        return Err(file.bad_part(Part::Header, 4));
    }
    let is_v2 = match file.u16()? {
        version @ (1 | 2) => version == 2,
        _ => return Err(file.bad_part(Part::Version, 2)),
    };
    // Skip the program's id (version 2 only) and the file size, which real files get wrong.
    file.take(if is_v2 { 6 } else { 4 })?;
    let mut lengths = [0; 9];
    for (section, length) in lengths.iter_mut().enumerate() {
        *length = match (section, is_v2) {
            (0, true) | (6, false) => 0,
            (7, _) => file.u32()? as usize,
            _ => file.u16()?.into(),
        };
    }
    let [_result, _program, player, board, flags, properties, _extensions, events, checksum] =
        lengths.map(|length| file.section(length));
    let (mut player, mut board, mut flags, mut properties) = (player?, board?, flags?, properties?);
    let events = events?;
    checksum?;

    let started_at = i64::from(board.u32()?) * 1000;
    let mut raw = RawReplay::new(board.board(0)?);
    raw.started_at = started_at;
    let name = if player.u16()? > 0 { player.short_string()? } else { &[] };
    let [question_marks, _no_flags, mode, _level] = properties.array()?;
    let is_utf8 = is_v2 || properties.rest().first().is_some_and(|&flag| flag != 0);
    raw.player = if is_utf8 { String::from_utf8_lossy(name) } else { language.decode(name) }.into();
    raw.question_marks = question_marks != 0;
    raw.mode = Mode::of_number(mode.into())?;
    if is_v2 {
        raw.cell_size = properties.array::<3>()?[2].into();
        if raw.cell_size == 0 {
            return Err(properties.bad_part(Part::CellSize, 1));
        }
    }
    for _ in 0..if flags.rest().is_empty() { 0 } else { flags.u16()? } {
        let place = flags.array()?.map(|index| i32::from(index) * raw.cell_size);
        raw.push(0, Gesture::EarlyFlag, place)?;
    }
    read_events(events, is_v2, raw)
}

fn read_events(mut events: ByteReader, is_v2: bool, mut raw: RawReplay) -> Result<RawReplay> {
    let (mut ms, mut place, mut any_click) = (0, [0, 0], false);
    loop {
        let gesture = match events.u8()? {
            code @ 1..=7 => {
                ms = i64::from(events.u24()?);
                events.u8()?;
                let margin = if is_v2 { [0, 0] } else { [12, 56] };
                place =
                    [i32::from(events.i16()?) - margin[0], i32::from(events.i16()?) - margin[1]];
                Gesture::SHARED_CODES[usize::from(code) - 1]
            }
            28 if is_v2 => {
                let [delay, step] = events.array()?;
                ms += i64::from(delay);
                place = [
                    place[0] + i32::from(step as i8 >> 4),
                    place[1] + i32::from((step << 4) as i8 >> 4),
                ];
                Gesture::Move
            }
            code @ (0 | 9..=14 | 18..=27) => {
                events.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            15..=17 => {
                raw.time_ms = Some(events.u24()?);
                return Ok(raw);
            }
            _ => return Err(events.bad_part(Part::Event, 1)),
        };
        // The recording begins with the first left release, so its press has to be added.
        if gesture == Gesture::Release(Button::Left) && !any_click {
            raw.push(ms, Gesture::Press(Button::Left), place)?;
        }
        any_click |= gesture != Gesture::Move;
        raw.push(ms, gesture, place)?;
    }
}
