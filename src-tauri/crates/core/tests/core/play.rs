//! The commands that play the running game.

use minesweeper_board::Size;
use minesweeper_core::Event;
use serde_json::{Value, json};

use crate::device::Device;
use crate::player::{CORNERS, assert_has, each, rows_of};

const ONE_MINE: [&str; 2] = ["....", "..*."];

#[test]
fn the_four_commands_return_the_view() {
    let mut device = Device::new(1);
    assert_eq!(device.play_layout(&ONE_MINE, &[])["status"], "ready");
    device.reveal(0, 0);
    device.pass(1250);
    let view = device.flag(1, 2);
    let expected = json!({
        "width": 4, "height": 2, "mines": 1, "status": "playing", "rows": ["01..", "01F."],
        "minesLeft": 0, "opened": 4, "safe": 7, "elapsedMs": 1250, "origin": "known",
    });
    assert_has(&view, expected);
    assert_eq!(device.ask("state"), view);
}

#[test]
fn mark_is_safe_to_repeat_and_only_rules_out_the_other_action() {
    let mut device = Device::new(1);
    device.play_layout(&ONE_MINE, &[]);
    let steps = [
        ("reveal", json!({"row": 0, "col": 0, "only": "chord"}), ["....", "...."]),
        ("reveal", json!({"row": 0, "col": 0, "only": "open"}), ["01..", "01.."]),
        ("flag", json!({"row": 0, "col": 3, "mark": "question"}), ["01.?", "01.."]),
        ("flag", json!({"row": 1, "col": 2, "mark": "flag"}), ["01.?", "01F."]),
        ("flag", json!({"row": 1, "col": 2, "mark": "flag"}), ["01.?", "01F."]),
        ("reveal", json!({"row": 0, "col": 1, "only": "open"}), ["01.?", "01F."]),
        ("reveal", json!({"row": 0, "col": 1}), ["011?", "01F."]),
    ];
    for (command, arguments, rows) in steps {
        assert_eq!(rows_of(&device.call(command, arguments.clone())), rows, "{arguments}");
    }
}

#[test]
fn a_seed_repeats_its_board_and_no_arguments_keep_the_setup_without_it() {
    let mut device = Device::new(1);
    let mut first_rows = |arguments: &Value| {
        device.call("new_game", arguments.clone());
        rows_of(&device.reveal(8, 8))
    };
    let setup = json!({"width": 30, "height": 16, "mines": 60, "deal": "opening", "seed": "雷 42"});
    let arguments = json!({"setup": setup});
    let seeded = first_rows(&arguments);
    assert_eq!(first_rows(&arguments), seeded);
    let fresh = first_rows(&json!({}));
    assert_ne!(fresh, seeded);
    assert_eq!((fresh.len(), &fresh[8][8..9]), (16, "0"));
}

#[test]
fn a_wrong_value_is_refused_with_its_cause_and_the_game_is_untouched() {
    let mut device = Device::new(1);
    device.play_layout(&ONE_MINE, &[]);
    let before = device.flag(0, 0);
    let mut refused = |command: &str, arguments: Value, code: &str, words: &[&str]| {
        let refusal = device.refusal(command, arguments.clone());
        let message = refusal["message"].as_str().unwrap();
        let names_it = words.iter().all(|word| message.contains(word));
        assert!(refusal["code"] == code && names_it, "{arguments} got {refusal}");
    };
    let setup = |width: &Value, mines: &Value, deal: &str| json!({"setup": {"width": width, "height": 5, "mines": mines, "deal": deal}});
    let five = json!(5);

    for row in [json!(2), json!(-1), json!(0.5), json!("0"), json!(null), json!(1e20)] {
        refused("reveal", json!({"row": row, "col": 0}), "off-board", &["0 to 1"]);
    }
    refused("flag", json!({"row": 0}), "off-board", &["0 to 3"]);
    refused("flag", json!({"row": 0, "col": 0, "mark": "star"}), "bad-argument", &["star", "flag"]);
    refused("reveal", json!({"row": 0, "col": 0, "only": 3}), "bad-argument", &["integer"]);
    for width in [json!(0), json!(256), json!(""), json!("ten")] {
        refused("new_game", setup(&width, &five, "safe"), "bad-width", &["1 to 255"]);
    }
    for mines in [json!(25), json!(-1), json!(""), json!(null)] {
        refused("new_game", setup(&five, &mines, "safe"), "bad-mines", &["0 to 24"]);
    }
    refused("new_game", setup(&five, &json!(17), "opening"), "bad-mines", &["0 to 16"]);
    refused("new_game", setup(&five, &five, "lucky"), "bad-argument", &["lucky", "blind"]);
    refused("new_game", json!({"layout": ["..", "."]}), "ragged-rows", &["must have 2"]);
    refused("new_game", json!({"layout": ["*"]}), "no-safe-cell", &["0 to 0"]);
    refused("new_game", json!({"layout": ["."], "setup": {}}), "bad-argument", &["not both"]);
    refused("new_game", json!(null), "bad-argument", &["null"]);
    refused("update_settings", json!({"changes": {"colour": 1}}), "bad-argument", &["colour"]);
    refused("dig", json!({}), "bad-argument", &["no command", "dig"]);
    assert_eq!(device.ask("state"), before);
}

