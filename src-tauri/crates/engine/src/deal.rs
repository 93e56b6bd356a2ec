use minesweeper_board::{Cell, CellError, Grid};
use rand::seq::SliceRandom;

use crate::field::Field;
use crate::{Layout, Seed, Setup};

/// Lays the mines of `setup` for a first click on `start`.
///
/// Every board that keeps the deal's promise is equally likely, except that a preset level never
/// gets one that the first click wins.
///
/// ```
/// use minesweeper_board::Cell;
/// use minesweeper_engine::{Deal, Level, Seed, Setup, deal};
///
/// let start = Cell::new(0, 0);
/// let layout = deal(Setup::of_level(Level::Expert, Deal::Opening), start, Seed::from_text("a"))?;
/// assert_eq!((layout.mines(), layout.number(start)), (99, Some(0)));
/// # Ok::<(), minesweeper_board::CellError>(())
/// ```
pub fn deal(setup: Setup, start: Cell, seed: Seed) -> Result<Layout, CellError> {
    let size = setup.size();
    size.cell(start.row, start.col)?;
    let mut dice = seed.dice();
    let mut places: Vec<Cell> =
        size.cells().filter(|&cell| !setup.deal().spares(cell, start)).collect();
    loop {
        let mut mined = Grid::filled(size, false);
        let (mines, _) = places.partial_shuffle(&mut dice, setup.mines());
        mines.iter().for_each(|&mine| mined[mine] = true);
        let layout = Layout::from_grid(mined);
        if setup.level().is_none() || !Field::is_won_by(&layout, start) {
            return Ok(layout);
        }
    }
}
