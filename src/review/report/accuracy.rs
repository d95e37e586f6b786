//! One figure for how well a game was played.

use serde::{Deserialize, Serialize};

use super::AssessedMove;

use crate::rules::Direction;

/// A game is judged from this many moves on which some direction would have lost [`AT_STAKE`].
const FEWEST_DECISIONS: usize = 15;
const AT_STAKE: f32 = 0.02;
/// A move is plainly the worst if it loses [`AT_STAKE`], and this many times as much as any other.
const PLAINLY_WORSE: f32 = 3.0;
/// A few chances to go plainly wrong, all avoided, prove little. So both counts start here.
const BENEFIT_OF_THE_DOUBT: f32 = 0.3;
/// What is left of a loss one move later, in the sum that shows a mess.
const FADING: f32 = 0.97;

/// A word for an accuracy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// Not far from chance.
    Beginner,
    /// Like players who usually make 256.
    Improving,
    /// Like players who usually make 512.
    Steady,
    /// Like players who make 1024 or 2048.
    Strong,
    /// Like players who make 2048 or 4096.
    Expert,
}

impl Skill {
    /// The word for an accuracy from 0 to 100.
    pub const fn of(accuracy: f32) -> Self {
        match accuracy {
            85.0.. => Self::Expert,
            68.0.. => Self::Strong,
            45.0.. => Self::Steady,
            22.0.. => Self::Improving,
            _ => Self::Beginner,
        }
    }

    /// The lower-case name, as in JSON.
    pub const fn name(self) -> &'static str {
        ["beginner", "improving", "steady", "strong", "expert"][self as usize]
    }
}

pub(in crate::review) fn is_long_enough(moves: &[AssessedMove]) -> bool {
    let decisions = moves.iter().filter(|made| losses(made).any(|loss| loss >= AT_STAKE));
    decisions.count() >= FEWEST_DECISIONS
}

/// From 0 to 100. It weighs how much was lost, and how often the move was plainly the worst, each against
/// random moves on the same boards.
///
/// One mess brings a run of poor moves, which says little more about a player than the first of them did. So a
/// move counts for less, the more the moves just before it lost.
pub(in crate::review) fn accuracy(moves: &[AssessedMove]) -> f32 {
    let mut lost = AgainstRandom { played: 0.0, random: f32::MIN_POSITIVE };
    let mut plainly_wrong = AgainstRandom { played: BENEFIT_OF_THE_DOUBT, random: BENEFIT_OF_THE_DOUBT };
    let mut recent_losses = 0.0;
    for made in moves {
        let mut losses: Vec<f32> = losses(made).collect();
        losses.sort_by(f32::total_cmp);
        let [.., second_worst, worst] = losses[..] else { continue };
        let choices = losses.len() as f32;

        lost.add(1.0 / (1.0 + 5.0 * recent_losses), made.loss(), losses.iter().sum::<f32>() / choices);
        if worst > AT_STAKE && worst > PLAINLY_WORSE * second_worst {
            plainly_wrong.add(
                1.0 / (1.0 + 20.0 * recent_losses),
                f32::from(made.loss() == worst),
                1.0 / choices,
            );
        }
        recent_losses = FADING * recent_losses + made.loss();
    }
    let share = (lost.share() * plainly_wrong.share()).sqrt();
    // Random play has a share of 1. The curve never reaches 0, so that even worse play is put in order.
    100.0 / (1.0 + 6.0 * share)
}

/// A weighted sum for the moves played, and the same for moves picked at random.
struct AgainstRandom {
    played: f32,
    random: f32,
}

impl AgainstRandom {
    fn add(&mut self, weight: f32, played: f32, random: f32) {
        self.played += weight * played;
        self.random += weight * random;
    }

    fn share(&self) -> f32 {
        self.played / self.random
    }
}

fn losses(made: &AssessedMove) -> impl Iterator<Item = f32> {
    Direction::ALL.into_iter().filter_map(|direction| made.assessment.loss(direction))
}
