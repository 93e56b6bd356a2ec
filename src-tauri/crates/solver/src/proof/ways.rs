//! Finds every way in which the numbers of a step can be met.
//!
//! Cells that touch the same numbers are interchangeable, so a way only says how many mines each such
//! group holds. The groups are filled one after another, and part-filled ways that leave the numbers
//! with the same needs go on together, which lets them be counted without being listed.

use std::collections::BTreeMap;

use minesweeper_board::Cell;

use super::Ways;
use super::facts::Facts;
use super::link::Link;
use crate::SolveError;

/// The part-filled ways that leave the same needs.
#[derive(Default)]
struct Beginnings {
    count: u64,
    /// Never more than [`Ways::MOST_LISTED`] of them.
    listed: Vec<Vec<usize>>,
}

pub(super) fn find(facts: &mut Facts, link: &Link) -> Result<Ways, SolveError> {
    let clues = neighbours_first(&link.clues);
    let mut needs: Vec<usize> = clues.iter().map(|&clue| facts.need(clue).mines as usize).collect();
    // The total is one more number, which touches every cell.
    needs.extend(link.uses_total.then(|| facts.mines_left()));
    let groups = groups(facts, &clues, link.uses_total);
    let mut room = vec![0; needs.len()];
    for (numbers, cells) in &groups {
        numbers.iter().for_each(|&number| room[number] += cells.len());
    }
    let mut open = BTreeMap::from([(needs, Beginnings { count: 1, listed: vec![Vec::new()] })]);
    for (numbers, cells) in &groups {
        facts.spend(open.len() * room.len())?;
        numbers.iter().for_each(|&number| room[number] -= cells.len());
        for (needs, before) in std::mem::take(&mut open) {
            let least = numbers.iter().map(|&at| needs[at].saturating_sub(room[at])).max();
            let most = numbers.iter().map(|&at| needs[at]).fold(cells.len(), usize::min);
            for mines in least.unwrap_or(0)..=most {
                let mut left = needs.clone();
                numbers.iter().for_each(|&number| left[number] -= mines);
                open.entry(left).or_default().extend(&before, mines);
            }
        }
    }
    let Beginnings { count, listed } = open.into_values().next().unwrap_or_default();
    Ok(Ways {
        groups: groups.into_iter().map(|(_, cells)| cells).collect(),
        mines: (count <= Ways::MOST_LISTED as u64).then_some(listed),
        count,
    })
}

impl Beginnings {
    /// Adds those of `before`, with so many `mines` in the next group.
    fn extend(&mut self, before: &Self, mines: usize) {
        self.count = self.count.saturating_add(before.count);
        let longer = before.listed.iter().map(|way| [way, &[mines][..]].concat());
        self.listed.extend(longer.take(Ways::MOST_LISTED - self.listed.len()));
    }
}

/// Puts each number soon after those near it, so that few are ever part-filled at once.
fn neighbours_first(clues: &[Cell]) -> Vec<Cell> {
    let (mut waiting, mut ordered) = (clues.to_vec(), Vec::<Cell>::new());
    for next in 0..clues.len() {
        if next == ordered.len() {
            ordered.push(waiting.remove(0));
        }
        let number = ordered[next];
        ordered.extend(waiting.extract_if(.., |other| other.distance(number) <= 2));
    }
    ordered
}

/// Each group's numbers, as indices of `clues` with the total after them, and its cells.
fn groups(facts: &Facts, clues: &[Cell], uses_total: bool) -> Vec<(Vec<usize>, Vec<Cell>)> {
    let mut touched = facts.touched_by(clues);
    if uses_total {
        for cell in facts.clues.size().cells().filter(|&cell| facts.is_undecided(cell)) {
            touched.entry(cell).or_default().push(clues.len());
        }
    }
    let mut groups: Vec<(Vec<usize>, Vec<Cell>)> = Vec::new();
    for (cell, numbers) in touched {
        match groups.binary_search_by(|group| group.0.cmp(&numbers)) {
            Ok(place) => groups[place].1.push(cell),
            Err(place) => groups.insert(place, (numbers, vec![cell])),
        }
    }
    groups
}
