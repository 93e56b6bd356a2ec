//! The games that `review` and `progress` read, and which of them count as the player's.

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;

use minesweeper_engine::{GameId, Origin, Record};
use minesweeper_formats::{Content, FormatError};
use minesweeper_history::Summary;

use crate::failure::Failure;
use crate::files::{self, Item};
use crate::output::{Output, counted};

#[derive(clap::Args)]
pub(crate) struct Games {
    /// Replays, exports of the game, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only the games under this name. Repeat it for each spelling
    #[arg(long = "player", value_name = "NAME")]
    players: Vec<String>,
}

impl Games {
    /// As [`files::process_all`]. A replay is taken as the player's own, unless it is in an export
    /// under a name that neither the export nor `--player` claims.
    pub(crate) fn process_all<T: Send>(
        &self,
        output: &mut Output,
        answer: impl Fn(String, &Record, Summary) -> Result<T, Failure> + Sync,
        mut print: impl FnMut(&mut Output, T) -> io::Result<()>,
    ) -> io::Result<()> {
        let answer_item = |Item { file, content, is_anothers, .. }: Item| {
            let Content::Replay(record) = content else {
                return Err(FormatError::NotAReplay.into());
            };
            let is_named = self.players.contains(&record.notes.player);
            if !is_named && !self.players.is_empty() {
                return Ok(None);
            }
            let mut summary = Summary::of(&record);
            summary.claimed = summary.origin == Origin::Imported && (is_named || !is_anothers);
            answer(file, &record, summary).map(Some)
        };
        files::process_all(&self.files, output, answer_item, |output, answer| {
            answer.map_or(Ok(()), |answer| print(output, answer))
        })
    }
}

/// Lets each game into a total once, and only if it would count for progress in the app.
#[derive(Default)]
pub(crate) struct Gate {
    seen: HashSet<GameId>,
    left_out: usize,
}

impl Gate {
    pub(crate) fn admits(&mut self, game: &Summary) -> bool {
        let admits = game.is_tracked() && self.seen.insert(game.id);
        self.left_out += usize::from(!admits);
        admits
    }

    pub(crate) fn tell_left_out(&self, output: &mut Output) -> io::Result<()> {
        if self.left_out == 0 {
            return Ok(());
        }
        let games = counted(self.left_out, "game", "games");
        output.print_text(format!(
            "Not counted: {games} with help, on a known board, of another player or read twice."
        ))
    }
}
