//! Tells covered cells from zeros. Brightness says nothing, so the rules decide wherever they can.

use std::rc::Rc;

use minesweeper_board::{Cell, Grid};
use minesweeper_engine::Edge;

use crate::kinds::Shown;
use crate::lattice::median;
use crate::network::Glyph;
use crate::tiles::{ALIKE, Tile};

/// A blank is compared with at most so many tiles of a kind.
const MOST_EXAMPLES: usize = 60;
const LARGE_AREA: usize = 8;

pub(crate) struct Blanks<'a> {
    pub(crate) board: &'a Grid<Rc<Tile>>,
    pub(crate) shown: &'a Grid<Shown>,
    pub(crate) cropped: &'a [Edge],
}

impl Blanks<'_> {
    /// The zeros. Whatever appearance alone has decided, and only narrowly, is added to `doubtful`.
    /// `may_be_zeros` asks the rules about one area, which takes longer than looking at its numbers.
    pub(crate) fn zeros(
        &self,
        may_be_zeros: impl Fn(&[Cell]) -> bool,
        doubtful: &mut Vec<Cell>,
    ) -> Vec<Cell> {
        let open = self.cells_with(|glyph| matches!(glyph, Glyph::Digit(_)));
        let (mut certain, mut unsettled): (Vec<_>, Vec<_>) =
            self.areas().into_iter().partition(|area| self.must_be_covered(area));
        if certain.is_empty() && unsettled.len() <= MOST_EXAMPLES {
            (unsettled, certain) = unsettled.into_iter().partition(|area| may_be_zeros(area));
        }
        // A misread mark, or an edge that is not seen to be cropped, can make zeros seem to be needed.
        if certain.iter().any(|area| self.usual(&open, area) > 2.0 * ALIKE) {
            unsettled.extend(certain.extract_if(.., |area| self.usual(&open, area) < ALIKE / 2.0));
        }
        doubtful.extend(certain.iter().flat_map(|area| self.strays(&open, area)));
        let flags = || self.cells_with(|glyph| glyph == Glyph::Flag);
        let covered = if certain.is_empty() { flags() } else { certain.concat() };
        let has_plain_zeros = unsettled.iter().any(|area| self.usual(&open, area) < ALIKE);
        unsettled.retain(|area| {
            let [to_covered, to_open] = [&covered, &open].map(|kind| self.usual(kind, area));
            // Zeros need not look like the other open cells, but covered cells all look alike.
            let is_covered = if covered.is_empty() {
                to_open > 2.5 * ALIKE
            } else {
                to_covered < (0.6 * to_open).min((2.0 * ALIKE).max(0.2 * to_open))
            };
            let is_close =
                to_covered < 2.0 * ALIKE && (0.4 * to_open..to_open + 0.5).contains(&to_covered);
            // A large covered area nearly always hides a mine that some number needs.
            let is_odd = || {
                if covered.is_empty() {
                    !has_plain_zeros
                } else {
                    area.len() >= LARGE_AREA && may_be_zeros(area)
                }
            };
            if is_close || is_covered && is_odd() {
                doubtful.extend(area);
            }
            !is_covered
        });
        unsettled.concat()
    }

    fn cells_with(&self, is_wanted: impl Fn(Glyph) -> bool) -> Vec<Cell> {
        self.shown.iter().filter(|(_, it)| is_wanted(it.glyph)).map(|(cell, _)| cell).collect()
    }

    /// How unlike `cell` is to the likest of a kind.
    fn nearest(&self, kind: &[Cell], cell: Cell) -> f32 {
        let examples = kind.iter().step_by(1 + kind.len() / MOST_EXAMPLES);
        examples.map(|&it| self.board[it].unlikeness(&self.board[cell])).fold(f32::MAX, f32::min)
    }

    fn usual(&self, kind: &[Cell], area: &[Cell]) -> f32 {
        median(area.iter().take(MOST_EXAMPLES).map(|&cell| self.nearest(kind, cell)))
    }

    /// The cells of a covered area that look open. One misread cell can join zeros to it.
    fn strays(&self, open: &[Cell], area: &[Cell]) -> Vec<Cell> {
        let mut to_open: Vec<_> =
            area.iter().map(|&cell| (self.nearest(open, cell), cell)).collect();
        to_open.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let high = to_open[to_open.len() / 5].0;
        to_open
            .iter()
            .filter(|it| it.0 < ALIKE && 4.0 * it.0 + ALIKE < high)
            .map(|it| it.1)
            .collect()
    }

    /// A zero opens its neighbours, so blanks that touch are all covered or all zeros. Some programs
    /// open none across a corner.
    fn areas(&self) -> Vec<Vec<Cell>> {
        let size = self.board.size();
        let mut waiting = Grid::from_fn(size, |cell| self.shown[cell].glyph == Glyph::Blank);
        let are_joined = |a: Cell, b: Cell| {
            a.row == b.row || a.col == b.col || self.board[a].unlikeness(&self.board[b]) < ALIKE
        };
        let mut areas = Vec::new();
        for first in size.cells() {
            let (mut area, mut pending) = (Vec::new(), vec![first]);
            while let Some(cell) = pending.pop() {
                if std::mem::take(&mut waiting[cell]) {
                    area.push(cell);
                    pending.extend(
                        size.neighbours(cell)
                            .filter(|&near| waiting[near] && are_joined(cell, near)),
                    );
                }
            }
            areas.extend(Some(area).filter(|area| !area.is_empty()));
        }
        areas
    }

    /// Whether it touches a mark, or a number that can be met only with it.
    fn must_be_covered(&self, area: &[Cell]) -> bool {
        let size = self.board.size();
        let mut is_own = Grid::filled(size, false);
        area.iter().for_each(|&cell| is_own[cell] = true);
        let is_at_crop = |cell| self.cropped.iter().any(|edge| edge.distance(size, cell) == 0);
        area.iter().flat_map(|&cell| size.neighbours(cell)).any(|near| match self.shown[near] {
            Shown { glyph: Glyph::Digit(number), is_sure: true } if !is_at_crop(near) => {
                let room: Vec<_> = size
                    .neighbours(near)
                    .filter(|&it| !matches!(self.shown[it].glyph, Glyph::Digit(_)))
                    .collect();
                let elsewhere = room.iter().filter(|&&it| !is_own[it]).count();
                (elsewhere + 1..=room.len()).contains(&number.into())
            }
            Shown { glyph, is_sure } => is_sure && glyph.is_mark(),
        })
    }
}
