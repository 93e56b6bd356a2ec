//! Deals boards that logic alone can clear. Drawing random boards until one is solvable makes every
//! solvable board equally likely, so that is tried first. [Repair](super::repair) is used only when
//! drawing takes too long.

use minesweeper_solver::SolveError;

use super::dealer::Dealer;
use super::dealt::{DealError, Dealt};
use super::row::Row;

/// The work spent on drawing before a custom setup turns to repair: about two milliseconds.
const DRAWING_WORK: u64 = 100_000;

impl<R: Row> Dealer<'_, R> {
    pub(super) async fn deal(mut self) -> Result<Dealt, DealError> {
        // The limit is checked only between candidates, so that it favours no board over another.
        let (mut uniform, mut sieve) = (true, self.sieve());
        while self.setup.level().is_some() || self.logic.work() < DRAWING_WORK {
            self.check_cancelled().await?;
            if let Some(sieve) = &mut sieve {
                if !self.draw_through(sieve) {
                    continue;
                }
            } else {
                self.draw();
            }
            if self.candidate.has_coin_flip() {
                continue;
            }
            self.candidate.settle(self.start);
            let limit = self.hardest_allowed();
            match self.logic.advance(&mut self.candidate, limit) {
                Ok(grade) => {
                    if let Some(dealt) = self.accept(grade, uniform) {
                        return Ok(dealt);
                    }
                }
                // A board past the solver's limit may have been solvable, so skipping it is a bias.
                Err(error) => uniform &= error != SolveError::TooComplex,
            }
        }
        self.deal_by_repair().await
    }

    async fn deal_by_repair(mut self) -> Result<Dealt, DealError> {
        loop {
            self.check_limits().await?;
            self.draw();
            if let Some(dealt) = self.repair().await?.and_then(|grade| self.accept(grade, false)) {
                return Ok(dealt);
            }
        }
    }
}
