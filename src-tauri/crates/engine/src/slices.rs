//! Runs long work a slice at a time. The work is an async function only so that it can stop in the
//! middle of its loops and go on later. It never waits for anything.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Work that has not ended yet.
pub struct Sliced<'a, T>(Pin<Box<dyn Future<Output = T> + 'a>>);

impl<'a, T> Sliced<'a, T> {
    pub(crate) fn new(work: impl Future<Output = T> + 'a) -> Self {
        Self(Box::pin(work))
    }

    /// Does the next slice, and returns the outcome if it was the last. No call may follow that.
    pub fn run_slice(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => Some(outcome),
            Poll::Pending => None,
        }
    }

    /// Does all the slices that are left.
    pub fn run_to_end(mut self) -> T {
        loop {
            if let Some(outcome) = self.run_slice() {
                return outcome;
            }
        }
    }
}

/// Makes [`Sliced::run_slice`] return. The next call goes on from here.
pub(crate) async fn end_slice() {
    let mut has_stopped = false;
    poll_fn(|_| match std::mem::replace(&mut has_stopped, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}
