use minesweeper_board::Cell;
use serde::Serialize;

/// Why a position has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum SolveError {
    #[error("impossible position: the number at {cell} cannot be met along with those near it")]
    ImpossibleNumber { cell: Cell },
    #[error(
        "impossible position: no layout has a total of {mines} mines; \
         the numbers need at least {least}, and leave room for at most {most}"
    )]
    ImpossibleTotal { mines: usize, least: usize, most: usize },
    #[error("the position is past the solver's limit: too many numbers depend on each other")]
    TooComplex,
    #[error("cancelled")]
    Cancelled,
}

impl SolveError {
    /// Whether the error proves that no layout fits. The other errors leave that unknown.
    pub(crate) fn is_impossible(&self) -> bool {
        matches!(self, Self::ImpossibleNumber { .. } | Self::ImpossibleTotal { .. })
    }
}
