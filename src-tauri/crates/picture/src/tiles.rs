//! What is seen in each cell of a lattice, whether or not it belongs to the board.

use std::collections::HashMap;
use std::rc::Rc;

use crate::lattice::{Lattice, median};
use crate::network::{Chances, Glyph, Patch, SIDE};
use crate::pixels::{Colour, Pixels, distance};

/// A cell of the lattice, across and down.
pub(crate) type Spot = [i32; 2];

/// Below this chance, the network's answer is in doubt.
pub(crate) const SURE: f32 = 0.8;
/// Two tiles that differ by less are of one kind.
pub(crate) const ALIKE: f32 = 6.0;
/// Two glyphs are the same if they differ by less than this share of their ink.
const SAME_GLYPH: f32 = 0.2;
/// The pixels of a tile's likeness, each way.
const SMALL: usize = 12;
/// A fainter line between two cells may be noise.
const FAINTEST_LINE: f32 = 2.5;

pub(crate) struct Tile {
    /// The best of `chances`.
    pub(crate) glyph: Glyph,
    pub(crate) chance: f32,
    pub(crate) chances: Chances,
    pub(crate) ground: Colour,
    pub(crate) contrast: f32,
    /// The whole cell, with its border.
    likeness: Vec<Colour>,
}

impl Tile {
    pub(crate) fn is_sure_digit(&self) -> bool {
        matches!(self.glyph, Glyph::Digit(1..)) && self.chance >= SURE
    }

    /// Whether the two show the same. A glyph may stand on another ground, as on a chessboard.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let is_told_apart = self.glyph != other.glyph
            && self.chance.min(other.chance) >= SURE
            && ![self, other].iter().any(|it| it.glyph == Glyph::Other)
            && !(self.glyph.is_mark() && other.glyph.is_mark());
        if is_told_apart {
            return false;
        } else if self.glyph == Glyph::Blank || other.glyph == Glyph::Blank {
            let pixels = self.likeness.iter().zip(&other.likeness);
            let difference: f32 = pixels.map(|(&own, &theirs)| distance(own, theirs)).sum();
            return difference < ALIKE * (SMALL * SMALL) as f32
                && self.contrast.max(other.contrast)
                    < 2.0 * (self.contrast.min(other.contrast) + ALIKE);
        }
        self.glyph_difference(other) < SAME_GLYPH
    }

    /// The share of their ink in which the two glyphs differ.
    pub(crate) fn glyph_difference(&self, other: &Self) -> f32 {
        let (mut difference, mut ink) = (0.0, f32::EPSILON);
        for at in (0..SMALL * SMALL).filter(|&at| !is_rim(at)) {
            let [own, theirs] = [self, other]
                .map(|it| [0, 1, 2].map(|channel| it.likeness[at][channel] - it.ground[channel]));
            difference += distance(own, theirs);
            ink += distance(own, [0.0; 3]) + distance(theirs, [0.0; 3]);
        }
        difference / ink
    }

    /// How unlike the two are, apart from their glyphs.
    pub(crate) fn unlikeness(&self, other: &Self) -> f32 {
        let rim = (0..SMALL * SMALL)
            .filter(|&at| is_rim(at))
            .map(|it| distance(self.likeness[it], other.likeness[it]));
        (rim.sum::<f32>() / (8 * SMALL - 16) as f32 + distance(self.ground, other.ground)) / 2.0
    }
}

fn is_rim(at: usize) -> bool {
    [at / SMALL, at % SMALL].iter().any(|it| !(2..SMALL - 2).contains(it))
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
        // The others get a second look, now that there is something to compare them with.
        tiles.seen.retain(|_, tile| tile.is_sure_digit() && tile.contrast >= 0.3 * contrast);
        tiles.digits.retain(|spot| tiles.seen.contains_key(spot));
        tiles
    }

    pub(crate) fn at(&mut self, spot: Spot) -> Rc<Tile> {
        if !self.seen.contains_key(&spot) {
            self.seen.insert(spot, Rc::new(self.look_at(spot)));
        }
        self.seen[&spot].clone()
    }

    fn look_at(&self, spot: Spot) -> Tile {
        let (centre, pitch) = (self.lattice.centre(spot), self.lattice.pitch);
        let cut =
            |zoom: f32| Patch::new(self.pixels.patch(centre, pitch.map(|it| it * zoom), SIDE));
        let floor = (0.35 * self.contrast).clamp(25.0, 60.0);
        // Small digits would have too few pixels.
        let zoom = (self.lattice.glyph_height / pitch[1] / 0.45).min(1.0);
        let patch = cut(zoom);
        let (mut chances, is_faint) = (patch.classify(floor), patch.contrast < 0.3 * self.contrast);
        let (glyph, chance) = chances.best();
        let is_clear = chance >= SURE
            && match glyph {
                Glyph::Digit(_) => self.digits.is_empty() || self.is_open(patch.ground),
                _ => glyph != Glyph::Other,
            };
        // A mark may be much larger than the digits.
        let whole = (zoom < 0.97 && (!is_clear || glyph == Glyph::Blank && zoom < 0.8))
            .then(|| cut(1.0).classify(floor));
        if let Some(whole) = whole.filter(|it| it.best().0.is_mark() && it.best().1 >= SURE) {
            chances = whole;
        } else if is_faint && !glyph.is_mark() && !(is_clear && glyph != Glyph::Blank) {
            // Compression leaves ghosts of the digits nearby.
            let is_digit = matches!(glyph, Glyph::Digit(_));
            chances = Chances::of(Glyph::Blank, if is_digit { 0.6 } else { 1.0 });
        } else if !is_clear && !self.digits.is_empty() {
            let [nearer, further] = [0.9, 1.14].map(|step| cut(zoom * step).classify(floor));
            chances = Chances::mean(&[chances, nearer, further]);
        }
        let ((glyph, chance), Patch { ground, contrast, .. }) = (chances.best(), patch);
        let likeness = self.pixels.patch(centre, pitch, SMALL);
        Tile { glyph, chance, chances, ground, contrast, likeness }
    }

    fn is_open(&self, ground: Colour) -> bool {
        self.digits.iter().any(|spot| distance(self.seen[spot].ground, ground) < 2.0 * ALIKE)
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
        self.lines(spot, axis, part) >= FAINTEST_LINE
    }

    /// By how much those lines stand out from the noise between them.
    pub(crate) fn lines(&self, spot: Spot, axis: usize, part: [f32; 2]) -> f32 {
        let [before, noise, after] =
            [-0.5, 0.0, 0.5].map(|place| self.line_at(spot, axis, place, part));
        before.min(after) - 1.5 * noise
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
