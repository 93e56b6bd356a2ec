//! The kinds of number that layouts are counted in. Counts are only added and multiplied, so no
//! precision is lost to cancellation.

use std::ops::RangeInclusive;

/// A number of layouts. The default is none.
pub(super) trait Weight: Copy + Default {
    fn of(count: u8) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    /// Replaces `row` with C(`n`, k) for each k of `range`.
    fn binomials(n: usize, range: RangeInclusive<usize>, row: &mut Vec<Self>);
}

/// A weight that counts layouts, unlike `bool`, which only says whether there are any.
pub(super) trait Magnitude: Weight {
    fn share_of(self, whole: Self) -> f64;
    fn scaled(self, factor: f64) -> Self;
    fn to_big_float(self) -> BigFloat;
}

/// The layouts in which one given cell is a mine, and those in which it is safe.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Split<W> {
    pub(super) mine: W,
    pub(super) safe: W,
}

/// Whether there is any layout at all. This is exact.
impl Weight for bool {
    fn of(count: u8) -> Self {
        count > 0
    }

    fn plus(self, other: Self) -> Self {
        self | other
    }

    fn times(self, other: Self) -> Self {
        self & other
    }

    fn binomials(n: usize, range: RangeInclusive<usize>, row: &mut Vec<Self>) {
        row.clear();
        row.extend(range.map(|k| k <= n));
    }
}

impl Weight for f64 {
    fn of(count: u8) -> Self {
        count.into()
    }

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn binomials(n: usize, range: RangeInclusive<usize>, row: &mut Vec<Self>) {
        binomials_by_ratio(n, range, row);
    }
}

impl Magnitude for f64 {
    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }

    fn scaled(self, factor: f64) -> Self {
        self * factor
    }

    fn to_big_float(self) -> BigFloat {
        BigFloat { digits: self, limbs: 0 }.normalised().normalised()
    }
}

/// A float with room for the 2^65025 layouts of the largest board: `digits` × [`LIMB`]^`limbs`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BigFloat {
    /// Below [`LIMB`], and at least 1 unless `limbs` is 0.
    digits: f64,
    limbs: i32,
}

/// 2^400. A product of two numbers below it still fits an `f64`.
const LIMB: f64 = f64::from_bits((1023 + 400) << 52);

impl BigFloat {
    /// More than the layouts of any board, so dividing it by such a count loses no precision.
    pub(super) const HUGE: Self = Self { digits: 1.0, limbs: 200 };

    pub(super) fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    pub(crate) fn share_of(self, whole: Self) -> f64 {
        self.digits / whole.digits * LIMB.powi(self.limbs - whole.limbs)
    }

    /// The count itself, or infinity if a float cannot hold it.
    pub(crate) fn to_float(self) -> f64 {
        self.digits * LIMB.powi(self.limbs)
    }

    fn normalised(self) -> Self {
        match self.digits {
            LIMB.. => Self { digits: self.digits * (1.0 / LIMB), limbs: self.limbs + 1 },
            0.0 => Self::default(),
            _ => self,
        }
    }
}

impl Weight for BigFloat {
    fn of(count: u8) -> Self {
        Self { digits: count.into(), limbs: 0 }
    }

    fn plus(self, other: Self) -> Self {
        let (large, small) = if self.limbs >= other.limbs { (self, other) } else { (other, self) };
        let addend = match large.limbs - small.limbs {
            0 => small.digits,
            1 => small.digits * (1.0 / LIMB),
            _ => 0.0,
        };
        Self { digits: large.digits + addend, limbs: large.limbs }.normalised()
    }

    fn times(self, other: Self) -> Self {
        Self { digits: self.digits * other.digits, limbs: self.limbs + other.limbs }.normalised()
    }

    fn binomials(n: usize, range: RangeInclusive<usize>, row: &mut Vec<Self>) {
        binomials_by_ratio(n, range, row);
    }
}

impl Magnitude for BigFloat {
    fn share_of(self, whole: Self) -> f64 {
        Self::share_of(self, whole)
    }

    fn scaled(self, factor: f64) -> Self {
        match self.digits * factor {
            digits if digits < 1.0 && self.limbs > 0 => {
                Self { digits: digits * LIMB, limbs: self.limbs - 1 }.normalised()
            }
            digits => Self { digits, ..self }.normalised(),
        }
    }

    fn to_big_float(self) -> BigFloat {
        self
    }
}

fn binomials_by_ratio<W: Magnitude>(n: usize, range: RangeInclusive<usize>, row: &mut Vec<W>) {
    let next = |ways: W, k: usize| ways.scaled(n.saturating_sub(k) as f64 / (k + 1) as f64);
    let mut ways = (0..*range.start()).fold(W::of(1), next);
    row.clear();
    row.extend(range.map(|k| {
        let following = next(ways, k);
        std::mem::replace(&mut ways, following)
    }));
}
