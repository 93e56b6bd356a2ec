//! A decoded picture, and the ways to look into it.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageReader};

use crate::{Frame, PictureError};

/// The largest picture that is read.
pub const MAX_MEGAPIXELS: u32 = 50;

/// Red, green and blue, from 0 to 255.
pub(crate) type Colour = [f32; 3];

/// A picture in memory.
#[derive(Clone, Debug)]
pub struct Pixels {
    pub(crate) width: usize,
    pub(crate) height: usize,
    rgb: Vec<u8>,
}

/// The largest difference in any channel.
pub(crate) fn distance(a: Colour, b: Colour) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()).max((a[2] - b[2]).abs())
}

impl Pixels {
    /// Whether `bytes` begin as a PNG, a JPEG or a WebP does.
    pub fn recognises(bytes: &[u8]) -> bool {
        image::guess_format(bytes).is_ok_and(|format| format.reading_enabled())
    }

    /// Decodes such a file, the way up that a browser shows it.
    ///
    /// # Errors
    /// If it is damaged, or its header gives more than [`MAX_MEGAPIXELS`].
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let mut decoder =
            reader.ok().and_then(|it| it.into_decoder().ok()).ok_or(PictureError::BadPicture)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > u64::from(MAX_MEGAPIXELS) * 1_000_000 {
            return Err(PictureError::PictureTooLarge { megapixels: MAX_MEGAPIXELS });
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut image = DynamicImage::from_decoder(decoder).or(Err(PictureError::BadPicture))?;
        image.apply_orientation(orientation);
        Self::new(image.width() as usize, image.into_rgb8().into_raw())
            .ok_or(PictureError::BadPicture)
    }

    /// Takes three bytes for each pixel, row by row. `None` unless they fill at least one whole row.
    pub fn new(width: usize, rgb: Vec<u8>) -> Option<Self> {
        let height = rgb.len().checked_div(3 * width)?;
        (height > 0 && rgb.len() == 3 * width * height).then_some(Self { width, height, rgb })
    }

    pub(crate) fn row(&self, y: usize) -> &[[u8; 3]] {
        self.rgb[3 * self.width * y..][..3 * self.width].as_chunks().0
    }

    /// The part in `frame` and a little more, since a finger draws roughly, with its top left corner.
    pub(crate) fn around(&self, frame: Frame) -> Option<(Self, [usize; 2])> {
        let margin = 0.02 * frame.width.max(frame.height);
        let span = |start: f32, length: f32, limit: usize| {
            (start - margin) as usize..((start + length + margin) as usize).min(limit)
        };
        let across = span(frame.left, frame.width, self.width);
        let down = span(frame.top, frame.height, self.height);
        let rows = down.clone().filter_map(|y| self.row(y).get(across.clone()));
        let rgb = rows.flat_map(<[_]>::as_flattened).copied().collect();
        Some((Self::new(across.len(), rgb)?, [across.start, down.start]))
    }

    /// Each pixel of the result is the mean of a square of `factor` pixels each way.
    pub(crate) fn shrunk(&self, factor: usize) -> Option<Self> {
        let (width, mut rgb) = (self.width / factor, Vec::new());
        for y in 0..self.height / factor {
            let mut sums = vec![[0_u32; 3]; width];
            for row in (0..factor).map(|down| self.row(y * factor + down)) {
                for (sum, square) in sums.iter_mut().zip(row.chunks(factor)) {
                    square
                        .iter()
                        .for_each(|pixel| (0..3).for_each(|it| sum[it] += u32::from(pixel[it])));
                }
            }
            rgb.extend(
                sums.as_flattened().iter().map(|sum| (sum / (factor * factor) as u32) as u8),
            );
        }
        Self::new(width, rgb)
    }

    /// The colour at a point, blended from the four nearest pixels. The edges go on for ever.
    pub(crate) fn at(&self, [x, y]: [f32; 2]) -> Colour {
        let around = |place: f32, length: usize| {
            let place = (place - 0.5).clamp(0.0, (length - 1) as f32);
            (place as usize, (place as usize + 1).min(length - 1), place - (place as usize) as f32)
        };
        let ((left, right, across), (top, bottom, down)) =
            (around(x, self.width), around(y, self.height));
        let blend = |row: &[[u8; 3]], it: usize| {
            f32::from(row[left][it]) * (1.0 - across) + f32::from(row[right][it]) * across
        };
        let (upper, lower) = (self.row(top), self.row(bottom));
        [0, 1, 2].map(|it| blend(upper, it) * (1.0 - down) + blend(lower, it) * down)
    }

    /// A rectangle around `centre`, scaled to `side` pixels each way.
    pub(crate) fn patch(&self, centre: [f32; 2], size: [f32; 2], side: usize) -> Vec<Colour> {
        // Several samples for each pixel keep thin strokes from falling between them.
        let fine = ((size[0] / side as f32).round() as usize).clamp(1, 3);
        let place = |axis: usize, index: usize| {
            centre[axis] + size[axis] * ((index as f32 + 0.5) / (side * fine) as f32 - 0.5)
        };
        let mut patch = vec![[0.0; 3]; side * side];
        for y in 0..side * fine {
            for x in 0..side * fine {
                let (colour, sum) =
                    (self.at([place(0, x), place(1, y)]), &mut patch[y / fine * side + x / fine]);
                (0..3).for_each(|it| sum[it] += colour[it] / (fine * fine) as f32);
            }
        }
        patch
    }
}
