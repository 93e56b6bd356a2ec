//! A player that opens every provably safe cell, and otherwise takes the coach's guess.

use minesweeper_board::{Cell, Clues};
use minesweeper_solver::{SolveError, Watch, analyse};

use crate::rules::{BoardState, Trial};
use crate::{Action, Deal, DealError, Move, Seed, Setup, Status, deal};

/// Deals a board from `seed` and says whether the bot wins it. The bot sees only [`Clues`], and
/// gives up a position that is past the solver's limit.
///
/// # Errors
/// - [`DealError::CannotDeal`] if no no-guess board was found within the limit on work.
/// - [`DealError::Cancelled`] if `watch` is cancelled.
///
/// # Examples
/// ```
/// use minesweeper_engine::{Deal, Level, Seed, Setup, bot_wins};
/// use minesweeper_solver::Watch;
///
/// let setup = Setup::of_level(Level::Expert, Deal::NoGuess);
/// assert!(bot_wins(setup, Seed::from_text("any"), &Watch::new())?);
/// # Ok::<(), minesweeper_engine::DealError>(())
/// ```
pub fn bot_wins(setup: Setup, seed: Seed, watch: &Watch) -> Result<bool, DealError> {
    let start = first_click(setup);
    let mut layout = deal(setup, start, seed, watch)?.layout;
    let (mut state, mut cells) = (BoardState::new(setup.size()), vec![start]);
    let mut rulings = 0;
    loop {
        // Several cells at once are all provably safe, and need no ruling.
        if let [cell] = cells[..]
            && let Some(trial) =
                Trial::of(&state, setup.mines(), setup.rules(), Move { cell, action: Action::Open })
        {
            rulings += 1;
            trial.judge(seed.nth(u64::MAX - rulings)).enforce(&mut layout);
        }
        for cell in cells {
            state.apply(Some(&layout), Move { cell, action: Action::Open });
        }
        if state.status().is_over() {
            return Ok(state.status() == Status::Won);
        }
        cells = match next_cells(&state.visible().clues(setup.mines()), watch) {
            Ok(cells) => cells,
            Err(SolveError::Cancelled) => return Err(DealError::Cancelled),
            Err(_) => return Ok(false),
        };
    }
}

/// A corner is the cell most likely to be a zero. If the deal promises a zero anyway, a cell a
/// little further in is better, because its opening has room to spread.
fn first_click(setup: Setup) -> Cell {
    let inset = |side: usize| (side / 4).clamp(2, 3).min((side - 1) / 2) as u8;
    match setup.deal() {
        Deal::Blind | Deal::Safe => Cell::new(0, 0),
        Deal::Opening | Deal::NoGuess => {
            Cell::new(inset(setup.size().height()), inset(setup.size().width()))
        }
    }
}

fn next_cells(clues: &Clues, watch: &Watch) -> Result<Vec<Cell>, SolveError> {
    let analysis = analyse(clues, watch)?;
    Ok(match analysis.best_guess(watch)? {
        Some(guess) => vec![guess.cell],
        None => analysis.safe_cells().collect(),
    })
}
