//! A game as the columns of a row. These encodings are a stored format: they may only grow.

use integer_encoding::{VarInt, VarIntReader};
use minesweeper_board::{Cell, Size};
use minesweeper_engine::{Action, Draft, Event, GameId, Layout, Mark, Move, Setup, TrackPoint};
use rusqlite::Row;
use rusqlite::types::Value;
use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

/// The columns that `games` and `running` share, in the order of [`values`] and [`draft`].
pub(crate) const COLUMNS: &str = "id, origin, width, height, mines, deal, grade, started_at, time_ms, helped, player, layout, events";
pub(crate) const PLACES: &str = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?";

/// An action's place here is its code in the database, and its name is that in an export.
pub(crate) const ACTIONS: [(Action, &str); 7] = [
    (Action::Reveal, "reveal"),
    (Action::Open, "open"),
    (Action::Chord, "chord"),
    (Action::ToggleFlag, "toggle"),
    (Action::Mark(Mark::Flag), "flag"),
    (Action::Mark(Mark::Question), "question"),
    (Action::Mark(Mark::None), "unmark"),
];

pub(crate) fn code_of(action: Action) -> usize {
    ACTIONS.iter().position(|&(known, _)| known == action).expect("every action has a code")
}

/// The name that an enum's variant has in JSON.
pub(crate) fn name_of(variant: impl Serialize) -> Option<String> {
    serde_json::json!(variant).as_str().map(str::to_owned)
}

pub(crate) fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
    T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)).ok()
}

pub(crate) fn key_of(id: GameId) -> [u8; 16] {
    id.0.to_be_bytes()
}

pub(crate) fn values(draft: &Draft) -> Vec<Value> {
    let (setup, notes) = (draft.setup, &draft.notes);
    let number = |count: usize| Value::Integer(count as i64);
    vec![
        key_of(draft.id).to_vec().into(),
        name_of(draft.origin).into(),
        number(setup.size().width()),
        number(setup.size().height()),
        number(setup.mines()),
        name_of(setup.deal()).into(),
        name_of(setup.grade()).into(),
        notes.started_at.into(),
        draft.time_ms.into(),
        notes.helped.into(),
        notes.player.clone().into(),
        draft.layout.as_ref().map(Layout::to_bitmap).into(),
        encode_events(&draft.events, setup.size()).into(),
    ]
}

/// Reads a row that begins with [`COLUMNS`]. `None` if it is damaged.
pub(crate) fn draft(row: &Row) -> Option<Draft> {
    let text = |column| row.get_ref(column).ok()?.as_str().ok();
    let number = |column| row.get::<_, i64>(column).ok();
    let size = Size::new(number(2)?, number(3)?).ok()?;
    let setup =
        Setup::new(size, number(4)?, named(text(5)?)?).ok()?.graded(text(6).and_then(named));
    let id = GameId(u128::from_be_bytes(row.get(0).ok()?));
    let mut draft = Draft::new(id, named(text(1)?)?, setup);
    draft.notes.started_at = number(7)?;
    draft.time_ms = row.get(8).ok()?;
    draft.notes.helped = row.get(9).ok()?;
    draft.notes.player = text(10)?.to_owned();
    if let Some(bitmap) = row.get_ref(11).ok()?.as_blob_or_null().ok()? {
        draft.layout = Some(Layout::from_bitmap(size, bitmap)?);
    }
    draft.events = decode_events(row.get_ref(12).ok()?.as_blob().ok()?, size)?;
    Some(draft)
}

/// Two varints for each: the time since the last, and the cell's index times 8 plus the action.
fn encode_events(events: &[Event], size: Size) -> Vec<u8> {
    let (mut bytes, mut last_ms) = (Vec::with_capacity(4 * events.len()), 0);
    for &Event { at_ms, played } in events {
        push(&mut bytes, at_ms.wrapping_sub(std::mem::replace(&mut last_ms, at_ms)));
        push(&mut bytes, size.index_of(played.cell) * 8 + code_of(played.action));
    }
    bytes
}

fn decode_events(mut bytes: &[u8], size: Size) -> Option<Vec<Event>> {
    let (mut events, mut at_ms) = (Vec::with_capacity(bytes.len() / 3), 0u32);
    while !bytes.is_empty() {
        at_ms = at_ms.wrapping_add(bytes.read_varint().ok()?);
        let packed: usize = bytes.read_varint().ok()?;
        let cell: Cell = size.cell(packed / 8 / size.width(), packed / 8 % size.width()).ok()?;
        events.push(Event { at_ms, played: Move { cell, action: ACTIONS.get(packed % 8)?.0 } });
    }
    Some(events)
}

/// Three varints for each point: the changes in time, x and y.
pub(crate) fn encode_track(track: &[TrackPoint]) -> Vec<u8> {
    let (mut bytes, mut last) = (Vec::with_capacity(3 * track.len()), (0, 0, 0));
    for &point in track {
        push(&mut bytes, point.0.wrapping_sub(last.0));
        push(&mut bytes, point.1.wrapping_sub(last.1));
        push(&mut bytes, point.2.wrapping_sub(last.2));
        last = point;
    }
    bytes
}

pub(crate) fn decode_track(mut bytes: &[u8]) -> Option<Vec<TrackPoint>> {
    let (mut track, mut point) = (Vec::new(), TrackPoint::default());
    while !bytes.is_empty() {
        point.0 = point.0.wrapping_add(bytes.read_varint().ok()?);
        point.1 = point.1.wrapping_add(bytes.read_varint().ok()?);
        point.2 = point.2.wrapping_add(bytes.read_varint().ok()?);
        track.push(point);
    }
    Some(track)
}

fn push(bytes: &mut Vec<u8>, number: impl VarInt) {
    let mut buffer = [0; 10];
    let length = number.encode_var(&mut buffer);
    bytes.extend(&buffer[..length]);
}
