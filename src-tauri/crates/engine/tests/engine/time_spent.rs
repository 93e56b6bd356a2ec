//! Where the time went, against a model that asks the hint and the solver afresh at every click.

use minesweeper_board::Cell;
use minesweeper_engine::{
    Action, CommunityFigures, Deal, Game, GameId, Metrics, Question, Record, Replay, Seed, Status,
    TimeSpent, Verdict, deal, review,
};
use minesweeper_solver::{Stage, Technique, Watch, analyse, prove, prove_cells};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{at, game_on, ms, setup};

/// A player who mostly follows hints, flags some cells rightly and wrongly, and wastes some clicks.
pub(crate) fn uneven_game(number: u64) -> Record {
    let (mut dice, watch) = (Xoshiro256PlusPlus::seed_from_u64(number), Watch::new());
    let (setup, start) = (setup(12, 9, 22, Deal::Opening), at(4, 4, Action::Open));
    let layout = deal(setup, start.cell, Seed::from_bytes(dice.random()), &watch).unwrap().layout;
    let (mut game, mut now) = (Game::new(GameId(1), setup, None), 0);
    game.start(layout.clone(), start, ms(0)).unwrap();
    let cells: Vec<Cell> = setup.size().cells().collect();
    while game.status() == Status::Playing && dice.random_ratio(199, 200) {
        let Question { clues, flags, .. } = game.question();
        let proof = prove(&clues, &flags, None, &watch).unwrap();
        let any = *cells.choose(&mut dice).unwrap();
        let mine = proof.iter().find_map(|step| step.mine_cells.first().copied());
        let safe = proof.last().map(|step| step.safe_cells[0]);
        let (cell, action) = match (dice.random_range(0..12), mine, safe) {
            (0, ..) => (any, Action::Chord),
            (1, ..) if number.is_multiple_of(3) => (any, Action::ToggleFlag),
            (2..=8, Some(mine), _) if number.is_multiple_of(2) => (mine, Action::ToggleFlag),
            (_, _, Some(safe)) if flags.contains(&safe) => (safe, Action::ToggleFlag),
            (_, _, Some(safe)) => (safe, Action::Open),
            _ if layout.is_mine(any) && dice.random_ratio(9, 10) => continue,
            _ => (any, Action::Open),
        };
        now += if dice.random_ratio(1, 4) {
            dice.random_range(0..3000)
        } else {
            dice.random_range(0..400)
        };
        game.play(at(cell.row, cell.col, action), ms(now)).unwrap();
    }
    game.record(ms(now + 70)).unwrap()
}

/// The safe cells beside a number that has all its mines among full numbers' cells and proven flags.
fn safe_by_one_number(Question { clues, flags, .. }: &Question) -> Vec<Cell> {
    let (size, analysis) = (clues.size(), analyse(clues, &Watch::new()).unwrap());
    let covered = |clue| size.neighbours(clue).filter(|&near| clues.numbers[near].is_none());
    let full =
        size.cells().filter(|&clue| clues.numbers[clue] == Some(covered(clue).count() as u8));
    let proven = analysis.mine_cells().filter(|mine| flags.contains(mine));
    let mines: Vec<Cell> = full.flat_map(covered).chain(proven).collect();
    let known_at = |clue| covered(clue).filter(|near| mines.contains(near)).count() as u8;
    let satisfied = size.cells().filter(|&clue| clues.numbers[clue] == Some(known_at(clue)));
    satisfied.flat_map(covered).filter(|cell| !mines.contains(cell)).collect()
}

