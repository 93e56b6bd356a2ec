//! A game as the columns of a row. These encodings are a stored format: they may only grow.

use integer_encoding::{VarInt, VarIntReader};
use minesweeper_board::{Cell, Size};
use minesweeper_engine::{
    Action, Draft, Event, Game, GameId, Layout, Mark, Move, Seed, Setup, TrackPoint,
};
use rusqlite::Row;
use rusqlite::types::{Value, ValueRef};
use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use crate::extras::Extras;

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

/// The columns of `row`, for [`draft`] and [`running`].
pub(crate) fn of_row<'a>(row: &'a Row) -> Vec<ValueRef<'a>> {
    (0..).map_while(|column| row.get_ref(column).ok()).collect()
}

/// Reads a row of `games`: [`COLUMNS`] and the extras. `None` if it is damaged.
pub(crate) fn draft(row: &[ValueRef]) -> Option<Draft> {
    read(row, Extras::from_column(row.get(13))?)
}

fn read(row: &[ValueRef], extras: Extras) -> Option<Draft> {
    let row: &[ValueRef; 13] = row.first_chunk()?;
    let text = |column: usize| row[column].as_str().ok();
    let number = |column: usize| row[column].as_i64().ok();
    let size = Size::new(number(2)?, number(3)?).ok()?;
    let setup =
        Setup::new(size, number(4)?, named(text(5)?)?).ok()?.graded(text(6).and_then(named));
    let id = GameId(u128::from_be_bytes(row[0].as_blob().ok()?.try_into().ok()?));
    let mut draft = Draft::new(id, named(text(1)?)?, setup);
    draft.notes.started_at = possible_date(number(7)?);
    draft.time_ms = number(8)?.try_into().ok()?;
    draft.notes.helped = number(9)? != 0;
    draft.notes.player = text(10)?.to_owned();
    if let Some(bitmap) = row[11].as_blob_or_null().ok()? {
        draft.layout = Some(Layout::from_bitmap(size, bitmap)?);
    }
    draft.events = decode_events(row[12].as_blob().ok()?, size)?;
    extras.add_to(&mut draft);
    Some(draft)
}

/// Reads [`COLUMNS`], the seed and the extras as a paused game. `None` if they are damaged.
pub(crate) fn running(row: &[ValueRef]) -> Option<Game> {
    let mut draft = read(row, Extras::from_column(row.get(14))?)?;
    if let Some(seed) = row.get(13)?.as_blob_or_null().ok()? {
        draft.seed = Some(Seed::from_bytes(seed.try_into().ok()?));
    }
    Game::restore(draft).ok()
}

/// `unix_ms` if it lies in the years 1 to 9999, and otherwise 0 for a date that is not known.
pub(crate) fn possible_date(unix_ms: i64) -> i64 {
    if (-62_135_596_800_000..253_402_300_800_000).contains(&unix_ms) { unix_ms } else { 0 }
}

/// Zeros decode as clicks on the first cell with no time between them, so a page that has been
/// zeroed would pass for play. No player makes 32 such clicks in a row.
fn was_zeroed(events: &[u8]) -> bool {
    events.split(|&byte| byte != 0).any(|zeros| zeros.len() >= 64)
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
    if was_zeroed(bytes) {
        return None;
    }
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
    // A mouse may rest, but not for a thousand points with no time between them.
    if bytes.ends_with(&[0; 4096]) {
        return None;
    }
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
