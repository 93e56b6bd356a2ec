//! The player's own names, what their games say across time, and the drills that come of them.

use std::fs;

use serde_json::{Value, json};

use crate::device::{Device, copy_format_1};
use crate::player::{assert_has, each, rows_of};

/// From the right end, one number at a time clears this board.
const BOARD: &str = "Width: 5\nHeight: 3\nBoard:\n0*000\n00000\n0*000\n";
const LEVEL: fn() -> Value =
    || json!({"level": {"width": 5, "height": 3, "mines": 2}, "deal": "safe"});

/// Each click is its time, and its row and column from 0.
fn replay(header: &str, day: u32, clicks: &[(f64, u8, u8)]) -> String {
    let click = |&(at, row, col): &(f64, u8, u8)| {
        ["lc", "lr"].map(|code| format!("{at} {code} {} {}\n", col + 1, row + 1)).concat()
    };
    let date = 1_700_000_000 + day * 86_400;
    format!("{header}\nTimestamp: {date}\n{BOARD}{}", clicks.iter().map(click).collect::<String>())
}

/// A win whose one stall, of `pause` seconds, comes before its second click.
fn win(header: &str, day: u32, pause: f64) -> String {
    let rest = [(0.0, 1, 1), (0.1, 1, 0), (0.2, 0, 0), (0.3, 2, 0)]
        .map(|(at, row, col)| (at + pause, row, col));
    replay(header, day, &[&[(0.0, 1, 4)], &rest[..]].concat())
}

fn import(device: &mut Device, replays: impl IntoIterator<Item = String>) -> Value {
    let folder = device.path("replays");
    fs::create_dir_all(&folder).unwrap();
    for (number, replay) in replays.into_iter().enumerate() {
        fs::write(folder.join(number.to_string()), replay).unwrap();
    }
    device.world().dropped.push(folder);
    let report = device.ask("open_files");
    assert_eq!(report["unread"], json!([]));
    report
}

fn claim(device: &mut Device, names: &[&str]) {
    device.call("claim_players", json!({"names": names}));
}

fn best_times(device: &mut Device) -> Vec<Value> {
    each(device.call("statistics", LEVEL())["best"].as_array().unwrap(), "timeMs")
}

#[test]
fn claimed_games_count_for_bests_and_mistakes_but_not_for_the_win_rate() {
    let mut device = Device::with_data(1, copy_format_1);
    while let Some(mistake) = device.ask("practice").get("mistake") {
        device.call("solve_mistake", mistake.clone());
    }
    let blunder = replay("Player: al", 9, &[(0.0, 1, 4), (1.0, 0, 1)]);
    let cheats = [win("Player: Al\nMode: UPK", 1, 1.0), win("Player: Al\nMode: Cheat", 2, 2.0)];
    import(
        &mut device,
        cheats.into_iter().chain([win("Player: Al", 3, 5.0), win("Player: Bo", 4, 3.0), blunder]),
    );
    assert_eq!((best_times(&mut device).len(), device.ask("practice")), (0, Value::Null));

    claim(&mut device, &["Al", "al"]);
    let players = device.ask("imported_players");
    assert_eq!(players[0], json!({"name": "Al", "games": 3, "claimed": true}));
    assert_has(&device.call("statistics", LEVEL()), json!({"won": 0, "lost": 0, "streak": 0}));
    assert_eq!(best_times(&mut device), [5300]);
    let levels = device.ask("played_levels");
    let own = levels.as_array().unwrap().iter().find(|it| it["level"] == LEVEL()["level"]);
    assert_has(own.unwrap(), json!({"won": 1, "lost": 1, "bestMs": 5300}));
    let mistake = device.ask("practice")["mistake"].clone();
    assert_has(
        &device.call("game_result", json!({"id": mistake["id"]}))["summary"],
        json!({"player": "al", "claimed": true}),
    );

    let mut elsewhere = Device::new(2);
    device.export();
    elsewhere.choose(&device.path("backup.jsonl")).ask("import_games");
    assert_eq!(
        (elsewhere.ask("imported_players"), best_times(&mut elsewhere)),
        (players, vec![json!(5300)])
    );

    claim(&mut device, &[]);
    assert_eq!((best_times(&mut device).len(), device.ask("practice")), (0, Value::Null));
    assert_eq!(
        device.refusal("claim_players", json!({"names": ["x".repeat(101)]}))["code"],
        "bad-argument"
    );
}

#[test]
fn a_claim_that_a_kill_interrupts_is_finished_after_the_relaunch() {
    let mut device = Device::new(1);
    import(&mut device, (0..1200).map(|day| win("Player: Al", day, 1.0 + f64::from(day) / 1000.0)));
    device.call("claim_players", json!({"names": ["Al"]}));
    let _waiting = device.start("list_games");
    device.run_slice();
    assert!(device.progress("upkeep").is_some_and(|done| done < 1.0));
    device.kill_and_relaunch();
    assert_eq!(device.ask("played_levels")[0]["claimed"], 1200);
}

#[test]
fn the_games_of_one_import_can_be_listed_whatever_their_dates() {
    let mut device = Device::new(1);
    import(&mut device, [win("Player: Al", 9, 1.0), win("Player: Al", 1, 2.0)]);
    let report = import(&mut device, [win("Player: Bo", 5, 3.0), win("Player: Al", 9, 1.0)]);
    let query = json!({"shelf": "imported", "storedAfter": report["bookmark"]});
    assert_eq!(each(device.call("list_games", query).as_array().unwrap(), "player"), ["Bo"]);
}

