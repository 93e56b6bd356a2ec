use minesweeper_engine::Action::{Reveal, ToggleFlag};
use minesweeper_engine::{Record, SkillAndLuck, Verdict, judge_moves, review};
use minesweeper_solver::{SolveError, Watch};

use crate::support::{game_on, ms, play};

/// Six moves on `*.*...*..`, which has three mines.
///
/// 1. Column 1 is the first click. It shows 2, so columns 0 and 2 are mines.
/// 2. A flag on column 0 opens nothing.
/// 3. Column 3 is a guess: one mine is left for six cells, so the risk is 1/6. It shows 1.
/// 4. Column 7 is a guess although column 4 is safe: one mine in four cells, 1/4. It shows 1.
/// 5. Column 4 is proven safe.
/// 6. Column 2 is a proven mine.
fn mixed_game() -> Record {
    let mut game = game_on(&["*.*...*.."]);
    for (col, action) in
        [(1, Reveal), (0, ToggleFlag), (3, Reveal), (7, Reveal), (4, Reveal), (2, Reveal)]
    {
        play(&mut game, 0, col, action);
    }
    game.record(ms(0)).unwrap()
}

fn counts(sum: SkillAndLuck) -> (usize, usize, usize) {
    (sum.judged, sum.proven, sum.guesses)
}

#[test]
fn skill_and_luck_count_neither_flags_nor_the_first_click() {
    let sum = SkillAndLuck::of(&review(&mixed_game(), &Watch::new()).unwrap());
    assert_eq!(counts(sum), (4, 1, 2));
    assert!((sum.survival - 5.0 / 6.0 * 3.0 / 4.0).abs() < 1e-12, "{}", sum.survival);
}

#[test]
fn skill_and_luck_leave_out_moves_past_the_solvers_limit() {
    let mut moves = review(&mixed_game(), &Watch::new()).unwrap();
    (moves[2].verdict, moves[2].risk) = (Some(Verdict::Unknown), None);
    let sum = SkillAndLuck::of(&moves);
    assert_eq!(counts(sum), (3, 1, 1));
    assert!((sum.survival - 3.0 / 4.0).abs() < 1e-12, "{}", sum.survival);
}

#[test]
fn a_game_without_guesses_is_survived_for_certain() {
    let expected =
        serde_json::json!({"judged": 0, "proven": 0, "sound": 0, "guesses": 0, "survival": 1.0});
    assert_eq!(serde_json::to_value(SkillAndLuck::of(&[])).unwrap(), expected);
}

#[test]
fn moves_are_judged_one_at_a_time_until_the_watch_is_cancelled() {
    let (record, watch) = (mixed_game(), Watch::new());
    let mut moves = judge_moves(&record, &watch);
    let verdicts: Vec<_> = moves.by_ref().take(3).map(|judged| judged.unwrap().verdict).collect();
    assert_eq!(verdicts, [Some(Verdict::First), None, Some(Verdict::Forced)]);
    assert_eq!(watch.progress(), 0.5);
    watch.cancel();
    assert_eq!(moves.collect::<Vec<_>>(), [Err(SolveError::Cancelled)]);
    assert_eq!(review(&record, &watch), Err(SolveError::Cancelled));
}
