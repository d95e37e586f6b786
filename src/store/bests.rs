use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Summary;
use crate::Size;

/// The best score on each size. One only ever rises.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bests(BTreeMap<Size, u64>);

impl Bests {
    /// The best score on `size`, or 0.
    pub fn on(&self, size: Size) -> u64 {
        self.0.get(&size).copied().unwrap_or(0)
    }

    /// The best scores that `games` have earned.
    pub(crate) fn of(games: &[Summary]) -> Self {
        let mut bests = Self::default();
        for game in games {
            bests.raise(game.board.size(), game.details.counted_score);
        }
        bests
    }

    pub(crate) fn raise(&mut self, size: Size, score: u64) {
        if score > self.on(size) {
            self.0.insert(size, score);
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (&size, &score) in &other.0 {
            self.raise(size, score);
        }
    }
}
