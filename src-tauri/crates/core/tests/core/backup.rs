//! Export and import, whole and interrupted.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::device::{Device, FIRST_DATE_MS, Sent};
use crate::player::{CORNERS, assert_has, each};

/// Enough for three slices.
const GAMES: usize = 2500;
/// The level of the games in [`large_export`].
const TINY: &str = r#"{"level": {"width": 4, "height": 1, "mines": 1}, "deal": "safe"}"#;

/// An export written by hand, the latest game first. The first ten by date and the last three are
/// wins, and the others take turns to win and lose.
fn large_export(device: &Device) -> PathBuf {
    let header =
        json!({"format": "minesweeper-export", "version": 1, "settings": {"look": "classic"}});
    let game = |number: usize| {
        let wins = !(10..GAMES - 3).contains(&number) || number % 2 == 1;
        json!({
            "id": format!("{number:032x}"), "origin": "dealt", "deal": "safe", "grade": null,
            "startedAt": FIRST_DATE_MS - 10_000 + number as i64, "timeMs": 9, "helped": false,
            "player": "", "layout": ["..*."], "track": [], "solvedMistakes": [],
            "events": [[0, [0, 0], "open"], [9, [0, if wins { 3 } else { 2 }], "open"]],
        })
    };
    let lines = [header].into_iter().chain((0..GAMES).rev().map(game));
    let text: String = lines.chain([json!({"games": GAMES})]).map(|it| format!("{it}\n")).collect();
    fs::write(device.path("large.jsonl"), text).unwrap();
    device.path("large.jsonl")
}

/// Sends a transfer, and runs it until it is more than half done.
fn run_halfway(device: &mut Device, command: &str, file: &Path) -> Sent {
    let sent = device.choose(file).start(command);
    while device.run_slice() {
        if device.progress(command).unwrap() > 0.6 {
            return sent;
        }
    }
    panic!("{command} ended without giving way");
}

fn assert_large_export_is_counted(device: &mut Device) {
    let statistics = device.call("statistics", TINY.parse().unwrap());
    assert_has(&statistics, json!({"won": 1256, "lost": 1244, "streak": 3, "bestStreak": 10}));
}

#[test]
fn an_export_brings_the_history_and_settings_to_a_clean_install_once() {
    let mut old = Device::new(1);
    ["won", "lost", "won"].into_iter().for_each(|outcome| _ = old.finish_game(outcome));
    old.call("update_settings", json!({"changes": {"look": "classic", "cellSize": 24}}));
    let (file, table) = (old.path("all.jsonl"), old.path("all.csv"));
    assert_eq!(old.choose(&table).call("export_history", json!({"csv": true}))["games"], 3);
    assert_eq!(fs::read_to_string(&table).unwrap().matches("\r\n").count(), 4);
    assert_eq!(old.choose(&file).ask("export_history")["games"], 3);

    let header: Value = fs::read_to_string(&file).unwrap().lines().next().unwrap().parse().unwrap();
    assert_eq!(header["version"], 2);
    for key in ["cellSize", "zoom", "place", "evictionExplained"] {
        assert!(old.ask("settings").get(key).is_some() && header["settings"].get(key).is_none());
    }

    let mut new = Device::new(2);
    assert_eq!(new.choose(&file).ask("import_games"), json!({"added": 3, "known": 0}));
    assert_has(&new.ask("settings"), json!({"look": "classic", "cellSize": null}));
    new.call("update_settings", json!({"changes": {"look": "soft"}}));
    assert_eq!(new.choose(&file).ask("import_games"), json!({"added": 0, "known": 3}));
    assert_eq!(new.ask("settings")["look"], "soft");
    assert_eq!(new.choose(&table).refusal("import_games", json!({}))["code"], "not-an-export");
    assert_eq!(new.shelf("finished"), old.shelf("finished"));
    assert_eq!(new.mini_statistics(), old.mini_statistics());
}

#[test]
fn a_dismissed_dialog_does_nothing() {
    let mut device = Device::new(1);
    for command in ["export_history", "import_games"] {
        assert_eq!(device.ask(command), Value::Null);
    }
}

