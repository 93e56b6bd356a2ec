//! Judges each move by what was visible when it was made, never by how it turned out.

use minesweeper_board::{Cell, Grid};
use minesweeper_solver::{Guess, SolveError, Watch, analyse};
use serde::{Deserialize, Serialize};

use super::advice::lowest_risk;
use crate::{Action, Event, Record, Replay, Status};

/// The kind of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "the names are the moves' own")]
pub enum MoveKind {
    Reveal,
    Chord,
    Flag,
}

/// The judgement of a move that opens cells. If several variants apply, the first is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Verdict {
    /// The first click.
    First,
    /// The position is past the solver's limit.
    Unknown,
    /// It could not have hit a mine.
    Proven,
    /// It had to hit one.
    Blunder,
    /// A guess where no cell was safe, or one that nothing could ever have settled.
    Forced,
    /// Any other guess.
    Needless,
}

/// One move, judged. A move that opens nothing has no verdict and no risk.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Judged {
    /// Play time.
    pub at_ms: u32,
    /// The kind of move.
    pub kind: MoveKind,
    /// The cell that was clicked.
    pub cell: Cell,
    /// The judgement of the move.
    pub verdict: Option<Verdict>,
    /// The chance that any cell it opened held a mine.
    pub risk: Option<f64>,
    /// For a guess, the lowest risk on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub best_risk: Option<f64>,
    /// For a guess where no cell was safe, the one that the coach advises.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub best_guess: Option<Guess>,
    /// Whether it was a forced guess that was clearly riskier than the safest one available, and
    /// riskier than the advised one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub poor: bool,
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum LossCause {
    /// A forced guess at or near the best odds, or a blind first click.
    BadLuck,
    /// A forced guess at clearly worse odds than were on offer.
    PoorGuess,
    /// A guess while a cell was provably safe.
    NeedlessGuess,
    /// A cell that was provably a mine.
    ProvableMine,
    /// A chord that trusted a wrong flag.
    WrongFlag,
    /// The position is past the solver's limit.
    Unknown,
}

/// The move that lost a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Loss {
    /// Why it lost.
    pub cause: LossCause,
    /// The move itself.
    pub fatal: Judged,
    /// For a chord, the flags beside it that were on no mine.
    pub wrong_flags: Vec<Cell>,
}

/// A guess is poor if the safest one survives this many times as often. A smaller gap is often
/// outweighed by the information that the riskier cell gives.
const POOR_RATIO: f64 = 1.1;
/// Equal risks may differ by this much through rounding.
const RISK_TOLERANCE: f64 = 1e-9;

/// Judges every move of `record`, in order.
///
/// # Errors
/// [`SolveError::Cancelled`] if `watch` is cancelled. A move past the solver's limit is not an
/// error: its verdict is [`Verdict::Unknown`].
///
/// # Examples
/// ```
/// use std::time::Duration;
/// use minesweeper_board::Cell;
/// use minesweeper_engine::{Action, Game, GameId, Layout, Move, SkillAndLuck, Verdict, review};
/// use minesweeper_solver::Watch;
///
/// let mut game = Game::on_layout(GameId(1), Layout::parse(&["*.."])?);
/// for col in [1, 2] {
///     game.play(Move { cell: Cell::new(0, col), action: Action::Reveal }, Duration::ZERO)?;
/// }
/// let record = game.record(Duration::ZERO).expect("a cell is open");
/// let moves = review(&record, &Watch::new())?;
/// assert_eq!(moves[1].verdict, Some(Verdict::Forced));
/// assert_eq!(SkillAndLuck::of(&moves).survival, 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(record: &Record, watch: &Watch) -> Result<Vec<Judged>, SolveError> {
    judge_moves(record, watch).collect()
}

/// The [`review`] one move at a time, so that the caller can do other work between two moves.
///
/// It reports its progress to `watch`. Once `watch` is cancelled, it yields
/// [`SolveError::Cancelled`] in place of the next move, and then ends.
pub fn judge_moves<'a>(
    record: &'a Record,
    watch: &'a Watch,
) -> impl Iterator<Item = Result<Judged, SolveError>> + 'a {
    let mut judge = Judge::new(record, 0, watch);
    let mut cancelled = false;
    (1..).zip(&record.events).map_while(move |(done, &event)| {
        if cancelled {
            return None;
        }
        let judged = judge.judge(event);
        judge.replay.step();
        watch.report(done, record.events.len() as u64);
        // This is checked after judging, because a cancelled analysis leaves the verdict unknown.
        cancelled = watch.is_cancelled();
        Some(if cancelled { Err(SolveError::Cancelled) } else { Ok(judged) })
    })
}

