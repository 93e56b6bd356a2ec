//! Fair and Strict rules through the commands: what is hidden, what is stored, and how it counts.

use serde_json::{Value, json};

use crate::device::{Device, copy_format_1};
use crate::player::{analysis_of, assert_has, each, rows_of, without_way_back};
use crate::stock::zero_page;

/// So crowded that a guess is forced after most moves.
fn begin(device: &mut Device, rules: &str) -> Value {
    device
        .call("new_game", json!({"setup": {"width": 6, "height": 5, "mines": 11, "rules": rules}}));
    device.reveal(0, 0)
}

/// A safe cell if there is one, and otherwise the riskiest that may be safe.
fn next_cell(view: &Value) -> (u8, u8) {
    let analysis = analysis_of(view);
    let odds = analysis.probabilities();
    let risky =
        odds.iter().filter_map(|(cell, risk)| Some((cell, risk.filter(|&risk| risk < 1.0)?)));
    let riskiest = risky.max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0);
    analysis.safe_cells().next().or(riskiest).unwrap().into()
}

fn statistics(device: &mut Device, rules: &str) -> Value {
    device.call(
        "statistics",
        json!({"level": {"width": 6, "height": 5, "mines": 11}, "deal": "safe", "rules": rules}),
    )
}

#[test]
fn a_kill_after_any_redraw_resumes_the_same_game_and_only_its_end_tells_of_them() {
    let (mut device, mut forgiven) = (Device::new(1), 0);
    for rules in ["fair", "strict", "fair"] {
        let mut view = begin(&mut device, rules);
        while view["status"] == "playing" {
            assert_eq!(view["forgiven"], 0);
            let (row, col) = next_cell(&view);
            view = device.reveal(row, col);
            device.kill_and_relaunch();
            assert_eq!(device.ask("resume"), view);
        }
        assert_has(&view, json!({"status": "won", "rules": rules}));
        assert_eq!(device.call("replay_view", json!({"moves": 999})), without_way_back(&view));
        forgiven += view["forgiven"].as_u64().unwrap();
    }
    assert!(forgiven >= 3);
    let wins = |device: &mut Device| {
        ["classic", "fair", "strict"].map(|rules| statistics(device, rules)["won"].clone())
    };
    assert_eq!(wins(&mut device), [0, 2, 1]);

    let (_, games) = device.export();
    let mut elsewhere = Device::new(2);
    elsewhere.choose(&device.path("backup.jsonl")).ask("import_games");
    zero_page(&elsewhere.path(""), 1);
    elsewhere.kill_and_relaunch();
    assert_eq!((elsewhere.export().1, wins(&mut elsewhere)), (games, [0, 2, 1].map(Value::from)));
}

#[test]
fn under_strict_rules_a_needless_guess_loses_and_can_be_undone() {
    let mut device = Device::new(1);
    let setup = json!({"width": 16, "height": 16, "mines": 40, "deal": "no-guess", "rules": "strict", "seed": "a"});
    device.call("new_game", json!({"setup": setup}));
    let before = device.reveal(8, 8);
    let odds = analysis_of(&before).probabilities();
    let guesses = odds.iter().filter(|(_, risk)| risk.is_some_and(|risk| risk > 0.0 && risk < 0.2));
    for (cell, _) in guesses.take(10) {
        assert_eq!(device.reveal(cell.row, cell.col)["status"], "lost");
        assert_eq!(device.ask("game_result")["loss"]["cause"], "needless-guess");
        assert_eq!(rows_of(&device.ask("play_on")), rows_of(&before));
    }
    let mut view = device.ask("state");
    while view["status"] == "playing" {
        let (row, col) = next_cell(&view);
        view = device.reveal(row, col);
    }
    assert_eq!((&view["status"], device.shelf("lost").len()), (&json!("won"), 10));
}

#[test]
fn the_settings_choose_the_rules_and_older_games_are_classic() {
    let mut device = Device::with_data(1, copy_format_1);
    assert_eq!(
        (&device.ask("state")["rules"], each(&device.shelf("won"), "rules")),
        (&json!("classic"), vec![json!("classic"); 3])
    );
    device.call("set_ranked", json!({"ranked": true}));
    assert_eq!(
        device.call("update_settings", json!({"changes": {"rules": "fair"}}))["ranked"],
        false
    );
    assert_eq!(device.ask("next_game")["rules"], "fair");
    assert_eq!(
        device.call("change_deal", json!({"noGuess": true, "deal": "safe", "grade": null}))["rules"],
        "fair"
    );
    assert_eq!(device.call("set_ranked", json!({"ranked": true}))["rules"], "classic");
}
