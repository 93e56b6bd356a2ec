//! Estimates how promising a position is, leaving its coin flips aside.

use std::sync::LazyLock;

use super::features::{FEATURES, Features};
use crate::Analysis;

/// A search tends to pick the positions that the fitted estimate overrates. Blending in this share
/// of a simple heuristic wins more games than either does alone.
const HEURISTIC_WEIGHT: f64 = 0.3;
/// The heuristic's value for a position with a safe move. It is above 1 to reward progress.
const SAFE_MOVE_VALUE: f64 = 1.05;

/// A weight for each feature, a bias, and the weight of the unit's output.
type Unit = [f32; FEATURES + 2];

/// A network with one hidden layer, fitted by `scripts/train`. The first unit is linear.
static UNITS: LazyLock<Vec<Unit>> = LazyLock::new(|| {
    let unit = |line: &str| {
        let weights: Result<Vec<f32>, _> = line.split(' ').map(str::parse).collect();
        Unit::try_from(weights.ok()?).ok()
    };
    let units: Option<_> = include_str!("outlook.txt").lines().map(unit).collect();
    units.expect("the tests read this very file")
});

/// Estimates the chance of winning from here. It is only used to compare positions.
pub(super) fn of(analysis: &Analysis) -> f64 {
    if analysis.position.undecided() == 0 {
        return 1.0;
    }
    let features = Features::of(analysis);
    let [lowest, next] = features.lowest_risks;
    let heuristic =
        if features.is_stuck { 1.0 - 0.8 * lowest - 0.2 * next } else { SAFE_MOVE_VALUE };
    let fitted = fitted(&features.values);
    fitted * (heuristic / fitted).powf(HEURISTIC_WEIGHT)
}

pub(super) fn fitted(features: &[f32; FEATURES]) -> f64 {
    let output = |(index, unit): (usize, &Unit)| {
        // Four separate sums allow vectorising, since the compiler may not reorder float additions.
        let mut sums = [0.0; 4];
        for (values, weights) in features.chunks_exact(4).zip(unit.chunks_exact(4)) {
            (0..4).for_each(|lane| sums[lane] += values[lane] * weights[lane]);
        }
        let input = sums.iter().sum::<f32>() + unit[FEATURES];
        unit[FEATURES + 1] * if index == 0 { input } else { input / (1.0 + input.abs()) }
    };
    let logit: f32 = UNITS.iter().enumerate().map(output).sum();
    1.0 / (1.0 + f64::from(-logit.max(-60.0)).exp())
}
