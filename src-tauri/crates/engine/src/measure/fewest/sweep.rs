//! Decides the candidates one by one, and keeps the cheapest way to each state that may still lead
//! to the fewest clicks.

use std::collections::HashMap;

use minesweeper_board::Cell;

use super::candidates::Candidates;
use super::dominance::drop_dominated;
use super::groups::Groups;
use super::plan::{Planner, Step};
use super::work::Work;

/// These two bound the memory of a search.
const MOST_STATES: usize = 500_000;
const MOST_CHORDS: usize = 16_000_000;
/// How many states are kept once the search has given up being exact.
const BEAM: usize = 300;
/// The work of taking one state through a step.
const WORK_PER_STATE: usize = 20;

/// Some choices among the candidates behind the sweep, as far as they matter to those ahead.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// The items that are flagged or open.
    pub(super) paid: u64,
    /// An index into the sweep's list of [`Groups`].
    pub(super) groups: u32,
    /// The clicks so far. An isolated number counts once no chord can open it any longer.
    pub(super) cost: u32,
    /// An index into the sweep's chords.
    last_chord: Option<u32>,
    /// Whether it chords the present step's cell, which is not among the sweep's chords yet.
    has_chorded: bool,
}

pub(super) struct Swept {
    pub(super) chords: Vec<Cell>,
    pub(super) is_exact: bool,
}

/// Returns `None` if the search is cancelled. `order` must be one that fits the planner's bits.
pub(super) async fn run(
    candidates: &Candidates<'_>,
    order: &[Cell],
    work: &mut Work<'_>,
) -> Option<Swept> {
    let mut planner = Planner::new(candidates, order);
    let mut states =
        vec![State { paid: 0, groups: 0, cost: 0, last_chord: None, has_chorded: false }];
    let mut groups = vec![Groups::default()];
    // Each chord has the one before it, so states share the beginnings of their solutions.
    let mut chords: Vec<(Cell, Option<u32>)> = Vec::new();
    let mut is_exact = true;
    for (done, &cell) in order.iter().enumerate() {
        let step = planner.step(cell).expect("the order has been planned before");
        (states, groups) = advance(&states, &groups, &step, work).await?;
        drop_dominated(&mut states, &groups, &planner.linked_ports(), work).await?;
        let is_spent = work.is_over_budget() || chords.len() > MOST_CHORDS;
        if states.len() > if is_spent || !is_exact { BEAM } else { MOST_STATES } {
            keep_most_promising(&mut states, &groups);
            is_exact = false;
        }
        for state in &mut states {
            if std::mem::take(&mut state.has_chorded) {
                chords.push((cell, state.last_chord.replace(chords.len() as u32)));
            }
        }
        work.watch.report(done as u64, order.len() as u64);
    }
    let chord_at = |index: Option<u32>| index.map(|index| chords[index as usize]);
    let last = chord_at(states.iter().min_by_key(|state| state.cost)?.last_chord);
    let chosen = std::iter::successors(last, |&(_, before)| chord_at(before));
    Some(Swept { chords: chosen.map(|(cell, _)| cell).collect(), is_exact })
}

/// Every state without the step's chord and with it. Of equal ones, only the cheapest is kept.
async fn advance(
    states: &[State],
    groups: &[Groups],
    step: &Step,
    work: &mut Work<'_>,
) -> Option<(Vec<State>, Vec<Groups>)> {
    let (mut next, mut next_groups) = (Vec::<State>::new(), Vec::new());
    let (mut index_of_state, mut index_of_groups) = (HashMap::new(), HashMap::new());
    let mut outcomes = vec![None; groups.len()];
    for state in states {
        let outcomes = outcomes[state.groups as usize].get_or_insert_with(|| {
            [false, true].map(|chords| {
                let (after, joined) = groups[state.groups as usize].after(step, chords);
                let index = index_of_groups.entry(after).or_insert_with_key(|after| {
                    next_groups.push(after.clone());
                    next_groups.len() as u32 - 1
                });
                (chords, *index, joined)
            })
        });
        for &mut (has_chorded, groups, joined) in outcomes {
            let (mut paid, mut cost) = (state.paid, state.cost + step.new_openings.count_ones());
            if has_chorded {
                // The chord, its flags, and one left click in place of one for each joined group.
                cost = cost + 1 + (step.mines & !paid).count_ones() + 1 - joined;
                paid |= step.mines | step.numbers;
            }
            cost += (step.numbers & step.closed_items & !paid).count_ones();
            let state =
                State { paid: paid & !step.closed_items, groups, cost, has_chorded, ..*state };
            let index = *index_of_state.entry((state.paid, groups)).or_insert(next.len());
            match next.get_mut(index) {
                None => next.push(state),
                Some(known) if cost < known.cost => *known = state,
                Some(_) => {}
            }
        }
        work.spend(WORK_PER_STATE).await?;
    }
    Some((next, next_groups))
}

/// A paid item and a group are each taken to save half a click.
fn keep_most_promising(states: &mut Vec<State>, groups: &[Groups]) {
    states.sort_by_cached_key(|state| {
        let savings = state.paid.count_ones() as usize + groups[state.groups as usize].count();
        2 * i64::from(state.cost) - savings as i64
    });
    states.truncate(BEAM);
}
