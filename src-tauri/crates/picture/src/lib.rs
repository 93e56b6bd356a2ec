//! Reads the position in a screenshot of any Minesweeper that has square cells and digits. It knows
//! no program, and opens no file.
//!
//! 1. `blobs` finds shapes, and `lattice` the spacing at which like ones repeat.
//! 2. `tiles` looks at the cells of a lattice, and `network` says what each one shows.
//! 3. `extent` grows the board from its digits, and tells where it ends.
//! 4. `kinds` groups the cells that look the same, and `blanks` tells covered cells from zeros.
//! 5. `draft` checks the position against the rules, and `symbols` lets them name what is left.
//! 6. `meaning` takes the last two steps, and decides whether it is a board at all.

mod blanks;
mod blobs;
mod draft;
mod extent;
mod kinds;
mod lattice;
mod meaning;
mod network;
mod pixels;
mod symbols;
mod tiles;

use minesweeper_board::{Cell, Grid};
use minesweeper_engine::{Edge, Sketch, Square};
use serde::{Deserialize, Serialize, Serializer};

pub use pixels::{MAX_MEGAPIXELS, Pixels};
use tiles::Tiles;

/// Why a picture gives no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum PictureError {
    #[error("the picture is damaged, or is no PNG, JPEG or WebP")]
    BadPicture,
    #[error("the picture has more than the limit of {megapixels} megapixels")]
    PictureTooLarge { megapixels: u32 },
    #[error("no board that can be read was found in the picture")]
    NoBoardInPicture,
}

/// A rectangle of a picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PictureFrame"))]
#[allow(missing_docs, reason = "the names say it")]
pub struct Frame {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

/// What a picture shows of a board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Seen {
    /// The cells in the picture. One that a button or the like hides is [`Square::Beyond`], and the
    /// mines that a loss has shown are covered again.
    #[serde(rename = "rows", serialize_with = "as_rows")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub squares: Grid<Square>,
    /// The edges at which the board may go on.
    pub cropped: Vec<Edge>,
    /// The cells that may be misread: at most 8, or a tenth of the board.
    pub doubtful: Vec<Cell>,
    /// Cells with the same number here look the same, so one that is misread tells of the others.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Vec<usize>>"))]
    pub looks: Grid<usize>,
    /// Whether it shows mines, as after a loss.
    pub is_lost: bool,
    /// Where the cells lie together.
    pub frame: Frame,
}

impl Seen {
    /// Finds the board and reads it.
    ///
    /// # Errors
    /// [`PictureError::NoBoardInPicture`], also if too much of it is in doubt.
    pub fn read(pixels: &Pixels) -> Result<Self, PictureError> {
        lattice::find(pixels).find_map(Self::on_lattice).ok_or(PictureError::NoBoardInPicture)
    }

    /// Decodes a file and reads it. With a frame that a player has drawn, it looks only there.
    ///
    /// # Errors
    /// As [`Pixels::decode`] and [`Seen::read`].
    pub fn read_file(bytes: &[u8], within: Option<Frame>) -> Result<Self, PictureError> {
        let pixels = Pixels::decode(bytes)?;
        let Some(frame) = within else { return Self::read(&pixels) };
        let (part, [left, top]) = pixels.around(frame).ok_or(PictureError::NoBoardInPicture)?;
        let mut seen = Self::read(&part)?;
        seen.frame.left += left as f32;
        seen.frame.top += top as f32;
        Ok(seen)
    }

    /// The position, with a line of [`Square::Beyond`] past each cropped edge. A picture gives no total.
    ///
    /// # Panics
    /// If `squares` has been replaced by a grid that leaves no room for those.
    pub fn sketch(&self) -> Sketch {
        Sketch::of_part(&self.squares, &self.cropped).expect("the reader leaves room for the edges")
    }

    fn on_lattice(mut tiles: Tiles) -> Option<Self> {
        let mut extent = extent::find(&mut tiles)?;
        if let Some(better) = lattice::fit_again(&tiles, extent.area) {
            tiles = better;
            extent = extent::find(&mut tiles)?;
        }
        meaning::interpret(&mut tiles, extent)
    }
}

fn as_rows<S: Serializer>(squares: &Grid<Square>, serializer: S) -> Result<S::Ok, S::Error> {
    squares.to_strings(|square| square.symbol()).serialize(serializer)
}
