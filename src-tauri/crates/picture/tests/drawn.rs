//! Boards that are drawn here, in a style that the network was not trained on.

#![cfg(test)]

use minesweeper_engine::Edge;
use minesweeper_picture::{PictureError, Pixels, Seen};

const ROWS: [&str; 6] = ["0001....", "0123....", "01..1...", "012211..", "000001..", "000001.."];
/// The digits 1 to 3, five dots wide and seven high.
const FONT: [[u8; 7]; 3] =
    [[4, 12, 4, 4, 4, 4, 14], [14, 17, 1, 2, 4, 8, 31], [14, 17, 1, 6, 1, 17, 14]];
const CELL: usize = 30;
const MARGIN: usize = 40;

/// The left part of a window, so many pixels wide.
fn draw(rows: &[&str], width: usize) -> Pixels {
    let colour = |x: usize, y: usize| -> Option<[u8; 3]> {
        let (x, y) = (x.checked_sub(MARGIN)?, y.checked_sub(MARGIN)?);
        let symbol = *rows.get(y / CELL)?.as_bytes().get(x / CELL)?;
        let (x, y) = (x % CELL, y % CELL);
        let dot = || {
            let line =
                FONT.get(usize::from(symbol.checked_sub(b'1')?))?.get(y.checked_sub(8)? / 2)?;
            Some(line >> 4_usize.checked_sub(x.checked_sub(10)? / 2)? & 1 == 1)
        };
        Some(match symbol {
            _ if x == 0 || y == 0 => [120, 120, 120],
            b'.' => [90, 140, 200],
            _ if dot() == Some(true) => [20, 20, 20],
            _ => [235, 235, 225],
        })
    };
    let points = (0..2 * MARGIN + rows.len() * CELL).flat_map(|y| (0..width).map(move |x| (x, y)));
    let rgb = points.flat_map(|(x, y)| colour(x, y).unwrap_or([60, 50, 70])).collect();
    Pixels::new(width, rgb).unwrap()
}

fn rows_of(seen: &Seen) -> Vec<String> {
    seen.squares.to_strings(|square| square.symbol())
}

#[test]
fn a_whole_board_is_read_with_its_edges_closed() {
    let seen = Seen::read(&draw(&ROWS, 2 * MARGIN + 8 * CELL)).unwrap();
    assert_eq!(rows_of(&seen), ROWS);
    assert_eq!((seen.cropped, seen.doubtful), (vec![], vec![]));
}

#[test]
fn an_edge_that_the_picture_cuts_off_is_cropped() {
    let seen = Seen::read(&draw(&ROWS, MARGIN + 6 * CELL + 10)).unwrap();
    assert_eq!(rows_of(&seen), ROWS.map(|row| &row[..6]));
    assert_eq!(seen.cropped, [Edge::Right]);
    assert_eq!(seen.sketch().rows()[0], "0001..~");
}

#[test]
fn digits_that_break_the_rules_or_an_empty_window_are_no_board() {
    for rows in [["12312312"; 6], [""; 6]] {
        assert_eq!(Seen::read(&draw(&rows, 320)), Err(PictureError::NoBoardInPicture));
    }
    assert_eq!(Pixels::decode(b"\x89PNG\r\n\x1a\n").err(), Some(PictureError::BadPicture));
}
