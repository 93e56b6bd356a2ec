//! Counts the work of a search, so that it ends alike on every machine, and cuts it into slices.

use minesweeper_solver::Watch;

use crate::slices::end_slice;

/// A few milliseconds.
const SLICE: u64 = 150_000;

/// Its unit is one comparison of two states.
pub(super) struct Work<'a> {
    spent: u64,
    budget: u64,
    slice_ends_at: u64,
    pub(super) watch: &'a Watch,
}

impl<'a> Work<'a> {
    pub(super) fn new(budget: u64, watch: &'a Watch) -> Self {
        Self { spent: 0, budget, slice_ends_at: SLICE, watch }
    }

    /// Returns `None` if the search has been cancelled.
    pub(super) async fn spend(&mut self, units: usize) -> Option<()> {
        self.spent += units as u64;
        if self.spent >= self.slice_ends_at {
            self.slice_ends_at = self.spent + SLICE;
            end_slice().await;
        }
        (!self.watch.is_cancelled()).then_some(())
    }

    pub(super) fn is_over_budget(&self) -> bool {
        self.spent > self.budget
    }
}
