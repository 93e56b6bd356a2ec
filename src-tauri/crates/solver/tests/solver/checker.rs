//! Checks a proof by trying assignments. It shares no code with the solver.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper_board::{Cell, Clues};
use minesweeper_solver::{Arithmetic, Step, Sum, Technique, Ways};

type Known = BTreeMap<Cell, bool>;

#[derive(Clone, Copy)]
pub(crate) struct Checker<'a>(pub(crate) &'a Clues);

impl Checker<'_> {
    /// Checks each step, and that none is spare on the way to the last.
    pub(crate) fn check(self, proof: &[Step]) {
        self.check_steps(proof);
        self.check_none_is_spare(proof);
    }

    pub(crate) fn check_steps(self, proof: &[Step]) {
        let mut known = Known::new();
        for step in proof {
            let technique = match step.clues.len() {
                _ if step.uses_total => Technique::Count,
                1 => Technique::Single,
                2 => Technique::Pair,
                _ => Technique::Chain,
            };
            assert_eq!(step.technique, technique);
            assert!(
                findings(step).count() > 0
                    && findings(step).all(|(cell, _)| !known.contains_key(&cell))
            );
            assert!(self.follows(step, &step.clues, &known), "{step:?} does not follow");
            for spare in &step.clues {
                let rest: Vec<Cell> =
                    step.clues.iter().copied().filter(|clue| clue != spare).collect();
                assert!(!self.follows(step, &rest, &known), "{spare} is spare in {step:?}");
            }
            assert!(
                step.clues
                    .iter()
                    .map(|&clue| self.need(clue, &known).1 as u8)
                    .eq(step.needs.clone())
            );
            assert_eq!(step.arithmetic.is_some(), step.uses_total);
            step.arithmetic.inspect(|sums| self.check_sums(sums, step, &known));
            assert!(step.sum.is_some() || step.ways.is_some());
            step.ways.iter().for_each(|ways| self.check_ways(ways, step, &known));
            match &step.sum {
                Some(sum) => self.check_sum(sum, step, &known),
                None => assert!(technique > Technique::Pair && !self.has_any_sum(step, &known)),
            }
            known.extend(findings(step));
        }
    }

    fn check_sum(self, sum: &Sum, step: &Step, known: &Known) {
        let mut used = [&sum.plus[..], &sum.minus[..]].concat();
        used.sort();
        assert!(used.iter().eq(BTreeSet::from_iter(&step.clues)), "{step:?}");
        assert_eq!(sum.total.abs(), i8::from(step.uses_total));
        let sign = |clue| if sum.plus.contains(clue) { 1 } else { -1 };
        let signs: Vec<i32> = step.clues.iter().map(sign).collect();
        assert!(self.is_sum(step, &signs, sum.total.into(), known), "{step:?} does not add up");
    }

    /// Tries every choice of signs, if there are few enough.
    fn has_any_sum(self, step: &Step, known: &Known) -> bool {
        let count = step.clues.len();
        let totals: &[i32] = if step.uses_total { &[1, -1] } else { &[0] };
        count <= 8
            && (0..1 << count).any(|bits| {
                let signs: Vec<i32> = (0..count).map(|at| 2 * (bits >> at & 1) - 1).collect();
                totals.iter().any(|&total| self.is_sum(step, &signs, total, known))
            })
    }

    /// Whether the signed needs are the least that the cells can give, and that settles the step.
    fn is_sum(self, step: &Step, signs: &[i32], total: i32, known: &Known) -> bool {
        let unknown = |cell: &Cell| self.0.numbers[*cell].is_none() && !known.contains_key(cell);
        let mut weights: BTreeMap<Cell, i32> =
            self.0.size().cells().filter(unknown).map(|cell| (cell, total)).collect();
        let mut needed = total * self.left_and_elsewhere(&[], known).0;
        for (&clue, sign) in step.clues.iter().zip(signs) {
            let (cells, mines) = self.need(clue, known);
            needed += sign * mines;
            cells.iter().for_each(|cell| *weights.get_mut(cell).unwrap() += sign);
        }
        needed == weights.values().filter(|&&weight| weight < 0).sum::<i32>()
            && findings(step)
                .all(|(cell, mine)| weights[&cell].signum() == if mine { -1 } else { 1 })
    }

    fn check_none_is_spare(self, proof: &[Step]) {
        for spare in 0..proof.len() - 1 {
            let mut known = Known::new();
            let mut others = proof.iter().enumerate().filter(|&(index, _)| index != spare);
            let holds = others.all(|(_, step)| {
                let follows = self.follows(step, &step.clues, &known);
                known.extend(findings(step));
                follows
            });
            assert!(!holds, "step {spare} is spare in {proof:?}");
        }
    }

    /// Whether steps of at most so many clues reach a safe cell.
    pub(crate) fn reaches_safe_cell(self, most_clues: usize) -> bool {
        let mut known = Known::new();
        loop {
            let live = |&cell: &Cell| {
                self.0.numbers[cell].is_some() && !self.need(cell, &known).0.is_empty()
            };
            let numbers: Vec<Cell> = self.0.size().cells().filter(live).collect();
            let before = known.len();
            for (index, &a) in numbers.iter().enumerate() {
                let partners =
                    numbers[..index].iter().filter(|b| most_clues > 1 && b.distance(a) <= 2);
                for clues in partners.map(|&b| vec![a, b]).chain([vec![a]]) {
                    for cell in
                        clues.iter().flat_map(|&clue| self.need(clue, &known).0).collect::<Vec<_>>()
                    {
                        if self.counts(&clues, &with(&known, cell, true)).is_empty() {
                            return true;
                        } else if self.counts(&clues, &with(&known, cell, false)).is_empty() {
                            known.insert(cell, true);
                        }
                    }
                }
            }
            if known.len() == before {
                return false;
            }
        }
    }

    fn check_ways(self, ways: &Ways, step: &Step, known: &Known) {
        let mut groups = BTreeMap::<Vec<Cell>, Vec<Cell>>::new();
        for cell in self.0.size().cells() {
            let clues: Vec<Cell> =
                step.clues.iter().copied().filter(|clue| clue.distance(cell) == 1).collect();
            let is_unknown = self.0.numbers[cell].is_none() && !known.contains_key(&cell);
            if is_unknown && (step.uses_total || !clues.is_empty()) {
                groups.entry(clues).or_default().push(cell);
            }
        }
        assert_eq!(BTreeSet::from_iter(groups.values()), BTreeSet::from_iter(&ways.groups));
        assert_eq!(groups.len(), ways.groups.len());

        // Every count is tried in every group. A number rules one out once it is over or complete.
        let mut all = vec![Vec::new()];
        for (index, group) in ways.groups.iter().enumerate() {
            let longer =
                all.iter().flat_map(|way| (0..=group.len()).map(|it| [way, &[it][..]].concat()));
            let fits = |way: &Vec<usize>, clue: Cell| {
                let touches = |group: &Vec<Cell>| group[0].distance(clue) == 1;
                let mines: usize =
                    way.iter().zip(&ways.groups).filter(|it| touches(it.1)).map(|it| it.0).sum();
                let need = self.need(clue, known).1 as usize;
                if ways.groups[index + 1..].iter().any(touches) {
                    mines <= need
                } else {
                    mines == need
                }
            };
            all = longer.filter(|way| step.clues.iter().all(|&clue| fits(way, clue))).collect();
        }
        let left = self.left_and_elsewhere(&[], known).0 as usize;
        all.retain(|way| !step.uses_total || way.iter().sum::<usize>() == left);
        assert_eq!(ways.count, all.len() as u64);
        let mut listed = ways.mines.clone();
        listed.iter_mut().for_each(|listed| listed.sort());
        assert_eq!(listed, (all.len() <= Ways::MOST_LISTED).then_some(all));
    }

    fn check_sums(self, sums: &Arithmetic, step: &Step, known: &Known) {
        let counts = self.counts(&step.clues, known);
        assert_eq!((counts.first(), counts.last()), (Some(&sums.least), Some(&sums.most)));
        assert_eq!(self.left_and_elsewhere(&step.clues, known), (sums.mines_left, sums.elsewhere));
    }

    fn follows(self, step: &Step, clues: &[Cell], known: &Known) -> bool {
        findings(step).all(|(cell, mine)| {
            let known = with(known, cell, !mine);
            let counts = self.counts(clues, &known);
            if counts.is_empty() || !step.uses_total {
                return counts.is_empty();
            }
            let (left, elsewhere) = self.left_and_elsewhere(clues, &known);
            !counts.iter().any(|count| (0..=elsewhere).contains(&(left - count)))
        })
    }

    fn left_and_elsewhere(self, clues: &[Cell], known: &Known) -> (i32, i32) {
        let unknown = self
            .0
            .size()
            .cells()
            .filter(|cell| self.0.numbers[*cell].is_none() && !known.contains_key(cell));
        let elsewhere =
            unknown.filter(|cell| clues.iter().all(|clue| clue.distance(*cell) > 1)).count();
        (
            self.0.mines as i32 - known.values().filter(|&&mine| mine).count() as i32,
            elsewhere as i32,
        )
    }

    fn need(self, clue: Cell, known: &Known) -> (Vec<Cell>, i32) {
        let covered = self.0.size().neighbours(clue).filter(|&cell| self.0.numbers[cell].is_none());
        let mines = covered.clone().filter(|cell| known.get(cell) == Some(&true)).count();
        (
            covered.filter(|cell| !known.contains_key(cell)).collect(),
            i32::from(self.0.numbers[clue].unwrap()) - mines as i32,
        )
    }

    /// Every number of mines that the unknown neighbours of `clues` can hold.
    fn counts(self, clues: &[Cell], known: &Known) -> BTreeSet<i32> {
        let mut needs: Vec<_> = clues.iter().map(|&clue| self.need(clue, known)).collect();
        let mut sums = BTreeSet::from([0]);
        while let Some(first) = needs.pop() {
            let mut part = vec![first];
            for index in 0.. {
                let Some((cells, _)) = part.get(index).cloned() else { break };
                part.extend(
                    needs.extract_if(.., |other| other.0.iter().any(|cell| cells.contains(cell))),
                );
            }
            sums = part_counts(part)
                .into_iter()
                .flat_map(|count| sums.iter().map(move |sum| sum + count))
                .collect();
        }
        sums
    }
}

fn part_counts(needs: Vec<(Vec<Cell>, i32)>) -> BTreeSet<i32> {
    if needs.iter().any(|(cells, mines)| !(0..=cells.len() as i32).contains(mines)) {
        return BTreeSet::new();
    }
    let Some(&cell) = needs.iter().find_map(|(cells, _)| cells.first()) else {
        return BTreeSet::from([0]);
    };
    let assuming = |mine: i32| {
        let rest = needs.iter().map(|(cells, mines)| {
            (
                cells.iter().copied().filter(|&other| other != cell).collect(),
                mines - mine * i32::from(cells.contains(&cell)),
            )
        });
        part_counts(rest.collect()).into_iter().map(move |count| count + mine)
    };
    assuming(0).chain(assuming(1)).collect()
}

fn with(known: &Known, cell: Cell, mine: bool) -> Known {
    let mut known = known.clone();
    known.insert(cell, mine);
    known
}

fn findings(step: &Step) -> impl Iterator<Item = (Cell, bool)> {
    step.safe_cells
        .iter()
        .map(|&cell| (cell, false))
        .chain(step.mine_cells.iter().map(|&cell| (cell, true)))
}
