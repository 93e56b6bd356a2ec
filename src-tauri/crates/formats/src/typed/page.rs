//! Finds the rows of the grid among the lines of a text, and accounts for all the others.

use std::collections::{BTreeMap, BTreeSet};

use super::facts::Facts;
use super::lines::{Line, Row, is_filler, is_separator, marks, symbols};
use super::margins::count_labels;
use super::symbols::{is_digit, is_unknown, is_zero};
use crate::{FormatError, Place, Result};

/// A row has at most a covered cell, a zero, a flag and a mine beside its digits.
const MOST_KINDS: usize = 4;

pub(super) struct Page<'a> {
    /// They still have their frame and labels.
    pub(super) rows: Vec<Row<'a>>,
    pub(super) facts: Facts,
    /// The numbers of the lines that are neither rows nor facts.
    pub(super) unused: BTreeSet<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Facts,
    /// With the number of its unknown letters that no other row has.
    Words(usize),
    Symbols,
}

impl<'a> Page<'a> {
    pub(super) fn of(lines: &'a [Line]) -> Result<Self> {
        let all: Vec<_> =
            lines.iter().map(|it| Row { number: it.number, text: &it.text, gap: it.gap }).collect();
        let lines = without_rules(&all);
        let (kinds, facts) = classify(&lines)?;
        let mut range = largest_block(&lines, &kinds);
        while range.len() > 1 && is_title(lines[range.start], &lines[range.start + 1..range.end]) {
            range.start += 1;
        }
        while range.len() > 1 && is_title(lines[range.end - 1], &lines[range.start..range.end - 1])
        {
            range.end -= 1;
        }
        let rows = lines[range.clone()].to_vec();
        match facts.size() {
            Some((line, _)) if rows.is_empty() => {
                return Err(FormatError::CutOff { at: Place::Line(line + 1) });
            }
            Some(_) => {}
            None => check_is_grid(&rows)?,
        }

        let mut unused = BTreeSet::new();
        let own: BTreeSet<_> = rows.iter().flat_map(|row| marks(row.text)).collect();
        let is_own = |mark: &&str| is_digit(mark) || own.contains(mark);
        let width = rows.iter().map(|row| marks(row.text).count()).max().unwrap_or_default();
        for (index, line) in lines.iter().enumerate().filter(|(index, _)| !range.contains(index)) {
            let (at, marks) = (Place::Line(line.number), marks(line.text));
            let is_as_long = marks.clone().count() == width;
            let is_mixed = marks.clone().any(is_digit) && !marks.clone().all(is_digit);
            let touches = facts.size().is_none()
                && (index + 1 == range.start && rows[0].gap == 0
                    || index == range.end && line.gap == 0);
            match kinds[index] {
                Kind::Facts => continue,
                Kind::Symbols if is_as_long || is_mixed && marks.clone().all(|it| is_own(&it)) => {
                    let at = Place::Line(line.number.max(rows[0].number));
                    return Err(FormatError::SecondBoard { at });
                }
                // It could be a row with two rare symbols, or one with a remark after it.
                Kind::Words(letters)
                    if touches
                        && (letters <= 2 && is_as_long
                            || marks.take_while(is_own).count() >= width.max(2)) =>
                {
                    return Err(FormatError::WordsInRow { at });
                }
                _ => unused.insert(line.number),
            };
        }
        Ok(Self { rows, facts, unused })
    }
}

/// Leaves out the lines that are drawn around or through a table, unless they could be rows.
fn without_rules<'a>(lines: &[Row<'a>]) -> Vec<Row<'a>> {
    let is_stroke = |c| "-+=_:".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    let is_joined = |text: &str| text.split(is_filler).any(|word| marks(word).nth(1).is_some());
    let cores = lines.iter().map(|line| line.text.trim_matches(is_filler));
    let is_drawn =
        |text: &str| is_joined(text) && text.chars().all(|c| is_stroke(c) || is_filler(c));
    let is_compact_row = |text: &&str| {
        let is_row = text.contains(|c: char| c.is_ascii_digit() || c == '*') && !is_drawn(text);
        is_row && is_joined(text) && !text.contains(is_separator) && Facts::of(0, text).is_none()
    };
    let compact: Vec<_> = cores.filter(is_compact_row).collect();
    let lengths: BTreeSet<_> = compact.iter().map(|row| row.chars().count()).collect();
    let used: BTreeSet<_> = compact.iter().flat_map(|row| row.chars()).collect();
    let could_be_row = |text: &str| {
        let length = text.chars().count();
        lengths.range(length - 1..=length + 1).next().is_some() && !text.contains(is_separator)
            || text.chars().all(|c| used.contains(&c))
    };
    let is_rule = |text: &str| is_drawn(text) && !could_be_row(text);
    lines.iter().filter(|line| !is_rule(line.text.trim_matches(is_filler))).copied().collect()
}

