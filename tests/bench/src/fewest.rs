//! The exact fewest clicks of random Expert boards.

use std::io::Write;

use minesweeper_board::Cell;
use minesweeper_engine::{Deal, Layout, Level, Seed, Setup, deal, fewest_clicks};
use minesweeper_solver::Watch;

use crate::measure::{peak_megabytes, time};
use crate::positions::{Positions, exact_py_ms};

const BOARDS: usize = 1000;

pub fn run() {
    let (setup, watch) = (Setup::of_level(Level::Expert, Deal::Blind), Watch::new());
    let (mut timed, mut exact): (Vec<(f64, Layout)>, _) = (Vec::new(), 0);
    for number in 0..BOARDS as u64 {
        let seed = Seed::from_text("fewest").nth(number);
        let layout = deal(setup, Cell::new(0, 0), seed, &watch).unwrap().layout;
        let ms = time(|| {
            exact += usize::from(fewest_clicks(&layout, &watch).unwrap().exact);
            1
        });
        timed.push((ms, layout));
    }
    timed.sort_by(|a, b| a.0.total_cmp(&b.0));
    let ((median, _), (worst, hardest)) = (&timed[BOARDS / 2], &timed[BOARDS - 1]);
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(hardest.rows().join("\n").as_bytes()).unwrap();
    let megabytes =
        peak_megabytes(&["inspect".as_ref(), "--fewest".as_ref(), file.path().as_ref()]);
    let verdict = |is_met: bool| if is_met { "met" } else { "**missed**" };
    println!(
        "| Fewest clicks of {BOARDS} Expert boards: exact; the slowest | {exact}; {worst:.0} ms, {megabytes:.0} MB | | | | 99% in 500 MB, {} |",
        verdict(100 * exact >= 99 * BOARDS && megabytes <= 500.0)
    );
    let Some(positions) = Positions::load("mid-30x16") else { return };
    let peer = 600.0 * exact_py_ms(positions.file(1).path());
    println!(
        "| Their median | {median:.1} ms | `exact.py`, 600 of `mid-30x16` | {peer:.0} ms | {:.1}× | 1×, {} |",
        peer / median,
        verdict(*median <= peer)
    );
}
