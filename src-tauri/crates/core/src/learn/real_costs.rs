//! Which patterns have cost the player games or time in their latest real play.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use minesweeper_engine::Rung;
use minesweeper_history::Query;
use minesweeper_solver::{Stage, Watch};
use serde::Serialize;

use super::standing::StageStanding;
use crate::App;
use crate::error::Result;
use crate::records::progress::paces_of;

/// A single loss or stall may be a slip.
const FEWEST_LOSSES: u32 = 2;
const FEWEST_STALLS: u32 = 3;
const LEAST_STALL_MS: u64 = 10_000;
/// In ranking the patterns, a lost game weighs as much as this.
const LOSS_MS: u64 = 30_000;
const MOST_PATTERNS: usize = 3;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RealCost {
    pub(super) stage: Stage,
    /// For a reduction, the pattern that it reduced to in the stalls that took most time.
    reduces_to: Option<Stage>,
    losses: u32,
    stalls: u32,
    stall_ms: u64,
}

/// The costliest first. A game from before a pattern's last good set no longer counts against it.
pub(super) async fn real_costs(
    app: &App,
    standings: &[StageStanding],
    watch: &Watch,
) -> Result<Vec<RealCost>> {
    let mut games = app.storage.with(watch, |history| history.list(Query::default())).await?;
    games.retain(|game| game.is_tracked());
    let mut costs = BTreeMap::new();
    let mut charge = |stage: Stage, started_at: i64, losses: u32, stalls: u32, stall_ms: u32| {
        let standing = standings.iter().find(|it| it.stage == Rung::Pattern(stage));
        if standing.and_then(|it| it.passed_at).is_none_or(|passed_at| passed_at < started_at) {
            let cost = costs.entry(stage).or_insert(RealCost {
                stage,
                reduces_to: None,
                losses: 0,
                stalls: 0,
                stall_ms: 0,
            });
            cost.losses += losses;
            cost.stalls += stalls;
            cost.stall_ms += u64::from(stall_ms);
        }
    };
    let mut reductions = BTreeMap::<Stage, u64>::new();
    for (game, pace) in paces_of(app, games, watch).await? {
        // A stall at a single number is a matter of finding it, which no drill of a pattern cures.
        for (stage, reduces_to, ms, count) in
            pace.stalls_by_pattern().filter(|it| it.0 > Stage::Satisfied)
        {
            if let Some(pattern) = reduces_to {
                *reductions.entry(pattern).or_default() += u64::from(ms);
            }
            charge(stage, game.started_at, 0, count, ms);
        }
        if game.cause.is_some()
            && let Ok(record) = app.storage.with(watch, |history| history.record(game.id)).await
            && let Some(stage) = record.stage_that_lost(watch)
        {
            charge(stage, game.started_at, 1, 0, 0);
        }
        app.host.give_way().await;
    }
    if let Some(cost) = costs.get_mut(&Stage::Reduction) {
        cost.reduces_to = reductions.into_iter().max_by_key(|it| it.1).map(|it| it.0);
    }
    let mut costs: Vec<RealCost> = costs.into_values().filter(RealCost::is_clear).collect();
    costs.sort_by_cached_key(|cost| Reverse(u64::from(cost.losses) * LOSS_MS + cost.stall_ms));
    costs.truncate(MOST_PATTERNS);
    Ok(costs)
}

impl RealCost {
    fn is_clear(&self) -> bool {
        self.losses >= FEWEST_LOSSES
            || (self.stalls >= FEWEST_STALLS && self.stall_ms >= LEAST_STALL_MS)
    }
}
