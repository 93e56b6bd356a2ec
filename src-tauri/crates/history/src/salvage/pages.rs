//! Reads rows straight from the pages of an SQLite file.
//!
//! SQLite reaches a row only through the pages above it, so one bad page can hide a whole table.
//! The format is described at <https://www.sqlite.org/fileformat.html>.

use std::collections::HashSet;
use std::io::{self, Read, Seek, SeekFrom};

use rusqlite::types::Value;

use crate::schema::PAGE_SIZE;

/// The first page begins with this many bytes about the whole file.
const FILE_HEADER: usize = 100;
const TABLE_INTERIOR: u8 = 5;
const TABLE_LEAF: u8 = 13;
const INDEX_INTERIOR: u8 = 2;
const INDEX_LEAF: u8 = 10;

pub(super) struct Pages<R> {
    file: R,
    count: u32,
}

/// A row of a table or an entry of an index, before its values are read.
pub(super) struct Cell {
    /// Only the row of a table has one.
    pub(super) key: Option<i64>,
    /// The part that lies on the cell's own page.
    start: Vec<u8>,
    length: usize,
    first_overflow_page: u32,
}

impl<R: Read + Seek> Pages<R> {
    pub(super) fn new(mut file: R) -> io::Result<Self> {
        let count = file.seek(SeekFrom::End(0))?.div_ceil(PAGE_SIZE as u64);
        Ok(Self { file, count: count.try_into().map_err(io::Error::other)? })
    }

    /// Pages are numbered from 1 to this.
    pub(super) fn count(&self) -> u32 {
        self.count
    }

    /// Every cell of a page in order, with `None` for one that is damaged.
    pub(super) fn cells(&mut self, number: u32) -> Vec<Option<Cell>> {
        let page = self.read(number);
        let head = page.get(if number == 1 { FILE_HEADER } else { 0 }..).unwrap_or_default();
        let Some(&kind @ (TABLE_LEAF | INDEX_LEAF | INDEX_INTERIOR)) = head.first() else {
            return Vec::new();
        };
        cell_offsets(head).map(|offset| Cell::parse(page.get(offset?..)?, kind)).collect()
    }

    /// Whether a page of a table or an index is all there, and begins as one does.
    pub(super) fn is_there(&mut self, number: u32) -> bool {
        let page = self.read(number);
        page.len() == PAGE_SIZE
            && matches!(page[0], TABLE_LEAF | TABLE_INTERIOR | INDEX_LEAF | INDEX_INTERIOR)
    }

    /// `None` if any part of the cell is missing.
    pub(super) fn values(&mut self, cell: &Cell) -> Option<Vec<Value>> {
        if cell.length / PAGE_SIZE > self.count as usize {
            return None;
        }
        let (mut bytes, mut next) = (cell.start.clone(), cell.first_overflow_page);
        while bytes.len() < cell.length {
            let page = self.read(next);
            next = u32_at(&page, 0)?;
            let wanted = (cell.length - bytes.len()).min(PAGE_SIZE - 4);
            bytes.extend(page.get(4..4 + wanted)?);
        }
        let (types, mut rest) = split_header(&bytes)?;
        types.into_iter().map(|serial_type| take_value(&mut rest, serial_type)).collect()
    }

    /// The pages that are no longer in use, though they may still hold deleted rows. `None` if
    /// their list is damaged.
    pub(super) fn free_pages(&mut self) -> Option<HashSet<u32>> {
        let header = self.read(1);
        header.starts_with(b"SQLite format 3\0").then_some(())?;
        let (mut free, mut trunk) = (HashSet::new(), u32_at(&header, 32)?);
        while trunk != 0 && free.insert(trunk) {
            let page = self.read(trunk);
            for place in 0..u32_at(&page, 4)? as usize {
                free.insert(u32_at(&page, 8 + 4 * place)?);
            }
            trunk = u32_at(&page, 0)?;
        }
        (free.len() == u32_at(&header, 36)? as usize).then_some(free)
    }

