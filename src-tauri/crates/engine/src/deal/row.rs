//! A row of the board as bits, with column 0 lowest.

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub(super) trait Row:
    Copy
    + Default
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// The widest board that this type can hold.
    const WIDTH: usize;
    /// The cost of one operation, relative to one on a machine word.
    const COST: u64;

    fn bit(col: usize) -> Self;
    /// Moves every bit to the next higher column.
    fn east(self) -> Self;
    /// Moves every bit to the next lower column.
    fn west(self) -> Self;
    /// The seven bits centred on `col`.
    fn window(self, col: usize) -> u64;
    fn count(self) -> usize;
    /// Clears the lowest bit, and returns its column.
    fn pop(&mut self) -> Option<usize>;

    fn any(self) -> bool {
        self != Self::default()
    }

    /// Every bit, and those on either side of it.
    fn spread(self) -> Self {
        self | self.east() | self.west()
    }

    fn columns(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }
}

impl Row for u64 {
    const WIDTH: usize = 61;
    const COST: u64 = 1;

    fn bit(col: usize) -> Self {
        1 << col
    }

    fn east(self) -> Self {
        self << 1
    }

    fn west(self) -> Self {
        self >> 1
    }

    fn window(self, col: usize) -> u64 {
        self << 3 >> col & 0x7f
    }

    fn count(self) -> usize {
        self.count_ones() as usize
    }

    fn pop(&mut self) -> Option<usize> {
        let lowest = self.any().then(|| self.trailing_zeros() as usize);
        *self &= self.wrapping_sub(1);
        lowest
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LongRow {
    low: u128,
    high: u128,
}

impl Row for LongRow {
    const WIDTH: usize = 255;
    const COST: u64 = 4;

    fn bit(col: usize) -> Self {
        match col.checked_sub(128) {
            None => Self { low: 1 << col, high: 0 },
            Some(col) => Self { low: 0, high: 1 << col },
        }
    }

    fn east(self) -> Self {
        Self { low: self.low << 1, high: self.high << 1 | self.low >> 127 }
    }

    fn west(self) -> Self {
        Self { low: self.low >> 1 | self.high << 127, high: self.high >> 1 }
    }

    fn window(self, col: usize) -> u64 {
        let bits = match col {
            0..=3 => self.low << (3 - col),
            4..=130 => self.low >> (col - 3) | self.high << (131 - col),
            _ => self.high >> (col - 131),
        };
        bits as u64 & 0x7f
    }

    fn count(self) -> usize {
        (self.low.count_ones() + self.high.count_ones()) as usize
    }

    fn pop(&mut self) -> Option<usize> {
        let (half, base) = if self.low != 0 { (&mut self.low, 0) } else { (&mut self.high, 128) };
        let lowest = (*half != 0).then(|| base + half.trailing_zeros() as usize);
        *half &= half.wrapping_sub(1);
        lowest
    }
}

macro_rules! on_both_halves {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for LongRow {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        }
    )*};
}
on_both_halves!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for LongRow {
    type Output = Self;

    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}
