//! AVF, of Minesweeper Arbiter and FreeSweeper.

use crate::bytes::ByteReader;
use crate::input::Button::{Left, Middle, Right};
use crate::input::Gesture;
use crate::raw_replay::RawReplay;
use crate::text::Language;
use crate::{Part, Result, date};

pub(crate) fn read(bytes: &[u8], language: Language) -> Result<RawReplay> {
    let mut file = ByteReader::new(bytes);
    let [version, .., level] = file.array::<6>()?;
    let (size, mines) = match level {
        3 => (file.size(8, 8)?, 10),
        4 => (file.size(16, 16)?, 40),
        5 => (file.size(30, 16)?, 99),
        6 => {
            let [width, height] = file.array()?.map(|side| u16::from(side) + 1);
            (file.size(width, height)?, file.u16()?)
        }
        _ => return Err(file.bad_part(Part::Level, 1)),
    };
    let mut raw = RawReplay::new(file.mine_list(size, mines, |[y, x]| [y - 1, x - 1])?);

    file.seek(|rest| matches!(rest, [b'[', b'0'..=b'3', b'|', ..]))?;
    raw.question_marks = bytes[file.offset - 2] == 17;
    let opening = file.offset;
    file.seek(|rest| rest[0] == b']')?;
    raw.started_at = String::from_utf8_lossy(&bytes[opening..file.offset])
        .split('|')
        .find_map(date::parse_arbiter)
        .unwrap_or(0);
    file.take(1)?;
    file.seek(|rest| matches!(rest, [_, 0 | 1, 1, ..]))?;

    let mut events = file.clone();
    let mut count = 0;
    while !matches!(file.array()?, [_, _, 0, _, _, _, 0, _]) {
        count += 1;
    }
    file.seek(|rest| rest.starts_with(b"cs="))?;
    file.take(3)?;
    let thousandths = if version == 0 { file.take(count)? } else { &[] };
    file.take(17)?;
    for index in 0..count {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            events.array()?;
        let gesture = match code {
            3 => Gesture::Press(Left),
            5 | 21 => Gesture::Release(Left),
            9 => Gesture::Press(Right),
            17 | 145 => Gesture::Release(Right),
            33 => Gesture::Press(Middle),
            65 | 193 => Gesture::Release(Middle),
            11 => Gesture::ShiftPress,
            1 => Gesture::Move,
            _ => return Err(events.bad_part(Part::Event, 8)),
        };
        let seconds = i64::from(u16::from_be_bytes([seconds_high, seconds_low])) - 1;
        let ms = 1000 * seconds
            + 10 * i64::from(hundredths)
            + thousandths.get(index).map_or(0, |byte| i64::from(byte & 15));
        raw.push(
            ms,
            gesture,
            [[x_high, x_low], [y_high, y_low]].map(|at| i16::from_be_bytes(at).into()),
        )?;
    }

    let lines = file.rest().split(|&byte| byte == b'\r');
    let mut lines =
        lines.filter(|line| !line.starts_with(b"RealTime:") && !line.starts_with(b"Skin:")).rev();
    // The program's name comes last, and the player's before it.
    lines.find(|line| !line.trim_ascii().is_empty());
    raw.player = language.decode(lines.next().unwrap_or_default()).into_owned();
    Ok(raw)
}
