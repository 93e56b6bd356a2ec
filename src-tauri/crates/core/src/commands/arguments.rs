//! The arguments that several commands share.

use minesweeper_engine::GameId;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// For a command without arguments, which ignores whatever it is sent.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Record<string, never>"))]
pub(crate) struct NoArgs(IgnoredAny);

/// A stored or opened game. Without an id it is the running game, once that is over.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct GameArgs {
    pub(crate) id: Option<GameId>,
}

/// A game as in [`GameArgs`], after some of its moves.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct MomentArgs {
    pub(crate) id: Option<GameId>,
    /// How many moves have been made.
    pub(crate) moves: usize,
}

/// What was sent where a whole number belongs. Anything else, or nothing, fails the range check
/// that follows, so that a blank and a 300 both get a message with the valid range.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
pub(crate) struct WholeNumber(Option<u64>);

impl<'de> Deserialize<'de> for WholeNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Value::deserialize(deserializer)?.as_u64()))
    }
}

impl TryFrom<WholeNumber> for usize {
    type Error = ();

    fn try_from(whole: WholeNumber) -> Result<Self, ()> {
        whole.0.and_then(|number| number.try_into().ok()).ok_or(())
    }
}

impl TryFrom<WholeNumber> for u8 {
    type Error = ();

    fn try_from(whole: WholeNumber) -> Result<Self, ()> {
        usize::try_from(whole)?.try_into().map_err(drop)
    }
}
