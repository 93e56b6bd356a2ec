//! Draws candidates for the easiest grade on a narrow, crowded board, where one in 50,000 will do.
//!
//! Logic has to cross every band of a few rows, and clear it. One machine word is enough to see that
//! it cannot, so each band is drawn again until it passes, and their costs add up where a whole
//! board's would multiply. The rows farthest from the first click take the mines that are left.
//!
//! Each cell of a band is a mine by the same toss. That gives some counts of mines more often than a
//! whole board does, which [`chances_to_keep`] undoes. So every board that passes is equally likely.

use minesweeper_board::{Cell, Size};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::row::Row;
use crate::rules::SeededRng;
use crate::{Grade, Setup};

/// The bits that a row takes. At least one stays clear, and parts it from the next.
const STRIDE: usize = 12;
const BAND_ROWS: usize = 64 / STRIDE;
const MOST_BANDS: usize = 3;
/// The toss makes a mine in some of this many cases.
const CASES: usize = 16;

pub(super) struct Sieve {
    bands: Vec<Band>,
    /// The places for mines that are in no band.
    rest: Vec<Cell>,
    mine_cases: usize,
    chances_to_keep: Vec<f64>,
    mine_count: usize,
    mines: Vec<Cell>,
}

/// Some rows of the board, and sets of their cells as bits.
struct Band {
    top: usize,
    cells: u64,
    /// The cells that may hold a mine.
    places: u64,
    /// What the first click opens, or else the rim that faces it.
    entry: u64,
    /// Its first and last row, where the board goes on beyond them.
    rims: [u64; 2],
    mines: u64,
}

impl Sieve {
    /// `None` for a setup that it does not suit.
    pub(super) fn new(setup: Setup, start: Cell, mine_places: &[Cell]) -> Option<Self> {
        let (size, mine_count) = (setup.size(), setup.mines());
        if setup.grade() != Some(Grade::Easy) || size.width() >= STRIDE {
            return None;
        }
        let count = MOST_BANDS.min((size.height() / BAND_ROWS).checked_sub(1)?);
        let span = count * BAND_ROWS;
        let first = usize::from(start.row).saturating_sub(span / 2).min(size.height() - span);
        let bands = (first..first + span).step_by(BAND_ROWS).map(|top| Band::new(size, top, start));
        let is_in_no_band = |cell: &Cell| !(first..first + span).contains(&cell.row.into());
        let rest: Vec<Cell> = mine_places.iter().copied().filter(is_in_no_band).collect();
        let mine_cases =
            (CASES * mine_count + mine_places.len() / 2).checked_div(mine_places.len())?;
        // A board with fewer mines needs no sieve, and on one with more hardly a band passes.
        (count > 0 && (3..=5).contains(&mine_cases)).then(|| Self {
            bands: bands.collect(),
            chances_to_keep: chances_to_keep(mine_count, rest.len(), mine_cases),
            rest,
            mine_cases,
            mine_count,
            mines: Vec::new(),
        })
    }

    /// The mines of a board whose bands all pass, unless it is not kept. Also gives the bands tried.
    pub(super) fn draw(&mut self, rng: &mut SeededRng) -> (Option<&[Cell]>, usize) {
        let tries = self.bands.iter_mut().map(|band| band.draw(self.mine_cases, rng)).sum();
        let count: usize = self.bands.iter().map(|band| band.mines.count()).sum();
        if !self.chances_to_keep.get(count).is_some_and(|&chance| rng.random_bool(chance)) {
            return (None, tries);
        }
        self.mines.clear();
        for band in &self.bands {
            let cell = |bit| Cell::new((band.top + bit / STRIDE) as u8, (bit % STRIDE) as u8);
            self.mines.extend(band.mines.columns().map(cell));
        }
        let (others, _) = self.rest.partial_shuffle(rng, self.mine_count - self.mines.len());
        self.mines.extend_from_slice(others);
        (Some(&self.mines), tries)
    }
}

impl Band {
    fn new(size: Size, top: usize, start: Cell) -> Self {
        let rows = top..top + BAND_ROWS;
        let bits = |is_wanted: &dyn Fn(Cell) -> bool| -> u64 {
            let own =
                size.cells().filter(|&cell| rows.contains(&cell.row.into()) && is_wanted(cell));
            own.map(|cell| 1 << ((usize::from(cell.row) - top) * STRIDE + usize::from(cell.col)))
                .sum()
        };
        let row = |row: usize| bits(&|cell| usize::from(cell.row) == row);
        let rims = [
            if top > 0 { row(top) } else { 0 },
            if rows.end < size.height() { row(rows.end - 1) } else { 0 },
        ];
        let entry = match usize::from(start.row) {
            row if rows.contains(&row) => bits(&|cell| cell.distance(start) <= 1),
            row => rims[usize::from(row > top)],
        };
        let (cells, places) = (bits(&|_| true), bits(&|cell| cell.distance(start) > 1));
        Self { top, cells, places, entry, rims, mines: 0 }
    }

    /// Tosses its mines until it may be cleared, and returns how many tries that took.
    fn draw(&mut self, mine_cases: usize, rng: &mut SeededRng) -> usize {
        let mut tries = 0;
        loop {
            (self.mines, tries) = (self.places & toss(mine_cases, rng), tries + 1);
            if self.may_be_cleared() {
                return tries;
            }
        }
    }

    /// Takes one-number steps as the [logic player](super::logic_player) does. Once it gets to a rim,
    /// the best that could happen is that it comes back with all of that rim decided.
    fn may_be_cleared(&self) -> bool {
        let (mut open, mut safe, mut mines) = (0, self.cells & !self.mines, self.mines);
        let mut decided = self.entry;
        while decided != 0 {
            if decided & safe & (self.rims[0] | self.rims[1]) != 0 {
                let reached = self.rims.into_iter().filter(|rim| decided & safe & rim != 0);
                decided |= reached.sum::<u64>();
            }
            (open, safe, mines) = (open | safe & decided, safe & !decided, mines & !decided);
            decided = around(open & (around(mines) ^ around(safe)));
        }
        safe == 0
    }
}

/// These cells, and all that touch one.
fn around(cells: u64) -> u64 {
    (cells | cells << STRIDE | cells >> STRIDE).spread()
}

/// Each bit is set in `mine_cases` of `CASES`. Every random word adds a binary digit to that chance.
fn toss(mine_cases: usize, rng: &mut SeededRng) -> u64 {
    (mine_cases.trailing_zeros()..CASES.ilog2()).fold(0, |bits, digit| {
        match mine_cases >> digit & 1 {
            1 => bits | rng.next_u64(),
            _ => bits & rng.next_u64(),
        }
    })
}

/// For each count of mines in the bands, the chance with which to keep them. It is in proportion to
/// the ways of laying the others on the `rest`, over the chance that the toss gives those very bands.
fn chances_to_keep(mines: usize, rest: usize, mine_cases: usize) -> Vec<f64> {
    let odds_of_safe = (CASES - mine_cases) as f64 / mine_cases as f64;
    let fewest = mines.saturating_sub(rest);
    let mut weights = [vec![0.0; fewest], vec![1.0]].concat();
    for count in fewest..mines.min(MOST_BANDS * BAND_ROWS * STRIDE) {
        let left = mines - count;
        weights.push(weights[count] * odds_of_safe * left as f64 / (rest - left + 1) as f64);
    }
    let most = weights.iter().copied().fold(0.0, f64::max);
    weights.iter().map(|weight| weight / most).collect()
}
