//! What a result, the counter, numbers that flag, and ranked rules need of the core.

use serde_json::{Value, json};

use crate::device::Device;
use crate::player::{CORNERS, assert_has, rows_of};

#[test]
fn a_win_stands_against_the_other_games_whether_or_not_the_disk_works() {
    for broken in [false, true] {
        let mut device = Device::new(1);
        let (mut best, mut streak) = (None::<u64>, 0);
        for (turn, outcome) in ["won", "won", "lost", "won", "won", "won"].iter().enumerate() {
            if broken && turn == 1 {
                device.set_database_read_only(true);
            }
            let view = device.finish_game(outcome);
            let result = device.ask("game_result");
            if *outcome == "lost" {
                streak = 0;
                assert_eq!(result["standing"], Value::Null);
                continue;
            }
            let time = view["elapsedMs"].as_u64().unwrap();
            streak += 1;
            let is_best = best.is_none_or(|best| time < best);
            let standing = json!({"bestMs": best, "streak": streak});
            assert_has(&result, json!({"standing": standing, "personalBest": is_best}));
            best = Some(best.unwrap_or(time).min(time));
        }
    }
}

#[test]
fn a_win_on_a_known_board_has_no_standing() {
    let mut device = Device::new(1);
    device.play_layout(&CORNERS, &[(2, 0), (0, 1), (0, 2)]);
    assert_has(&device.ask("game_result"), json!({"standing": null, "personalBest": false}));
}

#[test]
fn figures_are_refused_in_play_and_follow_each_move_of_a_lost_game() {
    let mut device = Device::new(1);
    device.play_layout(&CORNERS, &[(2, 0)]);
    assert_eq!(device.refusal("figures", json!({"moves": 1}))["code"], "no-such-game");
    device.pass(1000);
    device.reveal(0, 1);
    device.reveal(2, 0);
    device.pass(3000);
    assert_eq!(
        (device.reveal(0, 0)["status"].clone(), device.ask("clicks")),
        (json!("lost"), json!(4))
    );

    // The board's 3BV is its opening and the two numbers of its top row.
    let expected = [
        json!({"clicks": 0, "bbbvSolved": 0, "speed": null, "efficiency": null, "estimatedMs": null}),
        json!({"clicks": 1, "bbbvSolved": 1, "speed": null, "efficiency": 1}),
        json!({"clicks": 2, "bbbvSolved": 2, "speed": 2, "efficiency": 1, "estimatedMs": 1500}),
        json!({"clicks": 3, "bbbvSolved": 2, "efficiency": 2.0 / 3.0}),
        json!({"clicks": 4, "bbbv": 3, "speed": 0.5, "efficiency": 0.5, "estimatedMs": 6000}),
    ];
    for (moves, figures) in expected.into_iter().enumerate() {
        assert_has(&device.call("figures", json!({"moves": moves})), figures);
    }
}

#[test]
fn a_number_flags_only_cells_that_must_be_mines_and_each_flag_is_a_click() {
    let tap = |device: &mut Device, row: u8, col: u8| {
        device.call("reveal", json!({"row": row, "col": col, "flagAround": true}))
    };
    let mut device = Device::new(1);
    device.play_layout(&["**..*", ".....", "....."], &[(2, 0)]);
    // The 2 in the second column has three covered cells, even with a wrong flag on one.
    device.flag(0, 2);
    assert_eq!(rows_of(&tap(&mut device, 1, 1))[0], "..F..");
    device.flag(0, 2);
    assert_eq!(rows_of(&device.reveal(1, 0))[0], ".....");

    device.call("flag", json!({"row": 0, "col": 1, "mark": "question"}));
    device.ask("pause");
    assert_eq!([&tap(&mut device, 1, 0)["minesLeft"], &device.ask("clicks")], [3, 6]);
    device.ask("resume");
    assert_eq!([&tap(&mut device, 1, 0)["minesLeft"], &device.ask("clicks")], [1, 8]);
    assert_eq!(rows_of(&tap(&mut device, 1, 0))[0], "FF...");
    assert_eq!(rows_of(&tap(&mut device, 1, 1))[0], "FF1..");
    device.reveal(0, 3);
    let clicks = json!({"outcome": "won", "left": 6, "right": 5});
    assert_has(&device.ask("game_result")["summary"], clicks);
}

