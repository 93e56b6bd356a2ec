//! Games that the solver plays on random boards, to train the outlook and to test it.
//!
//! A guess that hits a mine does not end such a game: the mines are drawn again so that it misses,
//! and the result is the product of all safeties. That has the same mean as winning and losing,
//! with far less noise.

use std::io::Write;

use minesweeper_board::{Cell, Clues, Grid, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::features::{FEATURES, Features};
use super::{Reason, coin_flips, outlook};
use crate::position::{CellState, Position};
use crate::{Analysis, Counter, Watch};

/// A position just after a guess, or one safe cell later.
struct Sample {
    features: [f32; FEATURES],
    /// The chance of getting through the coin flips that the layout really holds.
    flips: f64,
    /// The chance of getting from here to the end.
    result: f64,
}

struct Game {
    mined: Grid<bool>,
    rng: Xoshiro256PlusPlus,
    counter: Counter,
}

impl Game {
    /// Mostly Expert, and now and then any smaller board.
    fn play(seed: u64) -> Vec<Sample> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut size, mut mines) = (Size::new(30, 16).unwrap(), 99);
        if rng.random_bool(0.12) {
            size = Size::new(rng.random_range(6..26), rng.random_range(6..18)).unwrap();
            mines = (size.area() as f64 * rng.random_range(0.1..0.3)) as usize;
        }
        let (first, spared) =
            if rng.random_bool(0.25) { (Cell::new(3, 3), 1) } else { (Cell::new(0, 0), 0) };
        let mut places: Vec<Cell> =
            size.cells().filter(|cell| cell.distance(first) > spared).collect();
        let mut mined = Grid::filled(size, false);
        places.partial_shuffle(&mut rng, mines).0.iter().for_each(|&mine| mined[mine] = true);
        let position = Position::new(&Clues { numbers: Grid::filled(size, None), mines });
        Self { mined, rng, counter: Counter::new() }.play_from(position, first)
    }

    fn play_from(&mut self, mut position: Position, first: Cell) -> Vec<Sample> {
        let (mut samples, mut cells, mut samples_due) = (Vec::<Sample>::new(), vec![first], 2);
        loop {
            for cell in cells {
                let needs =
                    position.undecided_around(cell).filter(|&near| self.mined[near]).count();
                position.open(cell, needs as u8);
            }
            let analysis = Analysis::of(position, &mut self.counter, &Watch::new()).unwrap();
            if analysis.position.undecided() == 0 {
                return samples;
            }
            cells = analysis.safe_cells().collect();
            if samples_due > 0 {
                let (features, flips) =
                    (Features::of(&analysis).values, self.flips(&analysis.position));
                samples.push(Sample { features, flips, result: 1.0 });
                samples_due -= 1;
                cells.truncate(1);
            }
            if let Some(guess) = analysis.best_guess(&Watch::new()).unwrap() {
                if let Reason::Endgame { win_chance } = guess.reason {
                    samples.iter_mut().for_each(|sample| sample.result *= win_chance);
                    return samples;
                }
                samples.iter_mut().for_each(|sample| sample.result *= 1.0 - guess.risk);
                if self.mined[guess.cell] {
                    self.redraw(&analysis, guess.cell);
                }
                (cells, samples_due) = (vec![guess.cell], 2);
            }
            position = analysis.position;
        }
    }

    /// Draws the undecided mines anew, evenly among the layouts in which `spared` is safe.
    fn redraw(&mut self, analysis: &Analysis, spared: Cell) {
        let mut settled = |analysis: &Analysis, cell, mine| {
            let then =
                analysis.assuming(|it| it.settle(cell, mine), &mut self.counter, &Watch::new());
            then.unwrap().unwrap().1
        };
        let mut drawn = settled(analysis, spared, false);
        while let Some(&cell) = drawn.frontier.first() {
            drawn = settled(&drawn, cell, self.rng.random_bool(drawn.chances[cell]));
        }
        let Analysis { position, .. } = drawn;
        self.mined = Grid::from_fn(position.size(), |cell| position.state(cell) == CellState::Mine);
        let untouched: Vec<Cell> = position.cells_in_state(CellState::Undecided).collect();
        untouched
            .sample(&mut self.rng, position.mines_left())
            .for_each(|&mine| self.mined[mine] = true);
    }

    fn flips(&self, position: &Position) -> f64 {
        let (mut survival, mut used) = (1.0, Vec::new());
        for first in position.cells_in_state(CellState::Undecided) {
            for shape in &coin_flips::SHAPES {
                let at = |offsets| coin_flips::cells_at(first, offsets, position.size());
                let is_free =
                    |cell| position.state(cell) == CellState::Undecided && !used.contains(&cell);
                let holds = |arrangement, mine| {
                    at(arrangement)
                        .filter(|&cell| is_free(cell) && self.mined[cell] == mine)
                        .count()
                        == arrangement.len()
                };
                if at(shape.witnesses).all(|cell| self.mined[cell])
                    && holds(shape.arrangements[0], self.mined[first])
                    && holds(shape.arrangements[1], !self.mined[first])
                {
                    survival *= 0.5;
                    used.extend(shape.arrangements.into_iter().flat_map(at));
                }
            }
        }
        survival
    }
}

/// This fails if the features change and the weights do not.
#[test]
fn the_outlook_foretells_fresh_games() {
    let samples: Vec<Sample> = (0..400).flat_map(|game| Game::play(u64::MAX - game)).collect();
    let mean =
        |of: &dyn Fn(&Sample) -> f64| samples.iter().map(of).sum::<f64>() / samples.len() as f64;
    let error = |sample: &Sample| sample.flips * outlook::fitted(&sample.features) - sample.result;
    let usual = mean(&|sample| sample.result) / mean(&|sample| sample.flips);
    let blind_error = |sample: &Sample| sample.flips * usual - sample.result;
    assert!(mean(&error).abs() < 0.03, "biased by {}", mean(&error));
    assert!(mean(&|it| error(it).powi(2)) < 0.85 * mean(&|it| blind_error(it).powi(2)));
}

/// Each sample is written as floats: its features, flips and result, and 1 if it is a game's last.
#[test]
#[ignore = "a step of scripts/train"]
fn write_samples() {
    let setting = |name| std::env::var(name).unwrap();
    let mut file = std::io::BufWriter::new(std::fs::File::create(setting("SAMPLES")).unwrap());
    let [first, games] = ["FIRST_GAME", "GAMES"].map(|name| setting(name).parse::<u64>().unwrap());
    for samples in (first..first + games).map(Game::play) {
        for (index, Sample { features, flips, result }) in samples.iter().enumerate() {
            let row = [*flips as f32, *result as f32, f32::from(index + 1 == samples.len())];
            for value in features.iter().chain(&row) {
                assert!(value.is_finite());
                file.write_all(&value.to_le_bytes()).unwrap();
            }
        }
    }
    file.flush().unwrap();
}
