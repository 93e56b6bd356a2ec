//! The order of events on the systems that cannot run here, put through the test host.

use std::fs;

use minesweeper_core::Event;
use serde_json::{Value, json};

use crate::device::Device;
use crate::host::System;
use crate::player::{CORNERS, assert_has};
use crate::stock::{games_in, stocked};

const FINISHED: u64 = 30;
/// An export has the running game too.
const GAMES: u64 = FINISHED + 1;

/// Android suspends the app for as long as its file dialog is open.
fn call_through_android_dialog(device: &mut Device, command: &str, file: &str) -> Value {
    device.world().system = System::Android;
    device.world().dialog_is_open = true;
    let mut sent = device.send(command, json!({}));
    device.run_jobs();
    device.app().pause_and_flush();
    device.pass(60_000);
    assert_eq!(sent.answer(), None);
    device.choose(&device.path(file)).world().dialog_is_open = false;
    device.finish(sent).unwrap()
}

#[test]
fn android_exports_and_imports_though_the_dialog_suspends_the_app_and_files_cannot_seek() {
    let mut old = stocked(FINISHED);
    assert_eq!(
        call_through_android_dialog(&mut old, "export_history", "out.jsonl")["games"],
        json!(GAMES)
    );

    let mut new = Device::new(2);
    fs::copy(old.path("out.jsonl"), new.path("in.jsonl")).unwrap();
    let merged = call_through_android_dialog(&mut new, "import_games", "in.jsonl");
    assert_eq!(merged, json!({"added": GAMES, "known": 0}));
    assert!(new.export().1 == old.export().1);
}

#[test]
fn android_saves_a_replay_and_opens_it_from_a_file_that_cannot_seek() {
    let mut device = Device::new(1);
    let won = device.finish_game("won");
    assert_eq!(call_through_android_dialog(&mut device, "save_replay", "won.evf"), json!(true));
    device.choose(&device.path("won.evf")).ask("choose_files");
    let id = device.ask("open_files")["id"].clone();
    let moves =
        device.call("review_report", json!({"id": id}))["moves"].take().as_array().unwrap().len();
    assert_eq!(device.call("replay_view", json!({"id": id, "moves": moves}))["rows"], won["rows"]);
}

#[test]
fn ios_is_handed_whole_files_and_keeps_no_copy() {
    let mut device = stocked(FINISHED);
    device.finish_game("won");
    let (games, replay) = (device.export().1, device.path("desktop.evf"));
    device.choose(&replay).ask("save_replay");

    device.world().system = System::Ios;
    let (export, copy) = (device.path("ios.jsonl"), device.path("ios.evf"));
    assert_eq!(device.choose(&export).ask("export_history")["games"], json!(GAMES + 1));
    assert!(games_in(&export) == games);
    assert_eq!(device.choose(&copy).ask("save_replay"), json!(true));
    assert_eq!(fs::read(copy).unwrap(), fs::read(replay).unwrap());

    // The dialog comes after the writing, and dismissing it still counts as not saved.
    assert_eq!(
        [device.ask("export_history"), device.ask("save_replay")],
        [json!(null), json!(false)]
    );
    assert_eq!(fs::read_dir(device.path("Documents")).unwrap().count(), 0);
}

/// Control Centre on iOS and minimising on Windows both leave the page thinking that it is visible.
#[test]
fn a_pause_that_the_page_did_not_ask_for_is_told_once_and_hides_the_board() {
    let mut device = Device::new(1);
    let playing = device.play_layout(&CORNERS, &[(2, 0)]);
    device.pass(500);
    device.take_events();
    for _ in 0..2 {
        device.app().pause_and_flush();
        device.pass(60_000);
    }
    assert_eq!(device.take_events(), [Event::Game]);
    let hidden = json!({"status": "paused", "rows": ["....", "....", "...."], "elapsedMs": 500});
    assert_has(&device.reveal(0, 0), hidden);
    assert_has(&device.ask("resume"), json!({"rows": playing["rows"], "elapsedMs": 500}));
}

#[test]
fn a_deal_does_not_start_the_clock_while_the_app_is_suspended() {
    let mut device = Device::new(1);
    let setup = json!({"width": 60, "height": 60, "mines": 1300, "deal": "no-guess", "seed": "a"});
    device.call("new_game", json!({"setup": setup}));
    let mut deal = device.send("reveal", json!({"row": 9, "col": 9}));
    device.run_slice();
    assert_eq!(deal.answer(), None);
    device.app().pause_and_flush();
    assert_has(&device.finish(deal).unwrap_err(), json!({"code": "cancelled"}));
    assert_has(&device.ask("state"), json!({"status": "ready", "elapsedMs": 0}));
}
