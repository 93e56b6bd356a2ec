//! Reads the position in a screenshot of any Minesweeper that has square cells and digits. It knows
//! no program, and opens no file.
//!
//! 1. `blobs` finds shapes, and `lattice` the spacing at which like ones repeat.
//! 2. `tiles` looks at the cells of a lattice, and `network` says what each one shows.
//! 3. `extent` grows the board from its digits, and tells where it ends.
//! 4. `meaning` tells covered cells from zeros, and checks the whole against the rules.

mod blobs;
mod extent;
mod lattice;
mod meaning;
mod network;
mod pixels;
mod tiles;

use minesweeper_board::{Cell, Grid, Size};
use minesweeper_engine::{Sketch, Square};
use serde::Serialize;

pub use pixels::{MAX_MEGAPIXELS, Pixels};

/// Why a picture gives no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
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

/// A side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];
}

/// What a picture shows of a board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Seen {
    /// The cells in the picture. One that a button or the like hides is [`Square::Beyond`], and the
    /// mines that a loss has shown are covered again.
    pub squares: Grid<Square>,
    /// The edges at which the board may go on.
    pub cropped: Vec<Edge>,
    /// The cells that may be misread: at most 8, or a tenth of the board.
    pub doubtful: Vec<Cell>,
    /// The left, top, width and height of those cells together, in pixels.
    pub frame: [f32; 4],
}

impl Seen {
    /// Finds the board and reads it.
    ///
    /// # Errors
    /// [`PictureError::NoBoardInPicture`], also if too much of it is in doubt.
    pub fn read(pixels: &Pixels) -> Result<Self, PictureError> {
        let mut tiles = lattice::find(pixels).ok_or(PictureError::NoBoardInPicture)?;
        let mut extent = extent::find(&mut tiles).ok_or(PictureError::NoBoardInPicture)?;
        if let Some(better) = lattice::fit_again(&tiles, extent.area) {
            tiles = better;
            extent = extent::find(&mut tiles).ok_or(PictureError::NoBoardInPicture)?;
        }
        meaning::interpret(&mut tiles, extent).ok_or(PictureError::NoBoardInPicture)
    }

    /// The position, with a line of [`Square::Beyond`] past each cropped edge. A picture gives no total.
    pub fn sketch(&self) -> Sketch {
        let [top, bottom, left, right] =
            Edge::ALL.map(|edge| usize::from(self.cropped.contains(&edge)));
        let inner = self.squares.size();
        let size = Size::new(inner.width() + left + right, inner.height() + top + bottom);
        let square = |cell: Cell| {
            let inside =
                inner.cell(i32::from(cell.row) - top as i32, i32::from(cell.col) - left as i32);
            inside.map_or(Square::Beyond, |cell| self.squares[cell])
        };
        let squares = Grid::from_fn(size.expect("the reader leaves room for both edges"), square);
        Sketch { squares, mines: None }
    }
}
