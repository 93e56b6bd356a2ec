//! Finds guesses that waiting can never settle.

use std::collections::BTreeSet;

use minesweeper_board::Cell;

use crate::position::Fact;
use crate::rule::{bits, step};
use crate::{Analysis, Counter, Puzzle, Rule, SolveError, Watch};

/// A group that grows past this is taken to be all that is left.
const LARGEST_GROUP: usize = 24;

type Group = BTreeSet<Cell>;

impl Analysis {
    /// A group around the uncertain `cell` that holds a fixed number of mines, and whose
    /// arrangements no number outside it can ever tell apart.
    pub fn sealed_group(&self, cell: Cell, watch: &Watch) -> Result<Option<Vec<Cell>>, SolveError> {
        if self.position.fact(cell) != Fact::Undecided {
            return Ok(None);
        }
        let mut rules = Vec::new();
        let puzzle = self.position.puzzle(&mut rules);
        let mut search = Search { analysis: self, puzzle, counter: Counter::new(), watch };
        // Growing a group can overshoot, so the commonest kind, a pair, is looked for first.
        let near = self
            .position
            .cells_that_are(Fact::Undecided)
            .filter(|other| matches!(other.distance(cell), 1 | 2));
        for pair in near.map(|other| Group::from([cell, other])) {
            let even = self.whole_mean(pair.iter().copied()).is_some();
            if even && search.witness(&pair)?.is_none() && search.has_fixed_count(&pair)? {
                return Ok(Some(Vec::from_iter(pair)));
            }
        }
        let mut group = Group::from([cell]);
        while group.len() <= LARGEST_GROUP {
            match search.witness(&group)? {
                None if search.has_fixed_count(&group)? => return Ok(Some(Vec::from_iter(group))),
                Some((Fact::Open, number)) => {
                    group.extend(self.position.rule(number).into_iter().flat_map(Rule::cells));
                }
                Some((Fact::Undecided, other)) => _ = group.insert(other),
                _ => break,
            }
        }
        let rest: Group = self.position.cells_that_are(Fact::Undecided).collect();
        Ok(search.witness(&rest)?.is_none().then(|| Vec::from_iter(rest)))
    }

    /// Whether `cells`, which share no number with any other, hold as many mines in every layout.
    pub(crate) fn has_fixed_count(
        &self,
        cells: &[Cell],
        watch: &Watch,
    ) -> Result<bool, SolveError> {
        let mut rules = Vec::new();
        let puzzle = self.position.puzzle(&mut rules);
        let mut search = Search { analysis: self, puzzle, counter: Counter::new(), watch };
        search.has_fixed_count(&cells.iter().copied().collect())
    }
}

struct Search<'a> {
    analysis: &'a Analysis,
    puzzle: Puzzle<'a>,
    counter: Counter,
    watch: &'a Watch,
}

impl Search<'_> {
    /// A cell outside `group` whose number depends on its arrangement. Open numbers come first,
    /// the smallest foremost, since what they add to the group may satisfy the others.
    fn witness(&mut self, group: &Group) -> Result<Option<(Fact, Cell)>, SolveError> {
        let position = &self.analysis.position;
        let around = group.iter().flat_map(|&cell| position.size().neighbours(cell));
        let mut outside =
            Vec::from_iter(around.filter(|cell| !group.contains(cell)).collect::<Group>());
        outside.retain(|&cell| position.fact(cell) != Fact::Mine);
        outside.sort_by_key(|&cell| match position.rule(cell) {
            Some(rule) => rule.around.count_ones(),
            None if position.fact(cell) == Fact::Safe => 9,
            None => 10,
        });
        for cell in outside {
            let part = part_within(cell, group);
            let whole_rule = position.rule(cell).is_some_and(|rule| rule.around == part);
            if !whole_rule && !self.is_constant(cell, part)? {
                return Ok(Some((position.fact(cell), cell)));
            }
        }
        Ok(None)
    }

    /// Whether these neighbours of `clue` hold the same number of mines in every layout.
    fn is_constant(&mut self, clue: Cell, around: u8) -> Result<bool, SolveError> {
        let Some(usual) = self.analysis.whole_mean(bits(around).map(|bit| step(clue, bit))) else {
            return Ok(false);
        };
        for mines in (0..=around.count_ones() as u8).filter(|&mines| usize::from(mines) != usual) {
            let rules = [self.puzzle.rules, &[Rule { clue, around, mines }]].concat();
            if self.counter.is_possible(Puzzle { rules: &rules, ..self.puzzle }, self.watch)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// With no witness, every rule splits cleanly between the group and the rest.
    fn has_fixed_count(&mut self, group: &Group) -> Result<bool, SolveError> {
        let Some(usual) = self.analysis.whole_mean(group.iter().copied()) else { return Ok(false) };
        let (mut inner, mut outer) = (Vec::new(), Vec::new());
        for &rule in self.puzzle.rules {
            let around = part_within(rule.clue, group);
            let mines =
                self.analysis.whole_mean(Rule { around, ..rule }.cells()).unwrap_or_default() as u8;
            inner.extend((around != 0).then_some(Rule { around, mines, ..rule }));
            let rest = Rule { around: rule.around & !around, mines: rule.mines - mines, ..rule };
            outer.extend((rest.around != 0).then_some(rest));
        }
        let Puzzle { size, undecided, mines: total, .. } = self.puzzle;
        for mines in (0..=group.len().min(total)).filter(|&mines| mines != usual) {
            let inside = Puzzle { size, rules: &inner, undecided: group.len(), mines };
            let outside = Puzzle {
                size,
                rules: &outer,
                undecided: undecided - group.len(),
                mines: total - mines,
            };
            if self.counter.is_possible(inside, self.watch)?
                && self.counter.is_possible(outside, self.watch)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The neighbours of `cell` that are in `group`, as in [`Rule::around`].
fn part_within(cell: Cell, group: &Group) -> u8 {
    (0..8).filter(|&bit| group.contains(&step(cell, bit))).fold(0, |mask, bit| mask | 1 << bit)
}
