//! EVF 0 to 4, of Metasweeper.

use minesweeper_engine::{Layout, Metrics, Origin, Outcome, Record};

use crate::bytes::ByteReader;
use crate::input::{Button, CELL_PIXELS, Gesture};
use crate::mode::Mode;
use crate::raw_replay::RawReplay;
use crate::text::Language;
use crate::{Part, Result, clicks, date, text};

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;
const NO_QUESTION_MARKS: u8 = 0x80;
const EARLY_FLAG: u8 = 8;
const PAUSE: u8 = 255;

pub(crate) fn read(bytes: &[u8], language: Language) -> Result<RawReplay> {
    let mut file = ByteReader::new(bytes);
    let version = file.u8()?;
    if version > 4 {
        return Err(file.bad_part(Part::Version, 1));
    }
    let summary = file.take(if version >= 3 { 2 } else { 1 })?[0];
    let [height, width] = file.array()?;
    let (size, mines) = (file.size(width, height)?, file.u16()?);
    let wrong_count = file.bad_part(Part::MineCount, 2);
    let cell_size = file.u8()?;
    if cell_size < 5 {
        return Err(file.bad_part(Part::CellSize, 1));
    }
    let mode = Mode::of_number(file.u16()?)?;
    // The stored 3BV and time are skipped, because they follow from the board and the events.
    file.take(if version == 4 { 6 } else { 5 })?;

    let (player, start_micros) = if version == 4 {
        let (name, start) = read_names_v4(&mut file, summary)?;
        (String::from_utf8_lossy(name), start)
    } else {
        let (name, start) = read_names(&mut file, version)?;
        (language.decode(name), start)
    };
    let begin = |file: &mut ByteReader| {
        let layout = Layout::from_bitmap(size, file.take(size.area().div_ceil(8))?);
        let mut raw = RawReplay::new(
            layout.filter(|it| it.mines() == usize::from(mines)).ok_or(wrong_count)?,
        );
        (raw.cell_size, raw.started_at) = (cell_size.into(), start_micros / 1000);
        (raw.player, raw.mode) = (player.to_string(), mode);
        Ok(raw)
    };
    let attempt =
        |mut file: ByteReader, read: &dyn Fn(&mut ByteReader, RawReplay) -> Result<RawReplay>| {
            begin(&mut file).and_then(|raw| read(&mut file, raw))
        };
    match version {
        // The specification leaves open whether a display event's place takes four bytes or two.
        4 => attempt(file.clone(), &|file, raw| read_events_v4(file, raw, 4)).or_else(|error| {
            attempt(file, &|file, raw| read_events_v4(file, raw, 2)).or(Err(error))
        }),
        // One writer stamps version 2, which has a device id here, as version 0.
        0 => attempt(file.clone(), &read_events).or_else(|error| {
            file.c_string().and_then(|_| attempt(file, &read_events)).or(Err(error))
        }),
        _ => attempt(file, &read_events),
    }
}

fn read_names<'a>(file: &mut ByteReader<'a>, version: u8) -> Result<(&'a [u8], i64)> {
    let mut fields = [&[][..]; 8];
    for field in &mut fields[..if version >= 2 { 8 } else { 7 }] {
        *field = file.c_string()?;
    }
    Ok((fields[1], String::from_utf8_lossy(fields[4]).parse().unwrap_or(0)))
}

fn read_names_v4<'a>(file: &mut ByteReader<'a>, summary: u8) -> Result<(&'a [u8], i64)> {
    let (_country, start, _end) = (file.take(2)?, i64::from_be_bytes(file.array()?), file.take(8)?);
    for _program in 0..if summary & CONVERTED == 0 { 1 } else { 3 } {
        file.c_string()?;
    }
    let (player, _competition, _unique) = (file.c_string()?, file.c_string()?, file.c_string()?);
    let device_length = file.u16()?;
    file.take(device_length.into())?;
    Ok((player, start))
}

fn gesture(code: u8) -> Option<Gesture> {
    let rest = [
        Gesture::EarlyFlag,
        Gesture::PressOther,
        Gesture::Toggle(Button::Left),
        Gesture::Toggle(Button::Right),
        Gesture::Toggle(Button::Middle),
    ];
    Gesture::SHARED_CODES.iter().chain(&rest).nth(usize::from(code).checked_sub(1)?).copied()
}

