//! The numbers that may be worth a chord. One is dropped if every solution that chords it can do
//! as well without.

use minesweeper_board::{Cell, Grid};

use super::bits;
use super::work::Work;
use crate::{Layout, Shape};

/// The work of examining one number.
const WORK_PER_NUMBER: usize = 2000;

pub(super) struct Candidates<'a> {
    pub(super) layout: &'a Layout,
    pub(super) shape: &'a Shape,
    is_candidate: Grid<bool>,
}

impl<'a> Candidates<'a> {
    /// Returns `None` if the search is cancelled.
    pub(super) async fn find(
        layout: &'a Layout,
        shape: &'a Shape,
        work: &mut Work<'_>,
    ) -> Option<Self> {
        let is_number = |cell| layout.number(cell).is_some_and(|number| number > 0);
        let mut all = Self { layout, shape, is_candidate: Grid::from_fn(layout.size(), is_number) };
        // Dropping one number can make another needless.
        let mut has_dropped = true;
        while std::mem::take(&mut has_dropped) {
            for cell in all.cells().collect::<Vec<_>>() {
                if all.has_substitute(cell) || all.never_pays(cell) {
                    (all.is_candidate[cell], has_dropped) = (false, true);
                }
                work.spend(WORK_PER_NUMBER).await?;
            }
        }
        Some(all)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.layout.size().cells().filter(|&cell| self.is_candidate[cell])
    }

    /// The candidates beside `cell`.
    pub(super) fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.layout.size().neighbours(cell).filter(|&near| self.is_candidate[near])
    }

    pub(super) fn mines_at(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.layout.size().neighbours(cell).filter(|&near| self.layout.is_mine(near))
    }

    /// The isolated numbers that are open after a chord on `cell`.
    pub(super) fn cleared_by(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.layout.size().neighbours(cell).chain([cell]).filter(|&near| self.shape.isolated[near])
    }

    /// The openings that `cell` borders, each once for every zero beside it.
    pub(super) fn openings_at(&self, cell: Cell) -> impl Iterator<Item = u16> {
        self.layout.size().neighbours(cell).filter_map(|near| self.shape.opening_of[near])
    }

    pub(super) fn share_an_opening(&self, a: Cell, b: Cell) -> bool {
        self.openings_at(a).any(|opening| self.borders(b, opening))
    }

    fn borders(&self, cell: Cell, opening: u16) -> bool {
        self.openings_at(cell).any(|other| other == opening)
    }

    /// Whether a chord on either opens the other.
    fn are_linked(&self, a: Cell, b: Cell) -> bool {
        a.distance(b) <= 1 || self.share_an_opening(a, b)
    }

    /// Whether another candidate needs no other flag, and opens all that `cell` does.
    fn has_substitute(&self, cell: Cell) -> bool {
        let sharing_a_mine = self.mines_at(cell).flat_map(|mine| self.around(mine));
        sharing_a_mine.filter(|&other| other != cell).any(|other| {
            self.cleared_by(cell).all(|number| number.distance(other) <= 1)
                && self.mines_at(other).all(|mine| mine.distance(cell) <= 1)
                && self.openings_at(cell).all(|opening| self.borders(other, opening))
                && self.around(cell).all(|near| self.are_linked(near, other))
        })
    }

    /// Whether a chord on `cell` costs as much as it can save, whichever of its neighbours are chorded.
    fn never_pays(&self, cell: Cell) -> bool {
        let near: Vec<Cell> = self.around(cell).collect();
        let mask_of = |is_in: &dyn Fn(Cell) -> bool| {
            near.iter().enumerate().fold(0, |mask, (bit, &it)| mask | u64::from(is_in(it)) << bit)
        };
        let touching = |target: Cell| mask_of(&|it| it.distance(target) <= 1);
        let numbers: Vec<u64> = self.cleared_by(cell).map(touching).collect();
        // The flag on any other mine may be needed by a chord further away.
        let is_local = |&mine: &Cell| self.around(mine).all(|other| other.distance(cell) <= 1);
        let mines: Vec<u64> = self.mines_at(cell).filter(is_local).map(touching).collect();

        // The openings come after the neighbours, and are part of every solution.
        let mut openings: Vec<u16> = self.openings_at(cell).collect();
        openings.sort_unstable();
        openings.dedup();
        let mut links: Vec<u64> =
            near.iter().map(|&one| mask_of(&|other| self.are_linked(one, other))).collect();
        for &opening in &openings {
            let (border, own_bit) = (mask_of(&|it| self.borders(it, opening)), 1 << links.len());
            bits(border).for_each(|bit| links[bit] |= own_bit);
            links.push(border);
        }
        let opening_bits = (1 << links.len()) - (1 << near.len());

        (0..1 << near.len()).all(|chorded: u64| {
            let untouched =
                |masks: &[u64]| masks.iter().filter(|&mask| mask & chorded == 0).count();
            let without = count_groups(chorded | opening_bits, &links) + untouched(&numbers);
            // With the chord they are all one group, which takes one left click.
            let with = 2 + untouched(&mines);
            without <= with
        })
    }
}

/// How many connected groups the bits of `members` form.
fn count_groups(mut members: u64, links: &[u64]) -> usize {
    let mut groups = 0;
    while members != 0 {
        let mut reached = 1 << members.trailing_zeros();
        while reached != 0 {
            members &= !reached;
            reached = bits(reached).fold(0, |all, bit| all | links[bit]) & members;
        }
        groups += 1;
    }
    groups
}
