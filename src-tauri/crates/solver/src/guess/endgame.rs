//! Perfect play, once the layouts can be listed.
//!
//! A position is the set of layouts that still fit, and its value is how many of them the best
//! play wins. Opening a cell splits the set by the number that the cell shows.

use minesweeper_board::Cell;
use rustc_hash::FxHashMap;

use super::layouts::{Mask, list, mask_of, places};
use crate::Analysis;

/// What a mine shows, so that it sorts after every number.
const MINE: usize = 9;

/// The best first move in a region, and the share of its layouts that are then won.
pub(super) struct Solution {
    pub(super) cell: Cell,
    pub(super) win_chance: f64,
}

/// Where a search gives up.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) layouts: usize,
    /// The number of layouts that may be examined, each of which takes some nanoseconds.
    pub(super) work: usize,
}

/// The search has used up its work.
struct OutOfWork;

/// A layout, by its place in the list.
type LayoutId = u16;

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

struct Search {
    mined: Vec<Mask>,
    /// For each cell, what it shows in each layout.
    shown: Vec<Vec<u8>>,
    /// Cached results. The key is the sorted set itself, so a hash collision cannot give a wrong
    /// answer.
    known: FxHashMap<Box<[LayoutId]>, Wins>,
    work_left: usize,
}

/// Solves `region` as a game of its own. `first_move` is a first move that is known to be best.
pub(super) fn solve(
    analysis: &Analysis,
    region: &[Cell],
    first_move: Option<Cell>,
    limits: Limits,
) -> Option<Solution> {
    let mined = list(analysis, region, limits.layouts)?;
    let numbers_of = |(place, &cell): (usize, &Cell)| {
        let around = mask_of(region, analysis.position.undecided_around(cell));
        let number = |&layout: &Mask| match layout >> place & 1 {
            0 => (layout & around).count_ones() as u8,
            _ => MINE as u8,
        };
        mined.iter().map(number).collect()
    };
    let shown = region.iter().enumerate().map(numbers_of).collect();
    let all: Vec<LayoutId> = (0..LayoutId::try_from(mined.len()).ok()?).collect();
    let covered = mask_of(region, region.iter().copied());
    let mut search = Search { mined, shown, known: FxHashMap::default(), work_left: limits.work };
    let (wins, place) = match region.iter().position(|&cell| Some(cell) == first_move) {
        Some(place) => (search.open(&all, covered, place, 0).ok()?, place),
        None => search.guess(&all, covered, 0).ok()?,
    };
    Some(Solution { cell: region[place], win_chance: wins as f64 / all.len() as f64 })
}

/// Each search returns the exact wins if they exceed `to_beat`. Otherwise it may return any upper
/// bound that does not.
impl Search {
    fn wins(
        &mut self,
        set: &[LayoutId],
        mut covered: Mask,
        to_beat: usize,
    ) -> Result<usize, OutOfWork> {
        if set.len() <= to_beat.max(1) {
            return Ok(set.len());
        }
        self.spend(set)?;
        let ever_mined = set.iter().fold(0, |any, &id| any | self.mined[usize::from(id)]);
        for safe in places(covered & !ever_mined) {
            let shown = &self.shown[safe];
            if set.iter().any(|&id| shown[usize::from(id)] != shown[usize::from(set[0])]) {
                return self.open(set, covered, safe, to_beat);
            }
            covered &= !(1 << safe);
        }
        if set.len() == 2 {
            return Ok(1);
        }
        match self.known.get(set) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Ok(wins),
            _ => {}
        }
        let (wins, _) = self.guess(set, covered, to_beat)?;
        let found = if wins > to_beat { Wins::Exactly(wins) } else { Wins::AtMost(wins) };
        self.known.insert(set.into(), found);
        Ok(wins)
    }

    /// Tries every cell of a position with no safe cell. Returns the wins and the best cell.
    fn guess(
        &mut self,
        set: &[LayoutId],
        covered: Mask,
        to_beat: usize,
    ) -> Result<(usize, usize), OutOfWork> {
        let mut mines = [0u16; Mask::BITS as usize];
        for &id in set {
            places(self.mined[usize::from(id)] & covered).for_each(|place| mines[place] += 1);
        }
        let mut order: Vec<(usize, usize)> =
            places(covered).map(|place| (mines[place].into(), place)).collect();
        order.retain(|&(mines, _)| mines < set.len());
        order.sort_unstable();
        let covered = order.iter().fold(0, |mask, &(_, place)| mask | 1 << place);
        // Even if no cell gives any information, one layout is won.
        let (mut best, mut tried) = ((1, order[0].1), 0);
        for (mines, place) in order {
            let to_beat = to_beat.max(best.0);
            if set.len() - mines <= to_beat {
                best.0 = best.0.max(set.len() - mines);
                break;
            }
            self.spend(set)?;
            let (mut numbers, mut still_mined) = (0u16, 0);
            for id in set.iter().map(|&id| usize::from(id)) {
                let shown = self.shown[place][id];
                numbers |= 1 << shown;
                still_mined |= if usize::from(shown) == MINE { 0 } else { self.mined[id] };
            }
            // Skip a dead cell, whose number is known beforehand. Also skip a cell that is safe
            // only in layouts where an already tried cell is safe too, since it cannot be better.
            if (numbers & !(1 << MINE)).is_power_of_two() || tried & !still_mined != 0 {
                continue;
            }
            tried |= 1 << place;
            let wins = self.open(set, covered, place, to_beat)?;
            if wins > best.0 {
                best = (wins, place);
            }
        }
        Ok(best)
    }

    fn open(
        &mut self,
        set: &[LayoutId],
        covered: Mask,
        place: usize,
        to_beat: usize,
    ) -> Result<usize, OutOfWork> {
        let shown = |id: LayoutId| usize::from(self.shown[place][usize::from(id)]);
        let mut starts = [0; MINE + 2];
        set.iter().for_each(|&id| starts[shown(id) + 1] += 1);
        (0..=MINE).for_each(|number| starts[number + 1] += starts[number]);
        let (mut sorted, mut next) = (vec![0; set.len()], starts);
        for &id in set {
            sorted[next[shown(id)]] = id;
            next[shown(id)] += 1;
        }
        // Every layout in which the cell is safe counts as won until its part has been searched.
        let mut wins = starts[MINE];
        for number in 0..MINE {
            let part = &sorted[starts[number]..starts[number + 1]];
            if part.len() > 1 && wins > to_beat {
                let others = wins - part.len();
                let covered = covered & !(1 << place);
                wins = others + self.wins(part, covered, to_beat.saturating_sub(others))?;
            }
        }
        Ok(wins)
    }

    fn spend(&mut self, set: &[LayoutId]) -> Result<(), OutOfWork> {
        self.work_left = self.work_left.checked_sub(set.len() + 4).ok_or(OutOfWork)?;
        Ok(())
    }
}
