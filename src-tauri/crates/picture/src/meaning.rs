//! Turns tiles into a position: tells covered cells from zeros, and checks it against the rules.

use std::rc::Rc;

use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::{Edge, Findings, Look, Reading, Sign, Square, Unnamed};
use minesweeper_solver::{SolveError, Watch};

use crate::extent::Extent;
use crate::lattice::median;
use crate::network::Glyph;
use crate::tiles::{ALIKE, SURE, Tile, Tiles};
use crate::{Frame, Seen};

/// With more contradictions than this, it is some other grid of digits.
const MOST_CONFLICTS: usize = 2;
/// A blank is compared with at most so many tiles of a kind.
const MOST_EXAMPLES: usize = 60;
const MOST_LOOKS: usize = 200;
const COVERED: Sign = Sign::Symbol(0);
const OPEN: Sign = Sign::Symbol(1);

/// `None` if it is no board, or too much is in doubt.
pub(crate) fn interpret(tiles: &mut Tiles, Extent { area, cropped }: Extent) -> Option<Seen> {
    let [width, height] = [0, 1].map(|axis| area.last[axis] - area.first[axis] + 1);
    let size = Size::new(width, height).ok().filter(|_| width.min(height) > 2)?;
    let board = Grid::from_fn(size, |cell| {
        tiles.at([area.first[0] + i32::from(cell.col), area.first[1] + i32::from(cell.row)])
    });
    let (pitch, corner) = (tiles.lattice.pitch, tiles.lattice.centre(area.first));
    let frame = Frame {
        left: corner[0] - pitch[0] / 2.0,
        top: corner[1] - pitch[1] / 2.0,
        width: width as f32 * pitch[0],
        height: height as f32 * pitch[1],
    };

    let is_unsure = |&cell: &Cell| !is_trusted(&board, cell);
    let mut doubtful: Vec<_> = size.cells().filter(is_unsure).collect();
    let squares = name(&board, &cropped, &mut doubtful);
    let mut seen = Seen { squares, cropped, doubtful, looks: looks(&board), frame };
    mark_conflicts(&mut seen)?;
    seen.doubtful.sort_unstable();
    seen.doubtful.dedup();

    let hidden = seen.squares.count(&Square::Beyond);
    let outside = tiles.digits.iter().filter(|&&spot| !area.contains(spot)).count();
    let is_sound = seen.doubtful.len() <= (size.area() / 10).max(8)
        && 5 * hidden <= size.area()
        && outside <= 4 + tiles.digits.len() / 10;
    is_sound.then_some(seen)
}

/// Gives cells that look the same one number. Past [`MOST_LOOKS`], each new look is a cell's own.
fn looks(board: &Grid<Rc<Tile>>) -> Grid<usize> {
    let mut examples: Vec<&Tile> = Vec::new();
    Grid::from_fn(board.size(), |cell| {
        let known = examples.iter().take(MOST_LOOKS).position(|it| it.looks_like(&board[cell]));
        known.unwrap_or_else(|| {
            examples.push(&board[cell]);
            examples.len() - 1
        })
    })
}

/// What hides the board is larger than a cell, and a mark beside it may be a part of it.
fn is_trusted(board: &Grid<Rc<Tile>>, cell: Cell) -> bool {
    let hidden = board.size().neighbours(cell).filter(|&near| board[near].glyph == Glyph::Other);
    match board[cell].glyph {
        Glyph::Other => hidden.count() > 0,
        glyph => board[cell].chance >= SURE && !(glyph.is_mark() && hidden.count() > 1),
    }
}

