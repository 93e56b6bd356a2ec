//! Hints, the review, and practice.

use serde_json::{Value, json};

use crate::device::Device;
use crate::player::{CORNERS, analysis_of, assert_has, rows_of};

/// Loses by a needless guess: the mine total shows that the last two cells are safe.
fn lose_needlessly(device: &mut Device) -> Value {
    device.play_layout(&["*...."], &[(0, 1), (0, 0)])
}

/// Wins a corridor between two rows of mines, one move for each cell.
pub(crate) fn win_in_30_moves(device: &mut Device) -> Value {
    let (mines, corridor) = ("*".repeat(30), ".".repeat(30));
    let cells: Vec<_> = (0..30).map(|col| (1, col)).collect();
    device.play_layout(&[&mines, &corridor, &mines], &cells)
}

#[test]
fn help_is_refused_unless_a_game_is_being_played() {
    let mut device = Device::new(1);
    let is_refused = |device: &mut Device| {
        ["hint", "odds"].map(|help| device.refusal(help, json!({}))["code"] == "not-playing")
    };
    assert_eq!(is_refused(&mut device), [true; 2]);
    device.play_layout(&CORNERS, &[(2, 0)]);
    device.ask("pause");
    assert_eq!(is_refused(&mut device), [true; 2]);
    device.ask("resume");
    device.reveal(0, 0);
    assert_eq!(is_refused(&mut device), [true; 2]);
    assert_eq!(device.ask("game_result")["summary"]["helped"], false);
}

#[test]
fn the_review_approves_of_the_guess_that_the_hint_advised() {
    let mut layout = [".........."; 10];
    (layout[1], layout[5]) = ("*********.", ".*********");
    let mut device = Device::new(1);
    device.play_layout(&layout, &[(0, 0)]);
    let guess = device.ask("hint")["bestGuess"]["cell"].clone();
    device.call("reveal", json!({"row": guess[0], "col": guess[1]}));
    device.reveal(1, 1);
    let judged = device.ask("review_report")["moves"][1].clone();
    assert_has(&judged, json!({"verdict": "forced", "bestGuess": {"cell": guess}}));
    assert_eq!(judged.get("poor"), None);
}

#[test]
fn the_report_adds_the_review_up_into_skill_and_luck() {
    let mut device = Device::new(1);
    device.play_layout(&["*.*...", "......"], &[(1, 5), (1, 1), (0, 0)]);
    let report = device.ask("review_report");
    let survival: f64 =
        (1..3).map(|at| 1.0 - report["moves"][at]["risk"].as_f64().unwrap()).product();
    let sum = json!({"judged": 2, "proven": 0, "sound": 2, "guesses": 2, "survival": survival});
    assert_has(&report, json!({"skillAndLuck": sum, "mistakes": []}));
    assert_has(&report["moves"], json!([{}, {"verdict": "forced"}, {"verdict": "forced"}]));
}

#[test]
fn a_move_is_made_and_stored_between_two_slices_of_a_review() {
    let mut device = Device::new(1);
    let id = win_in_30_moves(&mut device)["id"].clone();
    device.play_layout(&CORNERS, &[]);
    let mut review = device.send("review_report", json!({"id": id}));
    device.run_slice();
    let mut reveal = device.send("reveal", json!({"row": 2, "col": 0}));
    device.run_slice();
    assert_eq!(reveal.answer().unwrap().unwrap()["opened"], 8);
    device.run_slice();
    assert_eq!(review.answer(), None);
    device.kill_and_relaunch();
    assert_eq!(device.ask("state")["opened"], 8);
}

#[test]
fn a_poor_guess_counts_against_skill_but_has_no_answer_to_practise() {
    // Beside the 3, a cell is a mine three times in five. Elsewhere it is once in eight.
    let mut device = Device::new(1);
    device.play_layout(&["*.*....", "*.....*"], &[(0, 1)]);
    device.flag(1, 0);
    device.reveal(0, 0);
    let report = device.ask("review_report");
    assert_has(&report["moves"][2], json!({"verdict": "forced", "poor": true}));
    assert_has(&report, json!({"mistakes": [2], "skillAndLuck": {"judged": 1, "sound": 0}}));
    assert_eq!(device.ask("practice"), Value::Null);
}

#[test]
fn a_position_s_chord_opens_what_the_same_chord_opens_in_a_game() {
    let mut device = Device::new(1);
    for flags in [&[][..], &[(0, 0)], &[(0, 1)], &[(0, 0), (0, 1)]] {
        let mut before = device.play_layout(&CORNERS, &[(2, 0)]);
        flags.iter().for_each(|&(row, col)| before = device.flag(row, col));
        let position = json!({"rows": before["rows"], "mines": 2});
        let opened = device.call("opened_by", json!({"position": position, "cell": [1, 1]}));
        let (before, after) = (rows_of(&before), rows_of(&device.reveal(1, 1)));
        let is_opened =
            |&col: &usize| &before[0][col..=col] == "." && "1X".contains(&after[0][col..=col]);
        assert_eq!(opened, json!((0..4).filter(is_opened).map(|col| [0, col]).collect::<Vec<_>>()));
        assert_eq!(opened == json!([]), flags.len() != 1);
    }
}

