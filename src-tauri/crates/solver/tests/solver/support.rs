use minesweeper_board::{Cell, Clues, Grid, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) type SeededRng = Xoshiro256PlusPlus;

pub(crate) fn seeded_rng(seed: u64) -> SeededRng {
    SeededRng::seed_from_u64(seed)
}

pub(crate) fn number(mined: &Grid<bool>, cell: Cell) -> u8 {
    mined.size().neighbours(cell).filter(|&near| mined[near]).count() as u8
}

/// A board with mines at `density`, and that `share` of its safe cells opened at random.
pub(crate) fn scattered(rng: &mut SeededRng, size: Size, density: f64, share: f64) -> Clues {
    let mined = Grid::from_fn(size, |_| rng.random_bool(density));
    let opened = |cell| (!mined[cell] && rng.random_bool(share)).then(|| number(&mined, cell));
    let mines = mined.values().iter().filter(|&&mine| mine).count();
    Clues { numbers: Grid::from_fn(size, opened), mines }
}

pub(crate) fn covered(clues: &Clues) -> Vec<Cell> {
    clues.size().cells().filter(|&cell| clues.numbers[cell].is_none()).collect()
}

/// Every layout that fits, found by trying each subset of the covered cells.
pub(crate) fn layouts(clues: &Clues) -> Vec<Grid<bool>> {
    let covered = covered(clues);
    let subsets = (0..1u32 << covered.len()).filter(|set| set.count_ones() as usize == clues.mines);
    let layout = |set: u32| {
        let mut mined = Grid::filled(clues.size(), false);
        covered.iter().enumerate().for_each(|(bit, &cell)| mined[cell] = set >> bit & 1 == 1);
        mined
    };
    let fits = |mined: &Grid<bool>| {
        clues.numbers.iter().all(|(cell, shown)| shown.is_none_or(|n| n == number(mined, cell)))
    };
    subsets.map(layout).filter(fits).collect()
}
