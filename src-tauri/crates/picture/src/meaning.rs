//! Turns the tiles of a board into a position, or refuses it if too little speaks for it.

use std::rc::Rc;

use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::Square;

use crate::draft::Draft;
use crate::extent::{Area, Extent};
use crate::kinds::{self, Kind, Shown};
use crate::lattice::Lattice;
use crate::network::Glyph;
use crate::symbols;
use crate::tiles::{Tile, Tiles};
use crate::{Frame, Seen};

/// So many numbers do not keep the rules by chance.
const MANY_NUMBERS: usize = 8;
const FEWEST_NUMBERS: usize = 3;

/// `None` if it is no board, or too much is in doubt.
pub(crate) fn interpret(tiles: &mut Tiles, Extent { area, cropped }: Extent) -> Option<Seen> {
    let [width, height] = [0, 1].map(|axis| area.last[axis] - area.first[axis] + 1);
    let size = Size::new(width, height).ok().filter(|_| width.min(height) > 2)?;
    let board: Grid<Rc<Tile>> = Grid::from_fn(size, |cell| {
        tiles.at([area.first[0] + i32::from(cell.col), area.first[1] + i32::from(cell.row)])
    });
    let kinds = kinds::kinds(&board);
    let mut shown = kinds::shown(&board, &kinds);
    let mut draft = Draft::new(&board, &shown, &cropped);
    if draft.solve().is_err() {
        // A symbol can pass for a digit, though the network is then not sure of it.
        let strange = kinds.iter().filter(|kind| kind.is_strange()).flat_map(|kind| &kind.cells);
        strange.for_each(|&cell| shown[cell] = Shown { glyph: Glyph::Other, is_sure: false });
        draft = Draft::new(&board, &shown, &cropped);
    }
    let proved = draft.mark_conflicts()?;
    let guessed = symbols::name(&mut draft, &kinds, &shown, &proved);
    let outside = tiles.digits.iter().filter(|&&spot| !area.contains(spot)).count();
    let most_doubts = (size.area() / 10).max(8);
    if draft.doubtful.len() > most_doubts || !is_convincing(&draft, &shown, outside) {
        return None;
    }
    let Draft { squares, cropped, mut doubtful, .. } = draft;
    // Which mark a cell has changes no answer, so that never costs the whole picture.
    if doubtful.len() + guessed.len() <= most_doubts {
        doubtful.extend(guessed);
    }
    let is_mine = |(cell, it): (Cell, &Shown)| {
        it.is_sure && it.glyph == Glyph::Mine && squares[cell] == Square::Covered
    };
    Some(Seen {
        is_lost: shown.iter().any(is_mine),
        squares,
        cropped,
        doubtful: doubtful.into_iter().collect(),
        looks: looks(size, &kinds),
        frame: frame(&tiles.lattice, area),
    })
}

/// Nearly any few digits can be met by some mines, so they must also stand as a game's do: clearly,
/// on tiles unlike the covered ones, and without more of their sort `outside` the board.
fn is_convincing(draft: &Draft, shown: &Grid<Shown>, outside: usize) -> bool {
    let Draft { squares, doubtful, .. } = draft;
    let size = squares.size();
    let is_unclear = |cell: &Cell| {
        squares[*cell] == Square::Beyond || draft.is_number(*cell) && doubtful.contains(cell)
    };
    let numbers = size.cells().filter(|cell| draft.is_number(*cell) && !is_unclear(cell)).count();
    let beside: Vec<_> = size.cells().filter(|&cell| draft.touches_number(cell)).collect();
    let unclear = beside.iter().copied().filter(is_unclear).count();
    let is_covered_blank =
        |cell: &&Cell| squares[**cell] == Square::Covered && shown[**cell].glyph == Glyph::Blank;
    let (plain, distinct): (Vec<Cell>, Vec<Cell>) =
        beside.iter().filter(is_covered_blank).partition(|&&cell| draft.looks_open(cell));
    let prints_zeros = shown.values().iter().filter(|it| it.glyph == Glyph::Digit(0)).count() > 2;
    let is_enough = match numbers {
        ..FEWEST_NUMBERS => false,
        FEWEST_NUMBERS..MANY_NUMBERS => unclear == 0 && outside <= 1,
        _ => 2 * unclear < numbers && outside <= 4 + numbers / 9,
    };
    is_enough
        && (plain.len() <= distinct.len() || prints_zeros && numbers >= MANY_NUMBERS)
        && 5 * squares.count(&Square::Beyond) <= size.area()
}

fn looks(size: Size, kinds: &[Kind]) -> Grid<usize> {
    let mut looks = Grid::filled(size, 0);
    for (index, kind) in kinds.iter().enumerate() {
        kind.cells.iter().for_each(|&cell| looks[cell] = index);
    }
    looks
}

fn frame(lattice: &Lattice, area: Area) -> Frame {
    let [first, last] = [area.first, area.last].map(|spot| lattice.centre(spot));
    let [left, top] = [0, 1].map(|axis| first[axis] - lattice.pitch[axis] / 2.0);
    let [width, height] = [0, 1].map(|axis| last[axis] - first[axis] + lattice.pitch[axis]);
    Frame { left, top, width, height }
}
