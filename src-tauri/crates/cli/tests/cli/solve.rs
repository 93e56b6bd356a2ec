use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::{run, spawn};

const LINE: &str = r#"{"id": "ignored", "mines": 1, "rows": ["01..", "01.."]}"#;

fn answer() -> Value {
    let row = json!([null, null, 0.5, 0.0]);
    json!({"probability": [row, row], "safeCells": [[0, 3], [1, 3]], "mineCells": []})
}

#[test]
fn a_bad_line_gets_its_own_error_and_the_rest_are_answered() {
    let bad =
        [r#"{"mines": 1"#, r#"{"mines": 1, "rows": ["0x"]}"#, r#"{"mines": 2, "rows": ["1."]}"#];
    let run = run("solve - --json", format!("{}\n\n{LINE}", bad.join("\n")));
    let lines = run.json();
    let codes = ["bad-json", "bad-character", "impossible-total"];
    for (number, (line, code)) in (1..).zip(lines.iter().zip(codes)) {
        assert_eq!(line["error"]["code"], code);
        assert!(line["error"]["message"].as_str().unwrap().contains(&format!("line {number}:")));
    }
    assert_eq!((run.status, &lines[3..]), (1, &[answer()][..]));
}

#[test]
fn bad_json_is_described_in_plain_words() {
    let needs = "a position needs a whole number of mines and a list of rows";
    for (line, fault) in [
        (r#"{"mines": 1"#, "the position is cut off"),
        (r#"{"mines"; 1}"#, "not valid JSON at column 9"),
        (r#"{"mines": -1, "rows": ["."]}"#, needs),
        (r#"{"mines": 1}"#, needs),
    ] {
        let example = r#"{"mines": 1, "rows": ["01..", "01.."]}"#;
        let ending = format!("line 1: {fault}; a line looks like {example}\n");
        let message = run("solve -", line).err;
        assert!(message.ends_with(&ending), "{message}");
    }
}

#[test]
fn standard_input_is_answered_before_it_ends() {
    let mut child = spawn("solve - --json");
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(child.stdin.as_ref().unwrap(), "{LINE}\n").unwrap();
        assert_eq!(answers.next().unwrap().unwrap().parse::<Value>().unwrap(), answer());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn positions_read_the_same_however_they_were_saved() {
    for text in ["4x2x1\n01FH\n01H?\nGame created by hand\n", &format!("{LINE}\n")] {
        let windows = format!("\u{feff}\r\n{}", text.replace('\n', "  \r\n\r\n"));
        let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.to_lowercase().into_bytes(), windows.into_bytes(), utf16] {
            assert_eq!(run("solve - --json", bytes).json(), [answer()]);
        }
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    assert!(run("solve -", "4x2x1\n01HH\n01H\n").err.contains("width) at line 3"));
    assert!(run("solve -", "4x2x1\n01HH\n").err.contains("cut off at line 3"));
    let missing = run("solve no-such\u{1b}[2J.mine", "");
    assert!(missing.status == 1 && missing.err.starts_with("error: no-such\u{fffd}[2J.mine: "));
}

#[test]
fn people_get_a_board_and_lists() {
    let out = run("solve -", LINE).out;
    assert!(out.contains("  0|   .   1 50%   S\n") && out.contains("Safe: [0,3] [1,3]\n"), "{out}");
}

#[test]
fn explain_gives_the_proof_in_words_and_as_json() {
    let line = r#"{"mines": 2, "rows": ["....", "11.."]}"#;
    let step = &run("solve - --explain --json", line).json()[0]["proof"][0];
    let facts = json!([step["technique"], step["clues"], step["usesTotal"], step["safeCells"]]);
    assert_eq!(facts, json!(["pair", [[1, 0], [1, 1]], false, [[0, 2], [1, 2]]]));
    let words = run("solve - --explain", line).out;
    assert!(
        words.contains("1. Pattern 1-1.") && words.contains("no mine at [0,2] [1,2]."),
        "{words}"
    );
}

#[test]
fn one_cell_is_proved_on_request_whatever_it_is() {
    let line = r#"{"mines": 2, "rows": ["1.1..."]}"#;
    let proof = |cell| {
        run(&format!("solve - --explain --cell {cell} --json"), line).json()[0]["proof"].clone()
    };
    assert_eq!(proof("0,1")[0]["mineCells"], json!([[0, 1]]));
    assert_eq!(proof("0,3")[1]["safeCells"], json!([[0, 3]]));
    assert_eq!([proof("0,5"), proof("0,0")], [json!([]), json!([])]);
    let off_board = run("solve - --explain --cell 1,0 --json", line);
    assert_eq!((off_board.status, &off_board.json()[0]["error"]["code"]), (1, &json!("off-board")));
    assert_eq!(run("solve - --cell 0,1", line).status, 2);
}

#[test]
fn a_hard_step_is_told_as_a_sum() {
    let line = r#"{"mines": 1, "rows": ["1....", "....."]}"#;
    let step = &run("solve - --explain --json", line).json()[0]["proof"][0];
    assert_eq!(step["sum"], json!({"plus": [], "minus": [[0, 0]], "total": 1}));
    let words = run("solve - --explain", line).out;
    assert!(
        words.contains("First: 1 (1 for [0,0]).\n   Second: 1 (1 for the whole board)."),
        "{words}"
    );
}
