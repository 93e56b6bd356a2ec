//! The reader of pasted text, on what the command line itself prints and on partial positions.

use serde_json::{Value, json};

use crate::support::{run, run_on_file};

fn solve(options: &str, text: &str) -> Value {
    let answers = run(&format!("solve - --json{options}"), text).json();
    assert_eq!(answers.len(), 1, "{answers:?}");
    answers[0].clone()
}

#[test]
fn a_position_over_several_lines_gets_one_answer() {
    let expected = solve("", r#"{"mines": 2, "rows": ["....", "11F?"]}"#);
    assert_eq!(expected["safeCells"], json!([[0, 2], [1, 2]]));
    for text in [
        "Where next?\n4x2x2\nH H H H\n1 1 H H\n",
        "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 4\nmines: 2\n[view]\nUUUU\n11UU\n",
        "{\n  \"mines\": 2,\n  \"rows\": [\n    \"....\",\n    \"11..\"\n  ]\n}",
        "{\"mines\": 2, \"rows\": [\n\"....\",\n\"11..\"]}\n",
        "https://example.org/?analysis=aeacaaacVmT\n",
    ] {
        assert_eq!(solve("", text), expected, "{text}");
    }
    assert_eq!(solve(" --mines 2", "....\n11..\n"), expected);
}

#[test]
fn a_cut_off_line_does_not_swallow_the_next() {
    let answers =
        run_on_file("solve FILE --json", "{\"rows\": [\n{\"rows\": [\"0.\"]}\noops\n").json();
    assert_eq!(answers[0]["error"]["code"], "bad-json");
    assert_eq!(answers[1]["safeCells"], json!([[0, 1]]));
    assert!(answers[2]["error"]["message"].as_str().unwrap().contains("line 3:"));
}

#[test]
fn without_a_total_there_are_certain_cells_and_no_odds() {
    let answer = solve(" --explain --guess", "1....\n.....");
    let nothing =
        json!({"probability": null, "safeCells": [], "mineCells": [], "proof": [], "guess": null});
    assert_eq!(answer, nothing);
    let answer = solve(" --explain --guess", r#"{"rows": ["....", "11.."]}"#);
    assert_eq!(json!([answer["probability"], answer["guess"]]), json!([null, [0, 2]]));
    assert_eq!(answer["proof"][0]["stage"], "1-1");
}

#[test]
fn the_table_of_solve_is_read_back() {
    for text in ["5x4x3\n01FHH\n02HHH\n01HHH\n011HH", "~01HH\n~01HH\n~012H"] {
        let table = run("solve - --explain --guess", text).out;
        assert_eq!(solve("", &table), solve("", text), "{table}");
    }
}

#[test]
fn a_generated_board_is_read_back_as_text_and_as_json() {
    let generate = "generate --width 12 --height 5 --mines 9 --deal no-guess --seed a";
    let line = run(&format!("{generate} --json"), "");
    for printed in [&line.out, &run(generate, "").out] {
        let report = run_on_file("inspect FILE --json", printed).json();
        assert_eq!(report[0]["rows"], line.json()[0]["rows"], "{printed}");
        assert_eq!(run_on_file("solve FILE", printed).status, 1);
    }
}

#[test]
fn an_evfs_gets_a_line_for_each_replay() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("game.evf");
    let rawvf = "Timestamp: 1621792544\nWidth: 3\nHeight: 1\nBoard:\n*00\n0 lc 3 1\n0 lr 3 1\n";
    assert_eq!(run_on_file(&format!("convert FILE {}", out.display()), rawvf).err, "");
    let evf = std::fs::read(out).unwrap();
    let entry = |name: &str, bytes: &[u8]| {
        [name.as_bytes(), &[0], &(bytes.len() as u32).to_be_bytes(), bytes].concat()
    };
    let file = [vec![0, 0, 0], entry("a.evf", &evf), entry("b.evf", &evf[..9])].concat();
    let lines = run_on_file("inspect FILE --json", &file).json();
    assert!(lines[0]["file"].as_str().unwrap().ends_with("input/a.evf"));
    let facts = json!([lines[0]["format"], lines[0]["startedAt"], lines[0]["noFlags"]]);
    assert_eq!(facts, json!(["evfs", 1_621_792_544_000_i64, true]));
    assert_eq!(lines[1]["error"]["code"], "cut-off");
    assert_eq!(run_on_file("review FILE --json", &file).json()[0]["moves"][0]["verdict"], "first");
}

#[test]
fn read_prints_what_was_understood_and_solve_takes_that_back() {
    let text = "Where next?\n  A B C D\n1 ~ . 1 x\n2 ~ . 1 x\nMines: 9";
    let unused = json!([{"line": 1, "text": "Where next?"}, {"line": 5, "text": "Mines: 9"}]);
    let expected = json!({"rows": ["01.", "01."], "mines": null, "cropped": ["left"], "doubtful": [], "unused": unused});
    assert_eq!(run("read - --json", text).json(), [expected]);
    assert!(run("solve - --json", text).err.contains("line 1 is not used: Where next?"));
    let printed = run("read -", text);
    assert_eq!(printed.out, "4x2\n~01H\n~01H\n");
    assert!(printed.err.contains("line 5 is not used: Mines: 9"));
    assert_eq!(run("solve -", printed.out).out, run("solve -", text).out);
    assert_eq!(run("read -", "💣⬜\n⬜⬜").out, "2x2x1\n*.\n..\n");
}

#[test]
fn a_symbol_in_doubt_is_named_with_the_way_to_settle_it() {
    let error = &solve("", "🟦🟦🟦🟦\n1221\n⬜⬜⬜⬜")["error"];
    assert_eq!(
        json!([error["code"], error["symbol"], error["at"]]),
        json!(["ambiguous-symbol", "🟦", {"line": 1}])
    );
    assert!(error["message"].as_str().unwrap().contains("H for a covered one"));
}

#[test]
fn an_empty_input_or_folder_gets_a_sentence() {
    assert_eq!(solve("", "")["error"]["code"], "empty-file");
    let folder = tempfile::tempdir().unwrap();
    for command in ["inspect", "review", "progress"] {
        let refused = run(&format!("{command} {}", folder.path().display()), "");
        assert!(refused.status == 1 && refused.err.contains("holds no file"), "{command}");
    }
}

#[test]
fn a_game_won_by_its_first_click_sets_no_best_time() {
    let game = |events| format!("Width: 4\nHeight: 1\nBoard:\n*000\n{events}");
    let best =
        |events| run_on_file("progress FILE --json", game(events)).json()[0]["bestMs"].clone();
    assert_eq!(best("0 lc 4 1\n0.1 lr 4 1"), Value::Null);
    assert_eq!(best("0 lc 2 1\n0 lr 2 1\n1 lc 4 1\n1 lr 4 1"), 1000);
}
