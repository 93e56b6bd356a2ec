//! Damage costs only what is damaged, and the player is told what that was.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::device::Device;
use crate::player::{CORNERS, assert_has, each};
use crate::stock::{RUNNING, find_page, id, run_sql, stock, stocked, zero_page};

const GAMES: u64 = 120;

fn damaged(damage: impl FnOnce(&Path)) -> Device {
    Device::with_data(1, |folder| {
        stock(folder, GAMES);
        damage(folder);
    })
}

fn set_aside(salvaged: u64, lost: u64) -> Value {
    let file = "games.sqlite.damaged-1";
    json!([{"code": "games-set-aside", "file": file, "salvaged": salvaged, "lost": lost}])
}

#[test]
fn a_salvage_brings_back_tracks_solved_mistakes_and_the_running_game() {
    let mut device = damaged(|folder| {
        zero_page(folder, find_page(folder, "name = 'tracks' AND pagetype = 'internal'"));
    });
    let mut sound = stocked(GAMES);
    assert_eq!(device.export(), sound.export());
    assert_eq!(device.ask("take_notices"), set_aside(GAMES, 0));
    device.kill_and_relaunch();
    assert_eq!(device.ask("state"), sound.ask("state"));
    assert_eq!(device.stock_statistics(), sound.stock_statistics());
}

#[test]
fn a_bad_running_game_costs_only_itself() {
    let mut device = damaged(|folder| run_sql(folder, "UPDATE running SET events = x'ffffffff'"));
    assert_eq!(device.ask("state")["status"], "ready");
    assert_eq!(device.shelf("finished").len() as u64, GAMES);
    assert_eq!(device.ask("take_notices"), json!([{"code": "running-game-damaged"}]));
    device.kill_and_relaunch();
    assert_eq!(device.ask("take_notices"), json!([]));
    assert!(!device.path("games.sqlite.damaged-1").exists());
}

#[test]
fn a_game_whose_moves_have_changed_is_never_counted_as_recovered() {
    let mut device = damaged(|folder| {
        // With its first click alone, a game replays as one that was left.
        run_sql(folder, "UPDATE games SET events = substr(events, 1, 3) WHERE key = 9");
        zero_page(folder, find_page(folder, "name = 'games' AND pagetype = 'internal'"));
    });
    let (answer, games) = device.export();
    assert_eq!((answer["leftOut"].clone(), games.get(&9)), (json!(1), None));
    assert_eq!(device.ask("take_notices"), set_aside(GAMES - 1, 1));
    assert_eq!(device.shelf("abandoned"), [] as [Value; 0]);
}

#[test]
fn a_salvage_does_not_bring_back_deleted_games() {
    let mut device = stocked(GAMES);
    (20..100).for_each(|number| _ = device.call("delete_game", json!({"id": id(number)})));
    zero_page(&device.path(""), 1);
    device.kill_and_relaunch();
    assert_eq!(device.shelf("finished").len() as u64, GAMES - 80);
    assert_eq!(device.ask("take_notices"), set_aside(GAMES - 80, 0));
}

#[test]
fn an_export_counts_the_rows_that_cannot_be_read_and_a_backup_mends_them() {
    let mut sound = stocked(GAMES);
    sound.export();
    let mut device = damaged(|folder| {
        run_sql(folder, "UPDATE games SET layout = x'00' WHERE key IN (3, 50, 120)");
    });
    assert_eq!(device.export().0, json!({"games": GAMES + 1 - 3, "leftOut": 3}));
    assert!(fs::read_to_string(device.path("backup.jsonl")).unwrap().ends_with("\"leftOut\":3}\n"));
    let table = device.path("table.csv");
    let exported = device.choose(&table).call("export_history", json!({"csv": true}));
    assert_eq!(exported, json!({"games": GAMES - 3, "leftOut": 3}));

    assert_eq!(device.choose(&sound.path("backup.jsonl")).ask("import_games")["added"], 3);
    assert_eq!(device.export(), sound.export());
}

#[test]
fn a_table_that_meets_damage_has_one_heading_and_a_row_for_each_game_that_is_left() {
    let mut device = damaged(|folder| {
        zero_page(folder, find_page(folder, "name = 'games' AND path = '/001/'"));
    });
    let table = device.path("table.csv");
    let answer = device.choose(&table).call("export_history", json!({"csv": true}));
    let [games, left_out] = ["games", "leftOut"].map(|key| answer[key].as_u64().unwrap());
    let text = fs::read_to_string(table).unwrap();
    assert_eq!((text.matches("3BV/s").count(), text.lines().count() as u64), (1, games + 1));
    assert!(left_out > 0 && games + left_out == GAMES, "{answer}");
}

#[test]
fn the_player_plays_during_a_salvage_which_can_be_cancelled_and_goes_on_after_a_kill() {
    let mut device = damaged(|folder| zero_page(folder, 1));
    assert_eq!(device.ask("state")["id"], id(RUNNING));
    let list = device.start("list_games");
    while device.progress("upkeep").is_none_or(|progress| progress < 0.5) {
        assert!(device.run_slice());
    }
    device.cancel("list_games");
    assert_eq!(device.finish(list).unwrap_err()["code"], "cancelled");
    let played = device.play_layout(&CORNERS, &[(2, 0), (0, 0)]);
    assert_eq!(device.ask("take_notices"), json!([]));

    device.kill_and_relaunch();
    device.run_jobs();
    device.pass(1000);
    assert_eq!(device.ask("take_notices"), set_aside(GAMES, 0));
    let finished = each(&device.shelf("finished"), "id");
    assert_eq!((finished.len() as u64, &finished[0]), (GAMES + 1, &played["id"]));
    assert_eq!(each(&device.shelf("abandoned"), "id"), [id(RUNNING)]);
}

#[test]
fn a_salvage_that_fails_is_told_and_tried_again() {
    let mut device = damaged(|folder| zero_page(folder, 1));
    device.run_jobs();
    device.set_database_read_only(true);
    device.pass(1000);
    assert_has(&device.ask("take_notices"), json!([{"code": "recovery-failed"}]));
    device.set_database_read_only(false);
    assert_eq!(device.shelf("finished").len() as u64, GAMES);
    assert_eq!(device.ask("take_notices"), set_aside(GAMES, 0));
}

#[test]
fn a_launch_leaves_a_rebuild_to_a_job_and_games_played_meanwhile_count() {
    let mut device = damaged(|folder| run_sql(folder, "UPDATE analysis SET version = 1"));
    let mut sound = stocked(GAMES);
    let mut play = [&mut device, &mut sound].into_iter().map(|device| {
        device.play_layout(&CORNERS, &[(2, 0), (0, 0)]);
        let (list, mut steps) = (device.send("list_games", json!({})), 0);
        while device.run_slice() {
            steps += usize::from(device.progress("upkeep").is_some());
        }
        (steps, device.finish(list), device.stock_statistics())
    });
    let (rebuilt, sound) = (play.next().unwrap(), play.next().unwrap());
    assert!(rebuilt.0 > 0 && sound.0 == 0);
    assert_eq!((rebuilt.1, rebuilt.2), (sound.1, sound.2));
}