fn read_events(file: &mut ByteReader, mut raw: RawReplay) -> Result<RawReplay> {
    loop {
        match file.u8()? {
            0 => return file.take(32).map(|_| raw),
            255 => return Ok(raw),
            code => {
                let gesture = gesture(code).ok_or(file.bad_part(Part::Event, 1))?;
                raw.push(file.u24()?, gesture, [file.u16()?.into(), file.u16()?.into()])?;
            }
        }
    }
}

fn read_events_v4(
    file: &mut ByteReader,
    mut raw: RawReplay,
    display_length: usize,
) -> Result<RawReplay> {
    for _metric in 0..file.u16()? {
        file.c_string()?;
    }
    let (mut ms, mut place) = (0, [0i32, 0]);
    loop {
        let (code, unknown) = (file.u8()?, file.bad_part(Part::Event, 1));
        if code == 0 {
            let checksum_length = file.u16()?;
            return file.take(checksum_length.into()).map(|_| raw);
        }
        ms += if code == PAUSE { i64::from(file.u16()?) } else { i64::from(file.u8()?) };
        match code {
            81..=83 | 99 | PAUSE => {}
            100..=121 => _ = file.take(display_length)?,
            200 => _ = file.take(10)?,
            201 => _ = (file.take(2)?, file.c_string()?),
            _ => {
                let gesture = gesture(code).ok_or(unknown)?;
                place = [
                    place[0].saturating_add(file.i16()?.into()),
                    place[1].saturating_add(file.i16()?.into()),
                ];
                raw.push(ms, gesture, place)?;
            }
        }
    }
}

pub(crate) fn write(record: &Record) -> Vec<u8> {
    let (layout, metrics, inputs) =
        (record.layout(), Metrics::of(record), clicks::to_inputs(record));
    let (width, height) = (layout.size().width() as u8, layout.size().height() as u8);
    let is_imported = record.origin == Origin::Imported;
    let bits = [
        (metrics.outcome == Outcome::Won, WON),
        (metrics.no_flags, NO_FLAGS),
        (is_imported, CONVERTED),
    ];
    let mode = Mode::of_record(record).number();
    let mut file = vec![
        4,
        bits.iter().map(|&(set, bit)| u8::from(set) * bit).sum(),
        NO_QUESTION_MARKS,
        height,
        width,
    ];
    file.extend((layout.mines() as u16).to_be_bytes());
    file.push(CELL_PIXELS as u8);
    file.extend([mode, metrics.bbbv as u16].map(u16::to_be_bytes).concat());
    file.extend(record.time_ms.to_be_bytes());
    file.extend(b"XX");
    let start = date::if_possible(record.notes.started_at) as u64;
    file.extend(
        [start, start + u64::from(record.time_ms)].map(|ms| (ms * 1000).to_be_bytes()).concat(),
    );
    let program: &[&str] =
        if is_imported { &["unknown", text::PROGRAM, "utf-8"] } else { &[text::PROGRAM] };
    for name in
        program.iter().copied().chain([text::one_line(&record.notes.player).as_str(), "", ""])
    {
        file.extend(name.bytes().chain([0]));
    }
    // The device id before the board and the list of metric names after it are both empty.
    file.extend([&[0, 0], &layout.to_bitmap()[..], &[0, 0]].concat());

    let outside = [width, height].map(|side| i32::from(side) * CELL_PIXELS);
    let (mut last_ms, mut last_place) = (0, [0, 0]);
    for input in inputs {
        let mut delay = input.ms - std::mem::replace(&mut last_ms, input.ms);
        while delay > 255 {
            let pause = delay.min(u16::MAX.into());
            file.extend([PAUSE].into_iter().chain((pause as u16).to_be_bytes()));
            delay -= pause;
        }
        let on_board = (0..outside[0]).contains(&input.x) && (0..outside[1]).contains(&input.y);
        let place = if on_board { [input.x, input.y] } else { outside };
        let basic = Gesture::SHARED_CODES.iter().position(|&basic| basic == input.gesture);
        file.extend([basic.map_or(EARLY_FLAG, |index| index as u8 + 1), delay as u8]);
        file.extend(
            [0, 1].map(|axis| ((place[axis] - last_place[axis]) as i16).to_be_bytes()).concat(),
        );
        last_place = place;
    }
    file.extend([0, 0, 0]);
    file
}
