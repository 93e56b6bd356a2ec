//! Settings apply at once, and are kept through kills, damage and a failing disk.

use std::fs;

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
    let damages = [r#"{"look": "cla"#, r#"{"level": {"width": 2, "height": 2, "mines": 9}}"#];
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
    change(&mut device, json!({"theme": "dark"}));
    device.kill_and_relaunch();
    assert_has(&device.ask("settings"), json!({"look": "classic", "holdMs": 450, "theme": "dark"}));
}