#[test]
fn one_win_that_was_left_running_changes_no_finding() {
    let findings = [7.0, 505.0].map(|longest| {
        let mut device = Device::new(1);
        let pauses = [2.0, 3.0, 4.0, 5.0, longest];
        import(&mut device, (1..).zip(pauses).map(|(day, pause)| win("", day, pause)));
        claim(&mut device, &[""]);
        let found = device.call("insights", LEVEL());
        let part = &found["costliestPart"];
        json!([part["part"], part["meanMs"], part["share"], found["slowPatterns"][0]["meanMs"]])
    });
    assert_eq!((&findings[0], &findings[0][3]), (&findings[1], &json!(4000.0)));
}

#[test]
fn insights_wait_for_enough_games_and_lead_to_their_examples() {
    let mut device = Device::new(1);
    let wins = |count: u32| (0..count).map(|day| win("", day, f64::from(30 - day)));
    let losses = |count: u32| {
        (0..count).map(|day| replay("", day, &[(0.0, 1, 4), (f64::from(day + 1), 0, 1)]))
    };
    import(&mut device, wins(4).chain(losses(9)));
    claim(&mut device, &[""]);
    let silent =
        json!({"wins": 4, "time": null, "costliestPart": null, "slowPatterns": [], "losses": null});
    assert_eq!(device.call("insights", LEVEL()), silent);

    let early = replay("", 50, &[(0.0, 1, 0), (1.0, 0, 1)]);
    import(&mut device, wins(20).chain(losses(10)).chain([early]));
    let found = device.call("insights", LEVEL());
    assert_has(
        &found,
        json!({
            "time": {"games": 10, "earlier": 25_800, "recent": 15_800, "change": "fallen"},
            "costliestPart": {"part": "thinking", "meanMs": 20_100, "trend": {"change": "fallen"}},
            "slowPatterns": [{"stalls": 20, "meanMs": 20_500}],
            "losses": {"losses": 10, "avoidable": 10, "soughtOpening": 1, "commonest": "provable-mine", "trend": null},
        }),
    );
    let example = &found["slowPatterns"][0]["examples"][0];
    let stall = json!({"ms": 30_000, "move": example["moveIndex"], "missed": {"stage": found["slowPatterns"][0]["stage"]}});
    let report = json!({"stalls": [stall], "cleared": [1, 2, 3, 4, 5]});
    assert_has(&device.call("time_report", json!({"id": example["id"]})), report);
    // The second answer comes from what the first has stored.
    assert_eq!(device.call("insights", LEVEL()), found);
}

#[test]
fn a_long_stall_is_a_drill_until_it_is_solved() {
    let mut device = Device::new(1);
    import(&mut device, [win("", 1, 2.0), win("", 2, 1.0)]);
    claim(&mut device, &[""]);
    device.pass(1000);
    let drill = device.call("practice", json!({"stalls": true}));
    assert_eq!(rows_of(&drill), ["..100", "..200", "..100"]);
    assert_eq!(device.call("practice", json!({"stalls": true, "skip": 1})), Value::Null);
    device.call("solve_mistake", drill["mistake"].clone());
    device.kill_and_relaunch();
    assert_eq!(device.call("practice", json!({"stalls": true})), Value::Null);
}

#[test]
fn a_guess_for_a_first_opening_keeps_its_verdict_but_is_no_mistake_to_practise() {
    let mut device = Device::new(1);
    // The 2 has both mines, so the cells that it does not touch are safe.
    import(&mut device, [replay("", 1, &[(0.0, 1, 0), (1.0, 0, 1)]), win("", 2, 1.0)]);
    claim(&mut device, &[""]);
    let lost = device.shelf("lost").remove(0);
    assert_has(&lost, json!({"cause": "needless-guess", "soughtOpening": true}));
    assert_has(
        &device.call("review_report", json!({"id": lost["id"]}))["moves"][1],
        json!({"verdict": "needless", "seeksOpening": true}),
    );
    assert_eq!(device.ask("practice"), Value::Null);
}

#[test]
fn the_fewest_clicks_can_be_watched_and_are_never_stored() {
    let mut device = Device::new(1);
    device.play_layout(&["...", ".*.", "..."], &[(0, 0)]);
    assert_eq!(device.refusal("fewest_clicks", json!({}))["code"], "no-such-game");
    device.reveal(1, 1);
    let found = device.ask("fewest_clicks");
    assert_has(&found, json!({"fewestClicks": 5, "exact": true}));
    assert_eq!(
        device.call("replay_view", json!({"id": found["replay"], "moves": 5}))["status"],
        "won"
    );
    assert_eq!(device.shelf("finished").len(), 1);
}

#[test]
fn the_search_for_the_fewest_clicks_shows_progress_and_can_be_cancelled() {
    let mut device = Device::new(1);
    let setup = json!({"width": 30, "height": 16, "mines": 99, "deal": "no-guess", "seed": "a"});
    device.call("new_game", json!({"setup": setup}));
    device.reveal(8, 8);
    device.play_to_the_end("lost");
    let search = device.start("fewest_clicks");
    while device.run_slice() && device.progress("fewest_clicks") == Some(0.0) {}
    device.cancel("fewest_clicks");
    assert_eq!(device.finish(search).unwrap_err()["code"], "cancelled");
    assert_eq!(device.progress("fewest_clicks"), None);
}
