//! Grids as people type them.

use minesweeper_board::{Grid, Size};
use minesweeper_engine::{Sketch, Square};
use minesweeper_formats::{Content, Format, Language, MAX_TEXT_BYTES, Understood, read};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{assert_all_read_as, assert_all_refused, pasted};

const GRIDS: [&str; 19] = [
    "01FH\n02HH\n01HH",
    "01f.\n02..\n01..",
    "0 1 F ?\n0 2 ? ?\n0 1 ? ?",
    "0\t1\tF\t#\r\n0\t2\t#\t#\r\n0\t1\t#\t#\r\n",
    "0, 1, !, _\n0, 2, _, _\n0, 1, _, _",
    "0;1;F;h;;\n0;2;h;h;;\n0;1;h;h;;\n;;;;;",
    "\"01F.\",\n\"02..\",\n\"01..\"",
    "01*-\n02--\n01--",
    "01Px\n02xx\n01xx",
    ".1F#\n.2##\n.1##",
    "０１ＦＨ\n０２ＨＨ\n０１ＨＨ",
    "0，1，F，？\n0，2，？，？\n0，1，？，？",
    "0\u{a0}1\u{a0}F\u{a0}U\n0\u{3000}2\u{3000}U\u{3000}U\n0 1\u{200b} U U",
    "0\u{fe0f}\u{20e3}1\u{fe0f}\u{20e3}🚩⬜\n02⬜⬜\n01⬜\u{fe0f}⬜",
    "```text\n01FH\n02HH\n01HH\n```",
    "> 01FH\n> 02HH\n> 01HH",
    "| 0 | 1 | F | H |\n|---|---|---|---|\n| 0 | 2 | H | H |\n| 0 | 1 | H | H |",
    "01FH\n\n02HH\n\n01HH",
    "01FH\r02HH\r01HH",
];

#[test]
fn every_way_to_type_a_grid_gives_the_same_position() {
    let position = "position 01F. 02.. 01..";
    for grid in GRIDS.map(|grid| grid.replace("\r\n", "\n").replace('\r', "\n")) {
        for text in
            [format!("Where next?\n{grid}\nThanks!"), format!("4 × 3\n{grid}"), grid.clone()]
        {
            assert_all_read_as(&[&text], position);
        }
        for total in
            ["4x3x3", "Help\n4X3/3", "４×３×３", "Mines: 3", "3 mines", "mines left: 2", "雷数：3"]
        {
            assert_all_read_as(&[&format!("{total}\n{grid}")], &format!("{position} with 3"));
        }
    }
    assert_all_read_as(&GRIDS, position);
}

#[test]
fn a_word_processor_s_ellipsis_is_three_cells() {
    assert_all_read_as(&["01…\n01…"], "position 01... 01...");
}

#[test]
fn a_total_inside_a_sentence_is_not_taken() {
    assert_all_read_as(&["Expert, 99 mines\n01.\n01."], "position 01. 01.");
}

#[test]
fn question_marks_give_the_layout_only_if_they_can_be_the_mines() {
    let layout = |text: &str| {
        let content = minesweeper_formats::read(text.as_bytes(), None).unwrap().1;
        content.layout().map(|layout| layout.rows().join(" "))
    };
    assert_eq!(layout("3x2x1\n01?\n01H").as_deref(), Some("..* ..."));
    assert_eq!(layout("3x2x1\n01?\n01?"), None);
}

#[test]
fn stars_with_no_covered_cell_are_a_layout() {
    let texts = ["*...\n..*.", "* . . .\n. . * .", "4x2x2\n*...\n..*.", "*000\n00*0", "*211\n12*1"];
    assert_all_read_as(&texts, "board *... ..*.");
    assert_all_read_as(&["*1..\n11..", "*100\n1100"], "board *... ....");
    assert_all_read_as(&["01**\n01**"], "position 01.. 01..");
    assert_all_read_as(&["...\n...", "HHH\nHHH"], "position ... ...");
}