#[test]
fn a_suspended_game_is_paused_the_page_is_told_and_the_time_away_does_not_count() {
    let mut device = Device::new(1);
    device.play_layout(&CORNERS, &[(2, 0)]);
    device.pass(5000);
    device.app().pause_and_flush();
    device.app().pause_and_flush();
    assert_eq!(device.take_events(), [Event::Game]);
    device.pass(60_000);
    let hidden = json!({"status": "paused", "elapsedMs": 5000, "rows": ["....", "....", "...."]});
    assert_has(&device.reveal(0, 0), hidden);
    assert_has(&device.ask("resume"), json!({"status": "playing", "elapsedMs": 5000, "opened": 8}));
}

#[test]
fn no_job_is_left_while_the_game_is_ready_paused_or_over() {
    let mut device = Device::new(1);
    let is_idle = |device: &mut Device| {
        device.pass(1000);
        !device.has_jobs()
    };
    device.play_layout(&CORNERS, &[]);
    assert!(is_idle(&mut device));
    device.reveal(2, 0);
    assert!(!is_idle(&mut device), "a running clock is saved every second");
    device.ask("pause");
    assert!(is_idle(&mut device));
    device.ask("resume");
    device.reveal(0, 0);
    assert!(is_idle(&mut device));
}

#[test]
fn a_deal_is_followed_and_ends_when_it_is_cancelled_or_another_game_begins() {
    for (interruption, job) in [("cancel", "mine"), ("cancel", "deal"), ("next_game", "")] {
        let mut device = Device::new(1);
        let reveal = device.send("reveal", json!({"row": 3, "col": 3, "job": "mine"}));
        device.run_slice();
        assert_eq!([device.progress("mine"), device.progress("deal")], [Some(0.0); 2]);
        device.call(interruption, json!({"job": job}));
        assert_eq!(device.finish(reveal).unwrap_err()["code"], "cancelled");
        assert_eq!(device.progress("deal"), None);
        assert_eq!(device.ask("state")["status"], "ready");
    }
}

#[test]
fn a_long_deal_can_be_cancelled_in_the_middle_on_one_thread() {
    let mut device = Device::new(1);
    let setup = json!({"width": 255, "height": 255, "mines": 40_000, "deal": "no-guess"});
    let begun = device.send("new_game", json!({"setup": setup}));
    device.finish(begun).unwrap();
    let reveal = device.send("reveal", json!({"row": 3, "col": 3}));
    (0..20).for_each(|_| _ = device.run_slice());
    let progress = device.progress("deal").unwrap();
    assert!((0.01..0.9).contains(&progress), "{progress}");
    device.cancel("deal");
    assert_eq!(device.finish(reveal).unwrap_err()["code"], "cancelled");
}

#[test]
fn two_first_clicks_at_once_deal_one_board() {
    let mut device = Device::new(1);
    let [first, second] = [0, 9].map(|row| device.send("reveal", json!({"row": row, "col": 0})));
    let first = device.finish(first).unwrap();
    device.finish(second).unwrap();
    let (then, now) = (rows_of(&first).concat(), rows_of(&device.ask("state")).concat());
    assert!(then.starts_with('0'));
    assert!(then.chars().zip(now.chars()).all(|(then, now)| then == '.' || then == now));
}

#[test]
fn a_deal_that_cannot_be_made_is_refused_and_the_game_stays_ready() {
    let mut device = Device::new(1);
    let setup = json!({"width": 2, "height": 20, "mines": 9, "deal": "no-guess"});
    device.call("new_game", json!({"setup": setup}));
    assert_eq!(device.refusal("reveal", json!({"row": 0, "col": 0}))["code"], "cannot-deal");
    assert_eq!(device.ask("state")["status"], "ready");
}

#[test]
fn the_way_back_leads_to_the_game_that_was_left_unless_its_mines_have_been_seen() {
    let mut device = Device::new(1);
    let left = device.play_layout(&CORNERS, &[(2, 0)]);
    device.ask("next_game");
    device.ask("next_game");
    assert_eq!(each(&device.shelf("abandoned"), "id"), [left["id"].clone()]);
    assert_eq!(device.ask("previous_game"), left);
    assert_eq!(device.ask("previous_game"), left);
    assert!(device.shelf("abandoned").is_empty());
    assert_eq!(device.refusal("board_code", json!({"id": left["id"]}))["code"], "no-such-game");

    let mut next = device.ask("next_game");
    assert_eq!(next["wayBack"].take(), "left");
    device.call("board_code", json!({"id": left["id"]}));
    assert_eq!(device.ask("previous_game"), next);
}

#[test]
fn the_host_is_asked_for_what_only_a_device_can_do() {
    let mut device = Device::new(1);
    device.play_layout(&CORNERS, &[]);
    device.ask("suit_window");
    device.ask("vibrate");
    assert_eq!(device.ask("system_locale"), "zh-CN");
    let world = device.world();
    assert_eq!((world.window_fits, world.vibrations), (Size::new(4, 3).ok(), 1));
}
