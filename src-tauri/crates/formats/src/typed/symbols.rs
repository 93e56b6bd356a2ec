//! How each symbol of a typed grid looks. What it means is for the rules to say.

use minesweeper_board::Grid;
use minesweeper_engine::{Look, Sign, Square, Total, Unnamed};

use super::lines::symbols;
use super::table::Table;
use crate::{Part, Result};

/// A cell that holds nothing.
pub(super) const BLANK: &str = " ";
const DIGIT_NAMES: [&str; 9] =
    [":zero:", ":one:", ":two:", ":three:", ":four:", ":five:", ":six:", ":seven:", ":eight:"];

/// What a symbol means in every notation that has it.
fn certain(symbol: &str) -> Option<Square> {
    Some(match symbol {
        "H" | "h" | "U" | "u" => Square::Covered,
        "F" | "f" | "P" | "p" | "!" | "⚑" | "⚐" | "🚩" | "⛳" | "🏴" | "旗" => {
            Square::Flag
        }
        _ if symbol.starts_with(':') && symbol.contains("flag") => Square::Flag,
        // Metasweeper's numbers.
        "10" | "12" | "15" | "16" => Square::Covered,
        "11" | "14" => Square::Flag,
        "~" => Square::Beyond,
        _ if symbol.len() == 1 => Square::Open(u8::from_str_radix(symbol, 9).ok()?),
        _ => Square::Open(DIGIT_NAMES.iter().position(|&name| name == symbol)? as u8),
    })
}

fn look(symbol: &str) -> Look {
    match symbol {
        BLANK => Look::Blank,
        "#" | "?" | "■" | "█" | "▓" | "▒" | "❓" | "❔" | ":question:" | ":grey_question:" => {
            Look::Covered
        }
        "x" | "X" | "×" | "9" | "-1" | "-2" => Look::Cross,
        "*" | "M" | "m" | "💣" | "💥" | ":bomb:" | ":boom:" => Look::Mine,
        "." | "-" | "_" | "·" | "。" | "□" => Look::Dot,
        _ => Look::Unknown,
    }
}

pub(super) fn is_certain(symbol: &str) -> bool {
    certain(symbol).is_some()
}

pub(super) fn is_digit(symbol: &str) -> bool {
    certain(symbol).is_some_and(|square| square.number().is_some())
}

pub(super) fn is_zero(symbol: &str) -> bool {
    certain(symbol) == Some(Square::Open(0))
}

pub(super) fn is_flag(symbol: &str) -> bool {
    certain(symbol) == Some(Square::Flag)
}

pub(super) fn is_unknown(symbol: &str) -> bool {
    certain(symbol).is_none() && look(symbol) == Look::Unknown
}

pub(super) fn may_be_covered(symbol: &str) -> bool {
    certain(symbol).map_or(look(symbol) != Look::Mine, |square| square == Square::Covered)
}

pub(super) fn may_be_mine(look: Look) -> bool {
    matches!(look, Look::Cross | Look::Mine | Look::Unknown)
}

/// In a `.mine` file.
pub(super) fn is_hidden_mine(symbol: &str) -> bool {
    matches!(symbol, "?" | "m")
}

pub(super) fn unnamed(table: &Table, total: Option<Total>, has_size: bool) -> Result<Unnamed> {
    // Outside a list of numbers, a 9 or a 12 is a slip.
    let is_number = |cell: &str| cell.parse::<i8>().is_ok();
    let cells = table.cells.values();
    let is_list = cells.iter().all(|&cell| cell == BLANK || is_number(cell))
        && cells.iter().any(|&cell| cell != "9");
    // Anywhere but at the edge, a tilde is just another symbol.
    let is_edge = |cell| table.cells.size().neighbours(cell).count() < 8;
    let is_cropped = table.cells.iter().all(|(cell, &symbol)| symbol != "~" || is_edge(cell));
    let (mut signs, mut seen) = (Grid::filled(table.cells.size(), Sign::Symbol(0)), Vec::new());
    for (cell, &symbol) in table.cells.iter() {
        let square = match symbol {
            _ if has_size && is_hidden_mine(symbol) => Some(Square::Covered),
            "M" if has_size => Some(Square::Flag),
            "~" if !has_size && !is_cropped => None,
            _ => certain(symbol),
        };
        let is_sound = match symbol.parse::<i8>() {
            Ok(..0) => true,
            Ok(9..) => is_list && !is_unknown(symbol),
            // Alone, these are a mistyped 1.
            _ if matches!(symbol, "l" | "I") => {
                cells.iter().filter(|&&it| it == symbol).nth(1).is_some()
            }
            _ => symbols(symbol).count() == 1,
        };
        if square.is_none() && !seen.contains(&symbol) {
            seen.push(symbol);
        }
        if !is_sound || seen.len() > Unnamed::MOST_SYMBOLS {
            return Err(Part::Symbol.at_line(table.line_of(cell)));
        }
        let index = seen.iter().position(|&it| it == symbol).unwrap_or_default();
        signs[cell] = square.map_or(Sign::Symbol(index), Sign::Known);
    }
    Ok(Unnamed { signs, looks: seen.into_iter().map(look).collect(), total })
}
