use std::io::{self, Write};

use clap::ValueEnum;
use minesweeper_board::Cell;
use minesweeper_engine::{Deal, Dealt, Grade, Layout, Shape, deal};
use minesweeper_solver::Watch;
use serde::Serialize;

use crate::board_args::{BoardArgs, exit_with_usage_error, row_and_col, whole_number};
use crate::failure::Failure;
use crate::output::{Answer, Output, counted};

/// Deal boards
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    minesweeper-cli generate --width 30 --height 16 --mines 99 --deal no-guess --grade hard")]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// With `--deal no-guess`: the hardest step that the board needs [default: any]
    #[arg(long, value_enum)]
    grade: Option<GradeArg>,
    /// The first click [default: the centre]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = row_and_col)]
    start: Option<(i64, i64)>,
    /// How many boards
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = whole_number(0..=u64::MAX))]
    count: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum GradeArg {
    /// One number at a time
    Easy,
    /// Two numbers together
    Medium,
    /// Three or more numbers, or the mine total
    Hard,
}

#[derive(Serialize)]
struct Board {
    rows: Vec<String>,
    start: Cell,
    bbbv: usize,
    #[serde(flatten)]
    no_guess: Option<NoGuess>,
    #[serde(skip)]
    layout: Layout,
}

#[derive(Serialize)]
struct NoGuess {
    grade: Grade,
    uniform: bool,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    let setup = args.board.setup().graded(args.grade.map(|grade| match grade {
        GradeArg::Easy => Grade::Easy,
        GradeArg::Medium => Grade::Medium,
        GradeArg::Hard => Grade::Hard,
    }));
    if args.grade.is_some() && setup.deal() != Deal::NoGuess {
        exit_with_usage_error("--grade needs --deal no-guess");
    }
    let start = args.start.map_or(setup.size().centre(), |(row, col)| {
        setup
            .size()
            .cell(row, col)
            .unwrap_or_else(|error| exit_with_usage_error(format!("--start: {error}")))
    });
    let (seed, watch) = (args.board.seed(), Watch::new());
    for index in 0..args.count {
        let dealt = deal(setup, start, seed.nth(index), &watch);
        // Until a board has shown that the setup can be dealt, one refusal stands for all.
        if let (0, Err(error)) = (index, &dealt) {
            return output.fail(&Failure::from(error));
        }
        output.print(dealt.map(|dealt| Board::new(dealt, start)).map_err(Failure::from))?;
        output.progress(index + 1, args.count);
    }
    Ok(())
}

impl Board {
    fn new(Dealt { layout, grade, uniform, .. }: Dealt, start: Cell) -> Self {
        let no_guess = grade.map(|grade| NoGuess { grade, uniform });
        Self { rows: layout.rows(), start, bbbv: Shape::of(&layout).bbbv(), no_guess, layout }
    }
}

impl Answer for Board {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { layout, start, bbbv, .. } = self;
        let mines = counted(layout.mines(), "mine", "mines");
        write!(out, "{}, {mines}, start {start}, 3BV {bbbv}", layout.size())?;
        if let Some(NoGuess { grade, uniform }) = self.no_guess {
            let method = if uniform { "uniform" } else { "repaired" };
            write!(out, ", no-guess {}, {method}", format!("{grade:?}").to_lowercase())?;
        }
        writeln!(out)?;
        write_layout(out, layout)?;
        writeln!(out)
    }
}

/// Draws a board with its numbers: `*` for a mine and `.` for a zero.
fn write_layout(out: &mut impl Write, layout: &Layout) -> io::Result<()> {
    for cell in layout.size().cells() {
        let symbol = match layout.number(cell) {
            None => '*',
            Some(0) => '.',
            Some(number) => char::from(b'0' + number),
        };
        let ends_row = usize::from(cell.col) + 1 == layout.size().width();
        write!(out, "{symbol}{}", if ends_row { '\n' } else { ' ' })?;
    }
    Ok(())
}
