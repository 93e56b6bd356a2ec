//! Sums a position up in a few numbers, from which its outlook is estimated.
//!
//! The weights in `outlook.txt` were fitted to exactly these. After a change, run `scripts/train`.

use minesweeper_board::Cell;

use crate::Analysis;
use crate::position::CellState;

pub(super) const FEATURES: usize = 24;

/// The default risk when there are too few cells to rank. Clearly riskier frontier cells are
/// skipped.
const EVEN_RISK: f64 = 0.5;

/// The undecided neighbours of a cell, taken as if they were independent.
pub(super) struct Surroundings {
    pub(super) cells: u8,
    /// How many of them no number touches.
    pub(super) untouched: u8,
    /// The chance that none holds a mine.
    pub(super) all_clear: f64,
    mean_mines: f64,
}

/// The covered cells that are provably safe.
struct SafeCells {
    /// How many are live, which means that their number gives information, and how many are dead.
    live: f64,
    dead: f64,
    /// The chance that none of them is a zero.
    no_zero: f64,
    /// Roughly, the chance that none of their numbers settles anything.
    no_deduction: f64,
    /// Their neighbours that no number touches yet, and the others.
    untouched_reach: f64,
    frontier_reach: f64,
}

/// A summary of the best guesses available.
struct Guesses {
    /// The three lowest risks, counting a run of equal cells once.
    risks: [f64; 3],
    last_risk: f64,
    /// The two best safeties, each with a bonus for the chance of a zero.
    best_for_opening: [f64; 2],
    /// The best safety, with a bonus for the chance of settling something.
    best_for_deduction: f64,
    dead: f64,
    corners: f64,
}

/// What the outlook needs to know of a position.
pub(super) struct Features {
    pub(super) values: [f32; FEATURES],
    pub(super) is_stuck: bool,
    pub(super) lowest_risks: [f64; 2],
}

impl Surroundings {
    pub(super) fn of(analysis: &Analysis, cell: Cell) -> Self {
        let mut around = Self { cells: 0, untouched: 0, all_clear: 1.0, mean_mines: 0.0 };
        for near in analysis.position.undecided_around(cell) {
            let chance = analysis.chances[near];
            around.cells += 1;
            around.untouched += u8::from(chance == analysis.untouched_chance);
            around.all_clear *= 1.0 - chance;
            around.mean_mines += chance;
        }
        around
    }

    /// Whether the middle cell, whose risk is `risk`, is dead: its number is known beforehand. An
    /// integer mean is taken as proof of that, which is nearly always right.
    pub(super) fn is_dead(&self, risk: f64) -> bool {
        self.cells == 0 || (self.untouched == 0 && (self.mean_mines + risk + 1e-7) % 1.0 < 2e-7)
    }

    /// The chance that the untouched neighbours hold no mine, which often settles the others.
    pub(super) fn untouched_clear(&self, analysis: &Analysis) -> f64 {
        (0..self.untouched).fold(1.0, |clear, _| clear * (1.0 - analysis.untouched_chance))
    }
}

impl SafeCells {
    fn of(analysis: &Analysis) -> Self {
        let mut sum = Self {
            live: 0.0,
            dead: 0.0,
            no_zero: 1.0,
            no_deduction: 1.0,
            untouched_reach: 0.0,
            frontier_reach: 0.0,
        };
        for around in analysis.safe_cells().map(|cell| Surroundings::of(analysis, cell)) {
            if around.is_dead(0.0) {
                sum.dead += 1.0;
                continue;
            }
            sum.live += 1.0;
            sum.no_zero *= 1.0 - around.all_clear;
            sum.no_deduction *= 1.0 - 0.7 * around.untouched_clear(analysis);
            sum.untouched_reach += f64::from(around.untouched);
            sum.frontier_reach += f64::from(around.cells - around.untouched);
        }
        sum
    }
}

