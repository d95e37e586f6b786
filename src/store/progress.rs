//! What the player has done beyond single games. Keep each kind in a map, so that two windows'
//! entries merge, and a restored backup adds those that are missing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::BestSplits;
use crate::daily::DailyLog;
use crate::{Board, Direction};

pub(super) const PROGRESS: &str = "progress.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub best_splits: BestSplits,
    /// By their boards' text.
    pub bookmarks: BTreeMap<String, Bookmark>,
    pub daily: DailyLog,
    /// The positions that were missed in practice, each under its [`Mistake::name`].
    pub(crate) mistakes: BTreeMap<String, Mistake>,
    /// The date, as 20261231, on which each lesson was last finished.
    pub(crate) lessons: BTreeMap<String, u64>,
}

/// A costly move from one of the player's games. The coach judges its board afresh at each practice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub board: Board,
    pub played: Direction,
    /// Counted from 1.
    pub move_number: usize,
    /// When its game was last played, in milliseconds since 1970.
    pub played_at: u64,
    /// The date, as 20261231, on which it was last missed in practice.
    pub(crate) missed_on: u64,
}

impl Mistake {
    pub(crate) fn name(&self) -> String {
        self.board.to_string()
    }
}

/// A position that the player has kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub board: Board,
    pub score: u64,
    /// Milliseconds since 1970.
    pub created: u64,
}
