//! Long work. A job is an async function that does a short slice of work at a time, and awaits
//! [`Host::give_way`] in between, so that a host with one thread can still answer a move.
//!
//! A job belongs to whoever asked for it. They give it an id, by which they can follow and cancel it.

use std::sync::{Arc, Weak};
use std::time::Duration;

use minesweeper_engine::Sliced;
use minesweeper_solver::Watch;
use parking_lot::Mutex;

use serde::Deserialize;

use crate::App;
use crate::error::Result;
use crate::host::Host;

// The ids of the work that the core starts by itself. `docs/interface.md` lists them.
/// Rebuilding, recovering or recounting the history.
pub(crate) const UPKEEP: &str = "upkeep";
/// The search for mistakes and stalls in new games.
pub(crate) const EXAMINATION: &str = "examination";
/// The imports that an earlier launch left unfinished.
pub(crate) const RESUMED_IMPORT: &str = "resumed-import";
/// The running game's deal, whichever reveal asked for it.
pub(crate) const DEAL: &str = "deal";

/// How long work in the background waits before it begins, so that a launch has the processor.
pub(crate) const START_DELAY: Duration = Duration::from_secs(1);

/// How long a slice may go on taking more games or files, and the most that it takes however quick they are.
#[derive(Clone, Copy)]
pub(crate) struct Slice {
    time: Duration,
    pub(crate) items: usize,
}

impl Slice {
    /// No move has to wait for long.
    pub(crate) const SHORT: Self = Self { time: Duration::from_millis(20), items: 100 };
    /// Each commit rewrites much of every index, so games are stored faster in large batches. In a
    /// private window, the journal of a single game outlasts a short slice.
    pub(crate) const LONG: Self = Self { time: Duration::from_secs(1), items: 1000 };

    /// At least one, and more while there is time.
    pub(crate) fn turns(self, host: &dyn Host) -> impl Iterator<Item = usize> {
        let ends_at = host.now() + self.time;
        (0..self.items).take_while(move |&turn| turn == 0 || host.now() < ends_at)
    }
}

/// Has the host run `job`.
pub(crate) fn spawn(host: &dyn Host, job: impl AsyncFnOnce() + Send + 'static) {
    host.spawn(Box::new(|| Box::pin(async { job().await })));
}

/// Does the engine's work, giving way between its slices.
pub(crate) async fn run_sliced<T>(host: &dyn Host, mut work: Sliced<'_, T>) -> T {
    loop {
        match work.run_slice() {
            Some(outcome) => return outcome,
            None => host.give_way().await,
        }
    }
}

/// The jobs that have an id, the oldest first. One is running for as long as it holds its watch.
#[derive(Default)]
pub(crate) struct Jobs(Mutex<Vec<(String, Weak<Watch>)>>);

impl Jobs {
    pub(crate) fn start(&self, id: &str) -> Arc<Watch> {
        let watch = Arc::default();
        self.add(id, &watch);
        watch
    }

    /// Gives a job an id, beside any that it has.
    pub(crate) fn add(&self, id: &str, watch: &Arc<Watch>) {
        let mut jobs = self.0.lock();
        jobs.retain(|(_, other)| other.strong_count() > 0);
        jobs.push((id.to_owned(), Arc::downgrade(watch)));
    }

    pub(crate) fn cancel(&self, id: &str) {
        self.running(id).iter().for_each(|watch| watch.cancel());
    }

    fn running(&self, id: &str) -> Vec<Arc<Watch>> {
        self.0
            .lock()
            .iter()
            .filter(|(its, _)| its == id)
            .filter_map(|(_, watch)| watch.upgrade())
            .collect()
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct JobArgs {
    job: String,
}

/// From 0 to 1, unless no such job is running.
pub(crate) fn progress(app: &App, JobArgs { job }: JobArgs) -> Result<Option<f64>> {
    Ok(app.jobs.running(&job).last().map(|watch| watch.progress()))
}

pub(crate) fn cancel(app: &App, JobArgs { job }: JobArgs) -> Result<()> {
    app.jobs.cancel(&job);
    Ok(())
}
