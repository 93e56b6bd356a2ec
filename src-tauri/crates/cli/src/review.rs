use std::io::{self, Write};
use std::path::PathBuf;

use minesweeper_engine::{Judged, SkillAndLuck, Verdict, review};
use minesweeper_formats::for_core::printable;
use minesweeper_formats::{Content, FormatError};
use minesweeper_solver::Watch;
use serde::Serialize;

use crate::failure::Failure;
use crate::files::{self, Item};
use crate::output::{Answer, Output, percent};

/// Judge every move of replays: proven, forced guess, needless guess or blunder
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Replays, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Review {
    file: String,
    moves: Vec<Judged>,
}

pub(crate) fn run(args: &Args, output: &mut Output) -> io::Result<()> {
    files::process_all(&args.files, output, judge, |output, review| output.print(Ok(review)))
}

fn judge(Item { file, content, .. }: Item) -> Result<Review, Failure> {
    let Content::Replay(record) = content else {
        return Err(FormatError::NotAReplay.into());
    };
    Ok(Review { file, moves: review(&record, &Watch::new())? })
}

impl Answer for Review {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let SkillAndLuck { judged, proven, survival, .. } = SkillAndLuck::of(&self.moves);
        writeln!(out, "{}", printable(&self.file))?;
        writeln!(
            out,
            "  {proven} of {judged} moves proven; chance of surviving the guesses {}",
            percent(survival)
        )?;
        let unproven = self.moves.iter().filter(|judged| {
            !matches!(judged.verdict, None | Some(Verdict::First | Verdict::Proven))
        });
        for Judged { at_ms, kind, cell, verdict, risk, best_risk, best_guess, .. } in unproven {
            let what = format!("{kind:?} {cell}: {:?}", verdict.unwrap_or(Verdict::Unknown))
                .to_lowercase();
            let named = |name, chance: &Option<f64>| {
                chance.map_or(String::new(), |it| format!(", {name} {}", percent(it)))
            };
            let advised = best_guess.map_or(String::new(), |it| {
                format!(", best guess {} at {}", it.cell, percent(it.risk))
            });
            writeln!(
                out,
                "  {:>8.2} s  {what}{}{}{advised}",
                f64::from(*at_ms) / 1000.0,
                named("risk", risk),
                named("lowest", best_risk)
            )?;
        }
        Ok(())
    }
}
