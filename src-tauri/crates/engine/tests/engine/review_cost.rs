//! The review solves only what changed, within a budget, and still judges as whole analyses do.

use minesweeper_board::{Cell, Size};
use minesweeper_engine::{
    Action, Deal, Game, GameId, Judge, Judged, Layout, Level, Loss, LossCause, Mark, Record,
    Replay, Seed, Setup, Status, Verdict, deal, judge_moves, review,
};
use minesweeper_solver::{Guess, Watch, analyse};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{at, game_on, ms, play, setup};

fn layout_of(setup: Setup, seed: u64) -> Layout {
    deal(setup, Cell::new(0, 0), Seed::from_text("cost").nth(seed), &Watch::new()).unwrap().layout
}

/// Visits `cells` in order as a player who sees the mines, and who may flag them and chord.
fn visit(layout: &Layout, cells: impl IntoIterator<Item = Cell>, chords: bool) -> Game {
    let mut game = Game::on_layout(GameId(1), layout.clone());
    let act = |game: &mut Game, cell: Cell, action| {
        game.play(at(cell.row, cell.col, action), ms(0)).unwrap();
    };
    for cell in cells {
        if !layout.is_mine(cell) && game.mark_at(cell).is_some() {
            act(&mut game, cell, Action::Open);
        } else if !layout.is_mine(cell) && chords {
            let mines = layout.size().neighbours(cell).filter(|&near| layout.is_mine(near));
            mines.for_each(|mine| act(&mut game, mine, Action::Mark(Mark::Flag)));
            act(&mut game, cell, Action::Chord);
        }
    }
    game
}

fn row_by_row(layout: &Layout, chords: bool) -> Record {
    visit(layout, layout.size().cells(), chords).record(ms(0)).unwrap()
}

/// A game in reading order that strays by up to `stray` cells, and ends on a mine if it stops early.
fn straying(layout: &Layout, stray: usize, seed: u64) -> Record {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cells: Vec<Cell> = layout.size().cells().collect();
    cells.chunks_mut(stray).for_each(|chunk| chunk.shuffle(&mut rng));
    let end = rng.random_range(cells.len() / 2..cells.len() * 3 / 2).min(cells.len());
    let mut game = visit(layout, cells[..end].iter().copied(), seed % 2 == 1);
    if let Some(mine) = cells[end..].iter().find(|&&cell| layout.is_mine(cell)) {
        play(&mut game, mine.row, mine.col, Action::Open);
    }
    game.record(ms(0)).unwrap()
}

/// The verdict, risk, lowest risk, best guess and poorness of a move, from its whole position.
fn judge_naively(replay: &Replay) -> (Verdict, f64, Option<f64>, Option<Guess>, bool) {
    let (watch, clues, targets) = (Watch::new(), replay.clues(), replay.targets());
    let analysis = analyse(&clues, &watch).unwrap();
    let risk = analysis.risk(&targets, &watch).unwrap();
    if risk == 0.0 || risk == 1.0 {
        let verdict = if risk == 0.0 { Verdict::Proven } else { Verdict::Blunder };
        return (verdict, risk, None, None, false);
    }
    let lowest_in = |cells: Vec<Cell>| {
        cells.into_iter().filter_map(|cell| analysis.probability(cell)).fold(1.0, f64::min)
    };
    let lowest = lowest_in(clues.size().cells().collect());
    let uncertain = targets.iter().filter(|&&cell| analysis.probability(cell) != Some(0.0));
    let groups: Option<Vec<_>> =
        uncertain.map(|&cell| analysis.sealed_group(cell, &watch).unwrap()).collect();
    let forced = lowest > 0.0 || groups.is_some();
    let best_guess = analysis.best_guess(&watch).unwrap();
    let poor = forced
        && 1.0 - groups.map_or(lowest, |groups| lowest_in(groups.concat())) > 1.1 * (1.0 - risk)
        && best_guess.is_none_or(|advised| risk > advised.risk + 1e-9);
    (if forced { Verdict::Forced } else { Verdict::Needless }, risk, Some(lowest), best_guess, poor)
}

fn judged_within(record: &Record, budget: u64) -> (Vec<Judged>, [u64; 2]) {
    let watch = Watch::new();
    let mut judge = Judge::new(record, budget, &watch);
    (judge.by_ref().map(Result::unwrap).collect(), judge.spent())
}

