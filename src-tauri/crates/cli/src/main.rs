//! `minesweeper-cli`: arguments, files and printing around the libraries.

mod board_args;
mod bot;
mod convert;
mod daily;
mod explain;
mod failure;
mod files;
mod games;
mod generate;
mod inspect;
#[cfg(feature = "manual")]
mod manual;
mod output;
mod positions;
mod progress;
mod read;
mod review;
mod solve;
mod totals;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output::{Output, print_error};

/// Deal, solve and play Minesweeper boards, and inspect, review and convert replays.
///
/// Rows and columns count from 0 at the top left.
#[derive(Parser)]
#[command(name = "minesweeper-cli", version, after_help = EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object per line, for programs
    #[arg(long, global = true)]
    json: bool,
}

const EXIT_STATUS: &str = "Exit status: 0 done, 1 some input failed (the rest is still done), \
                           2 wrong usage.";

#[derive(Subcommand)]
enum Command {
    Generate(generate::Args),
    Daily(daily::Args),
    Read(read::Args),
    Solve(solve::Args),
    Bot(bot::Args),
    Inspect(inspect::Args),
    Review(review::Args),
    Progress(progress::Args),
    Convert(convert::Args),
}

fn main() -> ExitCode {
    #[cfg(feature = "manual")]
    if let Some(share) = std::env::var_os("WRITE_MANUAL_TO") {
        let written = manual::write(<Cli as clap::CommandFactory>::command(), share.as_ref());
        return ExitCode::from(u8::from(
            written.inspect_err(|error| print_error(&error.to_string())).is_err(),
        ));
    }
    let cli = Cli::parse();
    let mut output = Output::new(cli.json);
    let done = match cli.command {
        Command::Generate(args) => generate::run(&args, &mut output),
        Command::Daily(args) => daily::run(&args, &mut output),
        Command::Bot(args) => bot::run(&args, &mut output),
        Command::Inspect(args) => inspect::run(&args, &mut output),
        Command::Review(args) => review::run(&args, &mut output),
        Command::Progress(args) => progress::run(&args, &mut output),
        Command::Convert(args) => convert::run(&args, &mut output),
        Command::Read(args) => read::run(&args, &mut output),
        Command::Solve(args) => solve::run(&args, &mut output),
    };
    match done.and_then(|()| output.flush()) {
        // A broken pipe is not an error: a reader such as `head` has simply stopped reading.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            print_error(&format!("cannot write the output: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::from(u8::from(output.has_failed())),
    }
}
