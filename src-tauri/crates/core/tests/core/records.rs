//! Finished games: their results, their replays, and how they count.

use serde_json::json;

use crate::device::Device;
use crate::player::{CORNERS, assert_has, each, rows_of};

#[test]
fn playing_on_after_a_loss_leaves_the_history_intact_and_counts_that_game_once() {
    let mut device = Device::new(1);
    device.finish_game("won");
    let lost = rows_of(&device.finish_game("lost"));
    let before = device.shelf("finished");
    let hidden: Vec<_> = lost.iter().map(|row| row.replace(['*', 'X'], ".")).collect();
    assert_has(&device.ask("play_on"), json!({"status": "playing", "rows": hidden}));
    let fatal = lost.concat().find('X').unwrap() as u8;
    device.reveal(fatal / 8, fatal % 8);
    let after = device.shelf("finished");
    assert_eq!((&after[0]["origin"], &after[1..]), (&json!("known"), &before[..]));
    let tally = json!({"won": 1, "lost": 1, "abandoned": 0, "streak": 0});
    assert_has(&device.mini_statistics(), tally);
}

#[test]
fn an_abandoned_game_ends_no_streak_and_is_not_among_the_finished() {
    let mut device = Device::new(1);
    ["won", "lost", "won"].into_iter().for_each(|outcome| _ = device.finish_game(outcome));
    device.ask("new_game");
    device.reveal(0, 0);
    device.ask("new_game");
    let tally = json!({"won": 2, "lost": 1, "abandoned": 1, "streak": 1});
    assert_has(&device.mini_statistics(), tally);
    assert_eq!(each(&device.shelf("finished"), "outcome"), ["won", "lost", "won"]);
}

#[test]
fn a_game_can_be_tried_again_with_its_first_click_made_and_deleted() {
    let mut device = Device::new(1);
    let game = json!({"id": device.finish_game("won")["id"]});
    let again = device.call("try_again", game.clone());
    assert_eq!((&again["status"], &rows_of(&again)[3][3..4]), (&json!("playing"), "0"));
    assert_eq!(device.refusal("timeline", json!({}))["code"], "no-such-game");
    device.call("timeline", game.clone());
    device.call("delete_game", game.clone());
    assert_eq!(device.refusal("timeline", game)["code"], "no-such-game");
    assert_eq!(device.mini_statistics()["won"], 0);
}

#[test]
fn a_win_with_help_counts_but_sets_no_best_time() {
    let mut device = Device::new(1);
    device.call("start_level", json!({"width": 8, "height": 8, "mines": 9}));
    device.reveal(3, 3);
    device.ask("hint");
    device.play_to_the_end("won");
    assert_has(&device.mini_statistics(), json!({"won": 1, "best": []}));
    let result = json!({"summary": {"helped": true}, "personalBest": false});
    assert_has(&device.ask("game_result"), result);

    device.finish_game("won");
    assert_eq!(device.ask("game_result")["personalBest"], true);
}

#[test]
fn a_pointer_track_is_kept_with_its_game_though_the_next_has_begun() {
    let mut device = Device::new(1);
    let id = device.play_layout(&CORNERS, &[(2, 0), (0, 0)])["id"].clone();
    device.ask("next_game");
    assert_eq!(device.call("timeline", json!({"id": id}))["track"], json!([]));
    let unordered = json!({"id": id, "track": [[40, 0, 0], [0, 0, 0]]});
    assert_eq!(device.refusal("save_track", unordered)["code"], "bad-argument");
    let track = json!([[0, 8, 40], [40, -3, 8]]);
    device.call("save_track", json!({"id": id, "track": track}));
    assert_eq!(device.call("timeline", json!({"id": id}))["track"], track);
    device.kill_and_relaunch();
    assert_eq!(device.call("timeline", json!({"id": id}))["track"], track);
}

#[test]
fn a_deleted_game_that_is_still_on_the_screen_is_no_best() {
    let mut device = Device::new(1);
    let won = device.finish_game("won");
    assert_eq!(device.ask("game_result")["personalBest"], true);
    device.call("delete_game", json!({"id": won["id"]}));
    assert_eq!(device.ask("game_result")["personalBest"], false);
    device.quit_and_relaunch();
    assert_eq!(
        (device.ask("game_result")["personalBest"].clone(), device.shelf("won").len()),
        (json!(false), 0)
    );
}
