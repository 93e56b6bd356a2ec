use std::io::Read;

use serde_json::json;

use crate::support::{run, spawn};

const HELL: &str = "generate --width 10 --height 20 --mines 50";

#[test]
fn prints_boards_that_a_seed_repeats() {
    let words =
        format!("{HELL} --deal no-guess --grade hard --start 0,9 --seed s --count 3 --json");
    let boards = run(&words, "").json();
    assert_eq!(boards, run(&words, "").json());
    assert_ne!(boards[0]["rows"], boards[1]["rows"]);
    for board in boards {
        assert_eq!(board["rows"].to_string().matches('*').count(), 50);
        let facts = json!([board["start"], board["grade"], board["uniform"]]);
        assert_eq!(facts, json!([[0, 9], "hard", true]));
    }
}

#[test]
fn an_ordinary_deal_starts_at_the_centre_and_has_no_grade() {
    let words = "generate --width 3 --height 1 --mines 2";
    let expected = json!({"rows": ["*.*"], "start": [0, 1], "bbbv": 1});
    assert_eq!(run(&format!("{words} --json"), "").json(), [expected]);
    assert_eq!(run(words, "").out, "3×1, 2 mines, start [0,1], 3BV 1\n* 2 *\n\n");
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_range() {
    for (words, range) in [
        ("generate --width 256 --height 5 --mines 1".to_owned(), "from 1 to 255"),
        ("generate --width x --height 5 --mines 1".to_owned(), "whole number from 1 to 255"),
        ("generate --width 5 --height 5 --mines 1.5".to_owned(), "whole number"),
        (format!("{HELL} --count -1"), "whole number from 0"),
        ("generate --width 5 --height 5 --mines -1".to_owned(), "0 to 24"),
        (format!("{HELL} --start 20,0"), "0 to 19"),
        (format!("{HELL} --grade easy"), "no-guess"),
    ] {
        let run = run(&words, "");
        assert!(run.status == 2 && run.err.contains(range), "{words}: {}", run.err);
    }
}

#[test]
fn a_board_that_cannot_be_dealt_is_an_error() {
    let run = run("generate --width 2 --height 20 --mines 9 --deal no-guess --seed a --json", "");
    assert_eq!((run.status, &run.json()[0]["error"]["code"]), (1, &json!("cannot-deal")));
}

#[test]
fn a_hopeless_setup_is_refused_once_for_a_whole_run() {
    let board = "--width 255 --height 255 --deal no-guess --seed a --json";
    for words in ["generate --mines 1 --grade hard --count 1000", "bot --mines 40000 --games 1000"]
    {
        let run = run(&format!("{words} {board}"), "");
        let codes = Vec::from_iter(run.json().iter().map(|line| line["error"]["code"].clone()));
        assert_eq!((run.status, codes), (1, vec![json!("cannot-deal")]), "{words}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = spawn(&format!("{HELL} --count 1000000000 --seed a --json"));
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn daily_prints_any_days_puzzle_with_a_code_of_the_same_board() {
    let puzzle = run("daily --date 2031-05-04 --json", "").json().remove(0);
    let board =
        crate::support::run_on_file("inspect --json FILE", puzzle["code"].as_str().unwrap());
    assert_eq!(
        (&board.json()[0]["rows"], puzzle["grade"].as_str()),
        (&puzzle["rows"], Some("hard"))
    );
    let refused = run("daily --date 2025-12-31", "");
    assert!(refused.status == 2 && refused.err.contains("2026-01-01"));
}
