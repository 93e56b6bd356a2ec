//! A program written against a release keeps working, and what a release stored opens whole.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::device::{Device, copy_format_1, fixture};
use crate::player::{assert_has, has, rows_of};

#[test]
fn the_settings_and_games_of_format_1_open_whole() {
    let mut device = Device::with_data(1, copy_format_1);
    let stored = fs::read_to_string(device.path("settings.json")).unwrap();
    assert_has(&device.ask("settings"), stored.parse().unwrap());
    assert_eq!(rows_of(&device.ask("resume")), ["F..?", "1111", "0000"]);
    assert_eq!(device.shelf("won").len(), 3);
}

/// The fixture holds what the app of release 1.0.0 answered, started on the data of format 1.
/// Values that come from its clock or its randomness are left out. Never rewrite it.
#[test]
fn every_command_of_release_1_0_0_answers_as_it_did() {
    let mut device = Device::with_data(1, copy_format_1);
    let mut commands = BTreeSet::new();
    for line in fs::read_to_string(fixture("answers-1.0.0.jsonl")).unwrap().lines() {
        let then: Value = line.parse().unwrap();
        let command = then["command"].as_str().unwrap();
        let (kind, now) = match device.try_call(command, then["args"].clone()) {
            Ok(result) => ("result", result),
            Err(refusal) => ("refusal", refusal),
        };
        assert!(then.get(kind).is_some_and(|it| has(&now, it)), "\nthen: {then}\n now: {now}");
        commands.insert(command.to_owned());
    }
    // Of its 43 commands, `import_games` and `system_locale` only ask the system, and are left out.
    assert_eq!(commands.len(), 41);
}
