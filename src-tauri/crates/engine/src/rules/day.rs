use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use time::macros::{date, format_description};
use time::{Date, Duration};

/// A date that has a puzzle: one from 2026-01-01 to the end of 9999. As text it is `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Day(Date);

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
    pub const FIRST: Self = Self(date!(2026 - 01 - 01));

    /// The day on which a clock shows `local_ms` since the start of 1970, or else the nearest one.
    pub fn at(local_ms: i64) -> Self {
        let days = Duration::days(local_ms.div_euclid(86_400_000).clamp(0, 4_000_000));
        Self(date!(1970 - 01 - 01).saturating_add(days)).max(Self::FIRST)
    }

    /// The day after, unless this is the last.
    pub fn next(self) -> Option<Self> {
        self.0.next_day().map(Self)
    }

    /// The day before, unless this is the first.
    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().map(Self).filter(|&day| day >= Self::FIRST)
    }

    /// From 0 for Monday.
    pub(crate) fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// Its digits as one number, such as 20260101.
    pub(crate) fn number(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        10_000 * year as u64 + 100 * month as u64 + u64::from(day)
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let date = Date::parse(text.trim(), format_description!("[year]-[month]-[day]"));
        date.ok().map(Self).filter(|&day| day >= Self::FIRST).ok_or(DayError)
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
