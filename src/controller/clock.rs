//! The clock of a timed game, and its splits.
//!
//! Whether it runs follows from the rest of the state, so it cannot be left running. In a game that
//! is not timed it asks for no frames and no saves.

use std::time::Duration;

use super::{Controller, Screen};
use crate::Tile;
use crate::store::{Contest, Splits};

/// When the game in play first made a tile, and the best that any other game has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub tile: Tile,
    pub time: Duration,
    pub best: Option<Duration>,
}

impl Controller {
    /// The time played, if the game in play is timed.
    pub fn clock(&self) -> Option<Duration> {
        let recorded = Duration::from_millis(self.record().details.clock?.into());
        let unrecorded = self.clock_recorded_at.map(|then| self.time.since_start.saturating_sub(then));
        Some(recorded + unrecorded.unwrap_or_default())
    }

    /// Those of the game in play, the smallest tile first.
    pub fn splits(&self) -> Vec<Split> {
        let best = self.progress().best_splits.of(self.contest(), Some(self.record().id));
        self.record()
            .details
            .splits
            .iter()
            .map(|(tile, time)| Split { tile, time, best: best.at(tile) })
            .collect()
    }

    pub fn best_splits(&self, contest: Contest) -> Splits {
        self.progress().best_splits.of(contest, None)
    }

    /// When the clock next shows another second.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        let shown = self.clock_recorded_at.and(self.clock())?;
        Some(self.time.since_start + Duration::from_secs(shown.as_secs() + 1) - shown)
    }

    pub(super) fn start_or_stop_clock(&mut self) {
        let is_in_view = self.is_looked_at && self.screen() == Screen::Play && self.closing.is_none();
        let game = self.game();
        let is_under_way = || game.line().len() > 0 && !game.is_over();
        if self.record().details.clock.is_some() && is_in_view && is_under_way() {
            self.clock_recorded_at.get_or_insert(self.time.since_start);
        } else {
            self.stop_clock();
        }
    }

    pub(super) fn stop_clock(&mut self) {
        self.record_clock();
        self.clock_recorded_at = None;
    }

    /// Brings the record's clock up to now, and gives its reading.
    pub(super) fn record_clock(&mut self) -> Option<u32> {
        let reading = self.clock().map(|time| u32::try_from(time.as_millis()).unwrap_or(u32::MAX));
        let passed = reading? - self.record().details.clock?;
        if let Some(then) = self.clock_recorded_at.as_mut().filter(|_| passed > 0) {
            // What is left of a millisecond is carried, or it would be lost at every move.
            *then += Duration::from_millis(passed.into());
            self.change_game(|record| record.details.clock = reading);
        }
        reading
    }

    /// Takes a split if the last move made a tile larger than any before it.
    pub(super) fn take_split(&mut self) {
        let details = self.record().details;
        let (Some(reading), Some(largest)) = (details.clock, self.game().board().largest()) else { return };
        let mut splits = details.splits;
        splits.note(largest, reading);
        if splits == details.splits {
            return;
        }
        self.change_game(|record| record.details.splits = splits);
        if details.is_own() {
            let (id, contest) = (self.record().id, self.contest());
            self.progress.edit(|progress| progress.best_splits.note(id, contest, splits));
        }
    }

    pub(super) const fn contest(&self) -> Contest {
        Contest { size: self.game().board().size(), unaided: self.is_unaided() }
    }
}