#[test]
fn a_mistake_comes_back_until_it_is_solved() {
    let mut device = Device::new(1);
    let older = lose_needlessly(&mut device)["id"].clone();
    device.finish_game("won");
    let newer = lose_needlessly(&mut device)["id"].clone();
    let mistake = |id: &Value| json!({"id": id, "index": 1});
    assert_has(&device.ask("practice"), json!({"mistake": mistake(&newer), "rows": [".1..."]}));
    assert_eq!(device.call("practice", json!({"skip": 1}))["mistake"], mistake(&older));
    assert_eq!(device.call("practice", json!({"skip": 2})), Value::Null);
    device.call("solve_mistake", mistake(&newer));
    device.kill_and_relaunch();
    assert_eq!(device.ask("practice")["mistake"], mistake(&older));
    device.call("solve_mistake", mistake(&older));
    assert_eq!(device.ask("practice"), Value::Null);
}

#[test]
fn practice_and_lessons_leave_the_game_and_the_history_alone() {
    let mut device = Device::new(1);
    let before = device.ask("state");
    assert_eq!(device.refusal("practice", json!({"technique": "pair"}))["code"], "bad-argument");
    for (stage, technique) in
        [("satisfied", "single"), ("1-2", "pair"), ("chain", "chain"), ("count", "count")]
    {
        let study = device.call("practice", json!({"stage": stage, "job": "drill"}));
        let steps = study["advice"]["proof"].as_array().unwrap();
        assert!(steps.iter().any(|step| step["technique"] == technique), "{study}");
        let safe: Vec<_> = analysis_of(&study).safe_cells().collect();
        assert!(!safe.is_empty());
        assert!(safe.iter().all(|it| study["odds"][it.row as usize][it.col as usize] == 0.0));
    }
    let lesson = json!({"layout": CORNERS, "moves": [[[2, 0], false], [[0, 0], true]]});
    assert_eq!(device.call("lesson_view", lesson)["rows"], json!(["F...", "1111", "0000"]));
    assert_eq!([device.ask("state"), device.ask("played_levels")], [before, json!([])]);
}

/// The cells that the last step of some advice settles.
fn proved_by(advice: &Value) -> Vec<Value> {
    let last = advice["proof"].as_array().unwrap().last().unwrap();
    ["safeCells", "mineCells"]
        .iter()
        .flat_map(|key| last[key].as_array().unwrap().clone())
        .collect()
}

#[test]
fn why_proves_the_cells_of_the_move_and_a_study_the_cell_asked_for() {
    let mut device = Device::new(1);
    // The 1-1 at the left end proves the third cell, and only then the last one is a mine.
    device.play_layout(&["*..*..*", ".......", "......."], &[(2, 0), (0, 4), (0, 6)]);
    for (moves, kind, cell) in [(1, "safe", json!([0, 4])), (2, "mine", json!([0, 6]))] {
        let why = device.call("explain_move", json!({"moves": moves}));
        assert_has(&why, json!({"targets": [cell], "advice": {"kind": kind}, "walledIn": null}));
        assert!(proved_by(&why["advice"]).contains(&cell), "{why}");
        let study = device.call("study", json!({"moves": moves, "cell": cell}));
        assert_eq!(study["advice"], why["advice"]);
    }
    let open = device.call("study", json!({"moves": 1, "cell": [2, 2]}));
    assert_eq!(open["advice"], json!({"kind": "neither", "proof": []}));
    assert_eq!(device.refusal("study", json!({"moves": 1, "cell": [3, 0]}))["code"], "off-board");
}

#[test]
fn why_names_the_group_of_a_guess_that_could_never_be_avoided() {
    let mut device = Device::new(1);
    device.play_layout(&["*...*...", "....*..."], &[(0, 2), (0, 0)]);
    let group = json!({"cells": [[0, 0], [1, 0]], "best": [0, 0], "bestRisk": 0.5});
    assert_eq!(device.call("explain_move", json!({"moves": 1}))["walledIn"], group);

    device.play_layout(&["*...."], &[(0, 1), (0, 0)]);
    let needless = json!({"advice": {"kind": "safe"}, "walledIn": null});
    assert_has(&device.call("explain_move", json!({"moves": 1})), needless);
}

#[test]
fn a_wrong_flag_is_what_a_hint_proves_and_what_a_chord_on_it_is_blamed_on() {
    let mut device = Device::new(1);
    // Easier steps prove other cells safe at the right end.
    device.play_layout(&["*..*.....", ".......*.", "........."], &[(2, 0), (0, 5), (2, 8)]);
    device.flag(0, 2);
    let hint = device.ask("hint");
    assert_eq!(hint["wrongFlags"], json!([[0, 2]]));
    assert!(proved_by(&hint).contains(&json!([0, 2])), "{hint}");

    let moves = device.ask("clicks");
    device.reveal(1, 1);
    let why = device.call("explain_move", json!({"moves": moves}));
    assert_eq!(why["advice"], hint);
}
