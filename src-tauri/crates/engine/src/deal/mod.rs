//! Lays the mines for a first click.

mod candidate;
mod daily;
mod dealer;
mod dealt;
mod logic_player;
mod no_guess;
mod repair;
mod row;
mod sieve;
mod work_limit;

use minesweeper_board::{Cell, Grid};
use minesweeper_solver::Watch;
use rand::seq::SliceRandom;

use crate::slices::Sliced;
use crate::{Deal, Layout, Seed, Setup};
pub use daily::DailyPuzzle;
use dealer::Dealer;
use dealt::is_one_click_win_on_preset;
pub use dealt::{DealError, Dealt};
use row::{LongRow, Row};

/// Lays the mines of `setup` for a first click on `start`.
///
/// Every board that keeps the deal's promise is equally likely, unless [`Dealt::uniform`] says
/// otherwise. A preset level is always uniform, but never gets a board that the first click wins.
///
/// # Errors
/// - [`DealError::Cell`] if `start` is off the board.
/// - [`DealError::CannotDeal`] if no no-guess board was found within the limit on work.
/// - [`DealError::Cancelled`] if `watch` is cancelled during a no-guess deal.
///
/// # Examples
/// ```
/// use minesweeper_board::Cell;
/// use minesweeper_engine::{Deal, Grade, Level, Seed, Setup, deal};
/// use minesweeper_solver::Watch;
///
/// let setup = Setup::of_level(Level::Expert, Deal::NoGuess).graded(Some(Grade::Medium));
/// let dealt = deal(setup, Cell::new(0, 0), Seed::from_text("a"), &Watch::new())?;
/// assert_eq!((dealt.grade, dealt.uniform), (Some(Grade::Medium), true));
/// assert_eq!(dealt.layout.number(Cell::new(0, 0)), Some(0));
/// # Ok::<(), minesweeper_engine::DealError>(())
/// ```
pub fn deal(setup: Setup, start: Cell, seed: Seed, watch: &Watch) -> Result<Dealt, DealError> {
    Dealt::in_slices(setup, start, seed, watch).run_to_end()
}

impl Dealt {
    /// As [`deal`], for a caller that has other things to do on the same thread.
    pub fn in_slices(
        setup: Setup,
        start: Cell,
        seed: Seed,
        watch: &Watch,
    ) -> Sliced<'_, Result<Self, DealError>> {
        Sliced::new(lay_mines(setup, start, seed, watch))
    }
}

async fn lay_mines(
    setup: Setup,
    start: Cell,
    seed: Seed,
    watch: &Watch,
) -> Result<Dealt, DealError> {
    let size = setup.size();
    size.cell(start.row, start.col)?;
    let mut rng = seed.rng();
    let mut mine_places = Vec::with_capacity(size.area());
    let free = size.cells().filter(|&cell| !setup.deal().keeps_mine_free(cell, start));
    free.for_each(|cell| mine_places.push(cell));
    match setup.deal() {
        Deal::NoGuess if size.width() <= u64::WIDTH => {
            Dealer::<u64>::new(setup, start, mine_places, rng, watch).deal().await
        }
        Deal::NoGuess => Dealer::<LongRow>::new(setup, start, mine_places, rng, watch).deal().await,
        _ => loop {
            let mut mined = Grid::filled(size, false);
            let (mines, _) = mine_places.partial_shuffle(&mut rng, setup.mines());
            mines.iter().for_each(|&mine| mined[mine] = true);
            let layout = Layout::from_grid(mined);
            if !is_one_click_win_on_preset(setup, &layout, start) {
                return Ok(Dealt { layout, grade: None, uniform: true });
            }
        },
    }
}
