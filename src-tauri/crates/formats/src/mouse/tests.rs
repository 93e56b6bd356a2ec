//! Runs the table of mouse cases that the page's JavaScript runs too.

use std::collections::HashMap;

use minesweeper_engine::{Action, Mark};
use serde::Deserialize;

use super::Mouse;
use crate::input::{Button, Gesture};

const TABLE: &str = include_str!("../../../../../tests/fixtures/mouse-cases.json");

#[derive(Deserialize)]
struct Table {
    cells: HashMap<String, char>,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    #[serde(default)]
    options: Vec<String>,
    events: String,
    moves: Vec<String>,
}

/// `None` for an open cell.
fn mark_of(symbol: char) -> Option<Mark> {
    match symbol {
        '.' => Some(Mark::None),
        'F' => Some(Mark::Flag),
        '?' => Some(Mark::Question),
        _ => None,
    }
}

fn parse_gesture(words: &str) -> Gesture {
    match words {
        "down left" => Gesture::Press(Button::Left),
        "down right" => Gesture::Press(Button::Right),
        "down middle" => Gesture::Press(Button::Middle),
        "down shift-left" => Gesture::ShiftPress,
        "up left" => Gesture::Release(Button::Left),
        "up right" => Gesture::Release(Button::Right),
        "up middle" => Gesture::Release(Button::Middle),
        _ => panic!("unknown event: {words}"),
    }
}

/// The table's word for `action` on a cell that has `mark`.
fn describe(action: Action, mark: Option<Mark>) -> &'static str {
    match action {
        Action::Open => "open",
        Action::Chord => "chord",
        Action::Reveal => "open-or-chord",
        Action::Mark(new) if mark.is_none_or(|old| old == new) => "wasted-mark",
        Action::Mark(Mark::Flag) => "flag",
        Action::Mark(Mark::Question) => "question",
        Action::Mark(Mark::None) => "unmark",
        _ => panic!("a mouse never makes {action:?}"),
    }
}

fn moves_of(case: &Case, cells: &HashMap<String, char>) -> Vec<String> {
    let is_on = |option| case.options.iter().any(|name| name == option);
    let mut mouse = Mouse::new(is_on("questionMarks"), is_on("clickChords"));
    let mut marks: HashMap<&str, Option<Mark>> =
        cells.iter().map(|(name, &symbol)| (name.as_str(), mark_of(symbol))).collect();
    let mut moves = Vec::new();
    for event in case.events.split(", ") {
        let (gesture, cell) = event.rsplit_once(' ').unwrap();
        let on_board = cell != "off";
        let mark = if on_board { marks[cell] } else { None };
        let Some(action) = mouse.act(parse_gesture(gesture), mark).filter(|_| on_board) else {
            continue;
        };
        moves.push(format!("{} {cell}", describe(action, mark)));
        if let (Action::Mark(new), Some(_)) = (action, mark) {
            marks.insert(cell, Some(new));
        }
    }
    moves
}

#[test]
fn every_case_of_the_table_makes_its_moves() {
    let Table { cells, cases } = serde_json::from_str(TABLE).unwrap();
    assert!(!cases.is_empty());
    for case in &cases {
        assert_eq!(moves_of(case, &cells), case.moves, "{}", case.name);
    }
}
