use serde_json::json;

use crate::support::{program, run};

#[test]
fn a_seed_gives_the_same_wins_on_any_number_of_cores() {
    let words = "bot --width 30 --height 16 --mines 99 --games 300 --seed ci --json";
    let on = |cores: &str| {
        let mut command = assert_cmd::Command::from_std(program());
        command.args(words.split(' ')).env("RAYON_NUM_THREADS", cores).output().unwrap().stdout
    };
    let (one, score) = (on("1"), run(words, "").json().remove(0));
    assert_eq!((&one, &one), (&on("5"), &format!("{score}\n").into_bytes()));
    // Three standard deviations to either side of 41%.
    assert!(score["games"] == 300 && (97..149).contains(&score["wins"].as_u64().unwrap()));
}

#[test]
fn it_wins_every_no_guess_board_and_says_how_sure_that_is() {
    let run = run("bot --width 10 --height 20 --mines 50 --deal no-guess --games 20 --seed a", "");
    assert_eq!(run.out, "Won 20 of 20: 100.00% (95% interval 83.89% to 100.00%)\n");
}

#[test]
fn it_cannot_see_the_mines() {
    let score =
        run("bot --width 2 --height 1 --mines 1 --deal blind --games 2000 --seed a --json", "");
    assert!((930..1070).contains(&score.json()[0]["wins"].as_u64().unwrap()));
}

#[test]
fn no_games_is_wrong_usage_and_no_board_is_an_error() {
    assert_eq!(run("bot --width 9 --height 9 --mines 10 --games 0", "").status, 2);
    let run =
        run("bot --width 2 --height 20 --mines 9 --deal no-guess --games 2 --seed a --json", "");
    assert_eq!((run.status, &run.json()[0]["error"]["code"]), (1, &json!("cannot-deal")));
}

#[test]
fn solve_names_a_guess_or_a_safe_cell_or_nothing() {
    let positions = [(2, ".1......"), (1, ".1..."), (1, "1.")]
        .map(|(mines, row)| format!("{}\n", json!({"mines": mines, "rows": [row]})));
    let answers = run("solve - --guess --json", positions.concat()).json();
    let chance_at = |answer: &serde_json::Value| {
        answer["probability"][0][answer["guess"][1].as_u64().unwrap() as usize].clone()
    };
    assert_eq!([chance_at(&answers[0]), chance_at(&answers[1])], [json!(0.2), json!(0.0)]);
    assert_eq!(answers[2].get("guess"), Some(&json!(null)));
    assert_eq!(run("solve - --json", positions[0].clone()).json()[0].get("guess"), None);
    assert!(
        run("solve - --guess", positions[0].clone()).out.contains("80.0% safe, perfect play wins")
    );
}

#[test]
fn a_guess_is_never_rounded_to_a_certainty() {
    for (mines, safety) in [(1, ">99.9% safe"), (9999, "<0.1% safe")] {
        let position = json!({"mines": mines, "rows": vec![".".repeat(100); 100]});
        assert!(run("solve - --guess", position.to_string()).out.contains(safety));
    }
}

#[test]
fn under_fair_rules_the_bot_wins_every_game() {
    let score =
        run("bot --width 10 --height 20 --mines 50 --games 40 --seed a --rules fair --json", "");
    assert_eq!(score.json()[0]["wins"], 40);
}
