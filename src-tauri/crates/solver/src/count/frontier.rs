//! Merges cells that touch the same rules into groups: only a group's number of mines matters.

use minesweeper_board::Cell;

use crate::Puzzle;

/// The indices of up to eight rules or groups. Eight is enough, as a cell has eight neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct IndexList {
    /// Each index takes sixteen bits, which is enough for the largest board.
    packed: u128,
    len: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) rules: IndexList,
    pub(super) size: u8,
    start: u32,
}

#[derive(Debug, Default)]
pub(super) struct Frontier {
    pub(super) groups: Vec<Group>,
    /// The groups of each rule.
    pub(super) members: Vec<IndexList>,
    /// How many undecided cells no rule touches.
    pub(super) untouched: usize,
    /// The cells of all groups, one group after another.
    cells: Vec<Cell>,
    /// The cells that rules touch, in the order in which they were found, each with its rules.
    touched: Vec<(Cell, IndexList)>,
    /// For each cell of the board, its position in `touched` counted from 1, or 0 if it is not
    /// there.
    places: Vec<u16>,
    width: usize,
}

impl IndexList {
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
        for (cell, _) in self.touched.drain(..) {
            self.places[usize::from(cell.row) * self.width + usize::from(cell.col)] = 0;
        }
        self.width = puzzle.size.width();
        self.places.resize(puzzle.size.area(), 0);
        self.touched.reserve(3 * puzzle.rules.len());
        for (number, rule) in puzzle.rules.iter().enumerate() {
            for cell in rule.cells() {
                let place = &mut self.places[puzzle.size.index_of(cell)];
                if *place == 0 {
                    self.touched.push((cell, IndexList::default()));
                    *place = self.touched.len() as u16;
                }
                self.touched[usize::from(*place) - 1].1.push(number);
            }
        }
        self.untouched = puzzle.undecided - self.touched.len();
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
        self.groups.reserve(self.touched.len());
        self.cells.clear();
        self.cells.reserve(self.touched.len());
        self.members.clear();
        self.members.resize(rules, IndexList::default());
        for index in 0..self.touched.len() {
            let (cell, rules) = self.touched[index];
            if rules.len == 0 {
                continue;
            }
            let start = self.cells.len();
            self.cells.push(cell);
            // Cells with the same rules were all added by the first of those rules, so they are
            // among the next seven entries.
            for (other, its_rules) in self.touched[index + 1..].iter_mut().take(7) {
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