#[test]
fn every_move_is_judged_as_an_analysis_of_its_whole_position_judges_it() {
    let boards = [(9, 9, 14), (30, 16, 99), (36, 30, 300), (12, 100, 330), (50, 24, 90)];
    let (watch, mut seen, mut sealed_on_large) = (Watch::new(), Vec::new(), 0);
    for (seed, (width, height, mines)) in (0..60).zip(boards.into_iter().cycle()) {
        let layout = layout_of(setup(width, height, mines, Deal::Safe), seed);
        let record = straying(&layout, [1, 12, 90, 300][seed as usize % 4], seed);
        let (moves, mut replay) = (review(&record, &watch).unwrap(), Replay::at(&record, 0));
        for judged in &moves {
            if replay.status() == Status::Playing && !replay.targets().is_empty() {
                let (verdict, risk, lowest, best_guess, poor) = judge_naively(&replay);
                assert_eq!(
                    (judged.verdict, judged.best_risk, judged.best_guess, judged.poor),
                    (Some(verdict), lowest, best_guess, poor),
                    "game {seed}, {judged:?}"
                );
                assert!((judged.risk.unwrap() - risk).abs() < 1e-12, "{judged:?} is not {risk}");
                seen.push(verdict);
                let is_sealed = verdict == Verdict::Forced && lowest == Some(0.0);
                sealed_on_large += usize::from(is_sealed && layout.size().area() > 1024);
            }
            replay.step();
        }
        let quick = judge_moves(&record, &watch)
            .without_best_guesses()
            .map(|judged| judged.unwrap().verdict);
        assert!(quick.eq(moves.iter().map(|judged| judged.verdict)));
    }
    let all = [Verdict::Proven, Verdict::Blunder, Verdict::Forced, Verdict::Needless];
    assert!(all.iter().all(|verdict| seen.contains(verdict)));
    assert!(sealed_on_large > 10, "only {sealed_on_large} sealed guesses were tested");
}

#[test]
fn four_times_the_cells_take_at_most_six_times_the_work() {
    for chords in [false, true] {
        let work = |side: u8| -> u64 {
            let setup = setup(side, side, usize::from(side).pow(2) / 5, Deal::Opening);
            let game = |seed| row_by_row(&layout_of(setup, seed), chords);
            (0..3).map(|seed| judged_within(&game(seed), Judge::BUDGET).1[0]).sum()
        };
        let [small, middle, large] = [64, 128, 255].map(work);
        assert!(middle <= 6 * small && large <= 6 * middle, "{small}, {middle}, {large}");
    }
}

#[test]
fn no_game_of_a_preset_level_comes_near_the_budget() {
    for (&level, seed) in Level::ALL.iter().flat_map(|level| (0..6).map(move |seed| (level, seed)))
    {
        let layout = layout_of(Setup::of_level(level, Deal::Safe), seed);
        // Clicking all over the board makes the most tangled positions that it has.
        let stray = if seed < 2 { 1 } else { level.size().area() };
        let (_, spent) = judged_within(&straying(&layout, stray, seed), Judge::BUDGET);
        assert!(spent.iter().all(|&work| work < Judge::BUDGET / 5), "{level:?}: {spent:?}");
    }
}

/// A game that has opened a lattice of numbers, which all depend on each other.
fn tangled(side: usize) -> Game {
    let is_mine = |row: usize, col: usize| row.is_multiple_of(2) && (col + row / 2) % 3 == 1;
    let row = |row| (0..side).map(move |col| if is_mine(row, col) { '*' } else { '.' });
    let mut game = game_on(&(0..side).map(|it| row(it).collect()).collect::<Vec<String>>());
    let lattice = Size::new(side, side).unwrap().cells().filter(|it| it.row % 2 + it.col % 2 == 2);
    for cell in lattice {
        game.play(at(cell.row, cell.col, Action::Open), ms(0)).unwrap();
    }
    game
}

#[test]
fn past_the_budget_only_plain_moves_keep_their_verdicts() {
    const BUDGET: u64 = 300_000;
    let mut game = tangled(40);
    let guesses = game.record(ms(0)).unwrap().events.len();
    // After two more guesses, the twos in row 1 prove column 2 safe, and the corner proves a mine.
    for (row, col) in [(0, 0), (1, 0), (0, 2), (2, 2), (0, 1)] {
        play(&mut game, row, col, Action::Open);
    }
    let record = game.record(ms(0)).unwrap();
    let (moves, spent) = judged_within(&record, BUDGET);
    assert!((BUDGET..2 * BUDGET).contains(&spent[0]) && spent[1] < 2 * BUDGET, "{spent:?}");
    assert_eq!(moves, judged_within(&record, BUDGET).0);
    let verdicts: Vec<Verdict> = moves.iter().filter_map(|judged| judged.verdict).collect();
    assert_eq!(verdicts[1], Verdict::Forced);
    assert_eq!(verdicts[guesses - 1..=guesses], [Verdict::Unknown; 2]);
    assert_eq!(verdicts[guesses + 2..], [Verdict::Proven, Verdict::Proven, Verdict::Blunder]);
}

#[test]
fn a_loss_is_explained_by_its_whole_position_alone() {
    let mut game = tangled(80);
    for (row, col) in [(0, 0), (1, 0), (0, 1)] {
        play(&mut game, row, col, Action::Open);
    }
    assert_eq!(Loss::of(&game.record(ms(0)).unwrap()).unwrap().cause, LossCause::Unknown);
}
