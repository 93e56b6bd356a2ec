//! A job belongs to whoever asked for it.

use serde_json::json;

use crate::coach::win_in_30_moves;
use crate::device::Device;
use crate::files::{replay, write};
use crate::player::assert_has;
use crate::stock::{run_sql, stock};

#[test]
fn cancelling_one_review_leaves_another_alone() {
    let mut device = Device::new(1);
    win_in_30_moves(&mut device);
    let whole = device.ask("review_report");
    let [first, second, nameless] = [json!({"job": "a"}), json!({"job": "b"}), json!({})]
        .map(|it| device.send("review_report", it));
    (0..5).for_each(|_| _ = device.run_slice());
    assert!(device.progress("a").is_some_and(|done| 0.0 < done && done < 1.0));
    device.cancel("a");
    assert_eq!(device.finish(first).unwrap_err()["code"], "cancelled");
    assert_eq!([device.finish(second), device.finish(nameless)], [Ok(whole.clone()), Ok(whole)]);
    assert_eq!([device.progress("a"), device.progress("b")], [None; 2]);
}

#[test]
fn a_job_that_is_cancelled_before_it_begins_does_nothing_and_its_id_is_free_again() {
    let mut device = Device::new(1);
    let daily = device.start("daily");
    device.cancel("daily");
    assert_eq!(device.finish(daily).unwrap_err()["code"], "cancelled");
    assert_eq!(device.ask("state")["status"], "ready");
    device.cancel("daily");
    assert_eq!(device.finish(device.start("daily")).unwrap()["origin"], "daily");
}

#[test]
fn an_id_must_be_text() {
    let mut device = Device::new(1);
    for (command, arguments) in
        [("ladder", json!({"job": 7})), ("cancel", json!({})), ("progress", json!({"job": []}))]
    {
        assert_eq!(device.refusal(command, arguments)["code"], "bad-argument");
    }
}

fn with_a_rebuild_due() -> Device {
    Device::with_data(1, |folder| {
        stock(folder, 450);
        run_sql(folder, "UPDATE analysis SET version = 1");
    })
}

#[test]
fn a_reader_that_waits_for_upkeep_ends_only_when_it_is_cancelled_itself() {
    let mut device = with_a_rebuild_due();
    let [list, levels] = ["list_games", "played_levels"].map(|command| device.start(command));
    device.run_slice();
    ["upkeep", "list_games"].into_iter().for_each(|job| device.cancel(job));
    assert_eq!(device.finish(list).unwrap_err()["code"], "cancelled");
    assert_eq!(device.finish(levels).unwrap()[0]["counted"], 450);
}

#[test]
fn upkeep_that_nobody_waits_for_stops_when_it_is_cancelled() {
    let mut device = with_a_rebuild_due();
    device.run_jobs();
    device.world().now += std::time::Duration::from_secs(1);
    device.run_slice();
    let before = device.progress("upkeep").unwrap();
    device.cancel("upkeep");
    device.pass(5000);
    assert_eq!(device.progress("upkeep"), None);
    let _list = device.start("list_games");
    device.run_slice();
    assert!(device.progress("upkeep").is_some_and(|done| before < done && done < 1.0));
}

#[test]
fn cancelling_a_dropped_folder_leaves_a_resumed_import_and_its_note_alone() {
    let mut device = Device::new(1);
    (1..=1350).for_each(|seconds| write(&device, &format!("old/{seconds}"), &replay(seconds)));
    (1401..=2650).for_each(|seconds| write(&device, &format!("new/{seconds}"), &replay(seconds)));
    let drop_folder = |device: &mut Device, name: &str| {
        device.world().dropped.push(device.path(name));
        let opening = device.start("open_files");
        while device.progress("open_files") == Some(0.0) {
            device.run_slice();
        }
        opening
    };
    let _killed = drop_folder(&mut device, "old");
    device.kill_and_relaunch();

    let opening = drop_folder(&mut device, "new");
    device.cancel("open_files");
    assert_eq!(device.finish(opening).unwrap_err()["code"], "cancelled");
    assert_eq!(device.progress("resumed-import"), Some(0.0));

    device.kill_and_relaunch();
    device.run_jobs();
    device.pass(1000);
    assert_has(&device.ask("take_notices"), json!([{"code": "import-finished", "games": 1350}]));
    assert!(!device.path("unfinished-import.json").exists());
}
