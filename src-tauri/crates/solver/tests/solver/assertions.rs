//! Checks of the solver's answers, which the tests of the reference data use too.

use minesweeper_board::Clues;
use minesweeper_solver::{Technique, Watch, analyse, prove};

use crate::checker::Checker;

#[track_caller]
pub(crate) fn assert_matches(found: f64, exact: f64, clues: &Clues) {
    let certain = |chance: f64| chance == 0.0 || chance == 1.0;
    let agrees = (found - exact).abs() < 1e-9 && certain(found) == certain(exact);
    assert!(agrees, "{found} is not {exact}: {:?} with {}", clues.rows(), clues.mines);
}

/// The hardest technique of the position's proof, once that has been checked.
pub(crate) fn checked(clues: &Clues) -> Option<Technique> {
    let proof = prove(clues, &[], None, &Watch::new()).unwrap();
    assert_eq!(proof.is_empty(), analyse(clues, &Watch::new()).unwrap().safe_cells().count() == 0);
    let hardest = proof.iter().map(|step| step.technique).max()?;
    Checker(clues).check(&proof);
    assert!(!proof[proof.len() - 1].safe_cells.is_empty());
    assert!(hardest == Technique::Single || !Checker(clues).reaches_safe_cell(1));
    assert!(hardest <= Technique::Pair || !Checker(clues).reaches_safe_cell(2));
    Some(hardest)
}
