//! The settings alone decide what Restart and Play again deal.

use std::fs;

use minesweeper_core::Event;
use serde_json::{Value, json};

use crate::device::Device;
use crate::player::{CORNERS, assert_has, each};

/// What a new player's settings say.
fn easy_without_guessing() -> Value {
    json!({"width": 10, "height": 10, "mines": 10, "deal": "no-guess", "origin": "dealt"})
}

fn ordinary(deal: &str) -> Value {
    json!({"noGuess": false, "deal": deal, "grade": null})
}

fn no_guessing(grade: Option<&str>) -> Value {
    json!({"noGuess": true, "deal": "safe", "grade": grade})
}

fn level(width: u8, height: u8, mines: u16) -> Value {
    json!({"width": width, "height": height, "mines": mines})
}

#[test]
fn a_board_from_elsewhere_does_not_change_what_comes_next() {
    let detours: [fn(&mut Device); 5] = [
        |device| _ = device.call("play_code", json!({"code": "MS1-0G1G404G02VBQPZM"})),
        |device| {
            fs::write(device.path("board.mbf"), "04 01 00 01 00 00").unwrap();
            device.world().dropped.push(device.path("board.mbf"));
            let board = device.ask("open_files");
            device.call("play_code", json!({"code": board["code"]}));
        },
        |device| {
            device.play_layout(&CORNERS, &[(2, 0), (0, 0)]);
            device.ask("try_again");
        },
        |device| {
            device.play_layout(&CORNERS, &[(2, 0), (0, 0)]);
            device.ask("play_on");
        },
        |device| {
            device.play_layout(&CORNERS, &[(2, 0)]);
            device.ask("next_game");
            device.ask("previous_game");
        },
    ];
    for detour in detours {
        for relaunches in [false, true] {
            let mut device = Device::new(1);
            detour(&mut device);
            if relaunches {
                device.kill_and_relaunch();
            }
            assert_has(&device.ask("state"), json!({"width": 4, "origin": "known"}));
            assert_has(&device.ask("next_game"), easy_without_guessing());
            // The game is counted under the deal that Level shows.
            device.reveal(3, 3);
            assert_eq!(device.play_to_the_end("won")["status"], "won");
            assert_has(&device.shelf("won")[0], easy_without_guessing());
        }
    }
}

#[test]
fn a_change_in_mid_game_or_on_the_result_waits_for_the_next_board_even_across_a_relaunch() {
    for on_the_result in [false, true] {
        let mut device = Device::new(1);
        device.reveal(3, 3);
        let game = if on_the_result { device.play_to_the_end("won") } else { device.ask("pause") };
        assert_eq!(device.call("change_deal", ordinary("blind")), game);
        device.kill_and_relaunch();
        assert_eq!(device.ask("state"), game);
        assert_has(&device.ask("next_game"), json!({"mines": 10, "deal": "blind"}));
    }
}

#[test]
fn a_change_survives_the_app_being_ended_in_the_background_before_any_job_ran() {
    let mut device = Device::new(1);
    device.send("change_deal", no_guessing(Some("hard")));
    device.quit_and_relaunch();
    for command in ["state", "next_game"] {
        assert_has(&device.ask(command), json!({"deal": "no-guess", "grade": "hard"}));
    }
}

#[test]
fn a_change_reaches_a_board_that_is_not_dealt_yet_but_not_a_known_one() {
    let mut device = Device::new(1);
    device.call("change_deal", ordinary("opening"));
    let flagged = device.flag(0, 0);
    assert_eq!(device.call("change_deal", ordinary("opening")), flagged);
    device.reveal(3, 3);
    device.call("change_deal", no_guessing(None));
    device.ask("next_game");
    device.reveal(3, 3);
    let known = device.play_layout(&CORNERS, &[]);
    assert_eq!(each(&device.shelf("abandoned"), "deal"), ["no-guess", "opening"]);
    assert_eq!(device.call("change_deal", ordinary("safe")), known);
}

