//! Settings apply at once, and are kept through kills, damage and a failing disk.

use std::fs;
use std::path::Path;

use minesweeper_core::Event;
use serde_json::{Value, json};

use crate::device::Device;
use crate::player::assert_has;

fn change(device: &mut Device, changes: Value) -> Value {
    device.call("update_settings", json!({"changes": changes}))
}

#[test]
fn a_change_is_kept_when_the_app_is_killed() {
    let mut device = Device::new(1);
    let changes = json!({"look": "classic", "theme": "dark", "language": "zh", "deal": "safe"});
    let settings = change(&mut device, changes.clone());
    assert_has(&settings, changes);
    device.kill_and_relaunch();
    assert_eq!(device.ask("settings"), settings);
}

#[test]
fn a_refused_change_applies_in_no_part() {
    let mut device = Device::new(1);
    let before = device.ask("settings");
    let crowded = json!({"width": 5, "height": 5, "mines": 20});
    for (changes, code) in [
        (json!({"look": "classic", "theme": "pink"}), "bad-argument"),
        (json!({"look": "classic", "level": crowded}), "bad-mines"),
    ] {
        assert_eq!(device.refusal("update_settings", json!({"changes": changes}))["code"], code);
        assert_eq!(device.ask("settings"), before);
    }
}

#[test]
fn each_damaged_file_is_set_aside_and_the_game_starts_on_defaults() {
    let damages = [r#"{"look": "cla"#, "[]"];
    let mut device = Device::new(1);
    let defaults = device.ask("settings");
    for (number, damaged) in (1..).zip(damages) {
        fs::write(device.path("settings.json"), damaged).unwrap();
        device.kill_and_relaunch();
        let file = format!("settings.json.damaged-{number}");
        assert_eq!(
            device.ask("take_notices"),
            json!([{"code": "settings-set-aside", "file": file}])
        );
        assert_eq!(device.ask("settings"), defaults);
        assert_has(&device.ask("state"), json!({"width": 10, "height": 10}));
        change(&mut device, json!({"look": "classic"}));
    }
    device.kill_and_relaunch();
    assert_eq!(device.ask("settings")["look"], "classic");
    let kept = |number| fs::read_to_string(device.path(&format!("settings.json.damaged-{number}")));
    assert_eq!([1, 2].map(|number| kept(number).unwrap()), damages);
}

#[test]
fn settings_that_cannot_be_saved_still_apply_and_are_saved_once_they_can_be() {
    let mut device = Device::new(1);
    device.set_disk_broken(true);
    change(&mut device, json!({"look": "classic"}));
    assert_eq!(change(&mut device, json!({"holdMs": 450}))["look"], "classic");
    assert_has(&device.ask("take_notices"), json!([{"code": "settings-not-saved"}]));
    device.set_disk_broken(false);
    device.pass(1000);
    device.kill_and_relaunch();
    assert_has(&device.ask("settings"), json!({"look": "classic", "holdMs": 450}));
}

#[test]
fn a_bad_value_costs_only_that_setting() {
    let mut device = Device::new(1);
    let mut expected = device.ask("settings");
    (expected["look"], expected["holdMs"]) = (json!("classic"), json!(450));
    for (key, bad) in [
        ("theme", json!("pink")),
        ("cellSize", json!(-1)),
        ("level", json!({"width": 2, "height": 2, "mines": 9})),
    ] {
        let stored = json!({"look": "classic", key: bad, "holdMs": 450});
        fs::write(device.path("settings.json"), stored.to_string()).unwrap();
        for notices in [json!([{"code": "settings-reset", "keys": [key]}]), json!([])] {
            device.kill_and_relaunch();
            assert_eq!(
                [device.ask("settings"), device.ask("take_notices")],
                [expected.clone(), notices]
            );
        }
    }
}

#[test]
fn settings_are_read_as_an_editor_saves_them() {
    let text = "\u{feff}{\r\n  \"look\": \"classic\"\r\n}\r\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        let write = |folder: &Path| fs::write(folder.join("settings.json"), bytes).unwrap();
        let mut device = Device::with_data(1, write);
        assert_eq!(device.ask("settings")["look"], "classic");
        assert_eq!(device.ask("take_notices"), json!([]));
    }
}

#[test]
fn a_passing_read_error_loses_neither_the_stored_settings_nor_a_change_made_meanwhile() {
    let unreadable = |folder: &Path| fs::create_dir(folder.join("settings.json")).unwrap();
    let mut device = Device::with_data(1, unreadable);
    assert_eq!(device.ask("take_notices"), json!([{"code": "settings-not-read"}]));
    fs::remove_dir(device.path("settings.json")).unwrap();
    fs::write(device.path("settings.json"), r#"{"look": "classic"}"#).unwrap();
    change(&mut device, json!({"theme": "dark"}));
    device.pass(1000);
    assert!(device.take_events().contains(&Event::Settings));
    device.kill_and_relaunch();
    assert_has(&device.ask("settings"), json!({"look": "classic", "theme": "dark"}));
}
