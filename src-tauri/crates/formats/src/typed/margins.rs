//! Takes the frame and the labels off the rows. Three or more numbers that count up from a corner to
//! a corner can never be cells, since the last would need more mines than it has room for.

use super::lines::{BARS, Row, marks, symbols};
use super::symbols::is_digit;

const FEWEST_LABELS: usize = 3;

/// The label of each index, in every way that people count.
const COUNTS: [fn(usize) -> String; 8] = [
    |index| index.to_string(),
    |index| (index + 1).to_string(),
    |index| (index % 10).to_string(),
    |index| ((index + 1) % 10).to_string(),
    |index| format!("{index:02}"),
    |index| format!("{:02}", index + 1),
    |index| letters(b'A', index),
    |index| letters(b'a', index),
];

/// As in a spreadsheet.
fn letters(first: u8, index: usize) -> String {
    let before = if index < 26 { String::new() } else { letters(first, index / 26 - 1) };
    format!("{before}{}", char::from(first + (index % 26) as u8))
}

/// How many columns a line labels, if that is all that it does. Its corner may hold a symbol.
pub(super) fn count_labels(line: &str) -> Option<usize> {
    let count_in = |mut rest: &str, label: fn(usize) -> String| {
        let mut count = 0;
        while !rest.is_empty() {
            rest = rest.strip_prefix(&label(count))?;
            count += 1;
        }
        (count > 1).then_some(count)
    };
    let corner = marks(line).take_while(|mark| !mark.starts_with(char::is_alphanumeric)).count();
    let text: String = marks(line).skip(corner.min(1)).collect();
    COUNTS.into_iter().find_map(|label| count_in(&text, label))
}

/// Also returns the width, if the columns have labels.
pub(super) fn without_labels<'a>(rows: &[Row<'a>]) -> Option<(Vec<Row<'a>>, Option<usize>)> {
    let labels_of = |row: Option<&Row>| count_labels(row?.text);
    // Past ten columns, the tens may have a line of their own.
    let has_tens = labels_of(rows.get(1)) > Some(10) && marks(rows[0].text).all(is_digit);
    let rows = &rows[usize::from(has_tens)..];
    let top = labels_of(rows.first());
    let bottom = labels_of(rows.last()).filter(|&count| count >= FEWEST_LABELS);
    [FEWEST_LABELS - 1, FEWEST_LABELS].into_iter().find_map(|fewest| {
        let top = top.filter(|&count| count >= fewest);
        let inner =
            rows.get(usize::from(top.is_some())..rows.len() - usize::from(bottom.is_some()))?;
        let (inner, width) = (without_frame(inner), top.or(bottom));
        let fewest_rows = if width.is_some() { 2 } else { FEWEST_LABELS };
        let side =
            |rows: &[Row<'a>], side| without_side(rows, side).filter(|_| rows.len() >= fewest_rows);
        let left = side(&inner, Side::Left);
        let right = side(left.as_ref().unwrap_or(&inner), Side::Right);
        let bare = right.or(left).or((width >= Some(FEWEST_LABELS)).then_some(inner))?;
        // A board of nothing but its labels is rather a slip.
        let has_cells = |row: &Row| marks(row.text).any(|mark| is_digit(mark) || mark == "*");
        bare.iter().any(has_cells).then(|| (without_frame(&bare), width))
    })
}

/// Takes off a chat's quoting, and the bars at either side.
pub(super) fn without_frame<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let rows = strip(rows, |_, text| text.strip_prefix("> ")).unwrap_or_else(|| rows.to_vec());
    let closed = strip(&rows, |_, text| text.trim_end().strip_suffix(BARS));
    let opened =
        strip(closed.as_ref().unwrap_or(&rows), |_, text| text.trim_start().strip_prefix(BARS));
    // Where bars divide the cells, one at a single side or between spaces has a blank cell beside it.
    let is_padded = rows.iter().all(|row| row.text.starts_with(' ') && row.text.ends_with(' '));
    let has_bars = |rows: &[Row]| rows.iter().any(|row| row.text.contains(BARS));
    match (closed, opened) {
        (Some(_), Some(inner)) if !is_padded => inner,
        (_, Some(inner)) | (Some(inner), None) if !has_bars(&inner) => inner,
        _ => rows,
    }
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

fn without_side<'a>(rows: &[Row<'a>], side: Side) -> Option<Vec<Row<'a>>> {
    let take = |text: &'a str, label: &str| match side {
        Side::Left => text.trim_start().strip_prefix(label),
        Side::Right => text.trim_end().strip_suffix(label),
    };
    // Where blanks are zeros, rows can begin or end with 1, 2 and 3 at different places.
    let place = |row: &Row| match side {
        Side::Left => row.text.len() - row.text.trim_start().len(),
        Side::Right => symbols(row.text.trim_end()).count(),
    };
    // Labels of two digits begin further left.
    if rows.len() < 10 && rows.iter().any(|row| place(row) != place(&rows[0])) {
        return None;
    }
    let bare = COUNTS.into_iter().find_map(|label| {
        strip(rows, |index, text| take(text, &label(index)))
            .or_else(|| strip(rows, |index, text| take(text, &label(rows.len() - 1 - index))))
    })?;
    let after_mark = |mark: &str| match side {
        Side::Left => strip(&bare, |_, text| text.strip_prefix(mark)),
        Side::Right => strip(&bare, |_, text| text.strip_suffix(mark)),
    };
    let marked = [": ", ") ", ". ", ":", ")", ",", ";", "\t", " "].into_iter().find_map(after_mark);
    marked.or(Some(bare))
}

/// `None` unless it works for every row.
fn strip<'a>(
    rows: &[Row<'a>],
    take: impl Fn(usize, &'a str) -> Option<&'a str>,
) -> Option<Vec<Row<'a>>> {
    let each = rows.iter().enumerate();
    each.map(|(index, row)| Some(Row { text: take(index, row.text)?, ..*row })).collect()
}