#[test]
fn ranked_mode_sets_the_deal_the_chords_and_beginner_and_leaving_it_brings_all_back() {
    let hell = json!({"width": 10, "height": 20, "mines": 50});
    let own = [
        json!({}),
        json!({"level": hell, "grade": "medium", "rules": "strict", "tapFlags": true}),
        json!({"noGuess": false, "deal": "blind", "rules": "fair", "clickChords": false}),
    ];
    for changes in own {
        let mut device = Device::new(1);
        let before = device.call("update_settings", json!({"changes": changes}));
        for _ in 0..2 {
            let view = device.call("set_ranked", json!({"ranked": true}));
            assert_has(&view, json!({"width": 8, "height": 8, "mines": 10, "deal": "safe"}));
        }
        device.kill_and_relaunch();
        let fixed = json!({"noGuess": false, "clickChords": false, "tapFlags": false});
        assert_has(&device.ask("settings"), fixed);
        device.call("set_ranked", json!({"ranked": false}));
        assert_eq!(device.ask("settings"), before);
    }
}

#[test]
fn a_level_that_was_chosen_in_ranked_mode_stays_on_leaving_it() {
    let [expert, small_beginner] = [(30, 16, 99), (8, 8, 10)]
        .map(|(width, height, mines)| json!({"width": width, "height": height, "mines": mines}));
    let mut device = Device::new(1);
    for (level, width) in [(expert, 30), (small_beginner, 9)] {
        device.call("set_ranked", json!({"ranked": true}));
        device.call("start_level", level);
        let view = device.call("set_ranked", json!({"ranked": false}));
        assert_has(&view, json!({"width": width, "deal": "no-guess", "rankedMode": false}));
    }
}

#[test]
fn a_game_is_ranked_only_if_it_was_begun_in_that_mode() {
    let mut device = Device::new(1);
    device.call("change_deal", json!({"noGuess": false, "deal": "safe"}));
    device.call("start_level", json!({"width": 30, "height": 16, "mines": 99}));
    device.reveal(3, 3);
    assert_eq!(device.call("set_ranked", json!({"ranked": true}))["rankedMode"], false);
    device.ask("next_game");
    device.reveal(3, 3);
    device.call("set_ranked", json!({"ranked": false}));
    device.kill_and_relaunch();
    assert_eq!(device.ask("state")["rankedMode"], true);
    assert_eq!(device.ask("next_game")["rankedMode"], false);
    assert_eq!(device.call("set_ranked", json!({"ranked": true}))["rankedMode"], true);
    let left = device.shelf("abandoned");
    assert_eq!([&left[0]["rankedMode"], &left[1]["rankedMode"]], [true, false]);
}

#[test]
fn changing_what_ranked_rules_fix_ends_them_and_other_changes_do_not() {
    let changes = [
        ("change_deal", json!({"noGuess": true, "deal": "safe"}), false),
        ("change_deal", json!({"noGuess": false, "deal": "blind"}), false),
        ("update_settings", json!({"changes": {"clickChords": true}}), false),
        ("update_settings", json!({"changes": {"tapFlags": true}}), false),
        ("update_settings", json!({"changes": {"theme": "black"}}), true),
        ("start_level", json!({"width": 30, "height": 16, "mines": 99}), true),
    ];
    for (command, arguments, stays) in changes {
        let mut device = Device::new(1);
        assert_eq!(device.call("set_ranked", json!({"ranked": true}))["width"], 8);
        device.call(command, arguments);
        assert_eq!(device.ask("settings")["ranked"], stays, "{command}");
    }
}

#[test]
fn leaving_ranked_rules_on_a_crowded_level_keeps_a_deal_that_fits() {
    let mut device = Device::new(1);
    device.call("set_ranked", json!({"ranked": true}));
    device.call("start_level", json!({"width": 5, "height": 5, "mines": 20}));
    assert_eq!(device.call("set_ranked", json!({"ranked": false}))["deal"], "safe");
    assert_eq!(device.ask("settings")["ranked"], false);
}
