use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use minesweeper_files::NewFile;
use minesweeper_formats::{Format, FormatError};

use crate::board_args::exit_with_usage_error;
use crate::failure::Failure;
use crate::files;
use crate::output::Output;

/// Convert a replay, board or position to another format
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Any file that `inspect` reads
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Its extension gives the format: .evf, .rawvf, .mbf or .mine
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Overwrite OUT if it exists
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    let Some(format @ (Format::Evf | Format::Rawvf | Format::Mbf | Format::Mine)) =
        Format::of_name(&args.output)
    else {
        exit_with_usage_error("OUT must end in .evf, .rawvf, .mbf or .mine");
    };
    convert(args, format).or_else(|failure| output.fail(&failure))
}

fn convert(args: &Args, format: Format) -> Result<(), Failure> {
    let content = files::load(&args.input).map_err(|failure| failure.in_file(&args.input))?;
    let bytes = format.write(&content).map_err(|error| match error {
        // The input was within these limits, so the message must not seem to be about it.
        FormatError::TooManyEvents { .. } | FormatError::FileTooLarge { .. } => {
            Failure::from(error)
                .prefixed("not written, as it could not be read again")
                .in_file(&args.output)
        }
        _ => Failure::from(error).in_file(&args.input),
    })?;
    write_atomically(&args.output, &bytes, args.force).map_err(|error| {
        let failure = match error.kind() {
            ErrorKind::AlreadyExists => {
                Failure::new("file-exists", "it exists; --force overwrites it")
            }
            _ => Failure::new("cannot-write", error),
        };
        failure.in_file(&args.output)
    })
}

/// The file appears under its name only once it is complete.
fn write_atomically(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<()> {
    let file = NewFile::beside(path)?;
    file.as_file().write_all(bytes)?;
    if overwrite { file.replace() } else { file.create() }
}
