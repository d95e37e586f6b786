//! One figure for how well a game was played.

use serde::{Deserialize, Serialize};

use super::AssessedMove;
use crate::review::adviser::tuning;
use crate::rules::Direction;

/// A game is judged from this many moves on which some direction would have lost [`AT_STAKE`].
const FEWEST_DECISIONS: usize = 20;
const AT_STAKE: f32 = 0.03;

/// A word for an accuracy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Not far from chance.
    Beginner,
    /// Like players who usually make 512.
    Improving,
    /// Like players who usually make 1024.
    Steady,
    /// Like players who usually make 2048.
    Strong,
    /// Like players who often make 4096.
    Expert,
}

impl Skill {
    /// The word for an accuracy from 0 to 100.
    pub const fn of(accuracy: f32) -> Self {
        match accuracy {
            85.0.. => Self::Expert,
            75.0.. => Self::Strong,
            60.0.. => Self::Steady,
            40.0.. => Self::Improving,
            _ => Self::Beginner,
        }
    }

    /// The lower-case name, as in JSON.
    pub const fn name(self) -> &'static str {
        ["beginner", "improving", "steady", "strong", "expert"][self as usize]
    }
}

pub(super) fn is_long_enough(moves: &[AssessedMove]) -> bool {
    let decisions = moves.iter().filter(|made| losses(made).any(|loss| loss >= AT_STAKE));
    decisions.count() >= FEWEST_DECISIONS
}

/// Compares what the moves lost with what random moves would have lost on the same boards.
pub(in crate::review) fn accuracy(moves: &[AssessedMove]) -> f32 {
    let (mut lost, mut lost_at_random) = (0.0, 0.0);
    for made in moves {
        lost += weight(made.loss());
        lost_at_random += losses(made).map(weight).sum::<f32>() / losses(made).count() as f32;
    }
    let share = if lost > 0.0 { lost / lost_at_random } else { 0.0 };
    // The curve never reaches 0, so that even play worse than chance is put in order.
    100.0 / (1.0 + share + 4.0 * share * share)
}

/// Levels off, so that a game is not judged by the few moves on which most was at stake.
fn weight(loss: f32) -> f32 {
    let loss = (loss - tuning("DEAD", 0.0)).max(0.0);
    loss / (loss + tuning("HALF", 0.05))
}

fn losses(made: &AssessedMove) -> impl Iterator<Item = f32> {
    Direction::ALL.into_iter().filter_map(|direction| made.assessment.loss(direction))
}
