//! Finds the size and the place of the cells, from shapes that repeat.

use std::collections::HashSet;
use std::f32::consts::TAU;
use std::rc::Rc;

use crate::blobs::{self, Blob};
use crate::extent::Area;
use crate::network::Glyph;
use crate::pixels::{Pixels, distance};
use crate::tiles::{Spot, Tiles};

/// Shapes are first sought in a picture of at most so many pixels, and then in one of 4 times as many.
const WORKING_PIXELS: f32 = 1.3e6;
const MOST_CANDIDATES: usize = 8;
/// So many of those may be read whole, before the picture is refused.
const MOST_TRIED: usize = 3;
/// The network is asked about so many cells of each candidate.
const SAMPLE: usize = 24;

/// Each pair is across and down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    pub(crate) pitch: [f32; 2],
    /// The middle of the cell at `[0, 0]`.
    pub(crate) origin: [f32; 2],
    /// That of the shapes that it was found by.
    pub(crate) glyph_height: f32,
}

impl Lattice {
    pub(crate) fn centre(&self, spot: Spot) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + spot[axis] as f32 * self.pitch[axis])
    }

    /// The cell that has `point` near its middle.
    fn spot_at(&self, point: [f32; 2]) -> Option<Spot> {
        let place = [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.pitch[axis]);
        place
            .iter()
            .all(|it| (it - it.round()).abs() < 0.2)
            .then(|| place.map(|it| it.round() as i32))
    }
}

/// Two like shapes that are neighbours along an axis.
#[derive(Clone, Copy)]
struct Pair {
    ends: [Blob; 2],
    axis: usize,
    pitch: f32,
}

/// The cells of the lattices that have the most digits, best first, with those digits looked at.
pub(crate) fn find(pixels: &Pixels) -> impl Iterator<Item = Tiles<'_>> {
    let factor = ((pixels.width * pixels.height) as f32 / WORKING_PIXELS).sqrt().ceil() as usize;
    let mut found: Vec<(f32, Lattice, Rc<[Blob]>)> = Vec::new();
    for factor in [factor].into_iter().chain((factor > 1).then_some(factor.div_ceil(2))) {
        let blobs: Rc<[Blob]> = match factor {
            1 => blobs::find(pixels, 1.0).into(),
            _ => {
                pixels.shrunk(factor).iter().flat_map(|it| blobs::find(it, factor as f32)).collect()
            }
        };
        let scored =
            |lattice| (score(&mut Tiles::new(pixels, lattice), &blobs), lattice, blobs.clone());
        found.extend(candidates(pairs(&blobs)).into_iter().map(scored));
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        if found.first().is_some_and(|it| it.0 > 6.0 && it.1.glyph_height >= 7.0 * factor as f32) {
            break;
        }
    }
    // A counter or a line of text can have more digits than a game that has just begun.
    let least = found.first().map_or(0.0, |best| best.0.max(0.0) / 4.0);
    found.retain(|it| it.0 > least);
    found.into_iter().take(MOST_TRIED).map(|(_, rough, blobs)| fitted(pixels, rough, &blobs))
}

fn fitted<'a>(pixels: &'a Pixels, rough: Lattice, blobs: &[Blob]) -> Tiles<'a> {
    let mut tiles = Tiles::new(pixels, rough);
    let is_digit =
        |blob: &Blob| rough.spot_at(blob.centre).is_some_and(|spot| tiles.at(spot).is_sure_digit());
    let digits: Vec<_> = blobs
        .iter()
        .copied()
        .filter(|blob| is_like(blob.height, rough.glyph_height))
        .filter(is_digit)
        .collect();
    let lattice = refine(pixels, rough, &digits, None);
    Tiles::calibrated(pixels, lattice, &spots_of(&lattice, &digits))
}

/// Fits the lattice to the board alone, now that `area` is known. `None` if that changes little.
pub(crate) fn fit_again<'a>(tiles: &Tiles<'a>, area: Area) -> Option<Tiles<'a>> {
    let old = tiles.lattice;
    let blob = |&spot: &Spot| Blob { centre: old.centre(spot), height: old.glyph_height };
    let digits: Vec<_> =
        tiles.digits.iter().filter(|&&spot| area.contains(spot)).map(blob).collect();
    let ends = [area.first, area.last].map(|spot| old.centre(spot));
    let new = refine(tiles.pixels, old, &digits, Some(ends));
    let drift = |(end, axis): (usize, usize)| {
        let place = (ends[end][axis] - new.origin[axis]) / new.pitch[axis];
        (place - place.round()).abs()
    };
    let all: Vec<_> = tiles.digits.iter().map(blob).collect();
    let has_moved = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().any(|it| drift(it) > 0.04);
    has_moved.then(|| Tiles::calibrated(tiles.pixels, new, &spots_of(&new, &all)))
}

fn is_like(a: f32, b: f32) -> bool {
    (a - b).abs() <= 1.0 + 0.15 * a.max(b)
}

