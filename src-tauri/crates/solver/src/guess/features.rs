//! Sums a position up in a few numbers, from which its outlook is estimated.
//!
//! The weights in `outlook.txt` were fitted to exactly these. After a change, run `scripts/train`.

use minesweeper_board::Cell;

use crate::Analysis;
use crate::position::Fact;

pub(super) const FEATURES: usize = 24;

/// A risk that stands in where there are too few cells. A clearly riskier border cell is skipped.
const EVEN: f64 = 0.5;

/// The undecided neighbours of a cell, taken as if they were independent.
pub(super) struct Surroundings {
    pub(super) cells: u8,
    /// How many of them no number touches.
    pub(super) inland: u8,
    /// The chance that none holds a mine.
    pub(super) all_clear: f64,
    mean_mines: f64,
}

/// The covered cells that are provably safe.
struct SafeCells {
    /// Those whose number can tell something, and the others.
    live: f64,
    dead: f64,
    /// The chance that none of them is a zero.
    no_zero: f64,
    /// Roughly, the chance that none of their numbers settles anything.
    no_news: f64,
    /// Their neighbours that no number touches yet, and the others.
    inland_reach: f64,
    border_reach: f64,
}

/// The guesses that would be on offer.
struct Guesses {
    /// The three lowest risks, counting a run of equal cells once.
    risks: [f64; 3],
    last_risk: f64,
    /// The two best safeties, each with a bonus for the chance of a zero.
    openers: [f64; 2],
    /// The best safety, with a bonus for the chance of settling something.
    informer: f64,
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
        let mut around = Self { cells: 0, inland: 0, all_clear: 1.0, mean_mines: 0.0 };
        for near in analysis.position.undecided_around(cell) {
            let chance = analysis.chances[near];
            around.cells += 1;
            around.inland += u8::from(chance == analysis.inland_chance);
            around.all_clear *= 1.0 - chance;
            around.mean_mines += chance;
        }
        around
    }

    /// Whether the number of the cell in the middle, at `risk`, is as good as known beforehand: a
    /// whole mean nearly always comes from a fixed count.
    pub(super) fn tell_nothing(&self, risk: f64) -> bool {
        self.cells == 0 || (self.inland == 0 && (self.mean_mines + risk + 1e-7) % 1.0 < 2e-7)
    }

    /// The chance that the inland ones hold no mine, which often settles the others.
    pub(super) fn inland_clear(&self, analysis: &Analysis) -> f64 {
        (0..self.inland).fold(1.0, |clear, _| clear * (1.0 - analysis.inland_chance))
    }
}

impl SafeCells {
    fn of(analysis: &Analysis) -> Self {
        let mut sum = Self {
            live: 0.0,
            dead: 0.0,
            no_zero: 1.0,
            no_news: 1.0,
            inland_reach: 0.0,
            border_reach: 0.0,
        };
        for around in analysis.safe_cells().map(|cell| Surroundings::of(analysis, cell)) {
            if around.tell_nothing(0.0) {
                sum.dead += 1.0;
                continue;
            }
            sum.live += 1.0;
            sum.no_zero *= 1.0 - around.all_clear;
            sum.no_news *= 1.0 - 0.7 * around.inland_clear(analysis);
            sum.inland_reach += f64::from(around.inland);
            sum.border_reach += f64::from(around.cells - around.inland);
        }
        sum
    }
}

impl Guesses {
    fn of(analysis: &Analysis, inland: usize) -> Self {
        let mut guesses = Self {
            risks: [EVEN; 3],
            last_risk: -1.0,
            openers: [EVEN; 2],
            informer: EVEN,
            dead: 0.0,
            corners: 0.0,
        };
        for &cell in analysis.border.iter().filter(|&&cell| analysis.chances[cell] <= EVEN + 0.01) {
            let (risk, around) = (analysis.chances[cell], Surroundings::of(analysis, cell));
            match around.tell_nothing(risk) {
                true => guesses.dead += 1.0,
                false => guesses.offer(analysis, risk, &around),
            }
        }
        let (size, risk) = (analysis.position.size(), analysis.inland_chance);
        let (bottom, right) = (size.height() as u8 - 1, size.width() as u8 - 1);
        for (row, col) in [(0, 0), (0, right), (bottom, 0), (bottom, right)] {
            let corner = Cell::new(row, col);
            if analysis.position.fact(corner) == Fact::Undecided && analysis.chances[corner] == risk
            {
                guesses.corners += 1.0;
                guesses.offer(analysis, risk, &Surroundings::of(analysis, corner));
            }
        }
        // Other inland cells are not looked for, but taken to lie on an edge.
        let on_edge = Surroundings {
            cells: 5,
            inland: 5,
            all_clear: (1.0 - risk).powi(5),
            mean_mines: 5.0 * risk,
        };
        (0..inland.min(2)).for_each(|_| guesses.offer(analysis, risk, &on_edge));
        guesses
    }

    fn offer(&mut self, analysis: &Analysis, risk: f64, around: &Surroundings) {
        if std::mem::replace(&mut self.last_risk, risk) != risk || risk == analysis.inland_chance {
            keep_best(&mut self.risks, risk, |new, old| new < old);
        }
        let safety = 1.0 - risk;
        keep_best(&mut self.openers, safety * (0.8 + 0.2 * around.all_clear), |new, old| new > old);
        self.informer = self.informer.max(safety * (0.85 + 0.15 * around.inland_clear(analysis)));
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
        let Analysis { position, border, chances, .. } = analysis;
        let (undecided, inland) =
            (position.undecided() as f64, position.undecided() - border.len());
        let (safe, guesses) = (SafeCells::of(analysis), Guesses::of(analysis, inland));
        let doubt: f64 = border.iter().map(|&cell| chances[cell] * (1.0 - chances[cell])).sum();
        // Counts go in as logarithms, and stop at about Expert's size, the largest that was fitted.
        let log = |count: f64| (1.0 + count.min(500.0) as f32).ln().into();
        let values = [
            f64::from(safe.live == 0.0),
            1.0 / (1.0 + safe.live),
            safe.no_zero,
            safe.no_news,
            log(safe.inland_reach),
            log(safe.border_reach),
            safe.dead.min(3.0),
            guesses.risks[0],
            guesses.risks[1],
            guesses.risks[2],
            guesses.openers[0],
            guesses.openers[1],
            guesses.informer,
            if inland > 0 { analysis.inland_chance } else { 0.0 },
            guesses.corners,
            log(undecided),
            undecided.min(500.0) / 100.0,
            log(border.len() as f64),
            log(analysis.layouts.to_float().min(1e120).ln()),
            position.mines_left() as f64 / undecided,
            log(guesses.dead),
            log(doubt),
            log(inland as f64),
            log(position.rules().count() as f64),
        ];
        Self {
            values: values.map(|value| value as f32),
            is_stuck: safe.live == 0.0,
            lowest_risks: [guesses.risks[0], guesses.risks[1]],
        }
    }
}
