//! The dates of replays, as Unix milliseconds. One without a zone is taken as UTC.

use chrono::{DateTime, NaiveDate, NaiveDateTime, SecondsFormat};

/// ISO 8601's forms without their zone, and the same with a space for the `T`.
const FORMS: [&str; 4] =
    ["%Y-%m-%dT%H:%M:%S%.f", "%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%dT%H:%M", "%Y%m%dT%H%M%S%.f"];

/// `unix_ms`, or 0, for unknown, if it is not in the years 1970 to 9999.
pub(crate) fn if_possible(unix_ms: i64) -> i64 {
    const YEAR_10000: i64 = 253_402_300_800_000;
    if (0..YEAR_10000).contains(&unix_ms) { unix_ms } else { 0 }
}

pub(crate) fn from_parts(year: u16, parts: [u8; 5]) -> Option<i64> {
    let [month, day, hour, minute, second] = parts.map(u32::from);
    let date = NaiveDate::from_ymd_opt(year.into(), month, day)?;
    Some(date.and_hms_opt(hour, minute, second)?.and_utc().timestamp_millis())
}

/// Reads Arbiter's form, ISO 8601, `Y-M-D h:m:s` or Unix seconds.
pub(crate) fn parse(text: &str) -> Option<i64> {
    // The standards also allow small letters, and a comma before the fraction.
    let text = &text.to_ascii_uppercase().replace(',', ".");
    let in_form = |form| {
        let zoned = DateTime::parse_from_str(text, &format!("{form}%#z")).map(|it| it.naive_utc());
        let date = zoned.or_else(|_| NaiveDateTime::parse_from_str(text, form)).ok()?;
        Some(date.and_utc().timestamp_millis())
    };
    let from_seconds = || text.parse::<i64>().ok()?.checked_mul(1000);
    FORMS.into_iter().find_map(in_form).or_else(|| parse_arbiter(text)).or_else(from_seconds)
}

/// Reads a date such as `1.2.2025.17:33:58:9980`, to the second.
pub(crate) fn parse_arbiter(text: &str) -> Option<i64> {
    let (date, _) = NaiveDateTime::parse_and_remainder(text.trim(), "%d.%m.%Y.%H:%M:%S").ok()?;
    Some(date.and_utc().timestamp_millis())
}

/// The date in ISO 8601, unless it is unknown.
pub(crate) fn write(unix_ms: i64) -> Option<String> {
    let known = Some(if_possible(unix_ms)).filter(|&ms| ms != 0)?;
    Some(DateTime::from_timestamp_millis(known)?.to_rfc3339_opts(SecondsFormat::AutoSi, true))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_way_to_write_a_moment_gives_that_moment() {
        for text in [
            "2025-02-01T17:03:00Z",
            "2025-02-01T17:03:00.000",
            "2025-02-02T01:03:00+08:00",
            "2025-02-01 12:03:00-0500",
            "2025-2-1 17:3:0",
            "2025-02-01T17:03Z",
            "2025-02-01t17:03:00,0z",
            "20250201T170300Z",
            "1.2.2025.17:03:00:9980",
            "1738429380",
        ] {
            assert_eq!(super::parse(text), Some(1_738_429_380_000), "{text}");
        }
        assert_eq!(super::parse("2025-02-30 17:03:00"), None);
    }
}