fn pairs(blobs: &[Blob]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for axis in [0, 1] {
        let mut sorted = blobs.to_vec();
        sorted.sort_unstable_by(|a, b| a.centre[1 - axis].total_cmp(&b.centre[1 - axis]));
        for &blob in blobs {
            let before = |slack: f32| {
                sorted.partition_point(|it| it.centre[1 - axis] < blob.centre[1 - axis] + slack)
            };
            let in_line = &sorted[before(-0.2 * blob.height)..before(0.2 * blob.height)];
            let gap = |other: &Blob| other.centre[axis] - blob.centre[axis];
            let others = in_line
                .iter()
                .filter(|it| is_like(it.height, blob.height) && gap(it) > 0.4 * blob.height);
            // The letters of a word are closer together than they are high.
            if let Some(&next) = others.min_by(|a, b| gap(a).total_cmp(&gap(b)))
                && (1.0..6.0).contains(&(gap(&next) / blob.height))
                && gap(&next) >= 9.0
            {
                pairs.push(Pair { ends: [blob, next], axis, pitch: gap(&next) });
            }
        }
    }
    pairs
}

/// A lattice for each of the commonest kinds of pair. A board has them along both axes.
fn candidates(mut pairs: Vec<Pair>) -> Vec<Lattice> {
    let is_kind = |a: &Pair, b: &Pair| {
        (a.pitch - b.pitch).abs() < 0.1 * a.pitch && is_like(a.ends[0].height, b.ends[0].height)
    };
    let (all, mut found) = (pairs.clone(), Vec::new());
    while found.len() < MOST_CANDIDATES {
        let votes = |seed: &&Pair| {
            let [across, down] = [0, 1]
                .map(|axis| pairs.iter().filter(|it| it.axis == axis && is_kind(seed, it)).count());
            across + down + 4 * across.min(down)
        };
        let Some(seed) = pairs.iter().step_by(1 + pairs.len() / 150).max_by_key(votes) else {
            break;
        };
        let seed = *seed;
        let own: Vec<_> = pairs.extract_if(.., |it| is_kind(&seed, it)).collect();
        let ends: Vec<_> = own.iter().flat_map(|pair| pair.ends).collect();
        let fits = [0, 1].map(|axis| fit(&ends, axis, pitch_along(axis, &own, &all), 0.1));
        let glyph_height = median(ends.iter().map(|blob| blob.height));
        found.push(Lattice {
            pitch: fits.map(|it| it.0),
            origin: fits.map(|it| it.1),
            glyph_height,
        });
    }
    found
}

/// Where cells are not square, the pairs of a kind lie along one axis, and their shapes pair up at
/// another pitch along the other.
fn pitch_along(axis: usize, own: &[Pair], all: &[Pair]) -> f32 {
    let usual = median(own.iter().map(|pair| pair.pitch));
    let along = own.iter().filter(|pair| pair.axis == axis).count();
    let place = |blob: Blob| blob.centre.map(f32::to_bits);
    let shapes: HashSet<_> = own.iter().flat_map(|pair| pair.ends).map(place).collect();
    let is_across = |pair: &&Pair| {
        pair.axis == axis
            && (0.66..1.5).contains(&(pair.pitch / usual))
            && pair.ends.iter().any(|&blob| shapes.contains(&place(blob)))
    };
    let others: Vec<_> = all.iter().filter(is_across).map(|pair| pair.pitch).collect();
    if others.len() > 2 * along + 1 { median(others.into_iter()) } else { usual }
}

pub(crate) fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// The strength and the phase, as a place, with which weighted places repeat every `period`.
fn wave(places: impl Iterator<Item = (f32, f32)>, period: f32) -> (f32, f32) {
    let (sin, cos) = places.fold((0.0, 0.0), |(sin, cos), (place, weight)| {
        let (s, c) = (place / period * TAU).sin_cos();
        (sin + weight * s, cos + weight * c)
    });
    (f32::hypot(sin, cos), f32::atan2(sin, cos) / TAU * period)
}

/// Tries pitches within `slack` of `pitch`, finely enough for a span of so many pixels.
fn best_pitch(pitch: f32, slack: f32, span: f32, merit: impl Fn(f32) -> f32) -> f32 {
    let steps = (16.0 * slack * span / pitch).clamp(8.0, 150.0) as i32;
    // Of equal ones, the nearest wins.
    let tried = (-steps..=steps).map(|step| step as f32 / steps as f32).map(|off| {
        let candidate = pitch * (1.0 + slack * off);
        (merit(candidate) * (1.0 - 0.02 * off.abs()), candidate)
    });
    tried.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(pitch, |it| it.1)
}

fn range(blobs: &[Blob], axis: usize) -> (f32, f32) {
    blobs.iter().fold((f32::MAX, f32::MIN), |(least, most), it| {
        (least.min(it.centre[axis]), most.max(it.centre[axis]))
    })
}

/// The pitch and the origin that suit `blobs` best along one axis.
fn fit(blobs: &[Blob], axis: usize, pitch: f32, slack: f32) -> (f32, f32) {
    let places =
        || blobs.iter().step_by(1 + blobs.len() / 300).map(|blob| (blob.centre[axis], 1.0));
    let (least, most) = range(blobs, axis);
    let pitch = best_pitch(pitch, slack, most - least, |pitch| wave(places(), pitch).0);
    (pitch, wave(places(), pitch).1)
}

