//! Ranked mode, which fixes several settings for as long as it is chosen.

use minesweeper_engine::{Deal, Level, Rules, Setup};
use minesweeper_history::Dimensions;
use serde::{Deserialize, Serialize};

use super::Settings;

/// What leaving Ranked mode brings back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BeforeRanked {
    /// It takes the place of the ranked Beginner, which no other mode has.
    level: Dimensions,
    no_guess: bool,
    deal: Deal,
    rules: Rules,
    click_chords: bool,
    tap_flags: bool,
}

impl BeforeRanked {
    fn of(&Settings { no_guess, deal, rules, click_chords, tap_flags, .. }: &Settings) -> Self {
        let level = Setup::of_level(Level::Beginner, deal).into();
        Self { level, no_guess, deal, rules, click_chords, tap_flags }
    }
}

impl Settings {
    pub(crate) fn set_ranked(&mut self, ranked: bool) {
        match (self.ranked, ranked) {
            (false, true) => self.enter_ranked(),
            (true, false) => self.leave_ranked(),
            _ => {}
        }
    }

    pub(super) fn end_ranked_if_broken(&mut self) {
        self.ranked &= (self.deal_in_force(), self.rules) == (Deal::Safe, Rules::Classic)
            && !self.click_chords
            && !self.tap_flags;
        self.before_ranked.take_if(|_| !self.ranked);
    }

    fn enter_ranked(&mut self) {
        let (mut before, own_level) = (BeforeRanked::of(self), self.level);
        if let Some(level) = self.setup().level() {
            self.level = Setup::ranked(level).map_or_else(ranked_beginner, Into::into);
        }
        if self.level == ranked_beginner() {
            before.level = own_level;
        }
        (self.ranked, self.before_ranked) = (true, Some(before));
        (self.no_guess, self.deal, self.rules) = (false, Deal::Safe, Rules::Classic);
        (self.click_chords, self.tap_flags) = (false, false);
    }

    fn leave_ranked(&mut self) {
        // Settings that release 1.1.0 stored do not say what came before.
        let BeforeRanked { level, no_guess, deal, rules, click_chords, tap_flags } =
            self.before_ranked.take().unwrap_or_else(|| BeforeRanked::of(&Self::default()));
        (self.ranked, self.rules) = (false, rules);
        (self.click_chords, self.tap_flags) = (click_chords, tap_flags);
        let level = if self.level == ranked_beginner() { level } else { self.level };
        let mut restored = self.clone();
        (restored.level, restored.no_guess, restored.deal) = (level, no_guess, deal);
        // A crowded custom level has no room for an opening, and keeps its safe first click.
        if restored.checked_setup().is_ok() {
            *self = restored;
        }
    }
}

fn ranked_beginner() -> Dimensions {
    Setup::ranked(Level::Beginner).expect("the community ranks Beginner").into()
}
