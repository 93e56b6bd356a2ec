//! What the player has chosen.

mod store;

use minesweeper_board::Size;
use minesweeper_engine::{Deal, Level, Setup};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::error::{AppError, Result};
pub(crate) use store::SettingsStore;

/// A key that is missing from the file takes its default, so adding one needs no migration.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Settings {
    level: Dimensions,
    /// What the Custom fields last held.
    custom: Dimensions,
    deal: Deal,
    look: Look,
    theme: Theme,
    language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Dimensions {
    width: usize,
    height: usize,
    mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Look {
    Soft,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Language {
    System,
    En,
    Zh,
}

impl Default for Settings {
    fn default() -> Self {
        let (size, mines) = (Level::Easy.size(), Level::Easy.mines());
        Self {
            level: Dimensions { width: size.width(), height: size.height(), mines },
            custom: Dimensions { width: 20, height: 20, mines: 60 },
            deal: Deal::Opening,
            look: Look::Soft,
            theme: Theme::System,
            language: Language::System,
        }
    }
}

impl Settings {
    /// The game to open on.
    pub(crate) fn setup(&self) -> Setup {
        self.checked_setup().expect("settings are checked whenever they change")
    }

    fn checked_setup(&self) -> Result<Setup> {
        let Dimensions { width, height, mines } = self.level;
        Ok(Setup::new(Size::new(width, height)?, mines, self.deal)?)
    }

    fn entries(&self) -> Map<String, Value> {
        match serde_json::json!(self) {
            Value::Object(entries) => entries,
            _ => unreachable!("a struct serialises as an object"),
        }
    }

    /// These settings with some keys replaced. The only way to get any but the defaults.
    fn changed(&self, changes: impl IntoIterator<Item = (String, Value)>) -> Result<Self> {
        let mut entries = self.entries();
        entries.extend(changes);
        let changed = Self::deserialize(entries).map_err(AppError::bad_argument)?;
        changed.checked_setup()?;
        Ok(changed)
    }
}