#[test]
fn the_rules_name_symbols_of_any_script() {
    let corner = "position 001. 002. 112. ....";
    for (zero, covered) in
        [(".", "x"), (" ", "."), ("🟩", "🟫"), ("⬜", "🟦"), ("空", "口"), ("e", "C"), ("□", "■")]
    {
        let grid = "001H\n002H\n112H\nHHHH".replace('0', zero).replace('H', covered);
        assert_all_read_as(&[&grid], corner);
    }
    assert_all_read_as(
        &["× × × ×\n1 2 2 1\n· · · ·", "▢▢▢▢\n1221\n----", "CCCC\n1221\n0000"],
        "position .... 1221 0000",
    );
    assert_all_read_as(&["01#?\n01?#", "01x.\n01xx"], "position 01.. 01..");
}

#[test]
fn a_slip_stays_an_impossible_position() {
    assert_all_read_as(&["03HH\n01HH", "03..\n01..", "03xx\n01xx"], "position 03.. 01..");
    assert_all_read_as(&["..1#\n..3#\n112#\n####"], "position 001. 003. 112. ....");
    assert_all_read_as(
        &["--1..\n--2..\n--1..\n--122\n-----\nMines: 2"],
        "position ..100 ..200 ..100 ..122 ..... with 2",
    );
    assert_all_read_as(&["1HH\n2HH\n3HH"], "position 1.. 2.. 3..");
}

#[test]
fn blanks_keep_their_place() {
    let texts = [
        "#1 1#\n#1 1#",
        "# 1   1 #\n# 1   1 #",
        "#,1,,1,#\n#,1,,1,#",
        "[#][1][ ][1][#]\n[#][1][ ][1][#]",
        "    #1 1#\n    #1 1#",
    ];
    assert_all_read_as(&texts, "position .101. .101.");
    assert_all_read_as(
        &["##1\n221\n    \n  11\n  1#", "##1 \n221 \n    \n  11\n  1#"],
        "position ..10 2210 0000 0011 001.",
    );
    assert_all_read_as(
        &["0,1,,\n0,1,,", "|0|1| | |\n|0|1| | |", "01..\n    01.."],
        "position 01.. 01..",
    );
}

#[test]
fn blanks_may_be_the_covered_cells() {
    assert_all_read_as(&["[ ][ ][ ]\n[ ][1][ ]\n[ ][ ][ ]", ",,\n,1,\n,,"], "position ... .1. ...");
    assert_all_read_as(&[";;1;0;0\n;;3;2;1\n;;;x;"], "position ..100 ..321 ...F.");
}

#[test]
fn labels_and_frames_are_no_cells() {
    let texts = [
        "  A B C D\n1 0 1 F H\n2 0 2 H H\n3 0 1 H H",
        "====\n01FH\n02HH\n01HH",
        "0123\n01FH\n02HH\n01HH",
        "3|01FH\n2|02HH\n1|01HH\n  abcd",
        ",1,2,3,4\nA,0,1,F,H\nB,0,2,H,H\nC,0,1,H,H",
        "    1 2 3 4\n  +---------+\n1 | 0 1 F H | 1\n2 | 0 2 H H | 2\n3 | 0 1 H H | 3\n  +---------+",
        "┌─┬─┬─┬─┐\n│0│1│F│H│\n├─┼─┼─┼─┤\n│0│2│H│H│\n├─┼─┼─┼─┤\n│0│1│H│H│\n└─┴─┴─┴─┘",
        "0: 01FH\n1: 02HH\n2: 01HH",
        "4 3\n01FH\n02HH\n01HH",
        "Rows: 3, columns: 4\n01FH\n02HH\n01HH",
    ];
    assert_all_read_as(&texts, "position 01F. 02.. 01..");
    assert_all_read_as(&["###\n123\n###"], "position ... 123 ...");
    assert_all_read_as(&["1x1\n111\nxxx", "1 x 1\n1 1 1\nx x x"], "position 1.1 111 ...");
}

