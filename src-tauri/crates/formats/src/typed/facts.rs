//! Lines that state the size or the mines, and nothing else. A number in a sentence is no fact:
//! "Expert, 99 mines" may stand above one corner of that board.

use std::sync::LazyLock;

use minesweeper_engine::{Reading, Square, Total};
use regex_lite::Regex;

use super::lines::{is_filler, symbols};
use crate::embedded::{pattern, span};

/// `5x4x3`, `5x4/3`, or `5x4` where the total is unknown.
static SIZE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\d+) *[x×] *(\d+)(?: *[x×/] *(\d+))?"));
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d+"));
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?x) (?<mines> mines? | bombs? | 地?雷 | 💣 ) | (?<flags> flag(?:ged|s)? | 旗子? | 🚩 )
        | (?<left> left | remain(?:ing|s)? | unflagged | counter | to\ go | 剩余? | 还 ) | (?<total> total | 总 | 共 )
        | (?<width> width | col(?:umn)?s ) | (?<height> height | rows ) | (?<time> time )
        | there | are | is | in | of | num(?:ber)? | count | size | board | placed
        | [有数个颗量\s:=,;()_>|。、] | \.$",
    )
});
/// No line of facts is longer, so the patterns are spared the long lines.
const LONGEST: usize = 80;

/// Each fact has the number of its line.
#[derive(Default)]
pub(super) struct Facts {
    width: Option<(usize, usize)>,
    height: Option<usize>,
    pub(super) totals: Vec<(usize, Total)>,
    flags: Option<usize>,
}

impl Facts {
    /// `None` unless every word and number of the line is understood.
    pub(super) fn of(line: usize, text: &str) -> Option<Self> {
        let text = Some(text.trim_matches(is_filler)).filter(|it| it.len() <= LONGEST)?;
        // A row can hold digits beside a bomb or a letter too.
        let mut letters = text.chars().filter(|&c| c.is_alphabetic() || c == '×');
        let first = letters.next();
        if !(text.contains([':', '='])
            || letters.any(|c| Some(c) != first)
            || text.contains(['x', 'X', '×']))
        {
            return None;
        }
        if symbols(text).any(|symbol| symbol.len() > 1 && symbol.starts_with(':')) {
            return None;
        }
        let (mut text, mut facts) = (text.to_lowercase(), Self::default());
        if let Some(found) = SIZE.captures(&text) {
            let number = |group| Some(found.get(group)?.as_str().parse().unwrap_or(usize::MAX));
            facts.set_size(line, [number(1)?, number(2)?], number(3));
            text.replace_range(span(&found), "");
        }
        let words: Vec<_> = NUMBER.split(&text).collect();
        if !words.iter().all(|words| WORD.replace_all(words, "").is_empty()) {
            return None;
        }
        // Either all names follow their numbers, or all come first and the last may go on after.
        let names_follow = !words[0].contains(|c: char| c.is_alphabetic() || !c.is_ascii());
        for (index, number) in NUMBER.find_iter(&text).enumerate() {
            let name = match names_follow {
                true => words[index + 1].to_owned(),
                false if index + 2 == words.len() => words[index..].join(" "),
                false => words[index].to_owned(),
            };
            facts.note(line, &name, number.as_str().parse().ok()?)?;
        }
        (words.len() > 1 || facts.size().is_some()).then_some(facts)
    }

    fn note(&mut self, line: usize, name: &str, number: usize) -> Option<()> {
        let says = |group| WORD.captures_iter(name).any(|word| word.name(group).is_some());
        match ["left", "flags", "mines", "total", "width", "height", "time"]
            .into_iter()
            .find(|it| says(it))?
        {
            "left" if says("time") => {}
            "left" => self.totals.push((line, Total::Left(number))),
            "flags" => self.flags = Some(number),
            "mines" | "total" if !says("time") => self.totals.push((line, Total::Whole(number))),
            "width" => self.width = Some((line, number)),
            "height" => self.height = Some(number),
            _ => {}
        }
        Some(())
    }

    pub(super) fn add(&mut self, other: Self) {
        self.width = self.width.or(other.width);
        self.height = self.height.or(other.height);
        self.flags = self.flags.or(other.flags);
        self.totals.extend(other.totals);
    }

    pub(super) fn set_size(
        &mut self,
        line: usize,
        [width, height]: [usize; 2],
        mines: Option<usize>,
    ) {
        (self.width, self.height) = (Some((line, width)), Some(height));
        self.totals.extend(mines.map(|mines| (line, Total::Whole(mines))));
    }

    /// Its line, and the width and the height.
    pub(super) fn size(&self) -> Option<(usize, [usize; 2])> {
        self.width.zip(self.height).map(|((line, width), height)| (line, [width, height]))
    }

    pub(super) fn total(&self) -> Option<Total> {
        let totals = self.totals.iter().map(|&(_, total)| total);
        totals.min_by_key(|total| matches!(total, Total::Left(_)))
    }

    /// Whether the total is certain: all that is said of it agrees, and the board is not cropped.
    pub(super) fn are_true_of(&self, reading: &Reading) -> bool {
        let Reading::Position(sketch) = reading else {
            return self.totals.iter().all(|(_, total)| matches!(total, Total::Whole(_)));
        };
        let flags = sketch.squares.count(&Square::Flag);
        let needs_flags = matches!(self.total(), Some(Total::Left(_)));
        self.totals.iter().all(|(_, total)| Some(total.whole(&sketch.squares)) == sketch.total())
            && self.flags.is_none_or(|stated| stated == flags || !needs_flags)
    }
}
