//! What the player has done beyond single games. Keep each kind in a map, so that two windows'
//! entries merge, and a restored backup adds those that are missing.

use serde::{Deserialize, Serialize};

use super::BestSplits;
use crate::daily::DailyLog;

pub(super) const PROGRESS: &str = "progress.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub best_splits: BestSplits,
    pub daily: DailyLog,
}