#[test]
fn a_later_export_brings_the_end_of_a_game_and_the_mistakes_solved_since() {
    let (mut old, mut new) = (Device::new(1), Device::new(2));
    let file = old.path("all.jsonl");
    let mistake = json!({"id": old.play_layout(&["*...."], &[(0, 1), (0, 0)])["id"], "index": 1});
    old.reveal(0, 0);
    old.ask("next_game");
    let left = json!({"id": old.reveal(3, 3)["id"]});
    old.ask("next_game");
    old.choose(&file).ask("export_history");
    new.choose(&file).ask("import_games");
    assert_eq!(new.ask("practice")["mistake"], mistake);
    assert_eq!(new.call("game_result", left.clone())["summary"]["outcome"], "abandoned");

    old.ask("previous_game");
    old.play_to_the_end("won");
    old.call("solve_mistake", mistake);
    old.choose(&file).ask("export_history");
    assert_eq!(new.choose(&file).ask("import_games"), json!({"added": 1, "known": 1}));
    assert_eq!(new.call("game_result", left)["summary"]["outcome"], "won");
    assert_eq!(new.ask("practice"), Value::Null);
}

#[test]
fn an_import_that_is_cancelled_or_has_a_bad_last_game_changes_nothing() {
    let mut device = Device::new(1);
    let everything = |device: &mut Device| {
        let statistics = device.call("statistics", TINY.parse().unwrap());
        [statistics, device.ask("played_levels"), device.ask("settings"), device.ask("state")]
    };
    let (file, before) = (large_export(&device), everything(&mut device));
    let import = run_halfway(&mut device, "import_games", &file);
    device.cancel("import_games");
    assert_eq!(device.finish(import).unwrap_err()["code"], "cancelled");
    assert_eq!(everything(&mut device), before);

    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, text.replace(&format!("{:032x}", 0), "nought")).unwrap();
    let refusal = device.choose(&file).refusal("import_games", json!({}));
    assert_has(&refusal, json!({"code": "bad-game", "line": GAMES + 1}));
    assert_eq!(everything(&mut device), before);
}

#[test]
fn a_kill_during_an_import_keeps_the_last_move_and_a_second_import_completes_it() {
    let mut device = Device::new(1);
    let file = large_export(&device);
    device.play_layout(&CORNERS, &[(2, 0)]);
    let _import = run_halfway(&mut device, "import_games", &file);
    device.send("flag", json!({"row": 0, "col": 0}));
    device.run_slice();
    device.kill_and_relaunch();
    assert_eq!(device.ask("state")["minesLeft"], 1);
    assert_eq!(device.ask("settings")["look"], "soft");
    assert_eq!(device.ask("played_levels"), json!([]));

    assert_eq!(device.choose(&file).ask("import_games"), json!({"added": GAMES, "known": 0}));
    assert_large_export_is_counted(&mut device);
}

fn count_incoming(device: &Device) -> u32 {
    let db = rusqlite::Connection::open(device.path("games.sqlite")).unwrap();
    db.query_row("SELECT count(*) FROM incoming", [], |row| row.get(0)).unwrap()
}

#[test]
fn a_cancelled_import_stays_cancelled_though_the_app_quits_at_once() {
    let mut device = Device::new(1);
    let file = large_export(&device);
    let _import = run_halfway(&mut device, "import_games", &file);
    device.cancel("import_games");
    device.quit_and_relaunch();
    assert!(count_incoming(&device) > 0);
    device.run_jobs();
    device.pass(1000);
    assert_eq!([device.ask("played_levels"), device.ask("take_notices")], [json!([]), json!([])]);
    assert_eq!((count_incoming(&device), device.export().1.len()), (0, 0));
}

#[test]
fn an_import_that_cannot_go_on_after_a_kill_leaves_nothing_and_says_so() {
    let mut device = Device::new(1);
    device.world().system = crate::host::System::Android;
    let file = large_export(&device);
    let _import = run_halfway(&mut device, "import_games", &file);
    for notices in [json!([{"code": "import-not-finished"}]), json!([])] {
        device.kill_and_relaunch();
        device.run_jobs();
        device.pass(1000);
        assert_eq!([device.ask("played_levels"), device.ask("take_notices")], [json!([]), notices]);
    }
}

