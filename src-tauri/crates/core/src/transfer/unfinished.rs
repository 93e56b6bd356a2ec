//! A stored note of the imports that are under way, so that the next launch can go on with them.

use std::collections::BTreeSet;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::host::DataStore;

/// Each string is the address of a file.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum UnfinishedImport {
    Export(String),
    Replays(Vec<String>),
}

/// The note has a line for each, so that the end of one import never forgets another.
#[derive(Default)]
pub(crate) struct UnfinishedImports(Mutex<Vec<UnfinishedImport>>);

impl UnfinishedImports {
    /// Those that an earlier launch left. Each stays in the note until it is removed.
    pub(super) fn load(&self, data: &dyn DataStore) -> Vec<UnfinishedImport> {
        let note = data.unfinished_import().unwrap_or_default();
        let found: BTreeSet<_> =
            note.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let mut imports = self.0.lock();
        imports.extend(found);
        imports.clone()
    }

    /// Keeps `entry` in the note until `import` ends, however it ends.
    pub(super) async fn noted_during<T>(
        &self,
        data: &dyn DataStore,
        entry: Option<UnfinishedImport>,
        import: impl Future<Output = T>,
    ) -> T {
        let Some(entry) = entry else { return import.await };
        self.change(data, |imports| imports.push(entry.clone()));
        let outcome = import.await;
        self.remove(data, &entry);
        outcome
    }

    pub(super) fn remove(&self, data: &dyn DataStore, entry: &UnfinishedImport) {
        self.change(data, |imports| _ = imports.extract_if(.., |other| other == entry).next());
    }

    fn change(&self, data: &dyn DataStore, change: impl FnOnce(&mut Vec<UnfinishedImport>)) {
        let mut imports = self.0.lock();
        change(&mut imports);
        let lines: Vec<_> =
            imports.iter().map(|entry| serde_json::json!(entry).to_string()).collect();
        // Without the note an import still works, but has to be repeated by hand after a kill.
        let _ =
            data.set_unfinished_import(Some(&*lines.join("\n")).filter(|note| !note.is_empty()));
    }
}
