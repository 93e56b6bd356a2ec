//! What is seen in each cell of a lattice, whether or not it belongs to the board.

use std::collections::HashMap;
use std::rc::Rc;

use crate::lattice::{Lattice, median};
use crate::network::{Glyph, Patch, SIDE};
use crate::pixels::{Colour, Pixels, distance};

/// A cell of the lattice, across and down.
pub(crate) type Spot = [i32; 2];

/// Below this chance, the network's answer is in doubt.
pub(crate) const SURE: f32 = 0.8;
/// Two tiles that differ by less are of one kind.
pub(crate) const ALIKE: f32 = 6.0;
/// The pixels of a tile's likeness, each way.
const SMALL: usize = 12;
/// A fainter line between two cells may be noise.
const FAINTEST_LINE: f32 = 2.5;

pub(crate) struct Tile {
    pub(crate) glyph: Glyph,
    pub(crate) chance: f32,
    pub(crate) ground: Colour,
    contrast: f32,
    /// The whole cell, with its border.
    likeness: Vec<Colour>,
}

impl Tile {
    pub(crate) fn is_sure_digit(&self) -> bool {
        matches!(self.glyph, Glyph::Digit(1..)) && self.chance >= SURE
    }

    /// Whether the two show the same. A glyph may stand on another ground, as on a chessboard.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        if self.glyph != other.glyph || self.glyph == Glyph::Blank {
            return self.glyph == other.glyph && self.unlikeness(other) < ALIKE;
        }
        let shift = |colour: Colour| [0, 1, 2].map(|it| colour[it] + self.ground[it] - other.ground[it]);
        let pixels = self.likeness.iter().zip(&other.likeness);
        let difference: f32 = pixels.map(|(&own, &theirs)| distance(own, shift(theirs))).sum();
        difference / ((SMALL * SMALL) as f32) < ALIKE / 2.0 + 0.05 * self.contrast
    }

    /// How unlike the two are, apart from their glyphs.
    pub(crate) fn unlikeness(&self, other: &Self) -> f32 {
        let is_rim = |index: &usize| {
            [index / SMALL, index % SMALL].iter().any(|it| !(2..SMALL - 2).contains(it))
        };
        let rim = (0..SMALL * SMALL)
            .filter(is_rim)
            .map(|it| distance(self.likeness[it], other.likeness[it]));
        (rim.sum::<f32>() / (8 * SMALL - 16) as f32 + distance(self.ground, other.ground)) / 2.0
    }
}

/// Each tile is looked at when it is first asked for.
pub(crate) struct Tiles<'a> {
    pub(crate) pixels: &'a Pixels,
    pub(crate) lattice: Lattice,
    /// Where digits have been found.
    pub(crate) digits: Vec<Spot>,
    /// That of the board's digits, once it is known. Much fainter marks may be noise.
    contrast: f32,
    seen: HashMap<Spot, Rc<Tile>>,
}

impl<'a> Tiles<'a> {
    pub(crate) fn new(pixels: &'a Pixels, lattice: Lattice) -> Self {
        Self { pixels, lattice, digits: Vec::new(), contrast: 0.0, seen: HashMap::new() }
    }

    /// Learns from the digits at `spots` how strong a mark must be, or else noise would become glyphs.
    pub(crate) fn calibrated(pixels: &'a Pixels, lattice: Lattice, spots: &[Spot]) -> Self {
        let mut tiles = Self::new(pixels, lattice);
        let contrast = median(spots.iter().map(|&spot| tiles.at(spot).contrast));
        tiles.contrast = contrast;
        tiles.digits =
            spots.iter().copied().filter(|&spot| tiles.at(spot).is_sure_digit()).collect();
        tiles
    }

    pub(crate) fn at(&mut self, spot: Spot) -> Rc<Tile> {
        let Self { pixels, lattice, contrast, .. } = *self;
        let look = || {
            let centre = lattice.centre(spot);
            // Small digits would have too few pixels.
            let zoom = (lattice.glyph_height / lattice.pitch[1] / 0.45).min(1.0);
            let patch = Patch::new(pixels.patch(centre, lattice.pitch.map(|it| it * zoom), SIDE));
            let (glyph, chance) = match patch.classify((0.35 * contrast).clamp(25.0, 60.0)) {
                // Compression leaves ghosts of the digits nearby.
                (Glyph::Other | Glyph::Blank, _) if patch.contrast < 0.3 * contrast => {
                    (Glyph::Blank, 1.0)
                }
                (Glyph::Digit(_), ..SURE) if patch.contrast < 0.3 * contrast => (Glyph::Blank, 0.5),
                found => found,
            };
            let likeness = pixels.patch(centre, lattice.pitch, SMALL);
            Rc::new(Tile {
                glyph,
                chance,
                ground: patch.ground,
                contrast: patch.contrast,
                likeness,
            })
        };
        self.seen.entry(spot).or_insert_with(look).clone()
    }

    /// How much of the cell's length along `axis` lies in the picture, from 0 to 1.
    pub(crate) fn share_in_view(&self, spot: Spot, axis: usize) -> f32 {
        let (centre, pitch) = (self.lattice.centre(spot)[axis], self.lattice.pitch[axis]);
        let length = [self.pixels.width, self.pixels.height][axis] as f32;
        (0.5 + centre.min(length - centre) / pitch).clamp(0.0, 1.0)
    }

    /// Whether lines divide a blank cell from both its neighbours along `axis`. Only a `part` of
    /// those borders is looked at, in cells from their middle.
    pub(crate) fn has_lines(&self, spot: Spot, axis: usize, part: [f32; 2]) -> bool {
        let [before, noise, after] =
            [-0.5, 0.0, 0.5].map(|place| self.line_at(spot, axis, place, part));
        before.min(after) >= FAINTEST_LINE + 1.5 * noise
    }

    /// The strength of any line across `axis`, at a `place` in cells from the middle of `spot`.
    fn line_at(&self, spot: Spot, axis: usize, place: f32, part: [f32; 2]) -> f32 {
        let (centre, pitch) = (self.lattice.centre(spot), self.lattice.pitch);
        let steps = (0.3 * pitch[axis]).clamp(6.0, 30.0) as usize;
        let mean_at = |step: usize| {
            let mut sum = [0.0; 3];
            for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
                let mut point = centre;
                point[axis] += pitch[axis] * (place - 0.15 + 0.3 * step as f32 / steps as f32);
                point[1 - axis] += pitch[1 - axis] * (part[0] + share * (part[1] - part[0]));
                sum.iter_mut()
                    .zip(self.pixels.at(point))
                    .for_each(|(sum, value)| *sum += value / 5.0);
            }
            sum
        };
        let profile: Vec<_> = (0..=steps).map(mean_at).collect();
        profile
            .iter()
            .map(|&colour| distance(colour, profile[0]).max(distance(colour, profile[steps])))
            .fold(0.0, f32::max)
    }
}
