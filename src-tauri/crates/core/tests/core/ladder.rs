//! The ladder of Learn: what it keeps, what it advises, and the player's own mistakes.

use serde_json::{Value, json};

use crate::device::Device;
use crate::player::{assert_has, rows_of};
use crate::stock::zero_page;

const DAY_MS: u64 = 86_400_000;

fn finish(device: &mut Device, kind: &str, stage: &str, score: u32) {
    device.call(
        "finish_exercise",
        json!({"kind": kind, "stage": stage, "score": score, "ms": 1000 + score}),
    );
}

fn next(device: &mut Device) -> String {
    let next = &device.ask("ladder")["next"];
    format!("{} {}", next["kind"].as_str().unwrap(), next["stage"].as_str().unwrap_or(""))
        .trim()
        .to_owned()
}

#[test]
fn the_next_step_climbs_from_the_lesson_through_every_stage_to_the_timed_run() {
    let mut device = Device::new(1);
    let running = device.ask("state");
    assert_eq!(next(&mut device), "lesson");
    device.call("finish_exercise", json!({"kind": "lesson"}));
    let stages = "full satisfied 1-1 1-2 1-2-1 1-2-2-1 reduction hole triangle corner chain count guessing efficiency";
    for (number, stage) in stages.split(' ').enumerate() {
        assert_eq!(next(&mut device), format!("drills {stage}"));
        finish(&mut device, "set", stage, 5);
        if number < 12 {
            let study = device.call("practice", json!({"stage": stage}));
            assert_eq!(study["advice"]["proof"][0]["stage"], stage);
            assert_eq!(next(&mut device), format!("board {stage}"));
            finish(&mut device, "board", stage, 0);
        }
    }
    assert_eq!((next(&mut device), device.ask("state")), ("run".to_owned(), running));
    assert_eq!(device.refusal("finish_exercise", json!({"kind": "set"}))["code"], "bad-argument");
    assert_eq!(device.refusal("practice", json!({"stage": "2-2"}))["code"], "bad-argument");
}

#[test]
fn a_weak_stage_comes_back_after_one_three_and_seven_days() {
    let mut device = Device::new(1);
    finish(&mut device, "board", "hole", 0);
    finish(&mut device, "set", "hole", 4);
    // A good set at once is no proof of memory.
    finish(&mut device, "set", "hole", 6);
    let mut reviews = Vec::new();
    for day in 1..=40 {
        device.pass(DAY_MS);
        if next(&mut device) == "review hole" {
            reviews.push(day);
            finish(&mut device, "set", "hole", if day == 4 { 3 } else { 6 });
        }
    }
    assert_eq!(reviews, [1, 4, 5, 8, 15]);
}

#[test]
fn progress_survives_a_kill_an_export_and_a_damaged_file_and_stays_small() {
    let mut device = Device::new(1);
    device.call("finish_exercise", json!({"kind": "run", "score": 30}));
    finish(&mut device, "set", "1-1", 6);
    for turn in 0..90 {
        device.call("finish_exercise", json!({"kind": "run", "score": 7}));
        finish(&mut device, "drill", "1-1", u32::from(turn % 3 > 0));
    }
    device.kill_and_relaunch();
    let ladder = device.ask("ladder");
    assert_has(
        &ladder["stages"][2],
        json!({"drillsPassed": true, "accuracy": 2.0 / 3.0, "timeMs": 1001}),
    );
    assert_eq!(ladder["bestRun"], 30);

    device.export();
    let mut elsewhere = Device::new(2);
    for _ in 0..2 {
        elsewhere.choose(&device.path("backup.jsonl")).ask("import_games");
        assert_eq!(elsewhere.ask("ladder"), ladder);
    }
    assert!(std::fs::metadata(device.path("backup.jsonl")).unwrap().len() < 8000);

    zero_page(&device.path(""), 1);
    device.kill_and_relaunch();
    assert_eq!(device.ask("ladder"), ladder);
}

#[test]
fn a_pattern_that_loses_real_games_is_put_first_until_it_is_practised() {
    let mut device = Device::new(1);
    device.finish_game("lost");
    assert_eq!(device.ask("ladder")["costly"], json!([]));
    (0..5).for_each(|_| _ = device.finish_game("lost"));
    let costly = device.ask("ladder")["costly"][0].clone();
    let stage = costly["stage"].as_str().unwrap();
    assert!(costly["losses"].as_u64() >= Some(2));
    finish(&mut device, "set", stage, 2);
    assert_eq!(next(&mut device), format!("drills {stage}"));
    finish(&mut device, "set", stage, 6);
    assert_ne!(device.ask("ladder")["costly"][0]["stage"], stage);
}

/// Solves every mistake that waits, and returns the index of each one's move.
fn solve_all(device: &mut Device) -> Vec<Value> {
    let solve = || {
        let mistake = device.ask("practice").get("mistake")?.clone();
        device.call("solve_mistake", mistake.clone());
        Some(mistake["index"].clone())
    };
    std::iter::from_fn(solve).collect()
}

/// A click in the bottom left corner leaves safe cells, and says nothing of the right half.
const GUESSABLE: [&str; 4] = ["*..*...*.", ".........", "....*....", "..*....*."];

#[test]
fn a_fatal_guess_is_offered_even_straight_after_another_needless_one() {
    let mut device = Device::new(1);
    let lost = device.play_layout(&GUESSABLE, &[(3, 0), (0, 8), (3, 8), (3, 7)]);
    assert_eq!(lost["status"], "lost", "{:?}", rows_of(&lost));
    assert_eq!(solve_all(&mut device), [1, 3]);
}

#[test]
fn a_solved_mistake_does_not_come_back_under_the_game_that_played_on() {
    let mut device = Device::new(1);
    device.play_layout(&GUESSABLE, &[(3, 0), (0, 8), (3, 7)]);
    assert_eq!(solve_all(&mut device), [1, 2]);
    device.ask("play_on");
    device.reveal(0, 7);
    assert_eq!(solve_all(&mut device), [0; 0]);
    device.ask("play_on");
    device.reveal(3, 8);
    device.reveal(0, 7);
    assert_eq!(solve_all(&mut device), [3]);
}
