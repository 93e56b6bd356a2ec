//! Reads a grid as a layout: mines among cells that are all alike, or among all the right numbers.

use minesweeper_board::Grid;

use super::{Look, Sign, Total, Unnamed};
use crate::{Layout, Square};

pub(super) fn find(grid: &Unnamed) -> Vec<Layout> {
    let looks = &grid.looks;
    let with_mines = |is_mine: &dyn Fn(usize) -> bool| {
        let is_mine = |cell| matches!(grid.signs[cell], Sign::Symbol(symbol) if is_mine(symbol));
        Layout::new(Grid::from_fn(grid.signs.size(), is_mine)).filter(|layout| fits(grid, layout))
    };
    if looks.contains(&Look::Mine) {
        return with_mines(&|symbol| looks[symbol] == Look::Mine).into_iter().collect();
    } else if grid.shows(|square| square.number() > Some(0)) {
        // Beside numbers, any other symbol can just as well be a covered cell.
        return Vec::new();
    }
    let likeliest = if looks.contains(&Look::Cross) { Look::Cross } else { Look::Unknown };
    let candidates = (0..looks.len()).filter(|&symbol| looks[symbol] == likeliest);
    let layouts = candidates.filter_map(|mine| with_mines(&|symbol| symbol == mine));
    layouts
        .filter(|layout| grid.total.is_none_or(|it| it == Total::Whole(layout.mines())))
        .collect()
}

fn fits(grid: &Unnamed, layout: &Layout) -> bool {
    let safe = || grid.signs.iter().filter_map(|(cell, &sign)| Some((layout.number(cell)?, sign)));
    let may_be_zero = |sign, looks: &[Look]| match sign {
        Sign::Known(square) => square == Square::Open(0),
        Sign::Symbol(symbol) => !looks.contains(&grid.looks[symbol]),
    };
    let first = safe().next().map(|(_, sign)| sign);
    let zero = safe().find(|&(number, _)| number == 0).map(|(_, sign)| sign);
    safe().all(|(_, sign)| Some(sign) == first && may_be_zero(sign, &[]))
        || safe().all(|(number, sign)| match number {
            0 => Some(sign) == zero && may_be_zero(sign, &[Look::Covered, Look::Cross]),
            _ => sign == Sign::Known(Square::Open(number)),
        })
}