fn classify(lines: &[Row]) -> Result<(Vec<Kind>, Facts)> {
    let kinds_of = |text| marks(text).filter(|mark| !is_digit(mark)).collect::<BTreeSet<_>>();
    let stated: Vec<_> = lines.iter().map(|line| Facts::of(line.number, line.text)).collect();
    let mut rows_with = BTreeMap::<_, usize>::new();
    let others = lines.iter().zip(&stated).filter(|(_, stated)| stated.is_none());
    for kinds in others.map(|(line, _)| kinds_of(line.text)).filter(|it| it.len() <= MOST_KINDS) {
        kinds.into_iter().for_each(|mark| *rows_with.entry(mark).or_default() += 1);
    }

    let (mut kinds, mut facts) = (Vec::new(), Facts::default());
    for (index, (line, stated)) in lines.iter().zip(stated).enumerate() {
        let is_known = |mark| is_digit(mark) || rows_with.contains_key(mark);
        let above = lines[..index].last().filter(|_| kinds.last() == Some(&Kind::Symbols));
        let is_row = |stated: &Facts| {
            let Some((_, sides)) = stated.size() else { return false };
            let has_crosses = marks(line.text).all(is_known);
            has_crosses && facts.size().is_some()
                || is_row_with_crosses(sides, has_crosses, above, &lines[index..])
        };
        kinds.push(match stated.filter(|stated| !is_row(stated)) {
            Some(stated) if stated.size().is_some() && facts.size().is_some() => {
                return Err(FormatError::SecondBoard { at: Place::Line(line.number) });
            }
            Some(stated) => {
                facts.add(stated);
                Kind::Facts
            }
            None => {
                let mut rare = kinds_of(line.text);
                rare.retain(|it| {
                    it.starts_with(char::is_alphabetic) && rows_with.get(it) < Some(&2)
                });
                let unknown = rare.iter().filter(|letter| is_unknown(letter)).count();
                let is_word = line.text.trim().chars().all(char::is_alphabetic) && rare.len() > 1;
                let has_words =
                    unknown > usize::from(!is_word) && count_labels(line.text) < Some(3);
                if has_words { Kind::Words(unknown) } else { Kind::Symbols }
            }
        });
    }
    Ok((kinds, facts))
}

/// Whether the first of `lines`, which reads as a size such as `1x1`, is rather a row.
fn is_row_with_crosses(
    sides: [usize; 2],
    has_crosses: bool,
    above: Option<&Row>,
    lines: &[Row],
) -> bool {
    let shape = |line: &Row| [symbols(line.text).count(), marks(line.text).count()];
    let fits_beside = |other: &Row| has_crosses || shape(other) == shape(&lines[0]);
    let is_in_grid =
        |line: &&Row| marks(line.text).any(|it| is_digit(it) || lines[0].text.contains(it));
    let height = lines[1..].iter().filter(is_in_grid).count();
    // A cell at the top has at most five neighbours.
    let is_size_of_rest =
        |side| side > 5 || side == height || lines[1..].iter().any(|it| shape(it).contains(&side));
    above.filter(is_in_grid).is_some_and(fits_beside)
        || lines.get(1).is_some_and(fits_beside) && !sides.into_iter().any(is_size_of_rest)
}

/// Some editors double every line break, so only a gap that is wider than others ends a block.
fn largest_block(lines: &[Row], kinds: &[Kind]) -> std::ops::Range<usize> {
    let follows_symbols = |index: usize| kinds[index - 1..=index] == [Kind::Symbols; 2];
    let usual_gap =
        (1..lines.len()).filter(|&it| follows_symbols(it)).map(|it| lines[it].gap).min();
    let indices: Vec<_> = (0..lines.len()).filter(|&it| kinds[it] == Kind::Symbols).collect();
    let blocks =
        indices.chunk_by(|_, &next| follows_symbols(next) && Some(lines[next].gap) == usual_gap);
    let weight =
        |block: &[usize]| block.iter().map(|&it| marks(lines[it].text).count()).sum::<usize>();
    let largest = blocks.max_by_key(|block| (block.len() > 1, weight(block)));
    largest.map_or(0..0, |block| block[0]..block[0] + block.len())
}

/// Whether a line at the edge of a block has symbols of its own, and a shape unlike that of any row.
fn is_title(line: Row, rows: &[Row]) -> bool {
    let own: Vec<_> = marks(line.text).collect();
    let is_foreign = |mark: &&&str| {
        !is_digit(mark) && **mark != "9" && !rows.iter().any(|row| row.text.contains(**mark))
    };
    let foreign = own.iter().filter(is_foreign).count();
    let shape = |text: &str| [marks(text).count(), text.trim_end().chars().count()];
    let is_like =
        |row: &Row| shape(row.text).iter().zip(shape(line.text)).any(|(a, b)| a.abs_diff(b) <= 1);
    // Where blanks may be zeros, a row can have any length.
    let could_be_row = !rows.iter().any(|row| marks(row.text).any(is_zero))
        && (2 * foreign <= own.len() || own.len() > 3 && own.iter().all(|&mark| mark == own[0]));
    foreign > 0 && !could_be_row && !rows.iter().any(is_like) && count_labels(line.text).is_none()
}

/// Ordinary text must not get a complaint about its rows.
fn check_is_grid(rows: &[Row]) -> Result<()> {
    let all = || rows.iter().flat_map(|row| marks(row.text));
    let has_usual = all().any(|mark| !is_digit(mark) && !is_unknown(mark));
    match rows.len() {
        // It is more likely a grid that has lost its line breaks than a board of one row.
        1 if has_usual && all().any(is_digit) && !all().any(|it| it.contains(char::is_control)) => {
            Err(FormatError::OneLine)
        }
        2.. if has_usual || all().any(is_digit) => Ok(()),
        _ => Err(FormatError::UnknownFormat),
    }
}
