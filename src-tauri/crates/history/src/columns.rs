//! A game as the columns of a row. These encodings are a stored format: they may only grow.

use integer_encoding::{VarInt, VarIntReader};
use minesweeper_board::{Cell, Size};
use minesweeper_engine::{
    Action, Draft, Event, Game, GameId, Layout, Mark, Move, Seed, Setup, TrackPoint,
};
use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, Row, params_from_iter};
use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use crate::Result;
use crate::extras::Extras;

/// A row whose columns are read by name. Each method gives `None` if the value is damaged.
pub(crate) trait Columns {
    fn value(&self, name: &str) -> Option<ValueRef<'_>>;

    fn text(&self, name: &str) -> Option<&str> {
        self.value(name)?.as_str().ok()
    }

    fn blob(&self, name: &str) -> Option<&[u8]> {
        self.value(name)?.as_blob().ok()
    }

    fn number(&self, name: &str) -> Option<i64> {
        self.value(name)?.as_i64().ok()
    }

    fn count(&self, name: &str) -> Option<u32> {
        self.number(name)?.try_into().ok()
    }

    fn flag(&self, name: &str) -> Option<bool> {
        Some(self.number(name)? != 0)
    }

    /// The variant of an enum that the column [names](name_of).
    fn variant<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(self.text(name)?)).ok()
    }

    fn id(&self, name: &str) -> Option<GameId> {
        Some(GameId(u128::from_be_bytes(self.blob(name)?.try_into().ok()?)))
    }
}

impl Columns for Row<'_> {
    fn value(&self, name: &str) -> Option<ValueRef<'_>> {
        self.get_ref(name).ok()
    }
}

/// Runs a `statement` such as `INSERT INTO games` on a row of named values, and returns its key.
pub(crate) fn write(db: &Connection, statement: &str, row: Vec<(&str, Value)>) -> Result<i64> {
    let (names, values): (Vec<_>, Vec<_>) = row.into_iter().unzip();
    let places = vec!["?"; names.len()].join(", ");
    let sql = format!("{statement} ({}) VALUES ({places})", names.join(", "));
    Ok(db.prepare_cached(&sql)?.insert(params_from_iter(values))?)
}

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

pub(crate) fn key_of(id: GameId) -> [u8; 16] {
    id.0.to_be_bytes()
}

pub(crate) fn integer(count: usize) -> Value {
    Value::Integer(count as i64)
}

/// The columns that `games` and `running` share.
pub(crate) fn values(draft: &Draft) -> Vec<(&'static str, Value)> {
    let (setup, notes) = (draft.setup, &draft.notes);
    vec![
        ("id", key_of(draft.id).to_vec().into()),
        ("fork_of", notes.fork_of.map(|id| key_of(id).to_vec()).into()),
        ("origin", name_of(draft.origin).into()),
        ("width", integer(setup.size().width())),
        ("height", integer(setup.size().height())),
        ("mines", integer(setup.mines())),
        ("deal", name_of(setup.deal()).into()),
        ("grade", name_of(setup.grade()).into()),
        ("rules", name_of(setup.rules()).into()),
        ("started_at", notes.started_at.into()),
        ("time_ms", draft.time_ms.into()),
        ("helped", notes.helped.into()),
        ("player", notes.player.clone().into()),
        ("layout", draft.layout.as_ref().map(Layout::to_bitmap).into()),
        ("events", encode_events(&draft.events, setup.size()).into()),
        ("extras", Extras::of(notes).to_column().into()),
    ]
}

/// Reads those columns. `None` if they are damaged.
pub(crate) fn draft(row: &impl Columns) -> Option<Draft> {
    let size = Size::new(row.number("width")?, row.number("height")?).ok()?;
    let setup = Setup::new(size, row.number("mines")?, row.variant("deal")?).ok()?;
    let setup = setup.graded(row.variant("grade")).under(row.variant("rules")?);
    let mut draft = Draft::new(row.id("id")?, row.variant("origin")?, setup);
    draft.notes.started_at = possible_date(row.number("started_at")?);
    draft.time_ms = row.count("time_ms")?;
    draft.notes.fork_of = row.id("fork_of");
    draft.notes.helped = row.flag("helped")?;
    draft.notes.player = row.text("player")?.to_owned();
    if let Some(bitmap) = row.value("layout")?.as_blob_or_null().ok()? {
        draft.layout = Some(Layout::from_bitmap(size, bitmap)?);
    }
    draft.events = decode_events(row.blob("events")?, size)?;
    Extras::read(row)?.add_to(&mut draft.notes);
    Some(draft)
}

/// Reads the row of `running` as a paused game. `None` if it is damaged.
pub(crate) fn running(row: &impl Columns) -> Option<Game> {
    let mut draft = draft(row)?;
    if let Some(seed) = row.value("seed")?.as_blob_or_null().ok()? {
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
pub(crate) fn encode_events(events: &[Event], size: Size) -> Vec<u8> {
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