/// Runs an import until its file has been read, and only some of its games are in the history.
fn run_until_whole(device: &mut Device) -> Sent {
    let file = large_export(device);
    let import = run_halfway(device, "import_games", &file);
    while device.progress("upkeep").is_none() {
        assert!(device.run_slice());
    }
    assert!((1..GAMES as u32).contains(&count_incoming(device)));
    import
}

#[test]
fn once_its_file_is_read_an_import_is_whole_whatever_comes_next() {
    let mut device = Device::new(1);
    let import = run_until_whole(&mut device);
    device.cancel("import_games");
    assert_eq!(device.finish(import), Ok(json!({"added": GAMES, "known": 0})));
    device.kill_and_relaunch();
    assert_large_export_is_counted(&mut device);
    assert_eq!(device.ask("settings")["look"], "classic");
}

#[test]
fn a_full_disk_holds_an_import_back_but_hides_no_other_game() {
    let mut device = Device::new(1);
    let own = device.finish_game("won");
    let _import = run_until_whole(&mut device);
    device.set_database_read_only(true);
    device.kill_and_relaunch();
    assert!(each(&device.shelf("won"), "id").contains(&own["id"]));
    assert_has(&device.ask("take_notices"), json!([{"code": "games-not-saved"}]));
    device.set_database_read_only(false);
    assert_large_export_is_counted(&mut device);
}

#[test]
fn a_transfer_goes_on_after_the_app_was_suspended() {
    let mut device = Device::new(1);
    let (file, copy) = (large_export(&device), device.path("copy.jsonl"));
    let import = run_halfway(&mut device, "import_games", &file);
    device.app().pause_and_flush();
    assert_eq!(device.finish(import), Ok(json!({"added": GAMES, "known": 0})));
    assert_large_export_is_counted(&mut device);

    let export = run_halfway(&mut device, "export_history", &copy);
    device.app().pause_and_flush();
    assert_eq!(device.finish(export), Ok(json!({"games": GAMES, "leftOut": 0})));
    let mut other = Device::new(2);
    other.choose(&copy).ask("import_games");
    assert_large_export_is_counted(&mut other);
}