#[test]
fn lists_of_numbers_and_discord_s_boards_are_read() {
    let texts = [
        "[[0, 1, 11, 10],\n [0, 2, 12, 15],\n [0, 1, 16, 10]]",
        "board = [[0,1,14,10],[0,2,10,10],[0,1,10,10]]",
        "array([[ 0.,  1., -2., -1.],\n       [ 0.,  2., -1., -1.],\n       [ 0.,  1., -1., -1.]])",
        "[[0, 1, 'F', None], [0, 2, None, None], [0, 1, None, None]]",
        "01F~\n02~~\n01~~",
        " 0  1 -2 -1\n 0  2 -1 -1\n 0  1 -1 -1",
        ":zero::one:<:flag:123>:blue_square:\n:zero::two::blue_square::blue_square:\n:zero::one::blue_square::blue_square:",
    ];
    assert_all_read_as(&texts, "position 01F. 02.. 01..");
    let spoilers = "||:bomb:||||:one:||:zero:\n||:one:|| ||:one:|| ||:zero:||";
    for text in [
        spoilers,
        "||`*`|| ||`1`|| ||`0`||\n||`1`|| ||`1`|| ||`0`||",
        "x10\n110",
        "9 1 0\n1 1 0",
        "Xoo\nooo",
        "-1,1,0\n1,1,0",
    ] {
        let content = read(text.as_bytes(), None).unwrap().1;
        assert_eq!(content.board().unwrap().0.rows(), ["*..", "..."], "{text}");
    }
}

fn understood(text: &str) -> Understood {
    Understood::read(text.as_bytes(), None, Language::Other).unwrap()
}

#[test]
fn mines_left_needs_the_flags_and_an_uncertain_total_is_handed_back() {
    for flag in ["F", "*", "X", "🚩"] {
        let text = format!("01{flag}#\n02##\n01##\nMines left: 2");
        assert_all_read_as(&[&text], "position 01F. 02.. 01.. with 3");
    }
    for total in [
        "Mines: 3  Flags: 1",
        "There are 3 mines in total.",
        "Bombs remaining = 2",
        "4x3, 3 mines",
        "剩余雷数：2",
        "还有2个雷",
        "Mine counter: 2",
        "2 mines to go",
    ] {
        assert_all_read_as(
            &[&format!("{total}\n01FH\n02HH\n01HH")],
            "position 01F. 02.. 01.. with 3",
        );
    }
    for text in [
        "Mines: 2\n~1H\n~1H",
        "Mines left: 2, flags: 3\n01F\n01H",
        "Mines: 1\n01H\n01H\nMines: 2",
        "Mines left: -1\n01F\n01F",
        "Mines: 2/10\n01F\n01H",
    ] {
        let found = understood(text);
        assert_eq!(
            (found.readings[0].sketch().unwrap().mines, found.unused[0].line),
            (None, 1),
            "{text}"
        );
    }
}

#[test]
fn every_line_beside_the_grid_is_handed_back() {
    let found = understood("Where next?\n\n???\n```\nMines: 2\n01HHH\n01HHH\n```\nThanks\u{1b}");
    let unused: Vec<_> = found.unused.iter().map(|it| (it.line, it.text.as_str())).collect();
    assert_eq!(unused, [(1, "Where next?"), (3, "???"), (9, "Thanks\u{fffd}")]);
}

