//! The games that `review` and `progress` read, and which of them count as the player's.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::PathBuf;

use minesweeper_engine::{Deal, GameId, Origin, Record};
use minesweeper_formats::{Content, FormatError, printable};
use minesweeper_history::{Precedence, Summary};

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
        answer: impl Fn(String, &Record, Read) -> Result<T, Failure> + Sync,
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
            Ok((
                name,
                Some(answer(file, &record, Read { summary, precedence: Precedence::of(&record) })?),
            ))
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
    pub(crate) fn tell_what_counted(&self, total: &Counted, output: &mut Output) -> io::Result<()> {
        if total.left_out > 0 {
            let games = counted(total.left_out, "game", "games");
            output.print_text(format!(
                "Not counted: {games}. A game is left out if it had help, was on a known board, \
                 is another player's or is another copy of one that counts."
            ))?;
        }
        if self.players.is_empty() && total.names.len() > 1 {
            let names = list(&total.names);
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

/// Keeps one copy of each game for a total, by the app's rule, with whatever was found out about it.
pub(crate) struct Attempts<T> {
    places: HashMap<GameId, usize>,
    copies: Vec<(Read, T)>,
    read: usize,
}

/// One copy of a game.
#[derive(Clone)]
pub(crate) struct Read {
    pub(crate) summary: Summary,
    precedence: Precedence,
}

/// What a total does not say itself.
pub(crate) struct Counted {
    names: BTreeSet<String>,
    left_out: usize,
}

impl<T> Attempts<T> {
    pub(crate) fn new() -> Self {
        Self { places: HashMap::new(), copies: Vec::new(), read: 0 }
    }

    pub(crate) fn add(&mut self, mut new: Read, findings: T) {
        self.read += 1;
        let attempt = new.summary.fork_of.take().unwrap_or(new.summary.id);
        let place = *self.places.entry(attempt).or_insert(self.copies.len());
        let Some(kept) = self.copies.get_mut(place) else {
            return self.copies.push((new, findings));
        };
        let mut other = (new, findings);
        if other.0.precedence > kept.0.precedence {
            std::mem::swap(kept, &mut other);
        }
        let (kept, other) = (&mut kept.0.summary, other.0.summary);
        kept.helped |= other.helped;
        kept.known_board |= other.known_board;
        kept.claimed |= other.claimed;
        if kept.deal == Deal::Safe {
            kept.deal = other.deal;
        }
    }

    /// Those that are wanted and would count for progress in the app, in the order in which they came.
    pub(crate) fn count(
        self,
        is_wanted: impl Fn(&Summary) -> bool,
    ) -> (Vec<(Summary, T)>, Counted) {
        let all = self.copies.into_iter().map(|(read, findings)| (read.summary, findings));
        let (mut games, unwanted): (Vec<_>, Vec<_>) = all.partition(|(game, _)| is_wanted(game));
        games.retain(|(game, _)| game.is_tracked());
        let names = games.iter().map(|(game, _)| game.player.clone()).collect();
        let left_out = self.read - games.len() - unwanted.len();
        (games, Counted { names, left_out })
    }
}
