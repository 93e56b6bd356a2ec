//! Goes on with an import that a kill or a quit interrupted. Games that are stored already are
//! passed over, so it simply begins again.

use super::Merged;
use super::import::import_export;
use super::replays::import_replays;
use super::unfinished::UnfinishedImport;
use crate::App;
use crate::host::Input;
use crate::jobs::{self, START_DELAY};
use crate::notices::Notice;

pub(crate) fn resume_import(app: &App) {
    let Some(unfinished) = UnfinishedImport::stored(app) else { return };
    let (host, app) = (app.host.clone(), app.clone());
    jobs::spawn(&*host, async move || {
        let watch = app.jobs.transfers.start();
        app.host.sleep(START_DELAY).await;
        let file_at = |address: &String| app.host.data().file_at(address);
        let merged = match &unfinished {
            UnfinishedImport::Export(address) => match file_at(address) {
                Some(file) => import_export(&app, &*file, &watch).await,
                None => Ok(Merged::default()),
            },
            UnfinishedImport::Replays(addresses) => {
                let inputs = addresses.iter().filter_map(file_at).map(Input::File).collect();
                import_replays(&app, inputs, &watch).await.map(|report| report.merged)
            }
        };
        // An import that is cancelled before it begins has not removed its own note.
        let _ = app.host.data().set_unfinished_import(None);
        if !watch.is_cancelled() {
            app.notices.post(match merged {
                Ok(Merged { added, known }) if added + known > 0 => {
                    Notice::ImportFinished { games: added + known }
                }
                _ => Notice::ImportNotFinished,
            });
        }
    });
}
