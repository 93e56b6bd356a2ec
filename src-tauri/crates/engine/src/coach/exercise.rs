//! Finds positions in simulated games for practising one technique.

use minesweeper_board::Size;
use minesweeper_solver::{Technique, Watch, analyse, prove};

use crate::rules::BoardState;
use crate::{Action, Deal, Move, Question, Seed, Setup, deal};

/// A chain of more numbers than this is too tedious for an exercise.
const MAX_CHAIN_CLUES: usize = 5;
/// With more safe cells than this, a lucky tap is too likely.
const MAX_SAFE_CELLS: usize = 6;

/// A position whose easiest proof needs `technique`. Unless that is [`Technique::Single`], the
/// mines that a single number proves are already flagged.
pub fn exercise(technique: Technique, seed: Seed) -> Question {
    let size = Size::new(8, 8).expect("8 is a valid side");
    let setup = Setup::new(size, 13, Deal::Opening).expect("13 mines fit");
    (0..)
        .find_map(|index| find_in_game(setup, technique, seed.nth(index)))
        .expect("the games never run out")
}

/// Plays a game by logic, and returns the first position that is suitable as an exercise.
fn find_in_game(setup: Setup, technique: Technique, seed: Seed) -> Option<Question> {
    let (watch, start) = (Watch::new(), setup.size().centre());
    let layout = deal(setup, start, seed, &watch).ok()?.layout;
    let (mut state, mut to_open) = (BoardState::new(setup.size()), vec![start]);
    loop {
        to_open
            .into_iter()
            .for_each(|cell| state.apply(Some(&layout), Move { cell, action: Action::Open }));
        let mut question = Question::new(state.visible().clues(setup.mines()));
        let clues = &question.clues;
        if technique != Technique::Single {
            let covered =
                |cell| setup.size().neighbours(cell).filter(|&near| clues.numbers[near].is_none());
            let is_full = |&cell: &_| clues.numbers[cell] == Some(covered(cell).count() as u8);
            question.flags = setup.size().cells().filter(is_full).flat_map(covered).collect();
            question.flags.sort();
            question.flags.dedup();
        }
        let proof = prove(clues, &question.flags, None, &watch).ok()?;
        let hardest = proof.iter().map(|step| step.technique).max()?;
        let is_short =
            proof.len() <= 2 && proof.iter().all(|step| step.clues.len() <= MAX_CHAIN_CLUES);
        let safe_cells = analyse(clues, &watch).ok()?.safe_cells().count();
        if hardest == technique && is_short && safe_cells <= MAX_SAFE_CELLS {
            return Some(question);
        }
        to_open = proof.last()?.safe_cells.clone();
    }
}
