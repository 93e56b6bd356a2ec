//! Long work. A job is an async function that does a short slice of work at a time, and awaits
//! [`Host::give_way`] in between, so that a host with one thread can still answer a move.

use std::sync::{Arc, Weak};
use std::time::Duration;

use minesweeper_engine::for_core::Sliced;
use minesweeper_solver::Watch;
use parking_lot::Mutex;

use crate::host::Host;

/// How long work in the background waits before it begins, so that a launch has the processor.
pub(crate) const START_DELAY: Duration = Duration::from_secs(1);
/// How long a slice may go on taking more items.
const SLICE_TIME: Duration = Duration::from_millis(20);
/// The most games or files in one slice, however quick they are.
pub(crate) const SLICE_ITEMS: usize = 100;

/// Has the host run `job`.
pub(crate) fn spawn(host: &dyn Host, job: impl AsyncFnOnce() + Send + 'static) {
    host.spawn(Box::new(|| Box::pin(async { job().await })));
}

/// The turns of one slice: at least one, and more while there is time.
pub(crate) fn slice(host: &dyn Host) -> impl Iterator<Item = usize> {
    let ends_at = host.now() + SLICE_TIME;
    (0..SLICE_ITEMS).take_while(move |&turn| turn == 0 || host.now() < ends_at)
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

/// The jobs under way, by kind.
#[derive(Default)]
pub(crate) struct AllJobs {
    pub(crate) hints: Jobs,
    pub(crate) odds: Jobs,
    pub(crate) reviews: Jobs,
    pub(crate) studies: Jobs,
    pub(crate) analyses: Jobs,
    pub(crate) practice: Jobs,
    pub(crate) practice_boards: Jobs,
    pub(crate) ladders: Jobs,
    pub(crate) timings: Jobs,
    pub(crate) insights: Jobs,
    pub(crate) fewest: Jobs,
    /// The search for mistakes and stalls in new games.
    pub(crate) examinations: Jobs,
    /// Exports, imports and files being opened.
    pub(crate) transfers: Jobs,
}

/// The jobs of one kind, which can be followed and cancelled.
#[derive(Default)]
pub(crate) struct Jobs(Mutex<Vec<Weak<Watch>>>);

impl Jobs {
    /// A job counts as running for as long as it holds the watch.
    pub(crate) fn start(&self) -> Arc<Watch> {
        let (watch, mut running) = (Arc::new(Watch::new()), self.0.lock());
        running.retain(|other| other.strong_count() > 0);
        running.push(Arc::downgrade(&watch));
        watch
    }

    /// Also cancels the earlier jobs, whose answers are no longer wanted.
    pub(crate) fn start_alone(&self) -> Arc<Watch> {
        self.cancel();
        self.start()
    }

    pub(crate) fn cancel(&self) {
        self.0.lock().iter().filter_map(Weak::upgrade).for_each(|watch| watch.cancel());
    }

    /// From 0 to 1 for the newest job that is running.
    pub(crate) fn progress(&self) -> Option<f64> {
        self.0.lock().iter().rev().find_map(Weak::upgrade).map(|watch| watch.progress())
    }
}
