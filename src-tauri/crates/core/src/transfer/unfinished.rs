//! A stored note of the import that is under way, so that the next launch can go on with it.

use serde::{Deserialize, Serialize};

use crate::App;

/// Each string is the address of a file.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum UnfinishedImport {
    Export(String),
    Replays(Vec<String>),
}

impl UnfinishedImport {
    /// The note that an earlier launch left.
    pub(super) fn stored(app: &App) -> Option<Self> {
        serde_json::from_str(&app.host.data().unfinished_import()?).ok()
    }

    /// Keeps `note` stored until `import` ends, however it ends.
    pub(super) async fn noted_during<T>(
        app: &App,
        note: Option<Self>,
        import: impl Future<Output = T>,
    ) -> T {
        let Some(note) = note else { return import.await };
        // Without the note the import still works, but has to be repeated by hand after a kill.
        let _ = app.host.data().set_unfinished_import(Some(&serde_json::json!(note).to_string()));
        let outcome = import.await;
        let _ = app.host.data().set_unfinished_import(None);
        outcome
    }
}
