use std::hint::black_box;

use minesweeper_board::Clues;
use minesweeper_solver::{Watch, analyse};

use crate::measure::{cli, compare, peak_megabytes, run_quietly, time};
use crate::positions::{Positions, exact_py_ms, for_toollib};

pub fn run() {
    let Some(mid) = Positions::load("mid-30x16") else { return };
    let peer = |_| time_toollib(&mid.clues);
    let ours = |_| time_probabilities(&mid.clues, 30);
    compare("Probabilities, `mid-30x16`", 5.0, ours, ("`ms_toollib`", peer));

    let (once, repeated) = (mid.file(1), mid.file(10));
    let ours = |_| {
        time(|| {
            run_quietly(cli().args(["solve", "--json"]).arg(repeated.path()));
            10 * mid.clues.len()
        })
    };
    let peer = |_| exact_py_ms(once.path());
    compare("`solve --json`, `mid-30x16`", 15.0, ours, ("`exact.py`", peer));

    let sets = ["10-30x16", "20-30x16", "30-30x16", "10-50x50", "10-100x100"];
    for name in sets.map(|set| format!("scatter{set}")) {
        let Some(positions) = Positions::load(&name) else { return };
        let file = positions.file(1);
        let megabytes = peak_megabytes(&["solve".as_ref(), file.path().as_ref()]);
        let work = format!("Probabilities, `{name}` ({megabytes:.0} MB)");
        let ours = |_| time_probabilities(&positions.clues, 10);
        compare(&work, 20.0, ours, ("`exact.py`", |_| exact_py_ms(file.path())));
    }
}

fn time_probabilities(positions: &[Clues], repeats: usize) -> f64 {
    let watch = Watch::new();
    time(|| {
        for clues in (0..repeats).flat_map(|_| positions) {
            black_box(analyse(clues, &watch).unwrap().probabilities());
        }
        repeats * positions.len()
    })
}

/// The peer at its best: with or without marking the plain mines first, whichever is faster.
pub fn time_toollib(positions: &[Clues]) -> f64 {
    let [plain, marked] = [false, true].map(|mark_first| {
        let mut boards: Vec<_> =
            positions.iter().map(|c| (for_toollib(c), c.mines as f64)).collect();
        time(|| {
            for (board, mines) in &mut boards {
                if mark_first {
                    ms_toollib::mark_board(board, false).unwrap();
                }
                black_box(ms_toollib::cal_probability_onboard(board, *mines).unwrap());
            }
            positions.len()
        })
    });
    plain.min(marked)
}