#[test]
fn a_cancelled_export_leaves_the_earlier_file_as_it_was_and_no_other() {
    let mut device = Device::new(1);
    let file = large_export(&device);
    device.choose(&file).ask("import_games");
    let folder = tempfile::tempdir().unwrap();
    let earlier = folder.path().join("backup.jsonl");
    fs::write(&earlier, "earlier").unwrap();
    let export = run_halfway(&mut device, "export_history", &earlier);
    device.cancel("export_history");
    assert_eq!(device.finish(export).unwrap_err()["code"], "cancelled");
    assert_eq!(fs::read_to_string(earlier).unwrap(), "earlier");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_export_that_meets_damage_starts_over_and_writes_a_file_that_imports() {
    let mut device = Device::new(1);
    let (file, copy) = (large_export(&device), device.path("copy.jsonl"));
    device.choose(&file).ask("import_games");
    let mut bytes = fs::read(device.path("games.sqlite")).unwrap();
    // Find the page that holds the row of game 100, by its id and origin, and zero it.
    let row = [&100u128.to_be_bytes()[..], b"dealt"].concat();
    let page = bytes.windows(row.len()).rposition(|it| it == row).unwrap() / 8192;
    bytes[page * 8192..][..8192].fill(0);
    fs::write(device.path("games.sqlite"), bytes).unwrap();
    device.kill_and_relaunch();

    let answer = device.choose(&copy).ask("export_history");
    let exported = answer["games"].clone();
    let left_out = GAMES as u64 - exported.as_u64().unwrap();
    assert_eq!(answer["leftOut"], left_out);
    let notices = json!([{"salvaged": exported, "lost": left_out}]);
    assert_has(&device.ask("take_notices"), notices);
    assert!(exported.as_u64().unwrap() > 0);
    assert_eq!(Device::new(2).choose(&copy).ask("import_games")["added"], exported);
}

#[test]
fn games_that_wait_for_the_disk_are_listed_exported_and_can_be_deleted() {
    let mut device = Device::new(1);
    let stored = device.finish_game("won");
    device.set_database_read_only(true);
    let [waiting, deleted] = ["lost", "won"].map(|outcome| device.finish_game(outcome));
    let running = device.play_layout(&CORNERS, &[(2, 0)]);
    device.call("delete_game", json!({"id": deleted["id"]}));
    assert_has(&device.ask("take_notices"), json!([{"code": "games-not-saved"}]));
    let finished = each(&[waiting, stored], "id");
    assert_eq!(each(&device.shelf("finished"), "id"), finished);
    assert_eq!(device.export().0, json!({"games": 3, "leftOut": 0}));

    let mut new = Device::new(2);
    new.choose(&device.path("backup.jsonl")).ask("import_games");
    assert_eq!(each(&new.shelf("finished"), "id"), finished);
    assert_eq!(each(&new.shelf("abandoned"), "id"), [running["id"].clone()]);
}

#[test]
fn importing_the_running_game_neither_ends_it_nor_lists_it() {
    let mut device = Device::new(1);
    let running = device.play_layout(&CORNERS, &[(2, 0)]);
    device.export();
    let merged = device.choose(&device.path("backup.jsonl")).ask("import_games");
    assert_eq!(merged, json!({"added": 0, "known": 1}));
    assert_eq!((device.ask("state"), device.shelf("abandoned").len()), (running, 0));
}

#[test]
fn exports_are_read_as_people_join_and_resave_them() {
    let texts = [1, 2].map(|seed| {
        let mut device = Device::new(seed);
        device.finish_game("won");
        device.export();
        fs::read_to_string(device.path("backup.jsonl")).unwrap()
    });
    let utf_16 = format!("\u{feff}{}", texts.concat());
    for bytes in [
        texts.concat().into_bytes(),
        format!("\u{feff}{}\n\u{feff}{}\n\n", texts[0], texts[1]).replace('\n', "\r\n").into(),
        texts.concat().trim_end().into(),
        utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let mut device = Device::with_data(3, |it| fs::write(it.join("both"), bytes).unwrap());
        let merged = device.choose(&device.path("both")).ask("import_games");
        assert_eq!(merged, json!({"added": 2, "known": 0}));
    }
    let cut = texts[0].clone() + &texts[1][..texts[1].len() - 20];
    let mut device = Device::with_data(3, |it| fs::write(it.join("cut"), cut).unwrap());
    let refusal = device.choose(&device.path("cut")).refusal("import_games", json!({}));
    assert_eq!((&refusal["code"], device.shelf("won").len()), (&json!("export-cut-off"), 0));
}

#[test]
fn an_impossible_date_is_imported_as_unknown() {
    let mut device = Device::new(1);
    let file = large_export(&device);
    let text = fs::read_to_string(&file).unwrap();
    let first_date = (FIRST_DATE_MS - 10_000).to_string();
    fs::write(&file, text.replace(&first_date, "9000000000000000000")).unwrap();
    device.choose(&file).ask("import_games");
    assert_eq!(device.call("list_games", json!({"order": "oldest"}))[0]["startedAt"], 0);
}

#[test]
fn an_import_goes_on_by_itself_after_a_relaunch_or_says_that_it_cannot() {
    for file_is_gone in [false, true] {
        let mut device = Device::new(1);
        let file = large_export(&device);
        let _import = run_halfway(&mut device, "import_games", &file);
        if file_is_gone {
            fs::remove_file(file).unwrap();
        }
        let mut notices_after_relaunch = || {
            device.kill_and_relaunch();
            device.run_jobs();
            device.pass(1000);
            device.ask("take_notices")
        };
        let expected = match file_is_gone {
            true => json!([{"code": "import-not-finished"}]),
            false => json!([{"code": "import-finished", "games": GAMES}]),
        };
        assert_eq!([notices_after_relaunch(), notices_after_relaunch()], [expected, json!([])]);
        if !file_is_gone {
            assert_large_export_is_counted(&mut device);
        }
    }
}
