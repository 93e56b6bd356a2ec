//! Merges cells that touch the same rules into groups: only a group's number of mines matters.

use minesweeper_board::Cell;

use crate::Puzzle;

/// Up to eight rules or groups, by number. A cell has no more neighbours than that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Few {
    /// Sixteen bits each, which hold the number of any cell of the largest board.
    packed: u128,
    len: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) rules: Few,
    pub(super) size: u8,
    start: u32,
}

#[derive(Debug, Default)]
pub(super) struct Frontier {
    pub(super) groups: Vec<Group>,
    /// The groups of each rule.
    pub(super) members: Vec<Few>,
    /// How many undecided cells no rule touches.
    pub(super) untouched: usize,
    /// Group after group.
    cells: Vec<Cell>,
    /// The touched cells as first met, each with its rules.
    met: Vec<(Cell, Few)>,
    /// For each cell of the board: its place in `met`, counted from 1, or 0.
    places: Vec<u16>,
    width: usize,
}

impl Few {
    fn push(&mut self, number: usize) {
        self.packed = self.packed << 16 | number as u128;
        self.len += 1;
    }

    pub(super) fn len(self) -> u8 {
        self.len
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        let mut packed = self.packed;
        (0..self.len).map(move |_| {
            let number = usize::from(packed as u16);
            packed >>= 16;
            number
        })
    }
}

impl Frontier {
    pub(super) fn build(&mut self, puzzle: Puzzle) {
        for (cell, _) in self.met.drain(..) {
            self.places[usize::from(cell.row) * self.width + usize::from(cell.col)] = 0;
        }
        self.width = puzzle.size.width();
        self.places.resize(puzzle.size.area(), 0);
        self.met.reserve(3 * puzzle.rules.len());
        for (number, rule) in puzzle.rules.iter().enumerate() {
            for cell in rule.cells() {
                let place = &mut self.places[puzzle.size.index_of(cell)];
                if *place == 0 {
                    self.met.push((cell, Few::default()));
                    *place = self.met.len() as u16;
                }
                self.met[usize::from(*place) - 1].1.push(number);
            }
        }
        self.untouched = puzzle.undecided - self.met.len();
        self.merge(puzzle.rules.len());
    }

    pub(super) fn cells_of(&self, group: usize) -> &[Cell] {
        let Group { start, size, .. } = self.groups[group];
        &self.cells[start as usize..][..size.into()]
    }

    pub(super) fn touches(&self, cell: Cell) -> bool {
        self.places[usize::from(cell.row) * self.width + usize::from(cell.col)] != 0
    }

    fn merge(&mut self, rules: usize) {
        self.groups.clear();
        self.groups.reserve(self.met.len());
        self.cells.clear();
        self.cells.reserve(self.met.len());
        self.members.clear();
        self.members.resize(rules, Few::default());
        for index in 0..self.met.len() {
            let (cell, rules) = self.met[index];
            if rules.len == 0 {
                continue;
            }
            let start = self.cells.len();
            self.cells.push(cell);
            // Cells with the same rules were all met at the first of those, so they are close by.
            for (other, its_rules) in self.met[index + 1..].iter_mut().take(7) {
                if *its_rules == rules {
                    self.cells.push(*other);
                    its_rules.len = 0;
                }
            }
            rules.iter().for_each(|rule| self.members[rule].push(self.groups.len()));
            let size = (self.cells.len() - start) as u8;
            self.groups.push(Group { rules, size, start: start as u32 });
        }
    }
}
