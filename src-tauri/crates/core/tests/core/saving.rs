//! No game is lost to a kill, a failing disk or a damaged file.

use std::fs;

use minesweeper_core::Event;
use serde_json::json;

use crate::device::{Device, FIRST_DATE_MS, copy_format_1};
use crate::player::{CORNERS, assert_has, each, rows_of};
use crate::stock::PAGE_SIZE;

#[test]
fn after_a_kill_or_a_quit_the_same_cells_flags_and_time_come_back_paused() {
    let mut device = Device::new(1);
    device.play_layout(&CORNERS, &[]);
    let ready = device.flag(0, 0);
    device.kill_and_relaunch();
    assert_eq!(device.ask("state"), ready);

    let opened = device.reveal(2, 0);
    (0..23).for_each(|_| device.pass(100));
    device.kill_and_relaunch();
    assert_has(&device.ask("state"), json!({"status": "paused", "elapsedMs": 2000}));
    assert_eq!(device.ask("resume")["rows"], opened["rows"]);

    // A quit saves a move and a time that no job has written yet.
    device.pass(300);
    let last = device.send("flag", json!({"row": 0, "col": 3})).answer().unwrap().unwrap();
    device.quit_and_relaunch();
    assert_eq!(device.ask("state")["status"], "paused");
    assert_eq!(device.ask("resume"), last);
}

#[test]
fn while_the_disk_fails_play_goes_on_the_player_is_told_once_and_saving_recovers() {
    let mut device = Device::new(1);
    device.finish_game("won");
    device.set_disk_broken(true);
    device.finish_game("lost");
    device.finish_game("won");
    device.pass(5000);
    assert_has(&device.ask("take_notices"), json!([{"code": "games-not-saved"}]));
    assert_eq!(device.take_events(), [Event::Notice]);

    device.set_disk_broken(false);
    device.pass(1000);
    assert_eq!(device.ask("take_notices"), json!([{"code": "saving-again"}]));
    device.kill_and_relaunch();
    assert_eq!(each(&device.shelf("finished"), "outcome"), ["won", "lost", "won"]);
}

#[test]
#[cfg(unix)]
fn on_a_full_disk_the_first_launch_after_an_upgrade_resumes_lists_and_exports() {
    let mut sound = Device::with_data(1, copy_format_1);
    let mut device = Device::with_data(1, |folder| {
        copy_format_1(folder);
        // No journal can be made, so the file can be read and copied, but not changed.
        std::os::unix::fs::symlink("missing/journal", folder.join("games.sqlite-journal")).unwrap();
    });
    let stored = fs::read(device.path("games.sqlite")).unwrap();
    assert_has(&device.ask("take_notices"), json!([{"code": "games-not-saved"}]));
    let seen = |device: &mut Device| {
        device.export();
        let export = fs::read_to_string(device.path("backup.jsonl")).unwrap();
        let mut lines: Vec<_> = export.lines().map(String::from).collect();
        lines.sort();
        (lines, ["state", "list_games", "played_levels"].map(|command| device.ask(command)))
    };
    assert_eq!(seen(&mut device), seen(&mut sound));
    let won = [&mut sound, &mut device].map(|it| it.finish_game("won"));
    assert_eq!(seen(&mut device), seen(&mut sound));

    // What cannot last is refused.
    let old = device.shelf("won").into_iter().find(|it| it["id"] != won[1]["id"]).unwrap();
    assert_eq!(device.refusal("delete_game", json!({"id": old["id"]}))["code"], "storage-failed");
    assert_eq!(fs::read(device.path("games.sqlite")).unwrap(), stored);

    fs::remove_file(device.path("games.sqlite-journal")).unwrap();
    device.pass(1000);
    assert_eq!(seen(&mut device), seen(&mut sound));
    device.kill_and_relaunch();
    sound.kill_and_relaunch();
    assert_eq!(seen(&mut device), seen(&mut sound));
}

