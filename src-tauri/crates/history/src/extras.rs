//! The facts of a game that most games lack. They are one column of JSON in the database, and
//! further keys in an export. This is a stored format: it may only grow.

use minesweeper_engine::{DailyNote, Draft, GameId, Rules};
use rusqlite::types::ValueRef;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Extras {
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) known_board: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) rules: Rules,
    #[serde(skip_serializing_if = "is_default")]
    forgiven: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) daily: Option<DailyNote>,
    #[serde(skip_serializing_if = "is_default")]
    interrupted: Option<GameId>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Extras {
    pub(crate) fn of(Draft { setup, notes, .. }: &Draft) -> Self {
        Self {
            known_board: notes.known_board,
            rules: setup.rules(),
            forgiven: notes.forgiven,
            daily: notes.daily,
            interrupted: notes.interrupted,
        }
    }

    pub(crate) fn add_to(self, Draft { setup, notes, .. }: &mut Draft) {
        *setup = setup.under(self.rules);
        (notes.known_board, notes.forgiven) = (self.known_board, self.forgiven);
        (notes.daily, notes.interrupted) = (self.daily, self.interrupted);
    }

    /// It is empty if there are none.
    pub(crate) fn to_column(self) -> String {
        if is_default(&self) { String::new() } else { serde_json::json!(self).to_string() }
    }

    /// A row of release 1.0.0 has no such column. `None` if it is damaged.
    pub(crate) fn from_column(column: Option<&ValueRef>) -> Option<Self> {
        match column.map_or(Some(""), |value| value.as_str().ok())? {
            "" => Some(Self::default()),
            json => serde_json::from_str(json).ok(),
        }
    }
}
