//! Groups the cells of a board that look the same, so that each is read with the help of the others.

use std::rc::Rc;

use minesweeper_board::{Cell, Grid};

use crate::lattice::median;
use crate::network::{Chances, Glyph};
use crate::tiles::{ALIKE, SURE, Tile};

/// Past so many kinds, each new look is a cell's own.
const MOST_KINDS: usize = 200;
/// So many cells that agree make up for the network's doubt about each.
const AGREED: f32 = 0.6;

/// What one cell is taken to show.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Shown {
    pub(crate) glyph: Glyph,
    pub(crate) is_sure: bool,
}

pub(crate) struct Kind {
    pub(crate) cells: Vec<Cell>,
    /// The best reading of them all together.
    pub(crate) glyph: Glyph,
    chance: f32,
    pub(crate) chances: Chances,
}

impl Kind {
    /// Whether it may be a symbol of the program's own, such as a flower for a mine.
    pub(crate) fn is_strange(&self) -> bool {
        self.cells.len() > 1
            && self.glyph != Glyph::Blank
            && (self.glyph == Glyph::Other || self.chance < SURE && !self.glyph.is_mark())
    }
}

pub(crate) fn kinds(board: &Grid<Rc<Tile>>) -> Vec<Kind> {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for (cell, tile) in board.iter() {
        match groups.iter_mut().take(MOST_KINDS).find(|cells| board[cells[0]].looks_like(tile)) {
            Some(cells) => cells.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    let kind = |cells: Vec<Cell>| {
        let chances: Vec<_> = cells.iter().map(|&cell| board[cell].chances).collect();
        let chances = Chances::mean(&chances);
        let (glyph, chance) = chances.best();
        Kind { cells, glyph, chance, chances }
    };
    groups.into_iter().map(kind).collect()
}

/// A cell that the network is sure of is never overruled, except as to which mark it has.
pub(crate) fn shown(board: &Grid<Rc<Tile>>, kinds: &[Kind]) -> Grid<Shown> {
    let size = board.size();
    let mut shown = Grid::filled(size, Shown { glyph: Glyph::Other, is_sure: false });
    for (kind, &cell) in
        kinds.iter().flat_map(|kind| kind.cells.iter().map(move |cell| (kind, cell)))
    {
        let own = &board[cell];
        let agrees = own.glyph == kind.glyph || own.glyph.is_mark() && kind.glyph.is_mark();
        let is_sure = own.chance >= SURE && own.glyph != Glyph::Other;
        let is_backed =
            kind.chance >= SURE || agrees && kind.cells.len() > 2 && kind.chance >= AGREED;
        let glyph = if is_sure && !agrees { own.glyph } else { kind.glyph };
        shown[cell] = Shown { glyph, is_sure: is_sure || is_backed };
    }
    clear_ornaments(board, kinds, &mut shown);
    // What hides the board is larger than a cell, and a mark beside it may be a part of it.
    Grid::from_fn(size, |cell| {
        let hidden =
            size.neighbours(cell).filter(|&near| shown[near].glyph == Glyph::Other).count();
        let Shown { glyph, is_sure } = shown[cell];
        let is_sure = if glyph == Glyph::Other {
            hidden > 0
        } else {
            is_sure && !(glyph.is_mark() && hidden > 1)
        };
        Shown { glyph, is_sure }
    })
}

/// A faint ornament on a blank tile, such as grass or a wave, means nothing.
fn clear_ornaments(board: &Grid<Rc<Tile>>, kinds: &[Kind], shown: &mut Grid<Shown>) {
    let strength =
        median(board.values().iter().filter(|it| it.is_sure_digit()).map(|it| it.contrast));
    for kind in kinds.iter().filter(|kind| kind.glyph == Glyph::Other) {
        let tile = &board[kind.cells[0]];
        let is_same_tile =
            |it: &Kind| it.glyph == Glyph::Blank && board[it.cells[0]].unlikeness(tile) < ALIKE;
        if tile.contrast < 0.6 * strength && kinds.iter().any(is_same_tile) {
            kind.cells.iter().for_each(|&cell| {
                shown[cell] = Shown { glyph: Glyph::Blank, is_sure: kind.cells.len() > 1 }
            });
        }
    }
}
