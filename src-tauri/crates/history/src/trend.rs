//! Whether a figure has changed by more than chance would explain.

use serde::Serialize;

/// How many of the latest wins, and of the latest losses, tell how a player is doing.
pub(crate) const RECENT_GAMES: usize = 100;
/// A difference of this many standard errors arises by chance about once in twenty times.
const CLEAR_DIFFERENCE: f64 = 2.0;

/// A figure's mean in the newer half of some games, beside that in the older half.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trend {
    /// How many games each half has.
    pub games: usize,
    /// The mean of the older half.
    pub earlier: f64,
    /// The mean of the newer half.
    pub recent: f64,
    /// Which way it has gone.
    pub change: Change,
}

/// The verdict of a [`Trend`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the names say which")]
pub enum Change {
    Fallen,
    Risen,
    Unclear,
}

impl Trend {
    /// Two halves of fewer games than this say nothing.
    pub const FEWEST_GAMES: usize = 20;

    /// Compares the halves of the latest of `values`, which are in order of date.
    pub fn of(values: &[f64]) -> Option<Self> {
        if values.len() < Self::FEWEST_GAMES {
            return None;
        }
        let games = values.len().min(RECENT_GAMES) / 2;
        let (older, newer) = values[values.len() - 2 * games..].split_at(games);
        let (earlier, recent) = (mean(older), mean(newer));
        let squares =
            |half: &[f64], mean: f64| half.iter().map(|it| (it - mean).powi(2)).sum::<f64>();
        let variance =
            (squares(older, earlier) + squares(newer, recent)) / (games * (games - 1)) as f64;
        let change = match recent - earlier {
            difference if difference.abs() <= CLEAR_DIFFERENCE * variance.sqrt() => Change::Unclear,
            ..0.0 => Change::Fallen,
            _ => Change::Risen,
        };
        Some(Self { games, earlier, recent, change })
    }
}

/// `values` must not be empty.
pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn noise_is_seldom_called_a_change_and_a_real_one_nearly_always() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut count = |gain: f64, wanted: Change| {
            let is_found = |_: &i32| {
                let time =
                    |game| dice.random_range(60.0..90.0) - if game < 20 { 0.0 } else { gain };
                Trend::of(&(0..40).map(time).collect::<Vec<_>>())
                    .is_some_and(|it| it.change == wanted)
            };
            (0..1000).filter(is_found).count()
        };
        assert!((920..980).contains(&count(0.0, Change::Unclear)));
        assert!(count(12.0, Change::Fallen) > 970 && count(-12.0, Change::Risen) > 970);
        assert_eq!(Trend::of(&[1.0; Trend::FEWEST_GAMES - 1]), None);
    }
}
