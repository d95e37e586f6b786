use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::Size;

/// How hard the solver thinks. A level is an amount of work, not of time, so every machine agrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// No search.
    Fast,
    /// About a millisecond a move, or less.
    #[default]
    Normal,
    /// Several times the work.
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

    /// The evaluations that a search may spend on a points network.
    pub(super) const fn budget_in_points(self) -> usize {
        [0, 36_000, 360_000][self as usize]
    }

    /// The same on the hand-made evaluator, which is quick only on 4×4.
    pub(super) const fn hand_made_budget(self, size: Size) -> usize {
        let budgets =
            if matches!(size.square_side(), Some(4)) { [0, 20_000, 120_000] } else { [0, 6_000, 60_000] };
        budgets[self as usize]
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
