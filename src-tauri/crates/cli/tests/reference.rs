//! The command line, against other programs' files in `../shared/replays`.
//!
//! A checkout need not have that folder beside it. Without it these tests are reported as ignored,
//! which the standard harness cannot decide at run time.

#![cfg(test)]

#[path = "cli/support.rs"]
#[expect(dead_code, reason = "these tests need only some of the helpers")]
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

use crate::support::run;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/replays");

fn main() -> ExitCode {
    let trial = |name: &str, test: fn()| {
        let run = move || {
            test();
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(!Path::new(FOLDER).exists())
    };
    let trials = vec![
        trial(
            "every_sample_agrees_with_independent_readers_whatever_it_is_called",
            every_sample_agrees_with_independent_readers_whatever_it_is_called,
        ),
        trial("every_sample_survives_conversion", every_sample_survives_conversion),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// Each file, with what independent readers found in it.
fn samples() -> Vec<(PathBuf, Value)> {
    let folder = Path::new(FOLDER);
    let text = fs::read_to_string(folder.join("expected.json")).unwrap();
    let expected: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert!(!expected.is_empty(), "expected.json lists no sample");
    expected.into_iter().map(|it| (folder.join(it["file"].as_str().unwrap()), it)).collect()
}

fn differences(file: &Path, expected: &Value, keys: &str) -> Vec<String> {
    let found = run(&format!("inspect --json {}", file.display()), "").json().remove(0);
    let differs = |key: &&str| !expected[key].is_null() && expected[key] != found[key];
    let describe = |key| {
        format!(
            "{} {key}: {} for {} {}",
            expected["file"], found[key], expected[key], found["error"]
        )
    };
    keys.split(' ').filter(differs).map(describe).collect()
}

fn every_sample_agrees_with_independent_readers_whatever_it_is_called() {
    let folder = tempfile::tempdir().unwrap();
    let keys = "format rows bbbv openings islands zini timeMs left right double completed bbbvSolved effective";
    let mut wrong = Vec::new();
    for (file, expected) in samples() {
        wrong.extend(differences(&file, &expected, keys));
        for name in ["nameless", "WRONG.EVF", "wrong.mvf"].map(|name| folder.path().join(name)) {
            fs::write(&name, fs::read(&file).unwrap()).unwrap();
            wrong.extend(differences(&name, &expected, "format rows"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn every_sample_survives_conversion() {
    let folder = tempfile::tempdir().unwrap();
    let mut wrong = Vec::new();
    for (file, expected) in samples() {
        let replay = "rows timeMs left right double completed";
        let written = [("mbf", "rows"), ("mine", "rows"), ("evf", replay), ("rawvf", replay)];
        for (extension, keys) in &written[..if expected["timeMs"].is_null() { 2 } else { 4 }] {
            let out = folder.path().join(format!("out.{extension}"));
            assert_eq!(
                run(&format!("convert --force {} {}", file.display(), out.display()), "").err,
                ""
            );
            wrong.extend(differences(&out, &expected, keys));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
