//! Drops each state that cannot end cheaper than some other.
//!
//! A paid item saves one click at most. So a state is beaten by one whose lead in clicks makes up
//! for the items, and for the ports, that only the first has. To find such a one without comparing
//! all pairs, the states are put in a tree whose nodes know the best that any state below has.

use std::ops::Range;

use super::bits;
use super::groups::Groups;
use super::sweep::State;
use super::work::Work;

const LEAF_STATES: usize = 8;
/// How many states are looked at to choose the bit on which to split a node.
const SAMPLE: usize = 16;

/// The cost, items and ports of one state, or the best of each among several.
#[derive(Clone, Copy)]
struct Best {
    cost: u32,
    paid: u64,
    ports: u64,
}

#[derive(Clone, Copy)]
struct Entry {
    best: Best,
    state: State,
    is_beaten: bool,
}

struct Node {
    best: Best,
    entries: Range<usize>,
    /// The index of its first child, which the second follows.
    children: Option<usize>,
}

impl Best {
    fn of(entries: &[Entry]) -> Self {
        entries.iter().fold(Self { cost: u32::MAX, paid: 0, ports: 0 }, |all, entry| Self {
            cost: all.cost.min(entry.best.cost),
            paid: all.paid | entry.best.paid,
            ports: all.ports | entry.best.ports,
        })
    }

    /// The lead over `other` that is left after making up for its items, if that may be enough.
    fn lead_over(self, other: Self) -> Option<u32> {
        let lead = other.cost.checked_sub(self.cost + (other.paid & !self.paid).count_ones())?;
        (lead > 0 || other.ports & !self.ports == 0).then_some(lead)
    }
}

/// Returns `None` if the search is cancelled.
pub(super) async fn drop_dominated(
    states: &mut Vec<State>,
    groups: &[Groups],
    linked: &[u64; 64],
    work: &mut Work<'_>,
) -> Option<()> {
    let groups_of = |state: State| &groups[state.groups as usize];
    let entry_of = |state: State| {
        let best = Best { cost: state.cost, paid: state.paid, ports: groups_of(state).ports() };
        Entry { best, state, is_beaten: false }
    };
    let mut entries: Vec<Entry> = states.drain(..).map(entry_of).collect();
    let tree = build_tree(&mut entries, work).await?;
    let mut waiting = Vec::new();
    for index in 0..entries.len() {
        let Entry { best, state, .. } = entries[index];
        // One that is beaten beats no other, or two equal states would both be dropped.
        let beats_it = |(other_index, other): (usize, &Entry)| {
            other.best.lead_over(best).is_some_and(|lead| {
                other_index != index
                    && !other.is_beaten
                    && groups_of(state).gain_at_most(lead, groups_of(other.state), linked)
            })
        };
        let (mut is_beaten, mut compared) = (false, 0);
        waiting.clear();
        waiting.push(0);
        while !is_beaten && let Some(node) = waiting.pop() {
            let Node { best: best_below, entries: below, children } = &tree[node];
            compared += 1;
            match (best_below.lead_over(best), *children) {
                (None, _) => {}
                // The half that holds the state itself is searched first, as the more alike.
                (_, Some(first)) if tree[first].entries.contains(&index) => {
                    waiting.extend([first + 1, first]);
                }
                (_, Some(first)) => waiting.extend([first, first + 1]),
                (_, None) => {
                    compared += below.len();
                    is_beaten = below.clone().zip(&entries[below.clone()]).any(beats_it);
                }
            }
        }
        entries[index].is_beaten = is_beaten;
        states.extend((!is_beaten).then_some(state));
        work.spend(compared).await?;
    }
    Some(())
}

/// Reorders `entries`, so that each node's are side by side. The root comes first.
async fn build_tree(entries: &mut [Entry], work: &mut Work<'_>) -> Option<Vec<Node>> {
    let node_of = |entries: &[Entry], range: Range<usize>| Node {
        best: Best::of(&entries[range.clone()]),
        entries: range,
        children: None,
    };
    let mut tree = vec![node_of(entries, 0..entries.len())];
    let mut next = 0;
    while let Some(node) = tree.get(next) {
        let Range { start, end } = node.entries;
        if end - start > LEAF_STATES {
            let middle = start + split(&mut entries[start..end]);
            tree[next].children = Some(tree.len());
            tree.extend([node_of(entries, start..middle), node_of(entries, middle..end)]);
            work.spend(end - start + 4 * SAMPLE).await?;
        }
        next += 1;
    }
    Some(tree)
}

/// Puts first the entries that lack an item or port which about half of them have. Returns how many
/// those are.
fn split(entries: &mut [Entry]) -> usize {
    let words = |entry: &Entry| [entry.best.paid, entry.best.ports];
    let (mut counts, mut sampled) = ([[0usize; 64]; 2], 0);
    for entry in entries.iter().step_by(entries.len().div_ceil(SAMPLE)) {
        sampled += 1;
        for (word, counts) in words(entry).into_iter().zip(&mut counts) {
            bits(word).for_each(|bit| counts[bit] += 1);
        }
    }
    let imbalance = |&place: &usize| (2 * counts[place / 64][place % 64]).abs_diff(sampled);
    let place = (0..128).min_by_key(imbalance).unwrap_or(0);
    if imbalance(&place) == sampled {
        return entries.len() / 2;
    }
    let mut lacking = 0;
    for index in 0..entries.len() {
        if words(&entries[index])[place / 64] >> (place % 64) & 1 == 0 {
            entries.swap(lacking, index);
            lacking += 1;
        }
    }
    lacking
}
