//! The small network that says what a cell shows. `scripts/train-picture` makes its weights, from
//! cells that it draws itself.

use std::array;
use std::sync::LazyLock;

use crate::pixels::{Colour, distance};

/// The pixels of a patch, each way.
pub(crate) const SIDE: usize = 24;
/// Three convolutions of 3×3 with a stride of 2, and then two dense layers.
const CONVOLUTIONS: usize = 3;
const SIZES: [(usize, usize); 5] =
    [(27, 24), (216, 40), (360, 64), (576, 160), (160, Glyph::ALL.len())];

static LAYERS: LazyLock<[Layer; 5]> = LazyLock::new(|| {
    let mut bytes = &include_bytes!("weights.bin")[..];
    SIZES.map(|(inputs, outputs)| {
        let (floats, weights);
        (floats, bytes) = bytes.split_at(4 * (1 + outputs));
        (weights, bytes) = bytes.split_at(inputs * outputs);
        let mut bias: Vec<_> =
            floats.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect();
        let scale = bias.remove(0);
        Layer {
            bias,
            weights: weights.iter().map(|&it| f32::from(it.cast_signed()) * scale).collect(),
        }
    })
});

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Digit(u8),
    Blank,
    Flag,
    Mine,
    /// A flag that a loss has shown to be wrong.
    Crossed,
    Question,
    /// Anything else, and also a cell that is cut out of step.
    Other,
}

impl Glyph {
    pub(crate) fn is_mark(self) -> bool {
        matches!(self, Self::Flag | Self::Mine | Self::Crossed | Self::Question)
    }

    const ALL: [Self; 15] = {
        use Glyph::{Blank, Crossed, Digit, Flag, Mine, Other, Question};
        [
            Digit(0),
            Digit(1),
            Digit(2),
            Digit(3),
            Digit(4),
            Digit(5),
            Digit(6),
            Digit(7),
            Digit(8),
            Blank,
            Flag,
            Mine,
            Crossed,
            Question,
            Other,
        ]
    };
}

/// The chance of each of [`Glyph::ALL`].
#[derive(Clone, Copy)]
pub(crate) struct Chances([f32; Glyph::ALL.len()]);

impl Chances {
    /// The rest goes to [`Glyph::Other`].
    pub(crate) fn of(glyph: Glyph, chance: f32) -> Self {
        let rest = |other| if other == Glyph::Other { 1.0 - chance } else { 0.0 };
        Self(Glyph::ALL.map(|other| if other == glyph { chance } else { rest(other) }))
    }

    pub(crate) fn mean(all: &[Self]) -> Self {
        Self(array::from_fn(|at| all.iter().map(|it| it.0[at]).sum::<f32>() / all.len() as f32))
    }

    /// The numbers from 1 to 8, the likeliest first.
    pub(crate) fn numbers(self) -> impl Iterator<Item = u8> {
        let mut numbers: [u8; 8] = array::from_fn(|at| at as u8 + 1);
        numbers.sort_by(|&a, &b| self.0[usize::from(b)].total_cmp(&self.0[usize::from(a)]));
        numbers.into_iter()
    }

    /// The likeliest glyph and its chance. The marks on a covered cell count together, since to take
    /// one for another changes no answer.
    pub(crate) fn best(self) -> (Glyph, f32) {
        let all = || Glyph::ALL.into_iter().zip(self.0);
        let marks: f32 = all().filter(|it| it.0.is_mark()).map(|it| it.1).sum();
        let pooled = |(glyph, own): (Glyph, f32)| if glyph.is_mark() { marks } else { own };
        let best = all().max_by(|a, b| pooled(*a).total_cmp(&pooled(*b)).then(a.1.total_cmp(&b.1)));
        best.map_or((Glyph::Other, 0.0), |it| (it.0, pooled(it)))
    }
}

/// The pixels of one cell.
pub(crate) struct Patch {
    pixels: Vec<Colour>,
    /// The colour behind its glyph.
    pub(crate) ground: Colour,
    /// How far its middle differs from that.
    pub(crate) contrast: f32,
}

impl Patch {
    pub(crate) fn new(pixels: Vec<Colour>) -> Self {
        let ranked = |inset: usize, rank: usize, value: &dyn Fn(Colour) -> f32| {
            let rows = pixels.chunks(SIDE).take(SIDE - inset).skip(inset);
            let mut values: Vec<_> =
                rows.flat_map(|row| &row[inset..SIDE - inset]).map(|&it| value(it)).collect();
            *values.select_nth_unstable_by(rank, f32::total_cmp).1
        };
        let ground = [0, 1, 2].map(|channel| ranked(2, 20 * 20 / 2, &|colour| colour[channel]));
        let contrast = ranked(4, 16 * 16 - 4, &|colour| distance(colour, ground));
        Self { pixels, ground, contrast }
    }

    /// Marks with less contrast than `floor` are damped.
    pub(crate) fn classify(&self, floor: f32) -> Chances {
        if self.contrast < 0.4 * floor {
            return Chances::of(Glyph::Blank, 1.0);
        }
        let (mut values, mut side) = (self.features(floor), SIDE);
        for (index, layer) in LAYERS.iter().enumerate() {
            values = if index < CONVOLUTIONS {
                layer.convolve(&values, side)
            } else {
                layer.apply(&values)
            };
            side /= 2;
            if index + 1 < LAYERS.len() {
                values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
        }
        let highest = values.iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; _] = array::from_fn(|at| (values[at] - highest).exp());
        Chances(odds.map(|it| it / odds.iter().sum::<f32>()))
    }

    /// No colour means anything by itself, except that flags are often red.
    fn features(&self, floor: f32) -> Vec<f32> {
        let of_pixel = |&colour: &Colour| {
            let [red, green, blue] = [0, 1, 2].map(|it| colour[it] - self.ground[it]);
            [distance(colour, self.ground), (red + green + blue) / 3.0, red - (green + blue) / 2.0]
        };
        let scaled = |value: f32| (value / self.contrast.max(floor)).clamp(-1.5, 1.5);
        self.pixels.iter().flat_map(of_pixel).map(scaled).collect()
    }
}

struct Layer {
    bias: Vec<f32>,
    /// By input, and then by output.
    weights: Vec<f32>,
}

impl Layer {
    fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut outputs = self.bias.clone();
        self.add(inputs, 0, &mut outputs);
        outputs
    }

    /// Adds what `inputs` give, the first of which has the number `first`.
    fn add(&self, inputs: &[f32], first: usize, outputs: &mut [f32]) {
        let weights = self.weights[first * outputs.len()..].chunks_exact(outputs.len());
        for (input, weights) in inputs.iter().zip(weights).filter(|(input, _)| **input != 0.0) {
            outputs.iter_mut().zip(weights).for_each(|(output, weight)| *output += input * weight);
        }
    }

    /// What lies above and to the left of the square counts as zeros.
    fn convolve(&self, inputs: &[f32], side: usize) -> Vec<f32> {
        let (channels, half) = (inputs.len() / (side * side), side / 2);
        let mut all = self.bias.repeat(half * half);
        for (index, outputs) in all.chunks_exact_mut(self.bias.len()).enumerate() {
            let (row, col) = (2 * (index / half), 2 * (index % half));
            let skipped = usize::from(col == 0);
            for down in usize::from(row == 0)..3 {
                let start = (row + down - 1) * side + col + skipped - 1;
                let window = &inputs[start * channels..][..(3 - skipped) * channels];
                self.add(window, (3 * down + skipped) * channels, outputs);
            }
        }
        all
    }
}