    /// The leaf pages of the table that starts at `root`. `None` if the way to them is damaged.
    pub(super) fn leaves_of(&mut self, root: u32) -> Option<HashSet<u32>> {
        let mut level = HashSet::from([root]);
        // All leaves are at the same depth, and no sound table is deeper than this.
        for _ in 0..8 {
            let mut below = HashSet::new();
            for &number in &level {
                let page = self.read(number);
                match *page.first()? {
                    TABLE_LEAF if below.is_empty() => return Some(level),
                    TABLE_INTERIOR => below.insert(u32_at(&page, 8)?),
                    _ => return None,
                };
                for offset in cell_offsets(&page) {
                    below.insert(u32_at(&page, offset?)?);
                }
            }
            level = below;
        }
        None
    }

    /// As much of a page as can be read, since the file may be cut off or lie on a bad sector.
    fn read(&mut self, number: u32) -> Vec<u8> {
        let mut page = Vec::with_capacity(PAGE_SIZE);
        if let Some(before) = number.checked_sub(1)
            && self.file.seek(SeekFrom::Start(u64::from(before) * PAGE_SIZE as u64)).is_ok()
        {
            let _ = (&mut self.file).take(PAGE_SIZE as u64).read_to_end(&mut page);
        }
        page
    }
}

impl Cell {
    /// The serial type of each value. This is known even if the values have not survived.
    pub(super) fn types(&self) -> Vec<u64> {
        split_header(&self.start).map_or_else(Vec::new, |(types, _)| types)
    }

    fn parse(mut bytes: &[u8], kind: u8) -> Option<Self> {
        if kind == INDEX_INTERIOR {
            bytes = bytes.get(4..)?;
        }
        let length = usize::try_from(take_varint(&mut bytes)?).ok()?;
        let key = if kind == TABLE_LEAF { Some(take_varint(&mut bytes)? as i64) } else { None };
        // Our indexes have only short entries, so the rule for tables is the only one needed.
        let (most, least) = (PAGE_SIZE - 35, (PAGE_SIZE - 12) * 32 / 255 - 23);
        if length <= most {
            return Some(Self {
                key,
                start: bytes.get(..length)?.to_vec(),
                length,
                first_overflow_page: 0,
            });
        }
        let filling = least + (length - least) % (PAGE_SIZE - 4);
        let here = if filling <= most { filling } else { least };
        let first_overflow_page = u32_at(bytes, here)?;
        Some(Self { key, start: bytes[..here].to_vec(), length, first_overflow_page })
    }
}

fn cell_offsets(page: &[u8]) -> impl Iterator<Item = Option<usize>> {
    let u16_at = |at: usize| Some(usize::from(u16::from_be_bytes(*page.get(at..)?.first_chunk()?)));
    let header = if matches!(page[0], TABLE_LEAF | INDEX_LEAF) { 8 } else { 12 };
    (0..u16_at(3).unwrap_or(0).min(PAGE_SIZE / 4)).map(move |place| u16_at(header + 2 * place))
}

/// The serial types of a row, and the bytes of its values.
fn split_header(row: &[u8]) -> Option<(Vec<u64>, &[u8])> {
    let (mut header, values) = row.split_at_checked(take_varint(&mut &*row)?.try_into().ok()?)?;
    take_varint(&mut header)?;
    Some((std::iter::from_fn(|| take_varint(&mut header)).collect(), values))
}

fn take_value(bytes: &mut &[u8], serial_type: u64) -> Option<Value> {
    let length = match serial_type {
        0 | 8..=11 => 0,
        1..=4 => serial_type,
        5 => 6,
        6 | 7 => 8,
        _ => (serial_type - 12) / 2,
    };
    let value = bytes.split_off(..length.try_into().ok()?)?;
    Some(match serial_type {
        0 | 10 | 11 => Value::Null,
        1..=6 => {
            let signed = i64::from(value[0] as i8);
            Value::Integer(value[1..].iter().fold(signed, |high, &low| high << 8 | i64::from(low)))
        }
        7 => Value::Real(f64::from_be_bytes(*value.first_chunk()?)),
        8 | 9 => Value::Integer(serial_type as i64 - 8),
        _ if serial_type.is_multiple_of(2) => Value::Blob(value.to_vec()),
        _ => Value::Text(String::from_utf8(value.to_vec()).ok()?),
    })
}

/// SQLite's varint has the highest bits first, and all eight bits of a ninth byte.
fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

fn u32_at(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}
