//! Reads big-endian fields, and reports the offset at which a file is cut off or invalid.

use minesweeper_board::{Grid, Size};
use minesweeper_engine::Layout;

use crate::{FormatError, Part, Place, Result};

#[derive(Clone)]
pub(crate) struct ByteReader<'a> {
    all: &'a [u8],
    pub(crate) offset: usize,
}

impl<'a> ByteReader<'a> {
    pub(crate) fn new(all: &'a [u8]) -> Self {
        Self { all, offset: 0 }
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.all[self.offset..]
    }

    /// The bytes are borrowed, so a false length in a file cannot cause a large allocation.
    pub(crate) fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let taken = self.rest().get(..length).ok_or(self.cut_off())?;
        self.offset += length;
        Ok(taken)
    }

    /// The next `length` bytes as a reader of their own, which keeps the file's offsets.
    pub(crate) fn section(&mut self, length: usize) -> Result<Self> {
        let offset = self.offset;
        self.take(length).map(|_| Self { all: &self.all[..self.offset], offset })
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N).map(|taken| std::array::from_fn(|index| taken[index]))
    }

    pub(crate) fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub(crate) fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub(crate) fn i16(&mut self) -> Result<i16> {
        self.array().map(i16::from_be_bytes)
    }

    pub(crate) fn u24(&mut self) -> Result<u32> {
        self.array().map(|[a, b, c]| u32::from_be_bytes([0, a, b, c]))
    }

    pub(crate) fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Reads up to a zero byte, and skips the zero.
    pub(crate) fn c_string(&mut self) -> Result<&'a [u8]> {
        let length = self.rest().iter().position(|&byte| byte == 0).ok_or(self.cut_off())?;
        self.take(length + 1).map(|taken| &taken[..length])
    }

    /// Bytes after a one-byte length.
    pub(crate) fn short_string(&mut self) -> Result<&'a [u8]> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// Moves to the first place from here at which `found` holds for the rest of the file.
    pub(crate) fn seek(&mut self, found: impl Fn(&[u8]) -> bool) -> Result<()> {
        let distance = (0..self.rest().len()).find(|&skipped| found(&self.rest()[skipped..]));
        self.take(distance.ok_or(self.cut_off())?).map(drop)
    }

    pub(crate) fn size(&self, width: impl TryInto<u8>, height: impl TryInto<u8>) -> Result<Size> {
        Size::new(width, height).or(Err(self.bad_part(Part::Size, 2)))
    }

    /// Reads `mines` pairs of bytes, which `place` turns into a row and a column.
    pub(crate) fn mine_list(
        &mut self,
        size: Size,
        mines: u16,
        place: impl Fn([i32; 2]) -> [i32; 2],
    ) -> Result<Layout> {
        let too_many = self.bad_part(Part::MineCount, 2);
        let mut mined = Grid::filled(size, false);
        for _ in 0..mines {
            let [row, col] = place(self.array()?.map(i32::from));
            match size.cell(row, col) {
                Ok(cell) if !mined[cell] => mined[cell] = true,
                _ => return Err(self.bad_part(Part::Mine, 2)),
            }
        }
        Layout::new(mined).ok_or(too_many)
    }

    /// Width, height, mine count and each mine's x and y, counted from `base`.
    pub(crate) fn board(&mut self, base: i32) -> Result<Layout> {
        let [width, height] = self.array()?;
        let (size, mines) = (self.size(width, height)?, self.u16()?);
        self.mine_list(size, mines, |[x, y]| [y - base, x - base])
    }

    /// An error that points at the last `length` bytes read.
    pub(crate) fn bad_part(&self, part: Part, length: usize) -> FormatError {
        FormatError::BadPart { part, at: Place::Offset(self.offset.saturating_sub(length)) }
    }

    pub(crate) fn cut_off(&self) -> FormatError {
        FormatError::CutOff { at: Place::Offset(self.all.len()) }
    }
}
