//! Names what the network could not, such as a star for a flag, by where on the board it stands.

use minesweeper_board::{Cell, Grid};
use minesweeper_engine::Square;

use crate::draft::{Draft, Proved};
use crate::kinds::{Kind, Shown};
use crate::network::Glyph;

/// Two glyphs that differ in so much of their ink are not the same one, however blurred.
const OTHER_GLYPH: f32 = 0.55;
/// A picture with more kinds of cell is mostly noise, and must not take long.
const MOST_TRIED: usize = 60;

/// What becomes of a kind of cell.
enum Naming {
    Keep,
    /// It stays as it was read, but in doubt.
    Doubt,
    /// It is covered, and only the choice between that and a flag is a guess.
    Mark(Square),
    Sure(Square),
    /// The best reading, which is in doubt.
    Guess(Square),
}

/// Returns the cells that are surely covered, but may or may not be flags.
pub(crate) fn name(
    draft: &mut Draft,
    kinds: &[Kind],
    shown: &Grid<Shown>,
    proved: &Proved,
) -> Vec<Cell> {
    let is_covered_blank =
        |cell: Cell| shown[cell].glyph == Glyph::Blank && draft.squares[cell] == Square::Covered;
    let covered = Grid::from_fn(shown.size(), is_covered_blank);
    let mut guessed = Vec::new();
    for (index, kind) in kinds.iter().enumerate() {
        let cells = &kind.cells;
        let may_try = index < MOST_TRIED;
        let namer = Namer { draft, kinds, shown, proved, covered: &covered, may_try };
        match namer.name(kind) {
            Naming::Keep => {}
            Naming::Doubt => draft.doubtful.extend(cells),
            Naming::Guess(square) => {
                draft.set(cells, square);
                draft.doubtful.extend(cells);
            }
            naming @ (Naming::Mark(square) | Naming::Sure(square)) => {
                draft.set(cells, square);
                draft.doubtful.retain(|cell| !cells.contains(cell));
                guessed.extend(cells.iter().filter(|_| matches!(naming, Naming::Mark(_))));
            }
        }
    }
    guessed
}

struct Namer<'a> {
    draft: &'a Draft<'a>,
    kinds: &'a [Kind],
    shown: &'a Grid<Shown>,
    proved: &'a Proved,
    /// The blank cells that are covered.
    covered: &'a Grid<bool>,
    /// Whether it is worth asking the solver which number a kind could be.
    may_try: bool,
}

