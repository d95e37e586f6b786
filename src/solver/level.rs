use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::search::Effort;
use crate::rules::Size;

const RISK_FOR_FULL_EFFORT: f32 = 0.4;

/// How hard the solver thinks. A level is an amount of work, not of time, so every machine agrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// No search.
    Fast,
    /// A millisecond a move, or less.
    #[default]
    Normal,
    /// About ten times the work.
    Strong,
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are fast, normal and strong")]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// All three, the weakest first.
    pub const ALL: [Self; 3] = [Self::Fast, Self::Normal, Self::Strong];

    /// The lower-case name, as in JSON.
    pub const fn name(self) -> &'static str {
        ["fast", "normal", "strong"][self as usize]
    }

    /// What a search may spend on a board of this size.
    pub(super) const fn effort(self, size: Size) -> Effort {
        let side = size.square_side();
        let budgets = match side {
            Some(3) => [0, 36_000, 360_000],
            Some(4) => [0, 20_000, 120_000],
            _ => [0, 6_000, 60_000],
        };
        // On crowded 4×4 boards a glance at the points network misleads, and depth alone gains nothing.
        let breadth = if matches!((self, side), (Self::Strong, Some(4))) { 10.0 } else { 1.0 };
        Effort { budget: budgets[self as usize], breadth }
    }

    /// What a search on the risk network may spend. It spends most where there is most to save.
    pub(super) fn effort_at_risk(self, risk: f32) -> Effort {
        let (least, most) = [(0.0, 0.0), (800.0, 12_000.0), (3_000.0, 150_000.0)][self as usize];
        Effort { budget: f32::clamp(most * risk / RISK_FOR_FULL_EFFORT, least, most) as usize, breadth: 1.0 }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::ALL.into_iter().find(|level| text.eq_ignore_ascii_case(level.name())).ok_or(LevelError)
    }
}