impl Loss {
    /// Explains the last move of `record`, if it lost.
    pub fn of(record: &Record) -> Option<Self> {
        let watch = Watch::new();
        let mut judge = Judge::new(record, record.events.len() - 1, &watch);
        let layout = record.layout();
        judge.replay.targets().into_iter().find(|&target| layout.is_mine(target))?;
        let fatal = judge.judge(judge.replay.upcoming()?);
        let is_wrong = |&near: &Cell| judge.replay.is_flagged(near) && !layout.is_mine(near);
        let chorded =
            layout.size().neighbours(fatal.cell).filter(|_| fatal.kind == MoveKind::Chord);
        let cause = match fatal.verdict? {
            _ if fatal.kind == MoveKind::Chord => LossCause::WrongFlag,
            Verdict::Forced if fatal.poor => LossCause::PoorGuess,
            Verdict::First | Verdict::Forced => LossCause::BadLuck,
            Verdict::Needless => LossCause::NeedlessGuess,
            Verdict::Blunder => LossCause::ProvableMine,
            Verdict::Unknown | Verdict::Proven => LossCause::Unknown,
        };
        Some(Self { cause, fatal, wrong_flags: chorded.filter(is_wrong).collect() })
    }
}

struct Judge<'a> {
    record: &'a Record,
    replay: Replay<'a>,
    /// The cells that have been proven safe. They stay safe, so most moves need no new analysis.
    proven: Grid<bool>,
    watch: &'a Watch,
}

impl<'a> Judge<'a> {
    fn new(record: &'a Record, moves: usize, watch: &'a Watch) -> Self {
        let proven = Grid::filled(record.setup.size(), false);
        Self { record, replay: Replay::at(record, moves), proven, watch }
    }

    fn judge(&mut self, Event { at_ms, played }: Event) -> Judged {
        let cell = played.cell;
        let kind = match played.action {
            Action::ToggleFlag | Action::Mark(_) => MoveKind::Flag,
            Action::Chord => MoveKind::Chord,
            Action::Reveal if self.replay.is_open(cell) => MoveKind::Chord,
            Action::Reveal | Action::Open => MoveKind::Reveal,
        };
        let unjudged = Judged {
            at_ms,
            kind,
            cell,
            verdict: None,
            risk: None,
            best_risk: None,
            best_guess: None,
            poor: false,
        };
        let judged = |verdict, risk| Judged { verdict: Some(verdict), risk, ..unjudged };
        let targets = self.replay.targets();
        if targets.is_empty() {
            unjudged
        } else if self.replay.status() == Status::Ready {
            let setup = self.record.setup;
            judged(Verdict::First, Some(setup.mines() as f64 / setup.size().area() as f64))
        } else if targets.iter().all(|&target| self.proven[target]) {
            judged(Verdict::Proven, Some(0.0))
        } else {
            self.judge_by_analysis(&targets, unjudged).unwrap_or(judged(Verdict::Unknown, None))
        }
    }

    fn judge_by_analysis(
        &mut self,
        targets: &[Cell],
        unjudged: Judged,
    ) -> Result<Judged, SolveError> {
        let analysis = analyse(&self.replay.clues(), self.watch)?;
        analysis.safe_cells().for_each(|cell| self.proven[cell] = true);
        let risk = analysis.risk(targets, self.watch)?;
        let judged = |verdict| Judged { verdict: Some(verdict), risk: Some(risk), ..unjudged };
        if risk == 0.0 || risk == 1.0 {
            return Ok(judged(if risk == 0.0 { Verdict::Proven } else { Verdict::Blunder }));
        }
        let best = lowest_risk(&analysis, self.record.setup.size().cells());
        // A sealed group must be guessed sooner or later, so a guess in it is compared only with
        // the other cells of that group.
        let mut lowest_sealed_risk = Some(1.0f64);
        for &target in targets.iter().filter(|&&target| !self.proven[target]) {
            let group = analysis.sealed_group(target, self.watch)?;
            lowest_sealed_risk = lowest_sealed_risk
                .zip(group)
                .map(|(so_far, group)| so_far.min(lowest_risk(&analysis, group)));
        }
        let forced = best > 0.0 || lowest_sealed_risk.is_some();
        let best_guess = analysis.best_guess(self.watch)?;
        let poor = forced
            && 1.0 - lowest_sealed_risk.unwrap_or(best) > POOR_RATIO * (1.0 - risk)
            && best_guess.is_none_or(|advised| risk > advised.risk + RISK_TOLERANCE);
        let verdict = if forced { Verdict::Forced } else { Verdict::Needless };
        Ok(Judged { best_risk: Some(best), best_guess, poor, ..judged(verdict) })
    }
}

/// The verdict of each move, as in [`review`], for a caller that needs nothing else.
pub fn verdicts<'a>(
    record: &'a Record,
    watch: &'a Watch,
) -> impl Iterator<Item = Result<Option<Verdict>, SolveError>> + 'a {
    judge_moves(record, watch).map(|judged| Ok(judged?.verdict))
}