impl Guesses {
    fn of(analysis: &Analysis, untouched: usize) -> Self {
        let mut guesses = Self {
            risks: [EVEN_RISK; 3],
            last_risk: -1.0,
            best_for_opening: [EVEN_RISK; 2],
            best_for_deduction: EVEN_RISK,
            dead: 0.0,
            corners: 0.0,
        };
        for &cell in
            analysis.frontier.iter().filter(|&&cell| analysis.chances[cell] <= EVEN_RISK + 0.01)
        {
            let (risk, around) = (analysis.chances[cell], Surroundings::of(analysis, cell));
            match around.is_dead(risk) {
                true => guesses.dead += 1.0,
                false => guesses.add_candidate(analysis, risk, &around),
            }
        }
        let (size, risk) = (analysis.position.size(), analysis.untouched_chance);
        let (bottom, right) = (size.height() as u8 - 1, size.width() as u8 - 1);
        for (row, col) in [(0, 0), (0, right), (bottom, 0), (bottom, right)] {
            let corner = Cell::new(row, col);
            if analysis.position.state(corner) == CellState::Undecided
                && analysis.chances[corner] == risk
            {
                guesses.corners += 1.0;
                guesses.add_candidate(analysis, risk, &Surroundings::of(analysis, corner));
            }
        }
        // The other untouched cells are not examined, but assumed to lie on an edge.
        let on_edge = Surroundings {
            cells: 5,
            untouched: 5,
            all_clear: (1.0 - risk).powi(5),
            mean_mines: 5.0 * risk,
        };
        (0..untouched.min(2)).for_each(|_| guesses.add_candidate(analysis, risk, &on_edge));
        guesses
    }

    fn add_candidate(&mut self, analysis: &Analysis, risk: f64, around: &Surroundings) {
        if std::mem::replace(&mut self.last_risk, risk) != risk || risk == analysis.untouched_chance
        {
            keep_best(&mut self.risks, risk, |new, old| new < old);
        }
        let safety = 1.0 - risk;
        keep_best(
            &mut self.best_for_opening,
            safety * (0.8 + 0.2 * around.all_clear),
            |new, old| new > old,
        );
        self.best_for_deduction =
            self.best_for_deduction.max(safety * (0.85 + 0.15 * around.untouched_clear(analysis)));
    }
}

fn keep_best(ranked: &mut [f64], mut value: f64, is_better: impl Fn(f64, f64) -> bool) {
    for place in ranked {
        if is_better(value, *place) {
            std::mem::swap(place, &mut value);
        }
    }
}

impl Features {
    /// The position must have an undecided cell.
    pub(super) fn of(analysis: &Analysis) -> Self {
        let Analysis { position, frontier, chances, .. } = analysis;
        let (undecided, untouched) =
            (position.undecided() as f64, position.undecided() - frontier.len());
        let (safe, guesses) = (SafeCells::of(analysis), Guesses::of(analysis, untouched));
        let uncertainty: f64 =
            frontier.iter().map(|&cell| chances[cell] * (1.0 - chances[cell])).sum();
        // Counts enter as logarithms, capped at about Expert's size, the largest board in training.
        let log = |count: f64| (1.0 + count.min(500.0) as f32).ln().into();
        let values = [
            f64::from(safe.live == 0.0),
            1.0 / (1.0 + safe.live),
            safe.no_zero,
            safe.no_deduction,
            log(safe.untouched_reach),
            log(safe.frontier_reach),
            safe.dead.min(3.0),
            guesses.risks[0],
            guesses.risks[1],
            guesses.risks[2],
            guesses.best_for_opening[0],
            guesses.best_for_opening[1],
            guesses.best_for_deduction,
            if untouched > 0 { analysis.untouched_chance } else { 0.0 },
            guesses.corners,
            log(undecided),
            undecided.min(500.0) / 100.0,
            log(frontier.len() as f64),
            log(analysis.layouts.to_float().min(1e120).ln()),
            position.mines_left() as f64 / undecided,
            log(guesses.dead),
            log(uncertainty),
            log(untouched as f64),
            log(position.rules().count() as f64),
        ];
        Self {
            values: values.map(|value| value as f32),
            is_stuck: safe.live == 0.0,
            lowest_risks: [guesses.risks[0], guesses.risks[1]],
        }
    }
}
