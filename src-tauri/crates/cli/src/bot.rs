use std::io::{self, Write};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use minesweeper_engine::{DealError, Rules, bot_wins};
use minesweeper_solver::Watch;
use rayon::prelude::*;
use serde::Serialize;

use crate::board_args::{BoardArgs, whole_number};
use crate::failure::Failure;
use crate::output::{Answer, Output};

const PROGRESS_TICK: Duration = Duration::from_millis(100);
/// A 95% interval reaches this many standard deviations to either side.
const Z_95: f64 = 1.959964;

/// Play games with the coach's guesses on every core, and report the win rate
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    minesweeper-cli bot --width 30 --height 16 --mines 99 --games 10000 --seed a")]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// How many games
    #[arg(long, default_value_t = 1000, allow_negative_numbers = true)]
    #[arg(value_parser = whole_number(1..=u64::MAX))]
    games: u64,
    /// What a guess can do
    #[arg(long, value_enum, default_value_t = RulesArg::Classic)]
    rules: RulesArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RulesArg {
    /// The mines stay where they were dealt
    Classic,
    /// A guess that could not be avoided never loses
    Fair,
    /// The same, and any other guess always loses
    Strict,
}

#[derive(Serialize)]
struct Score {
    games: u64,
    wins: u64,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    let rules = match args.rules {
        RulesArg::Classic => Rules::Classic,
        RulesArg::Fair => Rules::Fair,
        RulesArg::Strict => Rules::Strict,
    };
    let (setup, seed, games) = (args.board.setup().under(rules), args.board.seed(), args.games);
    let (played, watch) = (AtomicU64::new(0), Watch::new());
    // Each game has a seed of its own, so it does not matter which core plays it.
    let play = |index| {
        let won = bot_wins(setup, seed.nth(index), &watch);
        played.fetch_add(1, Relaxed);
        won.map(u64::from)
    };
    let (mut wins, (playing, ended)) = (Ok::<u64, DealError>(0), channel::<()>());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            // The first game is played alone, so that a hopeless setup is tried only once.
            wins = play(0).and_then(|first| {
                let rest = (1..games).into_par_iter().map(play).try_reduce(|| 0, |a, b| Ok(a + b));
                Ok(first + rest?)
            });
            drop(playing);
        });
        while ended.recv_timeout(PROGRESS_TICK) == Err(RecvTimeoutError::Timeout) {
            output.progress(played.load(Relaxed), games);
        }
    });
    output.progress(games, games);
    output.print(wins.map(|wins| Score { games, wins }).map_err(Failure::from))
}

impl Score {
    /// Wilson's interval, which stays sensible at few games and at rates near 0 or 1.
    fn interval(&self) -> [f64; 2] {
        let (games, wins) = (self.games as f64, self.wins as f64);
        let spread = Z_95 * (wins * (games - wins) / games + Z_95 * Z_95 / 4.0).sqrt();
        [-spread, spread]
            .map(|to| ((wins + Z_95 * Z_95 / 2.0 + to) / (games + Z_95 * Z_95)).max(0.0))
    }
}

impl Answer for Score {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { games, wins } = *self;
        let rate = 100.0 * wins as f64 / games as f64;
        let [low, high] = self.interval().map(|bound| 100.0 * bound);
        writeln!(out, "Won {wins} of {games}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)")
    }
}
