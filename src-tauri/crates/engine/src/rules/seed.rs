use rand::rngs::Xoshiro256PlusPlus;
use rand_seeder::Seeder;

/// What a board is drawn from. One seed gives one board for a setup, first click and release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed([u8; 32]);

/// The same generator on every platform, so that a seed can be shared between devices.
pub(crate) type Dice = Xoshiro256PlusPlus;

impl Seed {
    /// A seed from any text.
    pub fn from_text(text: &str) -> Self {
        Self(Seeder::from(text).make_seed())
    }

    /// A seed from random bytes.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// What [`Seed::from_bytes`] takes.
    pub fn to_bytes(self) -> [u8; 32] {
        self.0
    }

    /// The seed of board number `index` in a series that this seed stands for. Board 0 is its own.
    pub fn nth(self, index: u64) -> Self {
        if index == 0 { self } else { Self(Seeder::from((self.0, index)).make_seed()) }
    }

    pub(crate) fn dice(self) -> Dice {
        rand::SeedableRng::from_seed(self.0)
    }
}