#[test]
fn an_import_that_brings_its_settings_decides_the_board_on_the_screen_and_the_next() {
    let mut old = Device::new(1);
    old.call("change_deal", ordinary("safe"));
    old.call("start_level", level(30, 16, 99));
    let file = old.path("export.jsonl");
    old.choose(&file).ask("export_history");

    let mut new = Device::new(2);
    new.choose(&file).ask("import_games");
    assert_eq!(new.take_events(), [Event::Settings, Event::Game]);
    new.kill_and_relaunch();
    for command in ["state", "next_game"] {
        assert_has(&new.ask(command), json!({"mines": 99, "deal": "safe"}));
    }
}

#[test]
fn a_deal_that_leaves_no_room_is_named_as_the_reason_and_nothing_changes() {
    let mut device = Device::new(1);
    let reason = |deal: &str| json!({"code": "no-room-for-deal", "deal": deal, "max": 16, "level": level(5, 5, 20)});
    assert_has(&device.refusal("start_level", level(5, 5, 20)), reason("no-guess"));
    assert_has(&device.refusal("start_level", level(5, 5, 25)), json!({"code": "bad-mines"}));
    assert_has(&device.ask("next_game"), easy_without_guessing());

    device.call("change_deal", ordinary("safe"));
    device.call("start_level", level(5, 5, 20));
    let before = [device.ask("settings"), device.ask("state")];
    assert_has(&device.refusal("change_deal", no_guessing(None)), reason("no-guess"));
    assert_has(&device.refusal("change_deal", ordinary("opening")), reason("opening"));
    assert_eq!([device.ask("settings"), device.ask("state")], before);
    assert_has(&device.ask("next_game"), json!({"mines": 20, "deal": "safe"}));
}

#[test]
fn a_level_is_tried_out_without_touching_the_game() {
    let mut device = Device::new(1);
    let before = [device.ask("settings"), device.ask("state")];
    let lone_mine = json!({"width": 9, "height": 9, "mines": 1, "grade": "hard"});
    let refused = [
        (level(0, 5, 1), "bad-width"),
        (level(5, 5, 20), "no-room-for-deal"),
        (level(2, 20, 9), "cannot-deal"),
        (lone_mine, "cannot-deal"),
    ];
    for (level, code) in refused {
        assert_eq!(device.refusal("try_no_guess", level)["code"], code);
    }
    device.call("try_no_guess", level(30, 16, 170));
    assert_eq!([device.ask("settings"), device.ask("state")], before);
}

#[test]
fn only_a_custom_level_is_remembered_by_the_custom_fields() {
    let mut device = Device::new(1);
    device.call("start_level", json!({"width": 12, "height": 7, "mines": 9, "custom": true}));
    device.call("start_level", level(8, 8, 9));
    assert_has(
        &device.ask("settings"),
        json!({"level": level(8, 8, 9), "custom": level(12, 7, 9)}),
    );
}

#[test]
fn the_way_back_undoes_the_choice_of_level_but_keeps_a_change_of_deal() {
    let mut device = Device::new(1);
    let left = device.reveal(3, 3);
    device.call("start_level", level(8, 8, 9));
    device.call("change_deal", ordinary("safe"));
    device.call("start_level", level(30, 16, 99));
    assert_eq!(device.ask("previous_game"), left);
    assert_has(&device.ask("next_game"), json!({"width": 10, "mines": 10, "deal": "safe"}));
}

#[test]
fn the_way_back_keeps_the_newer_level_if_the_deal_has_no_room_for_the_older() {
    let mut device = Device::new(1);
    device.call("change_deal", ordinary("safe"));
    device.call("start_level", level(5, 5, 20));
    let left = device.reveal(0, 0);
    device.call("start_level", level(8, 8, 9));
    device.call("change_deal", no_guessing(None));
    assert_eq!(device.ask("previous_game"), left);
    assert_has(&device.ask("next_game"), json!({"mines": 9, "deal": "no-guess"}));
}

#[test]
fn new_game_keeps_its_own_setup_whatever_the_settings_say() {
    let mut device = Device::new(1);
    device.call("new_game", json!({"setup": level(6, 6, 5)}));
    device.call("update_settings", json!({"changes": {"level": level(8, 8, 9)}}));
    for command in ["state", "new_game"] {
        assert_has(&device.ask(command), json!({"mines": 5, "deal": "safe"}));
    }
    assert_has(&device.ask("next_game"), json!({"mines": 9, "deal": "no-guess"}));
}
