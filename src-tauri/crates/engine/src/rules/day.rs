use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

/// A date that has a puzzle: one from 2026-01-01 to the end of 9999. As text it is `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Day(NaiveDate);

/// Why some text is no [`Day`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is written YYYY-MM-DD, and the first puzzle is that of 2026-01-01")]
#[non_exhaustive]
pub struct DayError;

/// Which daily puzzle a game is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DailyNote {
    /// The puzzle's date.
    pub date: Day,
    /// Whether the game was begun after that day.
    pub late: bool,
}

impl Day {
    /// The day of the first puzzle.
    pub const FIRST: Self = Self(NaiveDate::from_ymd_opt(2026, 1, 1).expect("it is a date"));
    const LAST: Self = Self(NaiveDate::from_ymd_opt(9999, 12, 31).expect("it is a date"));

    /// The day on which a clock shows `local_ms` since the start of 1970, or else the nearest one.
    pub fn at(local_ms: i64) -> Self {
        let time = DateTime::from_timestamp_millis(local_ms.max(0));
        time.map_or(Self::LAST, |time| Self(time.date_naive())).clamp(Self::FIRST, Self::LAST)
    }

    /// The day after, unless this is the last.
    pub fn next(self) -> Option<Self> {
        self.0.succ_opt().map(Self).filter(|&day| day <= Self::LAST)
    }

    /// The day before, unless this is the first.
    pub fn previous(self) -> Option<Self> {
        self.0.pred_opt().map(Self).filter(|&day| day >= Self::FIRST)
    }

    /// From 0 for Monday.
    pub(crate) fn weekday(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    /// Its digits as one number, such as 20260101.
    pub(crate) fn number(self) -> u64 {
        10_000 * self.0.year() as u64 + u64::from(100 * self.0.month() + self.0.day())
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let day = Self(text.trim().parse().or(Err(DayError))?);
        // The parser also takes short fields, such as those of 2026-1-2.
        let is_exact = day.to_string() == text.trim();
        (is_exact && (Self::FIRST..=Self::LAST).contains(&day)).then_some(day).ok_or(DayError)
    }
}

impl TryFrom<String> for Day {
    type Error = DayError;

    fn try_from(text: String) -> Result<Self, DayError> {
        text.parse()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