#[test]
fn every_gap_goes_to_the_part_that_its_position_calls_for() {
    let (watch, mut all_parts) = (Watch::new(), [0; 5]);
    for record in (0..60).map(uneven_game) {
        let spent = TimeSpent::of(&record, &watch).unwrap();
        let rows_after = |moves| Replay::at(&record, moves).view().rows;
        let gap = |index: usize| record.events[index].at_ms - record.events[index - 1].at_ms;
        let (wasted, useful): (Vec<usize>, Vec<usize>) =
            (1..record.events.len()).partition(|&index| rows_after(index) == rows_after(index + 1));
        let mut gaps: Vec<f64> = useful.iter().map(|&index| gap(index).into()).collect();
        gaps.sort_by(f64::total_cmp);
        let middle = &gaps[gaps.len().saturating_sub(1) / 2..gaps.len().min(gaps.len() / 2 + 1)];
        let threshold = (2.0 * middle.iter().sum::<f64>() / middle.len() as f64).max(400.0) as u32;

        let after_last = record.time_ms - record.events.last().unwrap().at_ms;
        // What a wasted click waited beyond the threshold goes to the next useful one, if any.
        let excess_before = |end: usize| -> u32 {
            let run = (1..end).rev().take_while(|index| wasted.contains(index));
            run.map(|index| gap(index).saturating_sub(threshold)).sum()
        };
        let waste = wasted.iter().map(|&index| gap(index).min(threshold)).sum();
        let mut parts = [waste, after_last + excess_before(record.events.len()), 0, 0, 0];
        let gap = |index| gap(index) + excess_before(index);
        let mut stalls = spent.stalls.iter();
        for index in useful {
            parts[1] += gap(index).min(threshold);
            if gap(index) <= threshold {
                continue;
            }
            let (stall, last) = (stalls.next().unwrap(), record.events[index - 1]);
            assert_eq!(
                (stall.move_index, stall.at_ms, stall.ms),
                (index, record.events[index].at_ms - gap(index), gap(index))
            );
            let question = Replay::at(&record, index).question();
            let hint = prove(&question.clues, &question.flags, None, &watch).unwrap();
            let hardest = hint.iter().map(|step| step.technique).max();
            parts[hardest.map_or(4, |it| if it == Technique::Single { 2 } else { 3 })] +=
                gap(index) - threshold;
            let Some(missed) = stall.missed else {
                assert_eq!(hardest, None);
                continue;
            };
            assert_eq!(
                missed.technique.min(Technique::Chain),
                hardest.unwrap().min(Technique::Chain)
            );
            let proof =
                prove_cells(&question.clues, &question.flags, &[missed.cell], &watch).unwrap();
            assert!(proof.last().unwrap().safe_cells.contains(&missed.cell));
            let distances =
                safe_by_one_number(&question).into_iter().map(|it| it.distance(last.played.cell));
            if let Some(nearest) = distances.min() {
                assert_eq!(
                    (missed.cell.distance(last.played.cell), missed.stage),
                    (nearest, Stage::Satisfied)
                );
            }
        }
        let time = spent.time;
        assert_eq!([time.wasted, time.steady, time.searching, time.thinking, time.guessing], parts);
        assert_eq!(
            (parts.iter().sum(), stalls.next(), spent.wasted_clicks.clone()),
            (record.time_ms, None, wasted)
        );
        all_parts = std::array::from_fn(|part| all_parts[part] + parts[part]);
    }
    assert!(all_parts.iter().all(|&ms| ms > 10_000), "{all_parts:?}");
}

#[test]
fn a_guess_seeks_an_opening_only_until_a_zero_is_open() {
    let mut game = game_on(&["*.*....", "*......", "....*..", "*....*."]);
    // [0, 6] is the first zero, and [3, 6] a guess after it.
    for (row, col) in [(1, 1), (3, 1), (0, 6), (3, 6)] {
        game.play(at(row, col, Action::Open), ms(0)).unwrap();
    }
    let moves = review(&game.record(ms(0)).unwrap(), &Watch::new()).unwrap();
    let seeking: Vec<bool> = moves.iter().map(|it| it.seeks_opening).collect();
    assert_eq!(seeking, [false, true, true, false]);
    assert_eq!((moves[3].verdict, moves[3].is_mistake()), (Some(Verdict::Needless), true));
}

#[test]
fn the_3bv_after_each_move_is_what_the_metrics_count() {
    // These games have no wrong flag, which could hold back part of an opening.
    for record in [1, 2, 4, 5].map(uneven_game) {
        let counted =
            (1..=record.events.len()).map(|moves| Metrics::after(&record, moves).bbbv_solved);
        assert_eq!(record.bbbv_after_each_move(), counted.collect::<Vec<_>>());
    }
}

#[test]
fn stnb_and_path_follow_the_communitys_formulas() {
    let mut rows = ["........"; 8];
    (rows[0], rows[1]) = (".*******", "***.....");
    let mut game = game_on(&rows);
    game.play(at(7, 7, Action::Open), ms(0)).unwrap();
    game.notes_mut().track = vec![(0, 0, 0), (10, 30, 40), (20, 128, 128), (30, 30, 100)];
    let record = game.record(ms(2000)).unwrap();
    let figures = CommunityFigures::of(&record, &Metrics::of(&record));
    // One of the 3BV of 2 is done in 2 s: 36 × 1 / 2^1.7 × √0.5.
    assert!((figures.stnb.unwrap() - 7.8350).abs() < 1e-3, "{figures:?}");
    assert_eq!((figures.path, figures.click_rate), (Some(110.0), Some(0.5)));
}
