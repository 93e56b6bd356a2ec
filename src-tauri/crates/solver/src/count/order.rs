//! Finds each part of the frontier, and an order for its groups. The sweep's work grows
//! exponentially with the number of rules that are begun but not finished.

use super::frontier::Frontier;

/// Any order will do for a part this small.
const SMALL_PART: usize = 10;
/// An order is good enough if its cost is at most this much for each group.
const ACCEPTABLE_COST: f64 = 100.0;
/// How many more starting points are tried if the first order is not good enough.
const EXTRA_STARTS: usize = 12;

#[derive(Debug, Default)]
pub(super) struct Order {
    /// How many groups have ever been weighed as the next in an order.
    pub(super) looks: u64,
    /// Every group before this one already belongs to a part.
    next: usize,
    /// For each group, the last round in which it was queued. Round 0 is never.
    queued: Vec<u32>,
    round: u32,
    /// For each rule, how many of its groups are still to come. Restored after each use.
    left: Vec<u8>,
    part: Vec<usize>,
    near: Vec<usize>,
}

impl Order {
    pub(super) fn reset(&mut self, frontier: &Frontier) {
        (self.next, self.round) = (0, 0);
        self.queued.clear();
        self.queued.resize(frontier.groups.len(), 0);
        self.left.clear();
        self.left.extend(frontier.members.iter().map(|groups| groups.len()));
        self.part.reserve(frontier.groups.len());
    }

    /// The groups of another part, in a good order.
    pub(super) fn next_part(&mut self, frontier: &Frontier) -> Option<&[usize]> {
        self.next += self.queued[self.next..].iter().position(|&round| round == 0)?;
        let mut part = std::mem::take(&mut self.part);
        part.clear();
        self.begin_round(self.next, &mut part);
        let mut reached = 0;
        while let Some(&group) = part.get(reached) {
            self.queue_neighbours(group, frontier, &mut part);
            reached += 1;
        }
        if part.len() > SMALL_PART {
            // The group reached last lies at one end of the part.
            self.order_greedily(part[part.len() - 1], frontier, &mut part);
            let cost = self.cost(&part, frontier);
            if cost > ACCEPTABLE_COST * part.len() as f64 {
                self.improve(cost, frontier, &mut part);
            }
        }
        self.part = part;
        Some(&self.part)
    }

    fn begin_round(&mut self, first: usize, queue: &mut Vec<usize>) {
        self.round += 1;
        self.queued[first] = self.round;
        queue.push(first);
    }

    fn queue_neighbours(&mut self, group: usize, frontier: &Frontier, queue: &mut Vec<usize>) {
        for rule in frontier.groups[group].rules.iter() {
            for other in frontier.members[rule].iter() {
                if self.queued[other] != self.round {
                    self.queued[other] = self.round;
                    queue.push(other);
                }
            }
        }
    }

    /// From `first`, keeps taking the nearby group that leaves the fewest rules unfinished.
    fn order_greedily(&mut self, first: usize, frontier: &Frontier, order: &mut Vec<usize>) {
        let mut near = std::mem::take(&mut self.near);
        order.clear();
        self.begin_round(first, &mut near);
        while let Some(best) = (0..near.len()).min_by_key(|&i| self.growth(near[i], frontier)) {
            self.looks += near.len() as u64;
            let group = near.remove(best);
            order.push(group);
            self.take(group, frontier);
            self.queue_neighbours(group, frontier, &mut near);
        }
        self.restore(order, frontier);
        self.near = near;
    }

    /// Tries row order, column order and other starting points, and keeps the cheapest order.
    fn improve(&mut self, mut cost: f64, frontier: &Frontier, best: &mut Vec<usize>) {
        let place = |&group: &usize| frontier.cells_of(group)[0];
        let (mut by_row, mut by_col) = (best.clone(), best.clone());
        by_row.sort_by_key(place);
        by_col.sort_by_key(|group| (place(group).col, place(group).row));
        let mut starts = vec![best[best.len() - 1]];
        starts.extend(by_row.iter().step_by(best.len().div_ceil(EXTRA_STARTS)));
        let mut candidates = vec![by_row, by_col];
        for first in starts {
            candidates.push(Vec::new());
            let last = candidates.len() - 1;
            self.order_greedily(first, frontier, &mut candidates[last]);
        }
        for candidate in candidates {
            let its_cost = self.cost(&candidate, frontier);
            if its_cost < cost {
                (cost, *best) = (its_cost, candidate);
            }
        }
    }

    fn cost(&mut self, order: &[usize], frontier: &Frontier) -> f64 {
        let (mut unfinished, mut cost) = (0, 0.0);
        for &group in order {
            unfinished += self.growth(group, frontier);
            self.take(group, frontier);
            cost += (1u64 << unfinished.min(62)) as f64;
        }
        self.restore(order, frontier);
        cost
    }

    /// How many rules `group` begins, less how many it finishes.
    fn growth(&self, group: usize, frontier: &Frontier) -> i32 {
        let change = |rule: usize| {
            let left = self.left[rule];
            i32::from(left == frontier.members[rule].len()) - i32::from(left == 1)
        };
        frontier.groups[group].rules.iter().map(change).sum()
    }

    fn take(&mut self, group: usize, frontier: &Frontier) {
        frontier.groups[group].rules.iter().for_each(|rule| self.left[rule] -= 1);
    }

    fn restore(&mut self, taken: &[usize], frontier: &Frontier) {
        let rules = taken.iter().flat_map(|&group| frontier.groups[group].rules.iter());
        rules.for_each(|rule| self.left[rule] += 1);
    }
}