impl Namer<'_> {
    fn name(&self, kind: &Kind) -> Naming {
        let cells = &kind.cells;
        let [mines, safe] = [true, false]
            .map(|mine| cells.iter().filter(|&&it| self.proved[it] == Some(mine)).count());
        match self.glyph_of(kind) {
            // A digit that is taken for a mark is safe wherever it stands.
            Glyph::Flag | Glyph::Mine if safe > mines.max(1) => Naming::Doubt,
            Glyph::Flag if mines < cells.len() && self.is_odd_flag(kind) => {
                // On a tile of its own, it is a flag that a loss has shown to be wrong.
                let is_question = self.stands_on_cover(cells[0]);
                Naming::Mark(if is_question { Square::Covered } else { Square::Flag })
            }
            // A mine can look crossed out, but no wrong flag lies on one.
            Glyph::Crossed if mines <= safe => Naming::Keep,
            Glyph::Mine | Glyph::Crossed
                if cells.len() > 1 && self.may_be_flags(kind) && self.is_not_the_mines(kind) =>
            {
                Naming::Mark(Square::Flag)
            }
            Glyph::Crossed => Naming::Sure(Square::Covered),
            Glyph::Other if cells.len() <= 2 && self.is_overlay(kind) => Naming::Keep,
            Glyph::Other => self.name_strange(kind, mines, safe),
            _ => Naming::Keep,
        }
    }

    fn name_strange(&self, kind: &Kind, mines: usize, safe: usize) -> Naming {
        let (cells, size) = (&kind.cells, self.shown.size());
        let is_zero = |near: Cell| self.draft.squares[near] == Square::Open(0);
        let touches_zero = cells.iter().any(|&cell| size.neighbours(cell).any(is_zero));
        let looks_open = self.draft.looks_open(cells[0]);
        if touches_zero || safe > 0 && looks_open {
            self.name_number(kind)
        } else if mines > 0 && cells.len() > 8 && !self.covered.values().contains(&true) {
            // It is the picture on a covered cell, since the board has no other kind.
            Naming::Sure(Square::Covered)
        } else if safe == 0 && 3 * mines > self.beside_numbers(kind) {
            // After a loss, a single one is the mine that was hit.
            let is_hit = cells.len() == 1 && self.count(Glyph::Mine) > 0;
            Naming::Mark(if self.may_be_flags(kind) && !is_hit {
                Square::Flag
            } else {
                Square::Covered
            })
        } else if looks_open && !self.stands_on_cover(cells[0]) {
            self.name_number(kind)
        } else if mines + safe == 0 && self.is_overlay(kind) {
            Naming::Keep
        } else {
            Naming::Guess(Square::Covered)
        }
    }

    /// Whether it is a part of something that hides the board.
    fn is_overlay(&self, kind: &Kind) -> bool {
        kind.cells.iter().all(|&cell| self.shown[cell].is_sure)
    }

    fn beside_numbers(&self, kind: &Kind) -> usize {
        kind.cells.iter().filter(|&&cell| self.draft.touches_number(cell)).count()
    }

    fn name_number(&self, kind: &Kind) -> Naming {
        let mut squares = kind.chances.numbers().chain([0]).map(Square::Open);
        let fitting =
            squares.find(|&square| self.may_try && self.draft.allows(&kind.cells, square));
        fitting.map_or(Naming::Doubt, Naming::Guess)
    }

    fn glyph_of(&self, kind: &Kind) -> Glyph {
        self.shown[kind.cells[0]].glyph
    }

    fn count(&self, glyph: Glyph) -> usize {
        self.kinds.iter().filter(|kind| self.glyph_of(kind) == glyph).count()
    }

    /// A player flags covered cells beside the numbers, while a loss shows mines everywhere.
    fn may_be_flags(&self, kind: &Kind) -> bool {
        self.count(Glyph::Flag) == 0
            && 10 * self.beside_numbers(kind) >= 9 * kind.cells.len()
            && self.stands_on_cover(kind.cells[0])
    }

    /// After a loss, the mine that was hit would be a second kind. So this must be the only one, or
    /// else quite unlike the mines that lie far from the numbers.
    fn is_not_the_mines(&self, kind: &Kind) -> bool {
        let is_far = |other: &&Kind| {
            self.glyph_of(other) == Glyph::Mine && self.beside_numbers(other) < other.cells.len()
        };
        let far: Vec<_> = self.kinds.iter().filter(is_far).collect();
        self.count(Glyph::Mine) + self.count(Glyph::Crossed) == 1
            || !far.is_empty() && far.iter().all(|other| self.differ(kind, other))
    }

    fn differ(&self, kind: &Kind, other: &Kind) -> bool {
        let [own, theirs] = [kind, other].map(|it| &self.draft.board[it.cells[0]]);
        own.glyph_difference(theirs) > OTHER_GLYPH
    }

    /// Whether its tile is clearly more like a covered cell's than a number's.
    fn stands_on_cover(&self, cell: Cell) -> bool {
        let to_covered = self.draft.unlikeness(cell, |other| self.covered[other]);
        to_covered < 0.75 * self.draft.unlikeness(cell, |other| self.draft.is_number(other))
    }

    /// Whether the other flags look quite different, so that this may be a question mark.
    fn is_odd_flag(&self, kind: &Kind) -> bool {
        let flags = self.kinds.iter().filter(|it| self.glyph_of(it) == Glyph::Flag);
        flags.max_by_key(|it| it.cells.len()).is_some_and(|usual| self.differ(kind, usual))
    }
}
