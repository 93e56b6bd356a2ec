//! Builds the graph of a part's arrangements. A step decides how many mines one group holds, and
//! a node is what the unfinished rules still need, so arrangements that agree on that share it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::frontier::Frontier;
use super::weight::Split;
use crate::{Rule, SolveError, Watch};

/// The limit on a whole position's graph.
const MAX_EDGES: usize = 2_000_000;
/// Up to this many nodes in a layer, searching them beats hashing.
const SHORT_LAYER: usize = 16;

/// Four bits for each unfinished rule: the mines that it still needs.
type Needs = u128;
const SLOTS: u32 = Needs::BITS / 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    /// How many mines the step's group holds.
    pub(super) mines: u8,
}

#[derive(Clone, Debug)]
pub(super) struct GroupStep {
    pub(super) group: usize,
    pub(super) size: u8,
    pub(super) edges: Range<usize>,
    /// What a cell of the group can be, leaving the mine total aside.
    pub(super) possible: Split<bool>,
}

/// The fewest and most mines on the paths that lead to a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) least: u16,
    pub(super) most: u16,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) source: usize,
    pub(super) sink: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct RuleProgress {
    /// The rule's cells that are still to come. 0 before it is begun.
    room: u8,
    /// Where its needs are kept in a [`Needs`].
    shift: u8,
}

#[derive(Debug, Default)]
pub(super) struct Sweep {
    pub(super) parts: Vec<Part>,
    pub(super) steps: Vec<GroupStep>,
    /// Once a part is added, only its edges on a path from source to sink are kept.
    pub(super) edges: Vec<Edge>,
    pub(super) nodes: Vec<Node>,
    /// How many edges have ever been dropped.
    pub(super) dead_ends: u64,
    progress: Vec<RuleProgress>,
    layer: Vec<Needs>,
    next: Layer,
    alive: Vec<bool>,
}

#[derive(Debug, Default)]
struct Layer {
    needs: Vec<Needs>,
    index: FxHashMap<Needs, usize>,
}

/// What one step does to a node's needs.
#[derive(Default)]
struct Transition {
    /// The needs of the rules that this step begins.
    begun: Needs,
    /// What each mine in the group subtracts from the needs.
    unit: Needs,
    /// The progress of each of the group's rules after the step.
    rules: [RuleProgress; 8],
    rule_count: usize,
}

impl Node {
    const UNREACHED: Self = Self { least: u16::MAX, most: 0 };

    /// How many different mine counts lie in its range.
    pub(super) fn span(self) -> usize {
        (usize::from(self.most) + 1).saturating_sub(self.least.into())
    }
}

impl Sweep {
    pub(super) fn reset(&mut self, frontier: &Frontier) {
        let groups = frontier.groups.len();
        self.parts.clear();
        self.steps.clear();
        self.steps.reserve(groups);
        self.edges.clear();
        self.edges.reserve(6 * groups);
        self.nodes.clear();
        self.nodes.reserve(4 * groups);
        self.progress.clear();
        self.progress.resize(frontier.members.len(), RuleProgress::default());
    }

    /// The fewest and most mines that all parts together can hold.
    pub(super) fn mine_range(&self) -> (usize, usize) {
        self.parts.iter().map(|part| self.nodes[part.sink]).fold((0, 0), |(least, most), sink| {
            (least + usize::from(sink.least), most + usize::from(sink.most))
        })
    }

    pub(super) fn add_part(
        &mut self,
        groups: &[usize],
        frontier: &Frontier,
        rules: &[Rule],
        watch: &Watch,
    ) -> Result<(), SolveError> {
        let (source, first_step) = (self.nodes.len(), self.steps.len());
        let mut layer_start = source;
        let mut used_slots = 0u32;
        self.layer.clear();
        self.layer.push(0);
        for &group in groups {
            let transition = self.transition(group, frontier, rules, &mut used_slots)?;
            let (size, first_edge) = (frontier.groups[group].size, self.edges.len());
            self.expand(&transition, size, layer_start);
            let edges = first_edge..self.edges.len();
            if edges.is_empty() {
                let rule = frontier.groups[group].rules.iter().next().unwrap_or_default();
                return Err(SolveError::ImpossibleNumber { cell: rules[rule].clue });
            } else if edges.end > MAX_EDGES {
                return Err(SolveError::TooComplex);
            } else if watch.is_cancelled() {
                return Err(SolveError::Cancelled);
            }
            self.steps.push(GroupStep { group, size, edges, possible: Split::default() });
            layer_start += self.layer.len();
            std::mem::swap(&mut self.layer, &mut self.next.needs);
        }
        // Every rule is finished, so the last layer is a single node.
        let part = Part { source, sink: layer_start };
        self.prune(part, first_step);
        self.parts.push(part);
        Ok(())
    }

