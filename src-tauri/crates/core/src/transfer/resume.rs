//! Goes on with an import that a kill or a quit interrupted. Games that are stored already are
//! passed over, so it simply begins again.

use std::sync::Arc;

use minesweeper_solver::Watch;

use super::Merged;
use super::import::import_export;
use super::replays::import_replays;
use super::unfinished::UnfinishedImport;
use crate::App;
use crate::error::Result;
use crate::host::Input;
use crate::jobs::{self, START_DELAY};
use crate::notices::Notice;

pub(crate) fn resume_imports(app: &App) {
    for (unfinished, watch) in
        app.imports.load(app.host.data(), || app.jobs.start(jobs::RESUMED_IMPORT))
    {
        let handle = app.clone();
        jobs::spawn(&*app.host, async move || {
            let app = handle;
            app.host.sleep(START_DELAY).await;
            let merged = resume(&app, &unfinished, &watch).await;
            app.imports.remove(app.host.data(), &watch);
            match merged.map(|Merged { added, known }| added + known) {
                Ok(games @ 1..) => app.notices.post(Notice::ImportFinished { games }),
                _ if watch.is_cancelled() => {}
                _ => app.notices.post(Notice::ImportNotFinished),
            }
        });
    }
}

async fn resume(app: &App, unfinished: &UnfinishedImport, watch: &Arc<Watch>) -> Result<Merged> {
    let file_at = |address: &String| app.host.data().file_at(address);
    match unfinished {
        UnfinishedImport::Lost => Ok(Merged::default()),
        UnfinishedImport::Export(address) => match file_at(address) {
            Some(file) => import_export(app, &*file, watch).await,
            None => Ok(Merged::default()),
        },
        UnfinishedImport::Replays(addresses) => {
            let inputs = addresses.iter().filter_map(file_at).map(Input::File).collect();
            import_replays(app, inputs, watch).await.map(|report| report.merged)
        }
    }
}