fn name(board: &Grid<Rc<Tile>>, cropped: &[Edge], doubtful: &mut Vec<Cell>) -> Grid<Square> {
    let size = board.size();
    let mut signs = Grid::from_fn(size, |cell| match board[cell].glyph {
        Glyph::Digit(number) => Sign::Known(Square::Open(number)),
        Glyph::Flag | Glyph::Crossed => Sign::Known(Square::Flag),
        Glyph::Other => Sign::Known(Square::Beyond),
        Glyph::Blank | Glyph::Mine | Glyph::Question => COVERED,
    });
    let examples = |cells: Vec<Cell>| -> Vec<_> {
        cells.iter().step_by(1 + cells.len() / MOST_EXAMPLES).map(|&cell| &board[cell]).collect()
    };
    let nearest = |kind: &[&Rc<Tile>], cell: Cell| {
        kind.iter().map(|it| it.unlikeness(&board[cell])).fold(f32::MAX, f32::min)
    };
    let usual = |kind: &[&Rc<Tile>], area: &[Cell]| {
        median(area.iter().take(MOST_EXAMPLES).map(|&cell| nearest(kind, cell)))
    };
    let open = examples(
        size.cells().filter(|&cell| matches!(board[cell].glyph, Glyph::Digit(_))).collect(),
    );

    let (mut certain, mut unsettled): (Vec<_>, Vec<_>) =
        blank_areas(board).into_iter().partition(|area| must_be_covered(board, area, cropped));
    // A misread mark, or an edge that is not seen to be cropped, can make zeros seem to be needed.
    if certain.iter().any(|area| usual(&open, area) > 2.0 * ALIKE) {
        unsettled.extend(certain.extract_if(.., |area| usual(&open, area) < ALIKE / 2.0));
    }
    let flags = || size.cells().filter(|&cell| board[cell].glyph == Glyph::Flag).collect();
    let covered = examples(if certain.is_empty() { flags() } else { certain.concat() });
    // One misread cell can also join zeros to covered cells.
    for area in &certain {
        let mut to_open: Vec<_> = area.iter().map(|&cell| (nearest(&open, cell), cell)).collect();
        to_open.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let high = to_open[to_open.len() / 5].0;
        doubtful.extend(
            to_open.iter().filter(|it| it.0 < ALIKE && 4.0 * it.0 + ALIKE < high).map(|it| it.1),
        );
    }
    for area in &unsettled {
        let [to_covered, to_open] = [&covered, &open].map(|kind| usual(kind, area));
        // Zeros need not look like the other open cells, but covered cells all look alike.
        let is_covered = if covered.is_empty() {
            to_open > 2.5 * ALIKE
        } else {
            to_covered < (0.6 * to_open).min(2.0 * ALIKE)
        };
        area.iter().filter(|_| !is_covered).for_each(|&cell| signs[cell] = OPEN);
        let is_close =
            to_covered < 2.0 * ALIKE && (0.4 * to_open..to_open + 0.5).contains(&to_covered);
        if is_close || is_covered && covered.is_empty() {
            doubtful.extend(area);
        }
    }
    let plain = Grid::from_fn(size, |cell| match signs[cell] {
        Sign::Known(square) => square,
        sign => {
            if sign == OPEN {
                Square::Open(0)
            } else {
                Square::Covered
            }
        }
    });
    if ![COVERED, OPEN].iter().all(|sign| signs.values().contains(sign)) || !cropped.is_empty() {
        return plain;
    }
    for reading in
        (Unnamed { signs, looks: vec![Look::Covered, Look::Dot], total: None }).readings()
    {
        let Reading::Position(sketch) = reading else { continue };
        doubtful.extend(
            size.cells().filter(|&cell| sketch.squares[cell].number() != plain[cell].number()),
        );
    }
    plain
}

/// A zero opens its neighbours, so blanks that touch are all covered or all zeros.
fn blank_areas(board: &Grid<Rc<Tile>>) -> Vec<Vec<Cell>> {
    let mut waiting = Grid::from_fn(board.size(), |cell| board[cell].glyph == Glyph::Blank);
    let mut areas = Vec::new();
    for first in board.size().cells() {
        let (mut area, mut pending) = (Vec::new(), vec![first]);
        while let Some(cell) = pending.pop() {
            if std::mem::take(&mut waiting[cell]) {
                area.push(cell);
                pending.extend(board.size().neighbours(cell));
            }
        }
        areas.extend(Some(area).filter(|area| !area.is_empty()));
    }
    areas
}

/// Whether it touches a mark, or a number that could not be met without it.
fn must_be_covered(board: &Grid<Rc<Tile>>, area: &[Cell], cropped: &[Edge]) -> bool {
    let size = board.size();
    let mut is_own = Grid::filled(size, false);
    area.iter().for_each(|&cell| is_own[cell] = true);
    area.iter().flat_map(|&cell| size.neighbours(cell)).any(|near| match board[near].glyph {
        Glyph::Blank | Glyph::Other => false,
        _ if !is_trusted(board, near) => false,
        Glyph::Digit(_) if cropped.iter().any(|&edge| is_along(size, near, edge)) => false,
        Glyph::Digit(number) => {
            let is_room =
                |&cell: &Cell| !is_own[cell] && !matches!(board[cell].glyph, Glyph::Digit(_));
            size.neighbours(near).filter(is_room).count() < number.into()
        }
        _ => true,
    })
}

fn is_along(size: Size, cell: Cell, edge: Edge) -> bool {
    edge.distance(size, cell) == 0
}

/// Puts the numbers that cannot be met in doubt, with the cells beside the first of them.
fn mark_conflicts(seen: &mut Seen) -> Option<()> {
    let (size, watch) = (seen.squares.size(), Watch::new());
    let mut trial = seen.clone();
    for _ in 0..=MOST_CONFLICTS {
        let sketch = trial.sketch();
        if !matches!(sketch.solution(false, &watch), Err(SolveError::ImpossibleNumber { .. })) {
            seen.cropped = trial.cropped;
            return Some(());
        }
        let Ok(Findings::Conflict { numbers }) = sketch.findings(&watch) else { return None };
        let [top, left] =
            [Edge::Top, Edge::Left].map(|edge| u8::from(trial.cropped.contains(&edge)));
        let numbers: Vec<_> =
            numbers.iter().map(|cell| Cell::new(cell.row - top, cell.col - left)).collect();
        // The board may go on, behind a bar that looks like its frame.
        let is_touched = |edge: &Edge| {
            !trial.cropped.contains(edge) && numbers.iter().any(|&cell| is_along(size, cell, *edge))
        };
        let touched: Vec<_> = Edge::ALL.into_iter().filter(is_touched).collect();
        if touched.is_empty() {
            let is_blank = |cell: &Cell| seen.squares[*cell] == Square::Open(0);
            seen.doubtful
                .extend(numbers.iter().flat_map(|&cell| size.neighbours(cell)).filter(is_blank));
            seen.doubtful.extend(&numbers);
            numbers.iter().for_each(|&cell| trial.squares[cell] = Square::Beyond);
        }
        trial.cropped.extend(touched);
    }
    None
}
