//! A slow, plain player that shares no code with the dealer or the solver. It reads only numbers
//! that it has opened, and decides by trying assignments.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper_board::Cell;
use minesweeper_engine::{Grade, Layout};

/// So many of these cells hold a mine.
pub(crate) type Rule = (Vec<Cell>, usize);
/// For each mine count that fits: the values that each cell takes with it.
pub(crate) type Outcomes = BTreeMap<usize, BTreeSet<(Cell, bool)>>;

/// The hardest step needed to clear `layout` from `start`, or `None` if that takes a guess.
pub(crate) fn grade_of(layout: &Layout, start: Cell) -> Option<Grade> {
    let size = layout.size();
    let mut unknown: BTreeSet<Cell> = size.cells().collect();
    let (mut rules, mut left) = (Vec::<Rule>::new(), layout.mines());
    let (mut found, mut hardest) = (BTreeSet::from([(start, false)]), Grade::Easy);
    while !found.is_empty() {
        for &(cell, mine) in &found {
            assert_eq!(layout.is_mine(cell), mine, "the reasoner itself is wrong");
            unknown.remove(&cell);
            left -= usize::from(mine);
            let number = layout.number(cell).map(usize::from);
            let known = |near: &Cell| !unknown.contains(near);
            let (known, hidden): (Vec<_>, _) = size.neighbours(cell).partition(known);
            for (cells, mines) in rules.iter_mut().filter(|(cells, _)| cells.contains(&cell)) {
                cells.retain(|&other| other != cell);
                *mines -= usize::from(mine);
            }
            let marked = known.iter().filter(|&&near| layout.is_mine(near)).count();
            rules.extend(number.map(|number| (hidden, number - marked)));
        }
        rules.retain(|(cells, _)| !cells.is_empty());
        if left == unknown.len() {
            return Some(hardest);
        }
        found = rules.iter().flat_map(single).collect();
        if found.is_empty() {
            let pairs = rules.iter().flat_map(|a| rules.iter().map(move |b| [a, b]));
            let pairs = pairs.filter(|[a, b]| a < b && a.0.iter().any(|cell| b.0.contains(cell)));
            found = pairs.flat_map(|pair| certain(outcomes(&pair).into_values())).collect();
            hardest = hardest.max(Grade::Medium);
        }
        if found.is_empty() {
            (found, hardest) = (complete(&rules, &unknown, left), Grade::Hard);
        }
    }
    None
}

pub(crate) fn single((cells, mines): &Rule) -> Vec<(Cell, bool)> {
    let decided = *mines == 0 || *mines == cells.len();
    cells.iter().filter(|_| decided).map(|&cell| (cell, *mines > 0)).collect()
}

pub(crate) fn certain(
    values: impl Iterator<Item = BTreeSet<(Cell, bool)>>,
) -> BTreeSet<(Cell, bool)> {
    let all: BTreeSet<_> = values.flatten().collect();
    all.iter().copied().filter(|&(cell, mine)| !all.contains(&(cell, !mine))).collect()
}

pub(crate) fn outcomes(rules: &[&Rule]) -> Outcomes {
    fn search(
        rules: &[&Rule],
        cells: &[Cell],
        chosen: &mut BTreeMap<Cell, bool>,
        out: &mut Outcomes,
    ) {
        let Some((&cell, rest)) = cells.split_first() else {
            let mines = chosen.values().filter(|&&mine| mine).count();
            return out.entry(mines).or_default().extend(chosen.clone());
        };
        for mine in [false, true] {
            chosen.insert(cell, mine);
            let fits = |(cells, mines): &&Rule| {
                let count = |value| cells.iter().filter(|c| chosen.get(c) == Some(&value)).count();
                !cells.contains(&cell)
                    || count(true) <= *mines && count(false) <= cells.len() - mines
            };
            if rules.iter().all(fits) {
                search(rules, rest, chosen, out);
            }
        }
        chosen.remove(&cell);
    }
    let mut seen = BTreeSet::new();
    let cells: Vec<Cell> =
        rules.iter().flat_map(|rule| rule.0.clone()).filter(|&c| seen.insert(c)).collect();
    let mut out = Outcomes::new();
    search(rules, &cells, &mut BTreeMap::new(), &mut out);
    out
}

pub(crate) fn complete(
    rules: &[Rule],
    unknown: &BTreeSet<Cell>,
    left: usize,
) -> BTreeSet<(Cell, bool)> {
    let (mut waiting, mut parts): (Vec<&Rule>, Vec<Outcomes>) =
        (rules.iter().collect(), Vec::new());
    while let Some(first) = waiting.pop() {
        let mut part = vec![first];
        for index in 0.. {
            let Some(&rule) = part.get(index) else { break };
            part.extend(waiting.extract_if(.., |other| other.0.iter().any(|c| rule.0.contains(c))));
        }
        parts.push(outcomes(&part));
    }
    // The cells that touch no number are one more part, for which the first stands.
    let free: Vec<Cell> =
        unknown.iter().copied().filter(|c| !rules.iter().any(|r| r.0.contains(c))).collect();
    if let Some(&first) = free.first() {
        let values =
            |k| [(k > 0).then_some((first, true)), (k < free.len()).then_some((first, false))];
        parts.push(
            (0..=free.len()).map(|k| (k, values(k).into_iter().flatten().collect())).collect(),
        );
    }
    let mut found = BTreeSet::new();
    for (index, part) in parts.iter().enumerate() {
        let others = parts.iter().enumerate().filter(|(other, _)| *other != index);
        let sums = others.fold(BTreeSet::from([0]), |sums, (_, other)| {
            sums.iter()
                .flat_map(|sum| other.keys().map(move |k| sum + k))
                .filter(|&sum| sum <= left)
                .collect()
        });
        let fitting = part.iter().filter(|&(&k, _)| k <= left && sums.contains(&(left - k)));
        found.extend(certain(fitting.map(|(_, values)| values.clone())));
    }
    if let Some(&(_, mine)) = found.iter().find(|(cell, _)| free.first() == Some(cell)) {
        found.extend(free.iter().map(|&cell| (cell, mine)));
    }
    found
}
