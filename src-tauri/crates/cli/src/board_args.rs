//! The arguments that say which boards to deal.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::ValueEnum;
use clap::error::ErrorKind;
use minesweeper_board::Size;
use minesweeper_engine::{Deal, Seed, Setup};

#[derive(clap::Args)]
pub(crate) struct BoardArgs {
    /// Columns, from 1 to 255
    #[arg(long, allow_negative_numbers = true, value_parser = whole_number(1..=u8::MAX))]
    width: u8,
    /// Rows, from 1 to 255
    #[arg(long, allow_negative_numbers = true, value_parser = whole_number(1..=u8::MAX))]
    height: u8,
    /// Mines, from 0 to as many as the deal has room for
    #[arg(long, allow_negative_numbers = true, value_parser = mine_count)]
    mines: i64,
    /// What the first click is promised
    #[arg(long, value_enum, default_value_t = DealArg::Safe)]
    deal: DealArg,
    /// Any text. The same seed gives the same boards; left out, it is random
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum DealArg {
    /// Nothing: it can lose
    Blind,
    /// It is no mine
    Safe,
    /// It and its neighbours hold no mine
    Opening,
    /// An opening, from which logic alone clears the board
    NoGuess,
}

impl BoardArgs {
    /// Exits with a usage error if the arguments do not fit together.
    pub(crate) fn setup(&self) -> Setup {
        let deal = match self.deal {
            DealArg::Blind => Deal::Blind,
            DealArg::Safe => Deal::Safe,
            DealArg::Opening => Deal::Opening,
            DealArg::NoGuess => Deal::NoGuess,
        };
        let size =
            Size::new(self.width, self.height).unwrap_or_else(|error| exit_with_usage_error(error));
        Setup::new(size, self.mines, deal).unwrap_or_else(|error| exit_with_usage_error(error))
    }

    pub(crate) fn seed(&self) -> Seed {
        self.seed.as_deref().map_or_else(|| Seed::from_bytes(rand::random()), Seed::from_text)
    }
}

/// Reads a number in `range`. Unlike clap's own parsers, it refuses in plain words.
pub(crate) fn whole_number<T: FromStr + PartialOrd + Display + Clone>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!("expected a whole number from {} to {}", range.start(), range.end())
        })
    }
}

/// The range depends on the other arguments, so the setup checks it.
fn mine_count(text: &str) -> Result<i64, &'static str> {
    text.parse().or(Err("expected a whole number that the board has room for"))
}

pub(crate) fn exit_with_usage_error(message: impl Display) -> ! {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n")).exit()
}

pub(crate) fn row_and_col(text: &str) -> Result<(i64, i64), &'static str> {
    let numbers = text.split_once(',');
    let numbers =
        numbers.and_then(|(row, col)| row.trim().parse().ok().zip(col.trim().parse().ok()));
    numbers.ok_or("expected two whole numbers, as in 3,4")
}
