//! Long work of one kind: off the main thread, and open to being followed or cancelled.

use std::sync::{Arc, Weak};

use minesweeper_solver::Watch;
use parking_lot::Mutex;

use crate::error::{AppError, Result};

#[derive(Default)]
pub(crate) struct Jobs {
    running: Mutex<Vec<Weak<Watch>>>,
}

impl Jobs {
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Watch) -> T + Send + 'static,
    ) -> Result<T> {
        let watch = Arc::new(Watch::new());
        {
            let mut running = self.running.lock();
            running.retain(|other| other.strong_count() > 0);
            running.push(Arc::downgrade(&watch));
        }
        let outcome = tauri::async_runtime::spawn_blocking(move || job(&watch)).await;
        Ok(outcome.map_err(AppError::internal)?)
    }

    /// Cancels the jobs before it, whose answers are stale.
    pub(crate) async fn run_alone<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Watch) -> T + Send + 'static,
    ) -> Result<T> {
        self.cancel();
        self.run(job).await
    }

    pub(crate) fn cancel(&self) {
        self.running.lock().iter().filter_map(Weak::upgrade).for_each(|watch| watch.cancel());
    }

    /// From 0 to 1 for the newest job that is running.
    pub(crate) fn progress(&self) -> Option<f64> {
        self.running.lock().iter().rev().find_map(Weak::upgrade).map(|watch| watch.progress())
    }
}
