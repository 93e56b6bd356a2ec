//! Finds shapes that could be digits or tiles: areas that are darker or lighter than all around them.

use std::collections::HashSet;

use crate::pixels::Pixels;

/// Nothing is known of the colours, so the picture is cut at several levels of brightness.
const LEVELS: [u8; 8] = [30, 60, 90, 118, 146, 174, 202, 228];
/// No smaller digit can be read.
const LEAST_HEIGHT: usize = 5;
/// A photograph of gravel must not take long.
const MOST_BLOBS: usize = 30_000;

#[derive(Clone, Copy)]
pub(crate) struct Blob {
    pub(crate) centre: [f32; 2],
    pub(crate) height: f32,
}

/// Connected pixels. Once it has met another, it points to that as its `parent`.
#[derive(Clone, Copy)]
struct Area {
    parent: usize,
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
    pixels: usize,
}

/// Their places are multiplied by `scale`.
pub(crate) fn find(pixels: &Pixels, scale: f32) -> Vec<Blob> {
    let (mut blobs, mut seen) = (Vec::new(), HashSet::new());
    // A coloured digit is dark in at least one channel on a light ground, and light in one on a dark.
    let darkness: [fn(&[u8; 3]) -> u8; 2] =
        [|[r, g, b]| *r.min(g).min(b), |[r, g, b]| 255 - *r.max(g).max(b)];
    for darkness in darkness {
        let plane: Vec<u8> = (0..pixels.height).flat_map(|y| pixels.row(y)).map(darkness).collect();
        for area in LEVELS.into_iter().flat_map(|level| areas_below(&plane, pixels.width, level)) {
            let (width, height) = (area.right - area.left, area.bottom - area.top);
            let is_shapely = height >= LEAST_HEIGHT
                && 2 * width <= 3 * height
                && 10 * width >= height
                && 6 * area.pixels >= width * height;
            let twice_centre = [area.left + area.right, area.top + area.bottom];
            // Most shapes show at several levels.
            let grain = 2 + height / 6;
            if is_shapely
                && blobs.len() < MOST_BLOBS
                && seen.insert((twice_centre.map(|it| it / grain), (height as f32).log(1.15) as u8))
            {
                blobs.push(Blob {
                    centre: twice_centre.map(|it| it as f32 / 2.0 * scale),
                    height: height as f32 * scale,
                });
            }
        }
    }
    blobs
}

fn areas_below(plane: &[u8], width: usize, level: u8) -> impl Iterator<Item = Area> {
    let mut areas: Vec<Area> = Vec::new();
    // The start, the end and the area of each run of such pixels in the row above.
    let mut above: Vec<(usize, usize, usize)> = Vec::new();
    for (y, row) in plane.chunks(width).enumerate() {
        let (mut runs, mut end, mut passed) = (Vec::new(), 0, 0);
        while let Some(start) = row[end..].iter().position(|&it| it < level).map(|it| end + it) {
            end = row[start..].iter().position(|&it| it >= level).map_or(width, |it| start + it);
            let mut own = areas.len();
            areas.push(Area {
                parent: own,
                left: start,
                right: end,
                top: y,
                bottom: y + 1,
                pixels: end - start,
            });
            passed += above[passed..].iter().take_while(|run| run.1 < start).count();
            for &(_, _, other) in above[passed..].iter().take_while(|run| run.0 <= end) {
                own = join(&mut areas, own, other);
            }
            // Most runs only extend an area, and need none of their own.
            if own + 1 != areas.len() {
                areas.pop();
            }
            runs.push((start, end, own));
        }
        above = runs;
    }
    areas
        .into_iter()
        .enumerate()
        .filter(|(index, area)| area.parent == *index)
        .map(|(_, area)| area)
}

/// Returns the older of the two, which now holds both. `own` has no parent.
fn join(areas: &mut [Area], own: usize, mut other: usize) -> usize {
    while areas[other].parent != other {
        areas[other].parent = areas[areas[other].parent].parent;
        other = areas[other].parent;
    }
    let (kept, gone) = (own.min(other), own.max(other));
    if kept != gone {
        let (a, b) = (areas[kept], areas[gone]);
        let (left, right, top, bottom) =
            (a.left.min(b.left), a.right.max(b.right), a.top.min(b.top), a.bottom.max(b.bottom));
        areas[kept] = Area { parent: kept, left, right, top, bottom, pixels: a.pixels + b.pixels };
        areas[gone].parent = kept;
    }
    kept
}
