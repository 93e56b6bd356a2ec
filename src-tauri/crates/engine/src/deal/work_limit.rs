//! How much work a no-guess deal may take before it is refused.
//!
//! A lower limit takes their boards from the seeds that need more work, so it is only for setups on
//! which more work is wasted.

use crate::{Grade, Setup};

/// The usual limit: about a second, and more on a large board.
const BASE_WORK: u64 = 40_000_000;
const WORK_PER_CELL: u64 = 6_000;
/// The limit above half mines, where repair no longer converges on a board that is not narrow.
const DENSE_WORK: u64 = 15_000_000;
/// Up to this side, the edges give logic enough help for some denser boards.
const NARROW_SIDE: usize = 32;
/// From this side on, the opening passes a lone mine on two sides, so one number finds it.
const ROOMY_SIDE: usize = 4;

pub(super) fn work_limit(setup: Setup) -> u64 {
    let (size, mines) = (setup.size(), setup.mines());
    let shorter_side = size.width().min(size.height());
    if mines <= 1 && shorter_side >= ROOMY_SIDE && setup.grade() > Some(Grade::Easy) {
        0
    } else if 2 * mines > size.area() && shorter_side > NARROW_SIDE {
        DENSE_WORK
    } else {
        BASE_WORK + WORK_PER_CELL * size.area() as u64
    }
}
