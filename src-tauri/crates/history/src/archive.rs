//! The lines of an export. This is a stored format: it may only grow.

use std::error::Error;

use minesweeper_board::Cell;
use minesweeper_engine::{
    Deal, Draft, Event, GameId, Grade, Layout, Move, Origin, Record, Rules, Setup, TrackPoint,
};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::History;
use crate::columns::{ACTIONS, code_of, possible_date};
use crate::extras::{Extras, is_default};
use crate::learning::{self, Done};
use crate::names::{self, NameChange};

pub(crate) const FORMAT: &str = "minesweeper-export";
pub(crate) const VERSION: u32 = 2;
/// Twice the longest line that a replay of 2,000,000 events, the most that is read, can make.
pub(crate) const MAX_LINE: usize = 256 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Header {
    pub(crate) format: String,
    pub(crate) version: u32,
    #[serde(default)]
    pub(crate) settings: Map<String, Value>,
    #[serde(flatten)]
    pub(crate) profile: Profile,
}

/// What an export holds of the player, apart from their games and settings.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Profile {
    /// The names under which imported games are the player's own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    own_names: Vec<String>,
    /// When each name was last ticked or unticked. Version 1 has only the names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) name_changes: Vec<NameChange>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) learning: Vec<Done>,
}

impl Profile {
    pub(crate) fn of(history: &History) -> crate::Result<Self> {
        let name_changes = names::changes(&history.db)?;
        let own_names =
            name_changes.iter().filter(|it| it.claimed).map(|it| it.name.clone()).collect();
        Ok(Self { own_names, name_changes, learning: history.learning_log()? })
    }

    /// Whether the latest that it says of `name` is that it is the player's own.
    pub(crate) fn claims(&self, name: &str) -> bool {
        let changes = self.name_changes.iter().filter(|change| change.name == name);
        let latest = changes.max_by_key(|change| (change.changed_at, change.claimed));
        latest.map_or_else(|| self.own_names.iter().any(|own| own == name), |change| change.claimed)
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.own_names.extend(other.own_names);
        self.name_changes.extend(other.name_changes);
        self.learning.extend(other.learning);
    }

    pub(crate) fn merge_into(&self, db: &Connection) -> crate::Result<()> {
        let undated = self.own_names.iter().map(|name| NameChange::undated(name));
        names::merge(db, undated.chain(self.name_changes.iter().cloned()))?;
        learning::merge(db, &self.learning)
    }
}

/// The last line. A file without it is cut off.
#[derive(Serialize, Deserialize)]
pub(crate) struct Trailer {
    pub(crate) games: usize,
    /// How many games were damaged, and so are not in the file.
    #[serde(default, rename = "leftOut", skip_serializing_if = "is_default")]
    pub(crate) left_out: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Entry {
    id: GameId,
    #[serde(default, skip_serializing_if = "is_default")]
    fork_of: Option<GameId>,
    origin: Origin,
    deal: Deal,
    grade: Option<Grade>,
    #[serde(default, skip_serializing_if = "is_default")]
    rules: Rules,
    started_at: i64,
    time_ms: u32,
    helped: bool,
    player: String,
    layout: Vec<String>,
    events: Vec<(u32, Cell, String)>,
    track: Vec<TrackPoint>,
    pub(crate) solved_mistakes: Vec<u32>,
    #[serde(flatten)]
    extras: Extras,
}

impl Entry {
    pub(crate) fn new(record: &Record, solved_mistakes: Vec<u32>) -> Self {
        let event = |&Event { at_ms, played }: &Event| {
            (at_ms, played.cell, ACTIONS[code_of(played.action)].1.to_owned())
        };
        let notes = record.notes.clone();
        Self {
            id: record.id,
            fork_of: notes.fork_of,
            origin: record.origin,
            deal: record.setup.deal(),
            grade: record.setup.grade(),
            rules: record.setup.rules(),
            started_at: notes.started_at,
            time_ms: record.time_ms,
            helped: notes.helped,
            player: notes.player,
            layout: record.layout().rows(),
            events: record.events.iter().map(event).collect(),
            track: notes.track,
            solved_mistakes,
            extras: Extras::of(&record.notes),
        }
    }

    /// Checks the game by replaying it.
    pub(crate) fn record(&self) -> Result<Record, Box<dyn Error>> {
        let layout = Layout::parse(&self.layout)?;
        let setup = Setup::new(layout.size(), layout.mines(), self.deal)?
            .graded(self.grade)
            .under(self.rules);
        let mut draft = Draft::new(self.id, self.origin, setup);
        for &(at_ms, cell, ref name) in &self.events {
            let known =
                ACTIONS.iter().find(|(_, known)| known == name).ok_or("an action is unknown")?;
            draft.events.push(Event { at_ms, played: Move { cell, action: known.0 } });
        }
        (draft.layout, draft.time_ms) = (Some(layout), self.time_ms);
        (draft.notes.started_at, draft.notes.helped) =
            (possible_date(self.started_at), self.helped);
        (draft.notes.player, draft.notes.track) = (self.player.clone(), self.track.clone());
        draft.notes.fork_of = self.fork_of;
        self.extras.add_to(&mut draft.notes);
        Ok(draft.try_into()?)
    }
}
