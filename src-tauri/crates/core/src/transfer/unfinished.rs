//! A stored note of the imports that are under way, so that the next launch can go on with them.

use std::collections::BTreeSet;
use std::sync::Arc;

use minesweeper_solver::Watch;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::host::DataStore;

/// Each string is the address of a file.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum UnfinishedImport {
    Export(String),
    Replays(Vec<String>),
    /// Its files cannot be opened again, as on a phone or in a browser. The player can only be told.
    Lost,
}

type Entry = (UnfinishedImport, Arc<Watch>);

/// The note has a line for each, so that the end of one import never forgets another.
#[derive(Default)]
pub(crate) struct UnfinishedImports(Mutex<Vec<Entry>>);

impl UnfinishedImports {
    /// Those that an earlier launch left, each with a new job. They stay in the note until they are removed.
    pub(super) fn load(
        &self,
        data: &dyn DataStore,
        start_job: impl Fn() -> Arc<Watch>,
    ) -> Vec<Entry> {
        let note = data.unfinished_import().unwrap_or_default();
        let found: BTreeSet<_> =
            note.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let mut imports = self.0.lock();
        imports.extend(found.into_iter().map(|import| (import, start_job())));
        imports.clone()
    }

    /// Keeps `entry` in the note until `import` ends, however it ends.
    pub(super) async fn noted_during<T>(
        &self,
        data: &dyn DataStore,
        entry: UnfinishedImport,
        watch: &Arc<Watch>,
        import: impl Future<Output = T>,
    ) -> T {
        self.change(data, |imports| imports.push((entry, watch.clone())));
        let outcome = import.await;
        self.remove(data, watch);
        outcome
    }

    pub(super) fn remove(&self, data: &dyn DataStore, watch: &Arc<Watch>) {
        self.change(data, |imports| imports.retain(|(_, its)| !Arc::ptr_eq(its, watch)));
    }

    /// For when the app may end before a cancelled import has had its turn, which must not bring it back.
    pub(crate) fn flush(&self, data: &dyn DataStore) {
        if !self.is_idle() {
            self.change(data, |_| {});
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.0.lock().is_empty()
    }

    fn change(&self, data: &dyn DataStore, change: impl FnOnce(&mut Vec<Entry>)) {
        let mut imports = self.0.lock();
        change(&mut imports);
        let wanted = imports.iter().filter(|(_, watch)| !watch.is_cancelled());
        let lines: Vec<_> = wanted.map(|(entry, _)| serde_json::json!(entry).to_string()).collect();
        // Without the note an import still works, but has to be repeated by hand after a kill.
        let _ =
            data.set_unfinished_import(Some(&*lines.join("\n")).filter(|note| !note.is_empty()));
    }
}
