//! The games that `review` and `progress` read, and which of them count as the player's.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::PathBuf;

use minesweeper_engine::{GameId, Origin, Record};
use minesweeper_formats::{Content, FormatError, printable};
use minesweeper_history::Summary;

use crate::failure::Failure;
use crate::files::{self, Item};
use crate::output::{Output, counted};

/// How many names a message lists.
const MOST_NAMES: usize = 20;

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
            let name = record.notes.player.clone();
            let is_named = self.players.contains(&name);
            if !is_named && !self.players.is_empty() {
                return Ok((name, None));
            }
            let mut summary = Summary::of(&record);
            summary.claimed = summary.origin == Origin::Imported && (is_named || !is_anothers);
            Ok((name, Some(answer(file, &record, summary)?)))
        };
        let mut names = BTreeSet::new();
        files::process_all(&self.files, output, answer_item, |output, (name, answer)| {
            names.insert(name);
            answer.map_or(Ok(()), |answer| print(output, answer))
        })?;
        self.players.iter().filter(|name| !names.contains(*name)).try_for_each(|name| {
            let message =
                format!("no game is under the name {name:?}, only under {}", list(&names));
            output.fail(&Failure::new("no-such-player", message))
        })
    }

    /// Says what the totals leave out, and warns if they may mix several players.
    pub(crate) fn tell_what_counted(&self, gate: &Gate, output: &mut Output) -> io::Result<()> {
        if gate.left_out > 0 {
            let games = counted(gate.left_out, "game", "games");
            output.print_text(format!(
                "Not counted: {games}. A game is left out if it had help, was on a known board, \
                 is another player's or was read before."
            ))?;
        }
        if self.players.is_empty() && gate.names.len() > 1 {
            let names = list(&gate.names);
            output.print_text(format!(
                "This counts the games of {names}. Choose yours with --player."
            ))?;
        }
        Ok(())
    }
}

fn list(names: &BTreeSet<String>) -> String {
    let quoted = names.iter().take(MOST_NAMES).map(|name| format!("\"{}\"", printable(name)));
    let more = (names.len() > MOST_NAMES).then(|| "and others".to_owned());
    quoted.chain(more).collect::<Vec<_>>().join(", ")
}

/// Lets each game into a total once, and only if it would count for progress in the app.
#[derive(Default)]
pub(crate) struct Gate {
    seen: HashSet<GameId>,
    names: BTreeSet<String>,
    left_out: usize,
}

impl Gate {
    pub(crate) fn admits(&mut self, game: &Summary) -> bool {
        let admits = game.is_tracked() && self.seen.insert(game.id);
        self.left_out += usize::from(!admits);
        self.names.extend(admits.then(|| game.player.clone()));
        admits
    }
}
