use std::collections::BTreeMap;

use minesweeper_board::{Cell, Clues, Grid, Size};
use minesweeper_solver::{PatternName, Step, Technique, Watch, analyse, prove, prove_cells};
use rand::RngExt;

use crate::assertions::checked;
use crate::checker::Checker;
use crate::support::{covered, layouts, number, scattered, seeded_rng};

fn proof(rows: &[&str], mines: usize, flags: &[(u8, u8)], near: Option<(u8, u8)>) -> Vec<Step> {
    let flags: Vec<Cell> = flags.iter().map(|&flag| flag.into()).collect();
    prove(&Clues::parse(rows, mines).unwrap(), &flags, near.map(Cell::from), &Watch::new()).unwrap()
}

#[test]
fn thousands_of_positions_from_play_get_proofs_that_check() {
    let (mut rng, mut seen) = (seeded_rng(3), BTreeMap::<_, usize>::new());
    for (width, height, games) in [(8, 8, 1800), (16, 12, 60), (30, 16, 8)] {
        let size = Size::new(width, height).unwrap();
        for _ in 0..games {
            let mined = Grid::from_fn(size, |_| rng.random_bool(0.22));
            let mines = mined.values().iter().filter(|&&mine| mine).count();
            let mut clues = Clues { numbers: Grid::filled(size, None), mines };
            // Where nothing is safe, this player is lucky.
            while let Some(lucky) = covered(&clues).into_iter().find(|&cell| !mined[cell]) {
                *seen.entry(checked(&clues)).or_default() += 1;
                let safe: Vec<Cell> =
                    analyse(&clues, &Watch::new()).unwrap().safe_cells().collect();
                for cell in if safe.is_empty() { vec![lucky] } else { safe } {
                    clues.numbers[cell] = Some(number(&mined, cell));
                }
            }
        }
    }
    assert!(seen.len() == 5 && seen.values().all(|&count| count > 100), "{seen:?}");
    assert!(seen.values().sum::<usize>() > 5000);
}

#[test]
fn where_only_the_total_decides_the_step_gives_the_count() {
    let [step] = &proof(&["1....", "....."], 1, &[], None)[..] else { panic!() };
    let sums = step.arithmetic.unwrap();
    assert_eq!((step.technique, sums.mines_left, sums.least), (Technique::Count, 1, 1));
    assert!(step.safe_cells.len() == 6 && step.safe_cells.contains(&Cell::new(1, 4)));
}

#[test]
fn an_easier_step_comes_first_and_then_a_nearer_one() {
    let safe_cell = |rows, near| proof(rows, 3, &[], Some(near)).pop().unwrap().safe_cells[0];
    assert_eq!(safe_cell(&["0.........0"], (0, 9)), Cell::new(0, 9));
    assert_eq!(safe_cell(&["0.........0"], (0, 2)), Cell::new(0, 1));
    assert!(safe_cell(&[".........0", "11........"], (0, 2)).col >= 8);
}

#[test]
fn a_proven_flag_skips_its_step_and_any_other_flag_is_ignored() {
    let rows = ["1.1...."];
    assert_eq!(proof(&rows, 2, &[], None).len(), 2);
    assert_eq!(proof(&rows, 2, &[(0, 1)], None).len(), 1);
    assert_eq!(proof(&rows, 2, &[(0, 3), (0, 5)], None), proof(&rows, 2, &[], None));
}

#[test]
fn well_known_patterns_are_named() {
    let name =
        |rows: &[&str], mines| proof(rows, mines, &[], None)[0].pattern.as_ref().unwrap().name;
    assert_eq!(name(&["....", "11.."], 2), PatternName::OneOne);
    let last = |rows: &[&str], mines, near| {
        proof(rows, mines, &[], Some(near)).pop().unwrap().pattern.unwrap().name
    };
    assert_eq!(last(&["......", "112221"], 3, (0, 0)), PatternName::OneTwo);
    assert_eq!(last(&["...........", "12221212221"], 6, (0, 3)), PatternName::OneTwoOne);
}

#[test]
fn any_cells_that_are_asked_about_are_proved_as_brute_force_has_them() {
    let (mut rng, mut seen) = (seeded_rng(5), BTreeMap::<_, usize>::new());
    for _ in 0..2500 {
        let size = Size::new(rng.random_range(3..7), rng.random_range(3..5)).unwrap();
        let clues = scattered(&mut rng, size, 0.3, 0.55);
        if covered(&clues).len() > 13 {
            continue;
        }
        let layouts = layouts(&clues);
        let is_certain =
            |cell: &Cell| layouts.iter().all(|mined| mined[*cell] == layouts[0][*cell]);
        let singly = covered(&clues).into_iter().map(|cell| vec![cell]);
        for cells in singly.chain([covered(&clues)]) {
            let proof = prove_cells(&clues, &[], &cells, &Watch::new()).unwrap();
            assert_eq!(proof.is_empty(), !cells.iter().any(is_certain));
            Checker(&clues).check_steps(&proof);
            for cell in cells.into_iter().filter(is_certain) {
                let settles = |step: &&Step| match layouts[0][cell] {
                    true => step.mine_cells.contains(&cell),
                    false => step.safe_cells.contains(&cell),
                };
                let step = proof.iter().find(settles).unwrap();
                *seen.entry((step.technique, layouts[0][cell])).or_default() += 1;
            }
        }
    }
    assert!(seen.len() == 8 && seen.values().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn a_sealed_group_has_a_fixed_count_and_no_outside_number_tells_its_arrangements_apart() {
    let (mut rng, mut found, mut pairs) = (seeded_rng(4), 0, 0);
    for _ in 0..6000 {
        let size = Size::new(rng.random_range(2..8), rng.random_range(2..5)).unwrap();
        let clues = scattered(&mut rng, size, 0.3, 0.75);
        if covered(&clues).len() > 14 {
            continue;
        }
        let (layouts, analysis) = (layouts(&clues), analyse(&clues, &Watch::new()).unwrap());
        let constant = |cells: &mut dyn Iterator<Item = Cell>| {
            let cells: Vec<Cell> = cells.collect();
            let count = |mined: &Grid<bool>| cells.iter().filter(|&&cell| mined[cell]).count();
            layouts.iter().all(|mined| count(mined) == count(&layouts[0]))
        };
        let is_sealed = |group: &[Cell]| {
            let mut outside = size
                .cells()
                .filter(|cell| !group.contains(cell) && layouts.iter().any(|it| !it[*cell]));
            constant(&mut group.iter().copied())
                && outside.all(|cell| {
                    constant(&mut size.neighbours(cell).filter(|near| group.contains(near)))
                })
        };
        for cell in covered(&clues).into_iter().filter(|&cell| !constant(&mut [cell].into_iter())) {
            let group = analysis.sealed_group(cell, &Watch::new()).unwrap();
            assert!(group.as_ref().is_none_or(|group| group.contains(&cell) && is_sealed(group)));
            let in_a_pair = covered(&clues).into_iter().any(|other| is_sealed(&[cell, other]));
            assert!(
                group.is_some() || !in_a_pair,
                "{cell} in {:?} with {}",
                clues.rows(),
                clues.mines
            );
            (found, pairs) = (found + usize::from(group.is_some()), pairs + usize::from(in_a_pair));
        }
    }
    assert!(found > 1000 && pairs > 300);
}
