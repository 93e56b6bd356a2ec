use std::fs;

use serde_json::{Value, json};

use crate::support::{run, run_on_file};

const REPLAY: &str = "Player: =张三\u{1b}[2J\nWidth: 5\nHeight: 1\nMines: 1\nBoard:\n*0000\n\
    0.00 lc (24 8)\n0.00 lr (24 8)\n1.50 lc (40 8)\n1.50 lr (40 8)\n";

#[test]
fn a_folder_is_read_in_order_and_a_bad_file_spoils_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for number in 100..400 {
        fs::write(
            folder.path().join(format!("{number}.rawvf")),
            if number == 150 { "" } else { REPLAY },
        )
        .unwrap();
    }
    let run = run(&format!("inspect --json {}", folder.path().display()), "");
    let lines = run.json();
    let name =
        |line: &Value| line.get("error").unwrap_or(line)["file"].as_str().unwrap().to_owned();
    assert!(lines.len() == 300 && lines.iter().map(name).is_sorted());
    assert_eq!((run.status, &lines[50]["error"]["code"]), (1, &json!("empty-file")));
}

#[test]
fn a_name_stays_text_in_a_terminal_and_in_a_spreadsheet() {
    assert!(run_on_file("inspect FILE", REPLAY).out.contains("by =张三\u{fffd}[2J"));
    assert!(
        run_on_file("inspect --csv FILE", REPLAY)
            .out
            .contains(",'=张三\u{fffd}[2J,1500,2,0,0,true,")
    );
}

#[test]
fn review_judges_each_move() {
    let guess = json!({"atMs": 1500, "kind": "reveal", "cell": [0, 2], "verdict": "needless", "risk": 0.5, "bestRisk": 0.0, "seeksOpening": true});
    assert_eq!(run_on_file("review --json FILE", REPLAY).json()[0]["moves"][1], guess);
    assert!(
        run_on_file("review FILE", REPLAY)
            .out
            .contains("reveal [0,2]: needless (looking for an opening), risk 50.0%")
    );
}

#[test]
fn convert_overwrites_nothing_unless_told_to_and_leaves_no_half_file() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.mbf");
    let convert =
        |flags, input| run_on_file(&format!("convert FILE {}{flags}", out.display()), input);
    assert_eq!((convert("", "Width: 5").status, fs::read_dir(&folder).unwrap().count()), (1, 0));
    fs::write(&out, "mine").unwrap();
    assert!(convert("", REPLAY).err.contains("--force"));
    assert_eq!(
        (fs::read(&out).unwrap(), fs::read_dir(&folder).unwrap().count()),
        (b"mine".to_vec(), 1)
    );
    assert_eq!(
        (convert(" --force", REPLAY).status, fs::read(&out).unwrap()),
        (0, vec![5, 1, 0, 1, 0, 0])
    );
    assert_eq!(run("convert in.avf out.avf", "").status, 2);
}

#[test]
fn convert_refuses_to_write_what_inspect_would_refuse() {
    // Each middle click is two events here, and four when it is written as a chord.
    let chords = "1 mc 2 1\n1 mr 2 1\n".repeat(500_000);
    let replay =
        format!("Width: 5\nHeight: 1\nMines: 1\nBoard:\n*0000\n0 lc 2 1\n0 lr 2 1\n{chords}");
    let folder = tempfile::tempdir().unwrap();
    let run = run_on_file(&format!("convert FILE {}/out.evf", folder.path().display()), replay);
    assert_eq!((run.status, fs::read_dir(&folder).unwrap().count()), (1, 0));
    assert!(run.err.contains("out.evf: not written") && run.err.contains("2000000"), "{}", run.err);
}
