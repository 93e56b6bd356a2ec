use serde::Serialize;

/// Why a [`Guess`](crate::Guess) was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "reason", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Reason {
    /// Every way to play on was searched, and none wins more often.
    #[non_exhaustive]
    Endgame {
        /// The exact chance of winning with perfect play, this guess included.
        win_chance: f64,
    },
    /// The risk must be taken sooner or later, and the cell's number can only help, so it is best
    /// taken now.
    Unavoidable,
    /// The positions that it can lead to look the most promising.
    #[non_exhaustive]
    Outlook {
        /// The chance that it is safe, and that no guess is needed right after it.
        progress: f64,
    },
    /// The position is too big to look ahead in, and no cell is safer.
    Safest,
}
