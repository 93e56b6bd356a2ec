//! Metasweeper's `.board` and EVFS, and our own JSON.

use minesweeper_formats::{Content, Format, FormatError, read};

use crate::fixtures;
use crate::support::{assert_all_read_as, assert_all_refused};

const HEAD: &str =
    "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: Ann\nrows: 2\ncolumns: 4\nmines: 1\n\n";
const REAL: &str = "[real]\n01*1\n0111\n";

fn as_emoji(text: &str) -> String {
    let (head, rows) = text.split_at(HEAD.len());
    let emoji = |symbol: char| match symbol {
        '0'..='8' => format!("{symbol}\u{fe0f}\u{20e3}"),
        _ => "U⬜F🚩?❓X💥@💣#❌*💣"
            .chars()
            .skip_while(|&it| it != symbol)
            .nth(1)
            .unwrap_or(symbol)
            .into(),
    };
    head.replace("ascii", "emoji") + &rows.chars().map(emoji).collect::<String>()
}

#[test]
fn a_board_file_reads_the_same_in_both_renderings() {
    for (sections, expected) in [
        (REAL.to_owned(), "board ..*. ...."),
        (format!("{REAL}\n[view]\nUUUU\nUUUU\n"), "board ..*. ...."),
        ("[view]\n01F?\n01UU\n".to_owned(), "position 01F. 01.. with 1"),
        ("[real]\n0000\n0000\n[view]\n01UU\n01UU\n".to_owned(), "position 01.. 01.. with 1"),
        (format!("{REAL}\n[view]\n01X#\n01U@\n"), "position 01.F 01.. with 1"),
    ] {
        let text = format!("{HEAD}{sections}");
        assert_all_read_as(&[&text, &as_emoji(&text), &format!("```\n{text}```")], expected);
    }
    let both = read(format!("{HEAD}{REAL}[view]\n01UU\n01UU").as_bytes(), None).unwrap();
    assert_eq!(
        (both.0, both.1.layout().unwrap().rows().join(" ")),
        (Format::Board, "..*. ....".into())
    );
}

#[test]
fn a_bad_board_file_gets_its_cause_and_place() {
    assert_all_refused(&[
        (HEAD, "cut off at line 8"),
        (&format!("{HEAD}[view]\n01UU\n"), "cut off at line 11"),
        (&format!("{HEAD}[view]\n01UU\n01U\n"), "width) at line 11"),
        (&format!("{HEAD}[view]\n01UU\n01UU\n01UU\n"), "line 12 is one too many"),
        (
            &format!("{HEAD}[real]\n0000\n0000\n"),
            "mine count (it does not match the board) at line 7",
        ),
    ]);
}

fn evfs(replays: &[&[u8]]) -> Vec<u8> {
    let entry = |(index, replay): (usize, &&[u8])| {
        let length = (replay.len() as u32).to_be_bytes();
        [format!("game{index}.evf\0").as_bytes(), &length, replay, b"sum"].concat()
    };
    [0, 0, 3].into_iter().chain(replays.iter().enumerate().flat_map(entry)).collect()
}

#[test]
fn each_replay_of_an_evfs_stands_or_falls_alone() {
    let good = fixtures::evf_3();
    let game = read(&good, None).unwrap().1;
    assert_eq!(read(&evfs(&[&good]), None), Ok((Format::Evfs, game.clone())));

    let file = evfs(&[&good[..20], &good, &good, &good]);
    assert_eq!(
        read(&file, None).unwrap().1.single(),
        Err(FormatError::SeveralReplays { count: 4 })
    );
    let cut = &file[..file.len() - 10];
    let Ok((_, Content::Several(entries))) = read(cut, None) else { panic!() };
    let games: Vec<_> = entries.iter().map(|entry| entry.read().ok()).collect();
    assert_eq!(games, [None, Some(game.clone()), Some(game), None]);
    assert_eq!(entries[1].name, "game1.evf");

    let endless = evfs(&vec![&[][..]; 100_001]);
    assert_eq!(Format::Evfs.read(&endless), Err(FormatError::TooManyReplays { max: 100_000 }));
}

#[test]
fn json_rows_are_a_position_or_a_board() {
    let texts = [
        r#"{"mines": 1, "status": "playing", "rows": ["01.?", "01F."]}"#,
        r#"{"mines": 1, "status": "lost", "rows": ["01X.", "01!."]}"#,
        "The view:\n```json\n{\n  \"rows\": [\n    \"01..\",\n    \"01F.\"\n  ],\n  \"mines\": 1\n}\n```",
    ];
    assert_all_read_as(&texts, "position 01.. 01F. with 1");
    assert_all_read_as(&[r#"{"rows": ["1."]}"#], "position 1.");
    assert_all_read_as(
        &[r#"{"rows": ["..*"], "start": [0, 0], "bbbv": 1}"#],
        "board ..* from [0,0]",
    );
    assert_all_refused(&[
        (
            "{\"rows\": [\"1.\"]}\n{\"rows\": [\".1\"]}",
            "a second board or position begins at line 2",
        ),
        ("{\n\"rows\": [\"1.\"", "cut off at line 2"),
        ("{\n\"rows\": 5}", "it should look like"),
    ]);
}
