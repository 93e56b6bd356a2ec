//! What a proof is made of. These are facts for a caller to put into words.

use minesweeper_board::Cell;
use serde::Serialize;

/// How hard a step is, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Technique {
    /// One number.
    Single,
    /// Two numbers.
    Pair,
    /// Three or more.
    Chain,
    /// The mine total, with any numbers.
    Count,
}

/// One step. It follows from its clues and the cells that earlier steps settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Step {
    /// How hard it is.
    pub technique: Technique,
    /// The name by which players know it.
    pub stage: Stage,
    /// For a [`Stage::Reduction`], the pattern that is left once known mines are subtracted.
    pub reduces_to: Option<Stage>,
    /// The open cells that it rests on. In a pair, the cells that only the first touches are
    /// mines, and those that only the second touches are safe.
    pub clues: Vec<Cell>,
    /// For each clue, the mines that it still needs before this step.
    pub needs: Vec<u8>,
    /// Whether it rests on the mine total too.
    pub uses_total: bool,
    /// Cells that it proves safe.
    pub safe_cells: Vec<Cell>,
    /// Cells that it proves mines.
    pub mine_cells: Vec<Cell>,
    /// The well-known pattern that a pair is, or is part of.
    pub pattern: Option<Pattern>,
    /// The sum that proves it, if there is one.
    pub sum: Option<Sum>,
    /// For a `count` step.
    pub arithmetic: Option<Arithmetic>,
    /// A step without a sum always has them, and one with a sum where they are easier to follow.
    pub ways: Option<Ways>,
}

/// The kinds of step that players tell apart, in the order in which they are learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Stage {
    /// A number has only as many cells left as it needs.
    Full,
    /// A number has all its mines.
    Satisfied,
    /// All of one number's cells touch another, which needs the same.
    #[serde(rename = "1-1")]
    OneOne,
    /// One number needs more than the cells that it shares with another can hold.
    #[serde(rename = "1-2")]
    OneTwo,
    /// Those three numbers along a wall.
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    /// Those four numbers along a wall.
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
    /// One of the four before, once known mines are subtracted.
    Reduction,
    /// A number one step into a wall shares two cells with the one behind it.
    Hole,
    /// The same with three shared cells.
    Triangle,
    /// A number on an outer corner, and its two neighbours.
    Corner,
    /// Any other step of three or more numbers.
    Chain,
    /// A step that needs the mine total.
    Count,
}

/// Some of a step's numbers added, and others subtracted.
///
/// Each undecided cell then has a weight: the added numbers that touch it, less the subtracted
/// ones, plus `total`. The signed needs add up to the least that the cells can give, so every cell
/// of positive weight is safe, and every cell of negative weight a mine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Sum {
    /// The numbers that are added.
    pub plus: Vec<Cell>,
    /// The numbers that are subtracted.
    pub minus: Vec<Cell>,
    /// The sign of the mines that are left in all: 1, -1, or 0 if they play no part.
    pub total: i8,
}

/// A run of numbers along a wall of covered cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Pattern {
    /// Its name, which lists the mines that its numbers still need.
    pub name: PatternName,
    /// Those numbers, in order.
    pub cells: Vec<Cell>,
}

/// The patterns that players know by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the names are the patterns' own")]
#[non_exhaustive]
pub enum PatternName {
    #[serde(rename = "1-1")]
    OneOne,
    #[serde(rename = "1-2")]
    OneTwo,
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
}

/// Compares the mine total with the mines that a step's clues need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Arithmetic {
    /// The total, less the mines that are settled.
    pub mines_left: i32,
    /// The fewest mines that the clues' undecided neighbours can hold.
    pub least: i32,
    /// The most mines that they can hold.
    pub most: i32,
    /// How many undecided cells touch none of the clues.
    pub elsewhere: i32,
}

/// The ways in which the numbers of a step can be met. What it proves holds in each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Ways {
    /// The undecided cells that the numbers touch, or all of them if the step uses the total. Those
    /// of one group touch the same numbers.
    pub groups: Vec<Vec<Cell>>,
    /// Every way, as the mines in each group, unless there are more than [`Ways::MOST_LISTED`].
    pub mines: Option<Vec<Vec<usize>>>,
    /// How many ways there are.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub count: u64,
}

impl Ways {
    /// Nobody looks through more ways than this.
    pub const MOST_LISTED: usize = 16;
}
