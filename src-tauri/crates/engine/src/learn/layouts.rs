//! Lays the mines of the boards on which drills are found.
//!
//! Some patterns are the easiest way on in only one game of hundreds. For those, a few cells are set
//! as the pattern needs them, at a random place and turned at random. All else is left to chance.

use minesweeper_board::{Cell, Grid, Size};
use minesweeper_solver::Stage;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Layout;
use crate::rules::SeededRng;

/// `*` is a mine, `.` is safe, `?` is either with even odds, and `o` is the first click.
pub(super) type Motif = &'static [&'static str];

/// One of the motifs that make `stage` likely, if it needs any.
pub(super) fn motif_for(stage: Stage, rng: &mut SeededRng) -> Option<Motif> {
    let motifs: &[Motif] = match stage {
        Stage::OneTwoOne => &[&["*.*", "...", ".o.", "..."]],
        Stage::OneTwoTwoOne => &[&[".**.", "....", ".o..", "...."]],
        // A crowded ring keeps the opening small, so that easier steps seldom get to the corner.
        Stage::Corner => &[
            &["*??.?", "?...?", "?.o.?", "....?", "?????"],
            &[".??*?", "?...?", "?.o.?", "*...?", "?????"],
        ],
        _ => &[],
    };
    motifs.choose(rng).copied()
}

/// A square board to play.
pub(super) struct Laid {
    pub(super) layout: Layout,
    /// The first click, which is a zero.
    pub(super) start: Cell,
    /// The first cell of the motif, which its pattern settles.
    pub(super) key: Option<Cell>,
}

pub(super) fn lay(side: u8, mines: usize, motif: Option<Motif>, rng: &mut SeededRng) -> Laid {
    let size = Size::new(side, side).expect("the sides of drills are small");
    let any_cell =
        |rng: &mut SeededRng| Cell::new(rng.random_range(0..side), rng.random_range(0..side));
    let (mut start, mut mined) = (any_cell(rng), Grid::filled(size, None));
    let placed = motif.map(|motif| place(motif, side, rng)).unwrap_or_default();
    for &(cell, symbol) in &placed {
        mined[cell] = Some(symbol == '*' || symbol == '?' && rng.random());
        start = if symbol == 'o' { cell } else { start };
    }
    let mut laid = mined.values().iter().filter(|&&mine| mine == Some(true)).count();
    while laid < mines {
        let cell = any_cell(rng);
        if cell.distance(start) > 1 && mined[cell].is_none() {
            (mined[cell], laid) = (Some(true), laid + 1);
        }
    }
    let layout = Layout::new(Grid::from_fn(size, |cell| mined[cell] == Some(true)));
    let key = placed.first().map(|&(cell, _)| cell);
    Laid { layout: layout.expect("the first click is safe"), start, key }
}

fn place(motif: Motif, side: u8, rng: &mut SeededRng) -> Vec<(Cell, char)> {
    let [top, left] =
        [motif.len(), motif[0].len()].map(|length| rng.random_range(0..=side - length as u8));
    let [flips, mirrors, transposes]: [bool; 3] = rng.random();
    let turned = |row: u8, col: u8| {
        let (row, col) =
            (if flips { side - 1 - row } else { row }, if mirrors { side - 1 - col } else { col });
        if transposes { Cell::new(col, row) } else { Cell::new(row, col) }
    };
    let rows = (top..).zip(motif);
    rows.flat_map(|(row, text)| {
        (left..).zip(text.chars()).map(move |(col, symbol)| (turned(row, col), symbol))
    })
    .collect()
}
