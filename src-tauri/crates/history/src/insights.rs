//! What a player's latest games say about their play. Each finding has its figure and its examples.
//! None is made from too few games, and each mean leaves out the extremes, which one game could be.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use minesweeper_engine::{GameId, LossCause};
use minesweeper_solver::Stage;
use serde::Serialize;

use crate::Summary;
use crate::losses::{LossTally, is_avoidable};
use crate::pace::{Pace, Stalls};
use crate::trend::{Trend, usual};

const FEWEST_WINS: usize = 5;
const FEWEST_STALLS: u32 = 5;
const FEWEST_GAMES_WITH_STALLS: usize = 3;
const FEWEST_LOSSES: usize = 10;
const EXAMPLES: usize = 3;
const SLOW_PATTERNS: usize = 2;

/// The findings for one level and deal.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Insights {
    /// How many wins were looked at.
    wins: usize,
    /// Of their times.
    time: Option<Trend>,
    costliest_part: Option<CostlyPart>,
    /// The slowest first.
    slow_patterns: Vec<SlowPattern>,
    losses: Option<Losses>,
}

/// A part of the time that could be saved, which steady play cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
enum LostTime {
    Wasted,
    Searching,
    Thinking,
    Guessing,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct CostlyPart {
    part: LostTime,
    /// In one win.
    mean_ms: f64,
    /// Of the time of one win.
    share: f64,
    trend: Option<Trend>,
    examples: Vec<Example>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SlowPattern {
    stage: Stage,
    reduces_to: Option<Stage>,
    stalls: u32,
    /// Of one stall.
    mean_ms: f64,
    trend: Option<Trend>,
    examples: Vec<Example>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Losses {
    #[serde(flatten)]
    tally: LossTally,
    commonest: LossCause,
    /// Of the share that was avoidable.
    trend: Option<Trend>,
    /// The latest of the commonest cause.
    examples: Vec<Example>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Example {
    id: GameId,
    /// The index of the move to look at, unless it is the game as a whole.
    move_index: Option<usize>,
    /// What it cost, or for a loss how long the game had lasted.
    ms: u32,
}

type Win = (Summary, Pace);

impl Insights {
    /// Both lists are in order of date.
    pub fn of(wins: &[Win], losses: &[Summary]) -> Self {
        let times: Vec<f64> = wins.iter().map(|(game, _)| game.metrics.time_ms.into()).collect();
        let has_enough = wins.len() >= FEWEST_WINS;
        Self {
            wins: wins.len(),
            time: Trend::of(&times),
            costliest_part: has_enough.then(|| costliest_part(wins, usual(&times))).flatten(),
            slow_patterns: if has_enough { slow_patterns(wins) } else { Vec::new() },
            losses: explain_losses(losses),
        }
    }
}

impl LostTime {
    const ALL: [Self; 4] = [Self::Wasted, Self::Searching, Self::Thinking, Self::Guessing];

    fn ms_in(self, Pace { time, .. }: &Pace) -> u32 {
        match self {
            Self::Wasted => time.wasted,
            Self::Searching => time.searching,
            Self::Thinking => time.thinking,
            Self::Guessing => time.guessing,
        }
    }

    fn of_stalls(stalls: &Stalls) -> Self {
        match stalls.stage {
            Some(Stage::Full | Stage::Satisfied) => Self::Searching,
            Some(_) => Self::Thinking,
            None => Self::Guessing,
        }
    }
}

fn costliest_part(wins: &[Win], mean_time_ms: f64) -> Option<CostlyPart> {
    let costs =
        |part: LostTime| wins.iter().map(|(_, pace)| part.ms_in(pace).into()).collect::<Vec<f64>>();
    let means = LostTime::ALL.map(|part| (part, usual(&costs(part))));
    let (part, mean_ms) =
        means.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 > 0.0)?;
    let whole_game =
        |(game, pace): &Win| Example { id: game.id, move_index: None, ms: pace.time.wasted };
    let examples = match part {
        LostTime::Wasted => costliest(wins.iter().map(whole_game)),
        _ => longest_stalls(wins, |stalls| LostTime::of_stalls(stalls) == part),
    };
    Some(CostlyPart {
        part,
        mean_ms,
        share: mean_ms / mean_time_ms,
        trend: Trend::of(&costs(part)),
        examples,
    })
}

/// A stall at a single number is a matter of finding it, not of a pattern.
fn slow_patterns(wins: &[Win]) -> Vec<SlowPattern> {
    let all = || wins.iter().flat_map(|(_, pace)| &pace.stalls);
    let hard = all().filter(|stalls| LostTime::of_stalls(stalls) == LostTime::Thinking);
    let stages: BTreeSet<_> = hard.filter_map(|it| Some((it.stage?, it.reduces_to))).collect();
    let measure = |(stage, reduces_to)| {
        let is_its =
            |stalls: &Stalls| (stalls.stage, stalls.reduces_to) == (Some(stage), reduces_to);
        let its = || all().filter(|stalls| is_its(stalls));
        let stalls = its().map(|it| it.count).sum();
        let means: Vec<f64> =
            its().map(|it| f64::from(it.total_ms) / f64::from(it.count)).collect();
        (stalls >= FEWEST_STALLS && means.len() >= FEWEST_GAMES_WITH_STALLS).then(|| {
            let (mean_ms, examples) = (usual(&means), longest_stalls(wins, is_its));
            SlowPattern { stage, reduces_to, stalls, mean_ms, trend: Trend::of(&means), examples }
        })
    };
    let mut patterns: Vec<_> = stages.into_iter().filter_map(measure).collect();
    patterns.sort_by_cached_key(|pattern| Reverse(pattern.mean_ms as u64));
    patterns.truncate(SLOW_PATTERNS);
    patterns
}

fn longest_stalls(wins: &[Win], is_wanted: impl Fn(&Stalls) -> bool) -> Vec<Example> {
    costliest(wins.iter().filter_map(|(game, pace)| {
        let longest =
            pace.stalls.iter().filter(|it| is_wanted(it)).max_by_key(|it| it.longest_ms)?;
        Some(Example {
            id: game.id,
            move_index: Some(longest.longest_move),
            ms: longest.longest_ms,
        })
    }))
}

fn costliest(examples: impl Iterator<Item = Example>) -> Vec<Example> {
    let mut examples: Vec<Example> = examples.filter(|example| example.ms > 0).collect();
    examples.sort_by_cached_key(|example| Reverse(u64::from(example.ms)));
    examples.truncate(EXAMPLES);
    examples
}

fn explain_losses(games: &[Summary]) -> Option<Losses> {
    let mut tally = LossTally::default();
    games.iter().for_each(|game| tally.add(game));
    let (&commonest, _) = tally.causes.iter().max_by_key(|(_, count)| **count)?;
    let judged = || games.iter().filter(|game| !game.sought_opening);
    let avoidable: Vec<f64> =
        judged().map(|game| game.cause.is_some_and(is_avoidable).into()).collect();
    let latest = judged().rev().filter(|game| game.cause == Some(commonest)).take(EXAMPLES);
    let fatal_move = |game: &Summary| Example {
        id: game.id,
        move_index: game.metrics.clicks().checked_sub(1),
        ms: game.metrics.time_ms,
    };
    let (trend, examples) = (Trend::of_shares(&avoidable), latest.map(fatal_move).collect());
    (tally.losses >= FEWEST_LOSSES).then_some(Losses { tally, commonest, trend, examples })
}
