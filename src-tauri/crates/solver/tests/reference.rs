//! The solver, against the reference positions in `../shared/positions`.
//!
//! A checkout need not have that folder beside it. Without it these tests are reported as ignored,
//! which the standard harness cannot decide at run time.

#![cfg(test)]

#[path = "solver/assertions.rs"]
mod assertions;
#[path = "solver/checker.rs"]
mod checker;

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use minesweeper_board::Clues;
use minesweeper_solver::{Technique, Watch, analyse};
use serde_json::Value;

use crate::assertions::{assert_matches, checked};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/positions");

fn main() -> ExitCode {
    let trial = |name: &str, test: fn()| {
        let run = move || {
            test();
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(!Path::new(FOLDER).exists())
    };
    let trials = vec![
        trial("agrees_with_the_known_answers", agrees_with_the_known_answers),
        trial("every_position_gets_a_proof_that_checks", every_position_gets_a_proof_that_checks),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn positions(name: &str) -> Vec<(Clues, Value)> {
    let text = std::fs::read_to_string(Path::new(FOLDER).join(name)).unwrap();
    let position = |line| {
        let json: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(json["rows"].clone()).unwrap();
        (Clues::parse(&rows, json["mines"].as_u64().unwrap() as usize).unwrap(), json)
    };
    let positions: Vec<_> = text.lines().map(position).collect();
    assert!(!positions.is_empty(), "{name} holds no position");
    positions
}

fn agrees_with_the_known_answers() {
    for (clues, json) in positions("answers.jsonl") {
        for (cell, &found) in analyse(&clues, &Watch::new()).unwrap().probabilities().iter() {
            let exact = json["probability"][usize::from(cell.row)][usize::from(cell.col)].as_f64();
            assert_eq!(found.is_some(), exact.is_some());
            assert_matches(found.unwrap_or(0.5), exact.unwrap_or(0.5), &clues);
        }
    }
}

fn every_position_gets_a_proof_that_checks() {
    for (clues, _) in positions("answers.jsonl") {
        checked(&clues);
    }
    for (clues, _) in [positions("hard.jsonl"), positions("advanced.jsonl")].concat() {
        assert!(checked(&clues) >= Some(Technique::Chain));
    }
}
