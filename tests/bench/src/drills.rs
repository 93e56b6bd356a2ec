//! How long the ladder takes to find a drill, with its study, and a whole board.

use std::hint::black_box;

use minesweeper_engine::{PracticeBoard, Question, Rung, Scale, Seed};
use minesweeper_solver::Watch;

use crate::measure::time;

const FRAME_MS: f64 = 1000.0 / 60.0;

pub fn run() {
    let watch = Watch::new();
    for scale in [Scale::Small, Scale::Busy] {
        let find = |rung, seed| match rung {
            Rung::Pattern(stage) => {
                _ = black_box(Question::drill(stage, scale, seed).advice(&watch))
            }
            Rung::Guessing => _ = black_box(Question::guessing_drill(scale, seed).advice(&watch)),
            Rung::Efficiency => _ = black_box(PracticeBoard::patch(scale, seed)),
        };
        report(&format!("A {scale:?} drill").to_lowercase(), 1000, 2.0 * FRAME_MS, find);
    }
    report("a whole board", 200, 1000.0, |rung, seed| {
        if let Rung::Pattern(stage) = rung {
            let mut search = PracticeBoard::whole(stage, Scale::Busy, seed, &watch);
            while search.run_slice().is_none() {}
        }
    });
}

/// Prints the row of the stage that is slowest at the 99th percentile.
fn report(work: &str, count: u64, most_ms: f64, find: impl Fn(Rung, Seed)) {
    let spread_of = |rung| {
        let one = |number| {
            time(|| {
                find(rung, Seed::from_text("drills").nth(number));
                1
            })
        };
        let mut times: Vec<f64> = (0..count).map(one).collect();
        times.sort_by(f64::total_cmp);
        (rung, [0.5, 0.99].map(|share| times[((times.len() - 1) as f64 * share) as usize]))
    };
    let (rung, [median, most]) =
        Rung::all().map(spread_of).max_by(|a, b| a.1[1].total_cmp(&b.1[1])).unwrap();
    let (stage, verdict) =
        (serde_json::json!(rung), if most <= most_ms { "met" } else { "**missed**" });
    println!(
        "| Finding {work}, at the slowest stage ({stage}): median, 99th percentile | {median:.1}, {most:.1} ms | | | | {most_ms:.0} ms, {verdict} |"
    );
}
