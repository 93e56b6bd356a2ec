//! Tells what each line is: a rule, facts, words, or symbols that may be a row.

use std::collections::{HashMap, HashSet};

use super::facts::Facts;
use super::lines::{Row, is_filler, is_separator, marks, symbols};
use super::margins::count_labels;
use super::symbols::{is_digit, is_unknown};
use crate::{FormatError, Place, Result};

/// A row has at most a covered cell, a zero, a flag and a mine beside its digits.
const MOST_KINDS: usize = 4;
/// A grid that has a size begins within so many lines.
const MOST_LINES_ABOVE: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Facts,
    /// With the number of its unknown letters that no other row has.
    Words(usize),
    Symbols,
}

/// Leaves out the lines that are drawn around or through a table, unless they could be rows.
pub(super) fn without_rules<'a>(lines: &[Row<'a>]) -> Vec<Row<'a>> {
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
    let lengths: Vec<_> = compact.iter().map(|row| row.chars().count()).collect();
    let used: HashSet<_> = compact.iter().flat_map(|row| symbols(row)).collect();
    let could_be_row = |text: &str| {
        let length = text.chars().count();
        lengths.iter().any(|other| other.abs_diff(length) <= 1)
            && !text.contains(|c| is_separator(c) || c == '=')
            || symbols(text).all(|it| used.contains(it))
    };
    let is_rule = |text: &str| is_drawn(text) && !could_be_row(text);
    lines.iter().filter(|line| !is_rule(line.text.trim_matches(is_filler))).copied().collect()
}

pub(super) fn classify(lines: &[Row]) -> Result<(Vec<Kind>, Facts)> {
    let kinds_of = |text| marks(text).filter(|mark| !is_digit(mark)).collect::<HashSet<_>>();
    let stated: Vec<_> = lines.iter().map(|line| Facts::of(line.number, line.text)).collect();
    let mut rows_with = HashMap::<_, usize>::new();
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
            let rest =
                if index < MOST_LINES_ABOVE { &lines[index..] } else { &lines[index..=index] };
            has_crosses && facts.size().is_some()
                || is_row_with_crosses(sides, has_crosses, above, rest)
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
