//! The history at 100,000 games beside a small one. These are wall-clock times, since the disk counts.

use std::fs;
use std::time::Instant;

use minesweeper_engine::Draft;
use minesweeper_history::{History, Import, Query};
use minesweeper_solver::Watch;

use crate::stock;

pub fn run() {
    let (folder, watch) = (tempfile::tempdir().unwrap(), Watch::new());
    let game = stock::games();
    let sizes = [0, 1000, 100_000];
    let paths = sizes.map(|count| folder.path().join(format!("{count}.sqlite")));
    let mut histories = [0, 1, 2].map(|index| {
        let mut history = History::open(&paths[index]).unwrap();
        for batch in (0..sizes[index]).collect::<Vec<_>>().chunks(20_000) {
            history.add(&batch.iter().copied().map(&game).collect::<Vec<_>>()).unwrap();
        }
        history
    });

    let (running, category) = (game(200_000), game(0).setup.into());
    let mut compare = |work: &str, small: usize, most: f64, task: &dyn Fn(&mut History, usize)| {
        let mut times = [Vec::new(), Vec::new()];
        for (side, index) in (0..600).map(|turn| (turn % 2, [2, small][turn % 2])) {
            times[side].push(ms(|| task(&mut histories[index], index)));
        }
        let [large, small_ms] =
            times.map(|mut times| *times.select_nth_unstable_by(150, f64::total_cmp).1);
        let verdict = if large <= most * small_ms { "met" } else { "**missed**" };
        let (games, ratio) = (sizes[small], large / small_ms);
        println!(
            "| {work}, 100,000 games | {large:.3} ms | {games} games | {small_ms:.3} ms | {ratio:.2}× as long | at most {most}×, {verdict} |"
        );
    };
    compare("Storing a move", 0, 1.1, &|history, _| {
        let mut draft = Draft::clone(&running);
        draft.time_ms += std::time::UNIX_EPOCH.elapsed().unwrap().subsec_micros();
        history.save(&[], Some(&draft)).unwrap();
    });
    compare("Opening the database at launch", 0, 1.1, &|_, index| {
        drop(History::open(&paths[index]).unwrap().running().unwrap())
    });
    compare("Statistics", 1, 2.0, &|history, _| {
        drop((history.played(), history.statistics(category).unwrap()))
    });
    compare("The history list", 1, 2.0, &|history, _| {
        drop((history.played(), history.list(Query::default()).unwrap()))
    });
    let bytes = fs::metadata(&paths[2]).unwrap().len() / 100_000;
    println!(
        "| A won Expert game on disk | {bytes} bytes | | | | under 2 KB, {} |",
        if bytes < 2000 { "met" } else { "**missed**" }
    );

    for index in [1, 2] {
        let (file, count) = (tempfile::tempfile().unwrap(), sizes[index] as f64);
        let export = ms(|| stock::export(&histories[index], &file));
        let mut clean =
            History::open(&folder.path().join(format!("clean-{index}.sqlite"))).unwrap();
        let import = ms(|| {
            let mut import = Import::new(&file).unwrap();
            while import.step(&mut clean, stock::STEP, &watch).unwrap() {}
            import.finish(&mut clean).unwrap();
            while clean.catch_up(stock::STEP).unwrap().is_some() {}
        });
        println!(
            "| Export and import of {count} games, each | {:.3} and {:.3} ms | | | | linear |",
            export / count,
            import / count
        );
    }
}

fn ms(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}
