//! Decodes a command's arguments so that every refusal is a `{code, message}`. Tauri's own
//! decoding rejects with a bare string.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use tauri::Runtime;
use tauri::ipc::{CommandArg, CommandItem, InvokeBody, InvokeError};

use crate::error::{AppError, Refusal};

/// All the arguments of a command, as one struct.
pub(crate) struct Args<T>(pub(crate) T);

impl<'de, T: DeserializeOwned, R: Runtime> CommandArg<'de, R> for Args<T> {
    fn from_command(command: CommandItem<'de, R>) -> Result<Self, InvokeError> {
        let refuse = |why: &dyn Display| Refusal::from(AppError::bad_argument(why)).into();
        let InvokeBody::Json(payload) = command.message.payload() else {
            return Err(refuse(&"expected an object"));
        };
        T::deserialize(payload).map(Self).map_err(|error| refuse(&error))
    }
}

/// What was sent where a whole number belongs. Anything else, or nothing, fails the range check
/// that follows, so that a blank and a 300 both get a message with the valid range.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Whole(Option<u64>);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Value::deserialize(deserializer)?.as_u64()))
    }
}

impl TryFrom<Whole> for usize {
    type Error = ();

    fn try_from(whole: Whole) -> Result<Self, ()> {
        whole.0.and_then(|number| number.try_into().ok()).ok_or(())
    }
}

impl TryFrom<Whole> for u8 {
    type Error = ();

    fn try_from(whole: Whole) -> Result<Self, ()> {
        usize::try_from(whole)?.try_into().map_err(drop)
    }
}
