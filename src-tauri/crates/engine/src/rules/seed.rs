use rand::rngs::Xoshiro256PlusPlus;
use rand_seeder::Seeder;

/// The source of a board's randomness. Within one release, the same seed, setup and first click
/// always give the same board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed([u8; 32]);

/// This generator gives the same numbers on every platform, so devices can share a seed.
pub(crate) type SeededRng = Xoshiro256PlusPlus;

impl Seed {
    /// A seed from any text.
    pub fn from_text(text: &str) -> Self {
        Self(Seeder::from(text).make_seed())
    }

    /// A seed from random bytes.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The bytes that [`Seed::from_bytes`] takes.
    pub fn to_bytes(self) -> [u8; 32] {
        self.0
    }

    /// Derives the seed of board number `index` in a series. Board 0 uses this seed itself.
    pub fn nth(self, index: u64) -> Self {
        if index == 0 { self } else { Self(Seeder::from((self.0, index)).make_seed()) }
    }

    pub(crate) fn rng(self) -> SeededRng {
        rand::SeedableRng::from_seed(self.0)
    }
}
