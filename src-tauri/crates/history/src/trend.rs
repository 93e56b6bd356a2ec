//! Whether a figure has changed by more than chance would explain.

use serde::Serialize;

/// How many of the latest wins, and of the latest losses, tell how a player is doing.
pub(crate) const RECENT_GAMES: usize = 100;
/// A difference of this many standard errors arises by chance about once in twenty times.
const CLEAR_DIFFERENCE: f64 = 2.0;

/// A figure's usual value in the newer half of some games, beside that in the older half.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trend {
    /// How many games each half has.
    pub games: usize,
    /// The mean of the older half, less its extremes.
    pub earlier: f64,
    /// The same of the newer half.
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

    /// Compares the halves of the latest of `values`, which are in order of date. The highest and the
    /// lowest twentieth of each half are left out, so that one game cannot sway it.
    pub fn of(values: &[f64]) -> Option<Self> {
        Self::comparing(values, extremes)
    }

    /// The same for values that are each 0 or 1, and so have no extremes.
    pub(crate) fn of_shares(values: &[f64]) -> Option<Self> {
        Self::comparing(values, |_| 0)
    }

    fn comparing(values: &[f64], extremes: fn(usize) -> usize) -> Option<Self> {
        if values.len() < Self::FEWEST_GAMES {
            return None;
        }
        let games = values.len().min(RECENT_GAMES) / 2;
        let (older, newer) = values[values.len() - 2 * games..].split_at(games);
        let [older, newer] = [older, newer].map(|half| Trimmed::new(half, extremes(games)));
        let (earlier, recent) = (older.mean(), newer.mean());
        let variance = older.variance_of_mean() + newer.variance_of_mean();
        let change = match recent - earlier {
            difference if difference.abs() <= CLEAR_DIFFERENCE * variance.sqrt() => Change::Unclear,
            ..0.0 => Change::Fallen,
            _ => Change::Risen,
        };
        Some(Self { games, earlier, recent, change })
    }
}

/// Values in order, of which some at each end are left out.
struct Trimmed {
    sorted: Vec<f64>,
    left_out: usize,
}

impl Trimmed {
    fn new(values: &[f64], left_out: usize) -> Self {
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        Self { sorted, left_out }
    }

    fn kept(&self) -> &[f64] {
        &self.sorted[self.left_out..self.sorted.len() - self.left_out]
    }

    fn mean(&self) -> f64 {
        mean(self.kept())
    }

    /// As in Yuen's test, each value that is left out counts as the nearest one that is kept.
    fn variance_of_mean(&self) -> f64 {
        let (kept, count) = (self.kept(), self.kept().len());
        let clamped: Vec<f64> =
            self.sorted.iter().map(|value| value.clamp(kept[0], kept[count - 1])).collect();
        let centre = mean(&clamped);
        let squares: f64 = clamped.iter().map(|value| (value - centre).powi(2)).sum();
        squares / (count * (count - 1)) as f64
    }
}

/// How many of so many values to leave out at each end.
fn extremes(count: usize) -> usize {
    count.div_ceil(20)
}

/// The mean without the highest and the lowest twentieth. It takes three values or more.
pub(crate) fn usual(values: &[f64]) -> f64 {
    Trimmed::new(values, extremes(values.len())).mean()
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

    #[test]
    fn one_game_that_was_left_running_neither_hides_a_change_nor_moves_its_figures() {
        let mut times: Vec<f64> = (0..20).map(|game| f64::from(40 - game)).collect();
        let trend = Trend::of(&times);
        times[10] = 505.0;
        assert_eq!(Trend::of(&times), trend);
        assert_eq!(trend.map(|it| it.change), Some(Change::Fallen));
    }
}
