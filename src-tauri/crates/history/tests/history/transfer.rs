use minesweeper_history::{Export, HistoryError, Imported};

use crate::support::{exported, home, import, import_file, some_games, written};

#[test]
fn an_export_brings_the_same_history_to_a_clean_install_and_twice_makes_no_duplicates() {
    let records = some_games(60);
    let (mut old, mut new) = (home(&records), home(&[]));
    old.history.set_solved(records[3].id, 2).unwrap();
    let file = exported(&old.history);
    let counts = |done: Imported| (done.added, done.known);
    assert_eq!(import(&mut new.history, &file).map(counts), Ok((60, 0)));
    let from_notepad = format!("\u{feff}{}\r\n", file.replace('\n', "\r\n"));
    assert_eq!(import(&mut new.history, from_notepad).map(counts), Ok((0, 60)));
    assert!(records.iter().all(|record| new.history.record(record.id).as_ref() == Ok(record)));
    assert!(file.contains(r#""solvedMistakes":[2]"#) && exported(&new.history) == file);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let file = exported(&home(&some_games(3)).history);
    let lines: Vec<&str> = file.lines().collect();
    let mut home = home(&[]);
    let before = exported(&home.history);
    let mut refusal = |text: &str| import(&mut home.history, text).unwrap_err();

    assert_eq!(refusal(""), HistoryError::EmptyFile);
    assert_eq!(refusal("date,seconds\n"), HistoryError::NotAnExport);
    assert_eq!(
        refusal(&file.replace(r#""version":2"#, r#""version":3"#)),
        HistoryError::ExportTooNew
    );
    assert_eq!(refusal(&file.replace(lines[2], "")), HistoryError::ExportCutOff);
    assert!(
        (30..file.len() - 1).all(|length| refusal(&file[..length]) == HistoryError::ExportCutOff)
    );
    for (part, forged, cause) in [
        (r#""events":[[0,[2,2]"#, r#""events":[[0,[2,99]"#, "move 1 is off the board"),
        (r#""events":[[0,"#, r#""events":[[999999,"#, "move 1 is out of order"),
        (r#""layout":[""#, r#""layout":["*"#, "every row"),
        (r#"]],"track""#, r#"],[0,[0,0],"dig"]],"track""#, "action is unknown"),
    ] {
        let error = refusal(&file.replace(lines[3], &lines[3].replace(part, forged))).to_string();
        assert!(error.contains("line 4") && error.contains(cause), "{error}");
    }

    let huge = tempfile::tempfile().unwrap();
    huge.set_len(9_000_000_000).unwrap();
    assert_eq!(
        import_file(&mut home.history, huge),
        Err(HistoryError::FileTooLarge { megabytes: 8000 })
    );
    assert_eq!(exported(&home.history), before);
}

#[test]
fn a_flipped_byte_never_panics_and_a_refusal_changes_nothing() {
    let file = exported(&home(&some_games(1)).history).into_bytes();
    let mut home = home(&[]);
    for place in (0..file.len()).step_by(7) {
        let (mut damaged, before) = (file.clone(), exported(&home.history));
        damaged[place] ^= 1 << (place % 5);
        assert!(import(&mut home.history, damaged).is_ok() || exported(&home.history) == before);
    }
}

#[test]
fn csv_keeps_chinese_and_lets_no_text_become_a_formula() {
    let mut records = some_games(3);
    for (record, name) in records.iter_mut().zip(["张三, \"快\"", "=1+1", " @SUM(A1);-2"]) {
        record.notes_mut().player = name.to_owned();
        record.notes_mut().started_at = 1_767_225_600_000;
    }
    let csv = written(&home(&records).history, Export::spreadsheet(Vec::new()).unwrap());
    assert!(
        csv.starts_with("\u{feff}date (UTC),origin,player,")
            && csv.contains("\r\n2026-01-01 00:00:00,")
    );
    for field in [",\"张三, \"\"快\"\"\",", ",'=1+1,", ", '@SUM(A1);'-2,"] {
        assert!(csv.contains(field), "{field} in {csv}");
    }
}

#[test]
fn the_longest_replay_that_is_read_is_exported_and_imported_with_the_other_games() {
    let mut records = some_games(3);
    let far_out = |at: u32| (4_000_000_000 + at, i16::MIN, i16::MIN);
    records[1].notes_mut().track = (0..2_000_000).map(far_out).collect();
    let mut new = home(&[]);
    assert_eq!(import(&mut new.history, exported(&home(&records).history)).unwrap().added, 3);
    assert!(new.history.record(records[1].id).as_ref() == Ok(&records[1]));
}
