use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

/// Lets another thread follow the progress of long work, and cancel it.
#[derive(Debug, Default)]
pub struct Watch {
    cancelled: AtomicBool,
    thousandths: AtomicU32,
}

impl Watch {
    /// A watch on work that has not begun.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the work to stop. It then fails as cancelled, unless it is about to finish.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether [`Watch::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Reports `done` parts out of `total`. Progress never goes back.
    pub fn report(&self, done: u64, total: u64) {
        let thousandths = (done.saturating_mul(1000) / total.max(1)).min(1000);
        self.thousandths.fetch_max(thousandths as u32, Relaxed);
    }

    /// How far the work has come, from 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from(self.thousandths.load(Relaxed)) / 1000.0
    }
}