fn spots_of(lattice: &Lattice, blobs: &[Blob]) -> Vec<Spot> {
    let like = blobs.iter().filter(|blob| is_like(blob.height, lattice.glyph_height));
    let mut spots: Vec<_> = like.filter_map(|blob| lattice.spot_at(blob.centre)).collect();
    spots.sort_unstable();
    spots.dedup();
    spots
}

/// About how many digits it has, less what speaks against it.
fn score(tiles: &mut Tiles, blobs: &[Blob]) -> f32 {
    let spots = spots_of(&tiles.lattice, blobs);
    let has_neighbour = |&[x, y]: &Spot| {
        [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
            .iter()
            .any(|it| spots.binary_search(it).is_ok())
    };
    let grouped: Vec<_> = spots.iter().copied().filter(has_neighbour).collect();
    let step = 1 + grouped.len() / SAMPLE;
    let merit = |&spot: &Spot| match tiles.at(spot) {
        tile if tile.is_sure_digit() => 1.0,
        tile if tile.glyph == Glyph::Other => -0.5,
        // Tiles alone show where the cells are, if there is nothing better.
        _ => 0.01,
    };
    grouped.iter().step_by(step).map(merit).sum::<f32>() * step as f32
}

/// A few digits give the pitch too roughly for a whole board, so it is fitted to the lines as well.
fn refine(
    pixels: &Pixels,
    rough: Lattice,
    digits: &[Blob],
    board: Option<[[f32; 2]; 2]>,
) -> Lattice {
    let mut lattice = rough;
    if digits.is_empty() {
        return lattice;
    }
    for axis in [0, 1] {
        let ((least, most), rough_pitch) = (range(digits, axis), rough.pitch[axis]);
        let (pitch, _) = fit(digits, axis, rough_pitch, 0.04);
        let band = board.map_or(range(digits, 1 - axis), |[first, last]| {
            (first[1 - axis] + pitch, last[1 - axis] - pitch)
        });
        let mut edges = edge_profile(pixels, axis, band, pitch);
        let on_board = board.map_or(0.0..f32::MAX, |[first, last]| first[axis]..last[axis]);
        let is_inside = |index: usize| on_board.contains(&(index as f32));
        let usual = median(edges.iter().enumerate().filter(|it| is_inside(it.0)).map(|it| *it.1));
        for (index, strength) in edges.iter_mut().enumerate() {
            *strength = if is_inside(index) { (*strength - usual).max(0.0) } else { 0.0 };
        }
        let places = || {
            edges
                .iter()
                .enumerate()
                .filter(|it| *it.1 > 0.0)
                .map(|(index, &strength)| (index as f32 + 1.0, strength))
        };
        let merit = |pitch: f32| {
            (1..=4).map(|harmonic| wave(places(), pitch / harmonic as f32).0.powi(2)).sum()
        };
        let slack = (0.15 * pitch / (most - least + pitch)).min(0.05);
        let pitch = best_pitch(pitch, slack, 4.0 * edges.len() as f32, merit);
        let origin = wave(digits.iter().map(|blob| (blob.centre[axis], 1.0)), pitch).1;
        (lattice.pitch[axis], lattice.origin[axis]) =
            (pitch, origin + offset_of_lines(&edges, pitch, origin));
    }
    lattice
}

/// How much the colour changes from each pixel to the next along `axis`, within a band of the other.
fn edge_profile(pixels: &Pixels, axis: usize, (least, most): (f32, f32), pitch: f32) -> Vec<f32> {
    let lengths = [pixels.width, pixels.height];
    let band = (least - 1.5 * pitch).max(0.0) as usize
        ..((most + 1.5 * pitch) as usize).min(lengths[1 - axis]);
    let colour = |along: usize, aside: usize| {
        let (x, y) = if axis == 0 { (along, aside) } else { (aside, along) };
        pixels.row(y)[x].map(f32::from)
    };
    // A strong edge counts little more than a faint one, so that a frame cannot outweigh the lines.
    let change = |along| {
        band.clone()
            .step_by(1 + band.len() / 150)
            .map(|aside| distance(colour(along, aside), colour(along + 1, aside)).min(24.0))
            .sum()
    };
    (0..lengths[axis] - 1).map(change).collect()
}

/// Digits need not stand in the very middle of their cells. The lines between cells, if any, tell.
fn offset_of_lines(edges: &[f32], pitch: f32, origin: f32) -> f32 {
    let (mut moment, mut weight, mut total) = (0.0, 0.0, 0.0);
    for (index, strength) in edges.iter().enumerate() {
        let off = ((index as f32 + 1.0 - origin) / pitch).rem_euclid(1.0) - 0.5;
        total += strength;
        if off.abs() < 0.18 {
            (moment, weight) = (moment + off * strength, weight + strength);
        }
    }
    if weight > 0.25 * total { moment / weight * pitch } else { 0.0 }
}