#[test]
fn readings_with_different_answers_are_a_question() {
    for (text, symbol, first, second) in [
        ("🟦🟦🟦🟦\n1221\n⬜⬜⬜⬜", "🟦", ".... 1221 0000", "0000 1221 ...."),
        ("Mines left: 2\n01#.\n02..\n01..", "#", "01.. 02.. 01..", "01F. 02.. 01.."),
        ("Mines left: 2\n11?\nA??\n???", "A", "11. F.. ...", "11. ... ..."),
        ("..1#\n..2#\n..##\n..1#", ".", "..1. ..2. .... ..1.", "001. 002. 00.. 001."),
        ("##1.\n##2.\n112.\n....", "#", "..10 ..20 1120 0000", "001. 002. 112. ...."),
    ] {
        let found = understood(text);
        let rows: Vec<_> =
            found.readings.iter().map(|it| it.sketch().unwrap().rows().join(" ")).collect();
        assert_eq!(rows, [first, second]);
        assert_all_refused(&[
            (text, &format!("`{symbol}` at line")),
            (text, "write 0 for a blank"),
        ]);
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_place() {
    assert_all_refused(&[
        ("4x2x1\n01HH\n01HH\n01HH", "row at line 4 is one too many: the header gives 2 rows"),
        ("4x3x1\n01HH\n01HH", "cut off at line 4"),
        ("01HH\n01H\n01HH\n01HH", "row (its length is not the board's width) at line 2"),
        ("01HH\n01HH\n01HHH", "at line 3"),
        ("01HHHHH\n01HHHHH\nHH", "at line 3"),
        ("× × ×\n1 2 2 1\n0 0 0 0", "at line 1"),
        ("H11\nH1\nH11", "at line 2"),
        ("0l1H\n011H", "for a flag) at line 1"),
        ("- 0 1 ?\n- ? ? ?\n- ? ? ?", "a frame or bullets"),
        ("* 1 1 ?\n* ? ? ?\n* ? ? ?", "a frame or bullets"),
        ("#####\n#11?#\n#???#\n#####", "a frame or bullets"),
        ("01HH\n01HH <- here\n01HH\n01HH", "line 2 could be a row or words"),
        ("O1HH\n01HH\n01HH", "`O` at line 1"),
        ("01HH\n01HH\n09HH", "at line 3"),
        ("0,1,H\n0,12,H", "for a flag) at line 2"),
        ("4x2\nHHHH\n1111\nHHJH", "row at line 4 is one too many"),
        ("? ? ? ?\n1 2 2\n0 0 0 0", "width) at line 2"),
        ("Help\n01HH\n01HH", "line 1 could be a row or words"),
        ("01HH\n01HH\n01HH <- this one?", "line 3 could be a row or words"),
        ("01HH\n01HH\n0 1 and more\n01HH\n01HH", "a second board or position begins"),
        ("01HH\n01HH\n\n01HH\n01HH", "a second board or position begins at line 4"),
        ("2x1x1\n1H\n2x1x1\n1H", "a second board or position begins at line 3"),
        ("0,1,H\n0,,H\n0,1,H", "a cell at line 2 is left empty"),
        ("#1 1#\n## 1#", "a cell at line 1 is left empty"),
        ("4x2x3\n*...\n..*.", "mine count (it does not match the board) at line 1"),
        ("300x1x1\nH", "board size"),
        (&("1.".repeat(200) + "\n").repeat(2), "board size"),
        ("4x2x2 HHHH 11HH", "all on one line"),
        ("HHHH11HH", "all on one line"),
        ("Date;Time (s);3BV\n2026-01-02;31,5;44", "a table of statistics"),
        (" \n\n", "empty"),
    ]);
}

#[test]
fn ordinary_text_is_not_taken_for_a_grid() {
    let texts =
        ["Hmm", "hello, world", "2026", "See you at 5.\nBye.", "12\n34", "took 30 ms 2 days ago"];
    assert_all_refused(&texts.map(|text| (text, "no replay, board or position")));
}

#[test]
fn text_past_the_limit_is_refused() {
    let filler = |line: &str| line.repeat(MAX_TEXT_BYTES / line.len());
    assert_all_refused(&[(&(filler("1H\n") + "1H\n1H\n"), "limit of 2 MB")]);
    for line in ["1H\n", "MS1-", "9x9:", "b=1&", "\n"] {
        assert!(pasted(&filler(line)).is_err());
    }
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_copied_position_is_read_back(
        (width, height) in (1..7u8, 1..7u8),
        squares in prop::collection::vec(prop_oneof![
            9 => Just(Square::Covered), 3 => Just(Square::Flag), 1 => Just(Square::Beyond),
            9 => (0..=8u8).prop_map(Square::Open),
        ], 36),
        mines in prop::option::of(0..40usize),
    ) {
        let size = Size::new(width, height).unwrap();
        let sketch = Sketch { squares: Grid::from_fn(size, |cell| squares[size.index_of(cell)]), mines };
        let again = read(&Format::Mine.write(&Content::Partial(sketch.clone())).unwrap(), None).unwrap().1;
        prop_assert_eq!(again.sketch(), Some(Sketch { mines: sketch.total(), ..sketch }));
    }
}
