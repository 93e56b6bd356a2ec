//! The groups of chords that can still grow. A group is known only by its ports.

use super::bits;
use super::plan::Step;

/// The ports of each group, in ascending order.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Groups(Vec<u64>);

impl Groups {
    /// The groups after `step`, and how many earlier ones its chord has joined.
    pub(super) fn after(&self, step: &Step, chords: bool) -> (Self, u32) {
        let mut groups = self.0.clone();
        groups.extend(bits(step.new_openings).map(|bit| 1 << bit));
        let mut joined = 0;
        if chords {
            let joining = groups.extract_if(.., |ports| *ports & step.joins != 0);
            let merged = joining.inspect(|_| joined += 1).fold(step.offers, |all, it| all | it);
            groups.push(merged);
        }
        groups.retain_mut(|ports| {
            *ports &= !step.closed_ports;
            *ports != 0
        });
        groups.sort_unstable();
        (Self(groups), joined)
    }

    pub(super) fn ports(&self) -> u64 {
        self.0.iter().fold(0, |all, ports| all | ports)
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether these groups save at most `clicks` more than `others` do, whatever is chorded ahead.
    ///
    /// Each is matched with one of `others`. It can save a click for each run of linked ports that
    /// its match lacks, and one more if it has to share its match.
    pub(super) fn gain_at_most(&self, clicks: u32, others: &Self, linked: &[u64; 64]) -> bool {
        let (mut gain, mut matched) = (0, 0u64);
        for &ports in &self.0 {
            let mut least = (count_runs(ports, linked), 0);
            for (index, &other) in others.0.iter().enumerate() {
                if ports & other != 0 {
                    let bit = 1 << (index % 64);
                    let lacking =
                        count_runs(ports & !other, linked) + u32::from(matched & bit != 0);
                    least = least.min((lacking, bit));
                }
            }
            gain += least.0;
            matched |= least.1;
            if gain > clicks {
                return false;
            }
        }
        true
    }
}

/// Splits `ports` into sets within which all are linked, and counts those.
fn count_runs(mut ports: u64, linked: &[u64; 64]) -> u32 {
    let mut runs = 0;
    while ports != 0 {
        let mut fitting = ports;
        while let Some(bit) = bits(fitting).next() {
            ports &= !(1 << bit);
            fitting &= linked[bit] & ports;
        }
        runs += 1;
    }
    runs
}
