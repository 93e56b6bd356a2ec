use minesweeper_board::Cell;
use minesweeper_engine::Action::{Chord, Reveal, ToggleFlag};
use minesweeper_engine::{
    Action, Advice, Deal, Game, Level, Loss, LossCause, Seed, Setup, Status, Verdict, deal, review,
};
use minesweeper_solver::{Watch, analyse};

use crate::support::{game_on, ms, play};

fn played(rows: &[&str], moves: &[(u8, u8, Action)]) -> Game {
    let mut game = game_on(rows);
    moves.iter().for_each(|&(row, col, action)| _ = play(&mut game, row, col, action));
    game
}

fn advice(game: &Game) -> Advice {
    game.question().advice(&Watch::new()).unwrap()
}

/// The verdict and risk of the last move, and the cause of the loss.
fn ending(rows: &[&str], moves: &[(u8, u8, Action)]) -> (Verdict, f64, LossCause) {
    let record = played(rows, moves).record(ms(0)).unwrap();
    let (judged, loss) = (review(&record, &Watch::new()).unwrap(), Loss::of(&record).unwrap());
    assert_eq!((judged[0].verdict, judged.last()), (Some(Verdict::First), Some(&loss.fatal)));
    (loss.fatal.verdict.unwrap(), (loss.fatal.risk.unwrap() * 1e6).round() / 1e6, loss.cause)
}

#[test]
fn each_kind_of_loss_is_told_apart() {
    let open =
        |cells: &[(u8, u8)]| cells.iter().map(|&(row, col)| (row, col, Reveal)).collect::<Vec<_>>();
    let line = ["*.......*...."];
    assert_eq!(ending(&line, &open(&[(0, 0)])).2, LossCause::BadLuck);
    assert_eq!(
        ending(&line, &open(&[(0, 3), (0, 0)])),
        (Verdict::Blunder, 1.0, LossCause::ProvableMine)
    );
    assert_eq!(
        ending(&["*...*...."], &open(&[(0, 1), (0, 0)])),
        (Verdict::Forced, 0.5, LossCause::PoorGuess)
    );
    assert_eq!(
        ending(&["*...*..."], &open(&[(0, 1), (0, 4)])),
        (Verdict::Forced, 0.2, LossCause::BadLuck)
    );
    assert_eq!(
        ending(&["*...."], &open(&[(0, 1), (0, 0)])),
        (Verdict::Needless, 0.5, LossCause::NeedlessGuess)
    );
}

#[test]
fn a_coin_flip_that_nothing_can_settle_is_forced_although_other_cells_are_safe() {
    let rows = ["*...*...", "....*..."];
    let moves = [(0, 2, Reveal), (0, 0, Reveal)];
    assert!(matches!(advice(&played(&rows, &moves[..1])), Advice::Safe { .. }));
    assert_eq!(ending(&rows, &moves), (Verdict::Forced, 0.5, LossCause::BadLuck));
}

#[test]
fn the_review_approves_of_every_advised_guess() {
    let (setup, watch) = (Setup::of_level(Level::Hell, Deal::Safe), Watch::new());
    let mut far_from_safest = 0;
    for seed in (0..400).map(|index| Seed::from_text("advised").nth(index)) {
        let mut game = game_on(&deal(setup, Cell::new(0, 0), seed, &watch).unwrap().layout.rows());
        play(&mut game, 0, 0, Reveal);
        while game.status() == Status::Playing {
            let analysis = analyse(&game.question().clues, &watch).unwrap();
            let mut cells: Vec<Cell> = analysis.safe_cells().collect();
            if cells.is_empty() {
                let Advice::Guess { best_guess, .. } = advice(&game) else { panic!() };
                cells.push(best_guess.unwrap().cell);
            }
            cells
                .into_iter()
                .for_each(|cell| _ = play(&mut game, cell.row, cell.col, Action::Open));
        }
        for judged in review(&game.record(ms(0)).unwrap(), &watch).unwrap() {
            let Some(lowest) = judged.best_risk else { continue };
            let advised = judged.best_guess.map(|guess| guess.cell);
            assert_eq!(
                (judged.verdict, judged.poor, advised),
                (Some(Verdict::Forced), false, Some(judged.cell))
            );
            far_from_safest += usize::from(1.0 - lowest > 1.1 * (1.0 - judged.risk.unwrap()));
        }
    }
    assert!(far_from_safest > 10, "only {far_from_safest} guesses put that to the test");
}

#[test]
fn a_loss_by_chording_names_the_wrong_flag() {
    let game = played(&["*..", "...", "..."], &[(1, 1, Reveal), (0, 1, ToggleFlag), (1, 1, Chord)]);
    let loss = Loss::of(&game.record(ms(0)).unwrap()).unwrap();
    assert_eq!((loss.cause, loss.wrong_flags), (LossCause::WrongFlag, vec![Cell::new(0, 1)]));
    assert!((loss.fatal.risk.unwrap() - 7.0 / 8.0).abs() < 1e-12);
}

#[test]
fn a_flag_is_right_or_wrong_only_by_proof() {
    let flags = [(0, 0), (0, 4), (0, 5), (0, 7)].map(|(row, col)| (row, col, ToggleFlag));
    let game = played(&["*...*...*.."], &[&[(0, 2, Reveal), (0, 6, Reveal)], &flags[..]].concat());
    let Advice::Safe { right_flags, wrong_flags, .. } = advice(&game) else { panic!() };
    assert_eq!((right_flags, wrong_flags), (vec![Cell::new(0, 0), Cell::new(0, 4)], vec![]));
    let game = played(&["*...."], &[(0, 1, Reveal), (0, 0, ToggleFlag), (0, 4, ToggleFlag)]);
    let Advice::Safe { right_flags, wrong_flags, .. } = advice(&game) else { panic!() };
    assert_eq!((right_flags, wrong_flags), (vec![], vec![Cell::new(0, 4)]));
}

#[test]
fn boards_that_look_the_same_get_the_same_advice() {
    let moves = [(1, 1, Reveal), (0, 0, ToggleFlag)];
    let layouts = [["*....", "....*"], ["..*..", "...*."], ["....*", "*...."]];
    let answers = layouts.map(|rows| advice(&played(&rows, &moves)));
    assert!(
        answers
            .iter()
            .all(|answer| matches!(answer, Advice::Guess { .. }) && *answer == answers[0])
    );
}

#[test]
fn past_the_solvers_limit_the_coach_cannot_tell() {
    let mine_at =
        |row: usize, col: usize| row.is_multiple_of(2) && (col + row / 2).is_multiple_of(3);
    let row =
        |row| (0..80).map(|col| if mine_at(row, col) { '*' } else { '.' }).collect::<String>();
    let mut game = game_on(&(0..80).map(row).collect::<Vec<_>>());
    (0..39 * 39).for_each(|index| {
        _ = play(&mut game, (index / 39 * 2 + 1) as u8, (index % 39 * 2 + 1) as u8, Reveal)
    });
    assert_eq!(advice(&game), Advice::Unknown);
    play(&mut game, 0, 0, ToggleFlag);
    assert_eq!(game.question().with_proven_flags(&Watch::new()).unwrap().flags, []);
}
