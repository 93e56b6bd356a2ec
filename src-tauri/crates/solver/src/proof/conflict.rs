//! Finds the numbers that make a position impossible.

use std::collections::BTreeSet;

use minesweeper_board::{Cell, Clues};

use super::facts::Facts;
use crate::{SolveError, Watch};

/// Numbers that contradict each other, with none to spare, in reading order. There must be such
/// numbers among those that covered cells link to `suspect`.
pub(crate) fn conflict(
    clues: &Clues,
    given_mines: &[Cell],
    suspect: Cell,
    watch: &Watch,
) -> Result<Vec<Cell>, SolveError> {
    let mut facts = Facts::new(clues, watch);
    given_mines.iter().for_each(|&cell| facts.settle(cell, true));
    // The numbers around the suspect are added ring by ring, which keeps the answer close together.
    let (mut numbers, mut seen, mut ring) = (vec![suspect], BTreeSet::from([suspect]), 0);
    while ring < numbers.len() && facts.arithmetic(&numbers)?.is_some() {
        let next: Vec<Cell> =
            numbers[ring..].iter().flat_map(|&number| facts.partners(number)).collect();
        ring = numbers.len();
        numbers.extend(next.into_iter().filter(|&number| seen.insert(number)));
    }
    for index in (0..numbers.len()).rev() {
        let number = numbers.remove(index);
        if facts.arithmetic(&numbers)?.is_some() {
            numbers.insert(index, number);
        }
    }
    numbers.sort_unstable();
    Ok(numbers)
}
