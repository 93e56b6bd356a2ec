//! The dates of replays, as Unix milliseconds. One without a zone is taken as UTC.

use time::format_description::well_known::{Iso8601, Rfc3339};
use time::macros::format_description;
use time::{Date, OffsetDateTime, PrimitiveDateTime};

/// `unix_ms`, or 0, for unknown, if it is not in the years 1970 to 9999.
pub(crate) fn if_possible(unix_ms: i64) -> i64 {
    const YEAR_10000: i64 = 253_402_300_800_000;
    if (0..YEAR_10000).contains(&unix_ms) { unix_ms } else { 0 }
}

pub(crate) fn from_parts(year: u16, [month, day, hour, minute, second]: [u8; 5]) -> Option<i64> {
    let date = Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok()?;
    Some(unix_ms(date.with_hms(hour, minute, second).ok()?.assume_utc()))
}

/// Reads Arbiter's form, ISO 8601, `Y-M-D h:m:s` or Unix seconds.
pub(crate) fn parse(text: &str) -> Option<i64> {
    let spaced = format_description!(
        version = 2,
        "[year]-[month padding:none]-[day padding:none] \
         [hour padding:none]:[minute padding:none]:[second padding:none][optional [.[subsecond]]]"
    );
    let zoned = OffsetDateTime::parse(text, &Rfc3339)
        .or_else(|_| OffsetDateTime::parse(text, &Iso8601::PARSING));
    let local = || {
        PrimitiveDateTime::parse(text, &Iso8601::PARSING)
            .or_else(|_| PrimitiveDateTime::parse(text, spaced))
    };
    let date = zoned.or_else(|_| local().map(PrimitiveDateTime::assume_utc));
    let from_seconds = || text.parse::<i64>().ok()?.checked_mul(1000);
    date.ok().map(unix_ms).or_else(|| parse_arbiter(text)).or_else(from_seconds)
}

/// Reads a date such as `1.2.2025.17:33:58:9980`, to the second.
pub(crate) fn parse_arbiter(text: &str) -> Option<i64> {
    let form = format_description!(
        version = 2,
        "[day padding:none].[month padding:none].[year].\
         [hour padding:none]:[minute padding:none]:[second padding:none]\
         [end trailing_input:discard]"
    );
    Some(unix_ms(PrimitiveDateTime::parse(text.trim(), form).ok()?.assume_utc()))
}

/// The date in ISO 8601, unless it is unknown.
pub fn write(unix_ms: i64) -> Option<String> {
    let known = Some(if_possible(unix_ms)).filter(|&ms| ms != 0)?;
    let date = OffsetDateTime::from_unix_timestamp_nanos(i128::from(known) * 1_000_000).ok()?;
    date.format(&Rfc3339).ok()
}

fn unix_ms(date: OffsetDateTime) -> i64 {
    date.unix_timestamp() * 1000 + i64::from(date.millisecond())
}
