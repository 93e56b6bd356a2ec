use std::fmt::Display;
use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

/// Why one input got no answer: a `code`, a `message` and any further facts.
#[derive(Debug, Serialize)]
pub(crate) struct Failure(Value);

impl Failure {
    pub(crate) fn new(code: &str, message: impl Display) -> Self {
        Self(json!({ "code": code, "message": message.to_string() }))
    }

    pub(crate) fn with(mut self, fact: &str, value: impl Serialize) -> Self {
        self.0[fact] = json!(value);
        self
    }

    /// Puts the name of the input before the message.
    pub(crate) fn prefixed(mut self, input: impl Display) -> Self {
        self.0["message"] = format!("{input}: {}", self.message()).into();
        self
    }

    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        self.0["file"] = path.to_string_lossy().into();
        self.prefixed(path.display())
    }

    pub(crate) fn message(&self) -> &str {
        self.0["message"].as_str().unwrap_or_default()
    }
}

/// The libraries' errors serialise with a code of their own.
impl<E: std::error::Error + Serialize> From<E> for Failure {
    fn from(error: E) -> Self {
        let mut fields = json!(error);
        fields["message"] = error.to_string().into();
        Self(fields)
    }
}