    fn transition(
        &mut self,
        group: usize,
        frontier: &Frontier,
        rules: &[Rule],
        used_slots: &mut u32,
    ) -> Result<Transition, SolveError> {
        let group = frontier.groups[group];
        let mut transition = Transition::default();
        let mut finished_slots = 0;
        for rule in group.rules.iter() {
            let progress = &mut self.progress[rule];
            if progress.room == 0 {
                let slot = used_slots.trailing_ones();
                if slot == SLOTS {
                    return Err(SolveError::TooComplex);
                }
                *used_slots |= 1 << slot;
                let Rule { around, mines, .. } = rules[rule];
                *progress = RuleProgress { room: around.count_ones() as u8, shift: 4 * slot as u8 };
                transition.begun |= Needs::from(mines.min(9)) << progress.shift;
            }
            progress.room -= group.size;
            finished_slots |= u32::from(progress.room == 0) << (progress.shift / 4);
            transition.unit |= 1 << progress.shift;
            transition.rules[transition.rule_count] = *progress;
            transition.rule_count += 1;
        }
        *used_slots &= !finished_slots;
        Ok(transition)
    }

    /// Adds the edges from the present layer, whose first node is `layer_start`, to the next.
    fn expand(&mut self, transition: &Transition, size: u8, layer_start: usize) {
        let next_start = layer_start + self.layer.len();
        self.next.clear();
        for (from, &needs) in (layer_start..).zip(&self.layer) {
            let needs = needs | transition.begun;
            let (mut least, mut most) = (0, size);
            for rule in &transition.rules[..transition.rule_count] {
                let needed = (needs >> rule.shift) as u8 & 15;
                least = least.max(needed.saturating_sub(rule.room));
                most = most.min(needed);
            }
            for mines in least..most + 1 {
                let to = next_start + self.next.find(needs - transition.unit * Needs::from(mines));
                self.edges.push(Edge { from: from as u32, to: to as u32, mines });
            }
        }
    }

    /// Drops the edges that lead to dead ends, and notes what the others allow.
    fn prune(&mut self, Part { source, sink }: Part, first_step: usize) {
        let mut kept = self.steps[first_step].edges.start;
        self.alive.clear();
        self.alive.resize(sink + 1 - source, false);
        self.alive[sink - source] = true;
        for edge in self.edges[kept..].iter().rev() {
            self.alive[edge.from as usize - source] |= self.alive[edge.to as usize - source];
        }
        self.nodes.push(Node { least: 0, most: 0 });
        self.nodes.resize(sink + 1, Node::UNREACHED);
        for step in &mut self.steps[first_step..] {
            let start = kept;
            for index in step.edges.clone() {
                let edge = self.edges[index];
                if self.alive[edge.to as usize - source] {
                    let from = self.nodes[edge.from as usize];
                    let to = &mut self.nodes[edge.to as usize];
                    to.least = to.least.min(from.least + u16::from(edge.mines));
                    to.most = to.most.max(from.most + u16::from(edge.mines));
                    step.possible.mine |= edge.mines > 0;
                    step.possible.safe |= edge.mines < step.size;
                    self.edges[kept] = edge;
                    kept += 1;
                }
            }
            step.edges = start..kept;
        }
        self.dead_ends += (self.edges.len() - kept) as u64;
        self.edges.truncate(kept);
    }
}

impl Layer {
    fn clear(&mut self) {
        self.needs.clear();
        self.index.clear();
    }

    /// The place of a node in this layer, to which it is added if it is new.
    fn find(&mut self, needs: Needs) -> usize {
        let new = self.needs.len();
        let found = if new <= SHORT_LAYER {
            self.needs.iter().position(|&known| known == needs).unwrap_or(new)
        } else {
            if self.index.is_empty() {
                self.index.extend(self.needs.iter().copied().zip(0..));
            }
            *self.index.entry(needs).or_insert(new)
        };
        if found == new {
            self.needs.push(needs);
        }
        found
    }
}
