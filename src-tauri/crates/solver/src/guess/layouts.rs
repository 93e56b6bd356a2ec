//! Lists the layouts of a few cells.

use minesweeper_board::Cell;

use crate::Analysis;

/// One bit for each cell of a region, in the region's order.
pub(super) type Mask = u64;

/// These cells hold exactly this many mines.
#[derive(Clone, Copy)]
struct Constraint {
    cells: Mask,
    mines: u32,
}

/// The mask of those `cells` that are in `region`.
pub(super) fn mask_of(region: &[Cell], cells: impl Iterator<Item = Cell>) -> Mask {
    let places = cells.filter_map(|cell| region.iter().position(|&other| other == cell));
    places.fold(0, |mask, place| mask | 1 << place)
}

/// The places of the set bits, lowest first.
pub(super) fn places(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// Lists every arrangement of the mines in `region`. The region must hold a fixed number of mines,
/// and so must its overlap with each number's neighbours. Returns `None` if there are more than
/// `most` arrangements, or finding them takes too long.
pub(super) fn list(analysis: &Analysis, region: &[Cell], most: usize) -> Option<Vec<Mask>> {
    if region.len() > Mask::BITS as usize {
        return None;
    }
    let mut constraints = vec![Vec::new(); region.len()];
    let rule_masks = analysis.position.rules().map(|rule| mask_of(region, rule.cells()));
    for cells in rule_masks.chain([mask_of(region, region.iter().copied())]) {
        let mines = analysis.integer_mean(places(cells).map(|place| region[place]))? as u32;
        places(cells).for_each(|place| constraints[place].push(Constraint { cells, mines }));
    }
    let (mut found, mut unfinished) = (Vec::new(), vec![(0, 0)]);
    for _ in 0..4 * most * region.len() {
        let Some((next, mined)) = unfinished.pop() else { return Some(found) };
        if next == region.len() {
            found.push(mined);
            if found.len() > most {
                break;
            }
            continue;
        }
        for mined in [mined, mined | 1 << next] {
            let can_be_met = |&Constraint { cells, mines }: &Constraint| {
                let (laid, room) =
                    ((mined & cells).count_ones(), (cells >> next >> 1).count_ones());
                laid <= mines && mines <= laid + room
            };
            if constraints[next].iter().all(can_be_met) {
                unfinished.push((next + 1, mined));
            }
        }
    }
    None
}
