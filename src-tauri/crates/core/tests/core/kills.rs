//! Kills a real process at random moments of long work, in the middle of a write too.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::device::Device;
use crate::player::each;
use crate::stock::{games_in, run_sql, size, stock, stocked, zero_page};

/// Set for the process that is to be killed.
const FOLDER_OF_CHILD: &str = "KILLED_IN";
const READY: &str = "the child is ready";

fn game_count() -> u64 {
    size("FAULT_GAMES", 200) as u64
}

/// The calling test runs again as a child process, which does `work` in a copy of a folder that
/// `prepare` has filled. `check` gets the next launch after each kill, and what `prepare` returned.
fn kill_during<T>(
    prepare: impl FnOnce(&Path) -> T,
    work: impl FnOnce(&mut Device),
    check: impl Fn(&mut Device, &T),
) {
    if let Some(folder) = env::var_os(FOLDER_OF_CHILD) {
        println!("{READY}");
        return work(&mut Device::in_folder(1, PathBuf::from(folder)));
    }
    let original = tempfile::tempdir().unwrap();
    let expected = prepare(original.path());
    let run_and_check = |kill_after: Option<Duration>| {
        let mut took = Duration::ZERO;
        let mut device = Device::with_data(2, |folder| {
            for file in fs::read_dir(&original).unwrap().map(Result::unwrap) {
                fs::copy(file.path(), folder.join(file.file_name())).unwrap();
            }
            took = run_child(folder, kill_after);
        });
        check(&mut device, &expected);
        took
    };
    let (whole, mut random) = (run_and_check(None), Xoshiro256PlusPlus::seed_from_u64(3));
    for _ in 0..size("FAULT_KILLS", 2) {
        run_and_check(Some(whole.mul_f64(random.random())));
    }
}

/// Returns for how long the child worked.
fn run_child(folder: &Path, kill_after: Option<Duration>) -> Duration {
    let mut program =
        env::var_os("EMULATOR").into_iter().chain([env::current_exe().unwrap().into()]);
    let mut child = Command::new(program.next().unwrap())
        .args(program)
        .args(["--exact", "--nocapture", thread::current().name().unwrap()])
        .env(FOLDER_OF_CHILD, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(output.any(|line| line.unwrap().ends_with(READY)));
    let began = Instant::now();
    if let Some(wait) = kill_after {
        thread::sleep(wait);
        child.kill().unwrap();
    }
    assert!(child.wait().unwrap().success() || kill_after.is_some());
    began.elapsed()
}

fn open_history(device: &mut Device) {
    device.ask("list_games");
}

#[test]
fn a_kill_during_a_salvage_loses_no_game_and_no_notice() {
    let prepare = |folder: &Path| {
        stock(folder, game_count());
        zero_page(folder, 1);
        let mut sound = stocked(game_count());
        (sound.export().1, sound.stock_statistics())
    };
    kill_during(prepare, open_history, |device, sound| {
        let is_unfinished = device.path("games.sqlite.damaged-1.to-recover").exists();
        assert!((device.export().1, device.stock_statistics()) == *sound);
        if is_unfinished {
            let notices = device.ask("take_notices");
            assert_eq!(each(notices.as_array().unwrap(), "salvaged"), [game_count()]);
        }
    });
}

#[test]
fn a_kill_during_a_rebuild_changes_no_figure() {
    let prepare = |folder: &Path| {
        stock(folder, game_count());
        run_sql(folder, "UPDATE analysis SET version = 1");
        let mut sound = stocked(game_count());
        (sound.shelf("finished"), sound.stock_statistics())
    };
    kill_during(prepare, open_history, |device, sound| {
        assert!((device.shelf("finished"), device.stock_statistics()) == *sound);
        assert_eq!(device.ask("take_notices"), json!([]));
    });
}

#[test]
fn a_killed_import_is_finished_by_the_next_launch_unless_it_had_not_begun() {
    let prepare = |folder: &Path| {
        let mut old = stocked(game_count());
        let games = old.export().1;
        fs::copy(old.path("backup.jsonl"), folder.join("old.jsonl")).unwrap();
        (games, old.stock_statistics())
    };
    let import =
        |device: &mut Device| _ = device.choose(&device.path("old.jsonl")).ask("import_games");
    kill_during(prepare, import, |device, old| {
        let was_noted = device.path("unfinished-import.json").exists();
        device.run_jobs();
        device.pass(1000);
        let games = device.export().1;
        if was_noted || !games.is_empty() {
            let statistics = device.stock_statistics();
            assert!(games == old.0);
            assert!(["won", "lost", "streak"].iter().all(|key| statistics[key] == old.1[key]));
        }
    });
}

#[test]
fn a_killed_export_leaves_the_earlier_file_or_a_whole_one_and_the_next_clears_up() {
    let prepare = |folder: &Path| {
        stock(folder, game_count());
        fs::write(folder.join("backup.jsonl"), "earlier").unwrap();
        stocked(game_count()).export().1
    };
    let export = |device: &mut Device| {
        device.choose(&device.path("backup.jsonl")).ask("export_history");
    };
    kill_during(prepare, export, |device, games| {
        let file = device.path("backup.jsonl");
        assert!(fs::read(&file).unwrap() == b"earlier" || games_in(&file) == *games);
        assert!(device.export().1 == *games);
        let mut left = fs::read_dir(device.path("")).unwrap();
        assert!(left.all(|file| file.unwrap().path().extension().is_none_or(|it| it != "part")));
    });
}

#[test]
fn a_kill_while_the_schema_is_migrated_leaves_a_database_that_works() {
    // The only migration so far is the one that makes the tables.
    kill_during(
        |_| (),
        open_history,
        |device, ()| {
            device.finish_game("won");
            device.kill_and_relaunch();
            assert_eq!((device.shelf("won").len(), device.ask("take_notices")), (1, json!([])));
        },
    );
}