#[test]
fn progress_in_learn_and_a_track_count_while_the_disk_is_full_and_are_saved_afterwards() {
    let mut device = Device::new(1);
    let old = device.finish_game("lost");
    device.set_database_read_only(true);
    let new = device.finish_game("won");
    device.call("save_track", json!({"id": new["id"], "track": [[0, 8, 8]]}));
    device.call("solve_mistake", json!({"id": old["id"], "index": 1}));
    for score in [17, 4] {
        device.call("finish_exercise", json!({"kind": "run", "score": score}));
    }
    let check = |device: &mut Device| {
        assert_eq!(device.ask("ladder")["bestRun"], 17);
        device.export();
        let export = fs::read_to_string(device.path("backup.jsonl")).unwrap();
        let parts = [r#""kind":"run""#, r#""solvedMistakes":[1]"#, r#""track":[[0,8,8]]"#];
        assert_eq!(parts.map(|part| export.matches(part).count()), [2, 1, 1], "{export}");
    };
    check(&mut device);
    assert!(!device.app().pause_and_flush());
    device.set_database_read_only(false);
    device.pass(1000);
    device.kill_and_relaunch();
    check(&mut device);
}

#[test]
fn a_salvage_says_when_it_has_lost_progress_in_learn_and_only_then() {
    let mut sound = Device::new(1);
    sound.call("finish_exercise", json!({"kind": "run", "score": 17}));
    let db = rusqlite::Connection::open(sound.path("games.sqlite")).unwrap();
    let root = |name| {
        let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
        db.query_row(sql, [name], |row| row.get::<_, u32>(0)).unwrap() as usize
    };
    let (table, index) = (root("learning"), root("sqlite_autoindex_learning_1"));
    let cases = [
        (vec![table], true),
        (vec![1, table], true),
        (vec![table, index], true),
        (vec![1, index], false),
        (vec![1], false),
    ];
    for (pages, is_lost) in cases {
        let mut bytes = fs::read(sound.path("games.sqlite")).unwrap();
        pages.iter().for_each(|page| bytes[(page - 1) * PAGE_SIZE..][..PAGE_SIZE].fill(0));
        let mut device =
            Device::with_data(1, |folder| fs::write(folder.join("games.sqlite"), bytes).unwrap());
        assert_eq!(device.ask("ladder")["bestRun"].is_null(), is_lost, "{pages:?}");
        let codes = each(device.ask("take_notices").as_array().unwrap(), "code");
        assert_eq!(codes.contains(&json!("learning-lost")), is_lost, "{pages:?}");
    }
}

#[test]
fn a_running_game_that_cannot_be_read_at_launch_is_not_overwritten_by_the_next() {
    let mut device = Device::with_data(1, |folder| {
        copy_format_1(folder);
        fs::rename(folder.join("games.sqlite"), folder.join("away")).unwrap();
        fs::create_dir(folder.join("games.sqlite")).unwrap();
    });
    assert_has(&device.ask("take_notices"), json!([{"code": "games-not-saved"}]));
    fs::remove_dir(device.path("games.sqlite")).unwrap();
    fs::rename(device.path("away"), device.path("games.sqlite")).unwrap();
    device.finish_game("won");
    let left = device.shelf("abandoned");
    assert!(left.iter().any(|game| {
        let view = device.call("replay_view", json!({"id": game["id"], "moves": 99}));
        rows_of(&view) == ["F..?", "1111", "0000"]
    }));
}

#[test]
fn a_truncated_database_is_set_aside_as_it_is_and_the_app_says_so_and_plays() {
    let mut damaged = Vec::new();
    let mut device = Device::with_data(1, |folder| {
        copy_format_1(folder);
        damaged = fs::read(folder.join("games.sqlite")).unwrap()[..50_000].to_vec();
        fs::write(folder.join("games.sqlite"), &damaged).unwrap();
    });
    device.run_jobs();
    device.pass(1000);
    let notice = json!({"code": "games-set-aside", "file": "games.sqlite.damaged-1"});
    assert_has(&device.ask("take_notices"), json!([notice]));
    let lost = device.finish_game("lost");
    assert!(each(&device.shelf("lost"), "id").contains(&lost["id"]));
    assert_eq!(fs::read(device.path("games.sqlite.damaged-1")).unwrap(), damaged);
}

#[test]
fn a_database_from_a_newer_version_is_left_untouched() {
    let mut newer = Vec::new();
    let mut device = Device::with_data(1, |folder| {
        copy_format_1(folder);
        newer = fs::read(folder.join("games.sqlite")).unwrap();
        // This is the last byte of `user_version`.
        newer[63] = 99;
        fs::write(folder.join("games.sqlite"), &newer).unwrap();
    });
    device.finish_game("won");
    assert_eq!(device.ask("take_notices"), json!([{"code": "games-too-new"}]));
    device.quit_and_relaunch();
    assert_eq!(fs::read(device.path("games.sqlite")).unwrap(), newer);
}

#[test]
fn a_change_of_the_date_alters_no_games_time() {
    const THREE_DAYS_MS: i64 = 3 * 86_400_000;
    let mut device = Device::new(1);
    device.play_layout(&CORNERS, &[(2, 0)]);
    device.pass(700);
    device.world().epoch_ms += THREE_DAYS_MS;
    device.reveal(0, 0);
    device.play_layout(&CORNERS, &[(0, 0)]);
    let expected = json!([
        {"startedAt": FIRST_DATE_MS + 700 + THREE_DAYS_MS, "timeMs": 0},
        {"startedAt": FIRST_DATE_MS, "timeMs": 700},
    ]);
    assert_has(&device.ask("list_games"), expected);
}

#[test]
fn a_board_that_its_first_click_wins_is_stored_however_it_was_begun() {
    let mut device = Device::new(1);
    let played = device.play_layout(&["...*"], &[(0, 0)]);
    let code = device.ask("board_code");
    let pasted = device.call("play_code", json!({"code": code}));
    let tried_again = device.ask("try_again");
    // Playing on from a win makes no move, so it is no further game.
    device.ask("play_on");
    assert_eq!(each(&device.shelf("won"), "id"), each(&[tried_again, pasted, played], "id"));
}
