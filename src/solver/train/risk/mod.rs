//! Trains the risk network.

mod disorder;
mod learner;
mod self_play;
mod starts;

pub(super) use starts::Start;

use super::compress::compress;
use super::tally::Tally;
use crate::solver::risk::{TUPLES, WEIGHT_UNIT};
use crate::solver::weights::file;
use learner::Learner;
use self_play::SelfPlay;
use starts::Starts;

/// A weight's first step at a rate of 1, for an error of 1 or more.
const FULL_STEP: f32 = 0.2;
/// Training plays no whole games, so each round ends with this many, to show how it is going.
const GAMES_TO_SHOW: usize = 20;
/// With the other weights, this keeps the packaged crate under 10 MB.
const BYTE_BUDGET: usize = 3_700_000;

pub(super) struct RiskTraining {
    pub learner: Learner,
    pub starts: Starts,
}

impl RiskTraining {
    pub fn new() -> Self {
        Self { learner: Learner::new(), starts: Starts::new() }
    }

    /// Plays about `moves` moves and learns from them.
    pub fn self_play(&self, moves: u64, rate: f32, seed: u64) -> Tally {
        let mut player = SelfPlay::new(&self.learner, rate * FULL_STEP, seed);
        while player.moves() < moves {
            player.learn_a_stage(&self.starts);
        }
        let mut tally = Tally::default();
        (0..GAMES_TO_SHOW).for_each(|_| tally.add(player.score_of_a_game()));
        tally
    }

    /// The network's weights file.
    pub fn pack(&self) -> Vec<u8> {
        let weight = |place: usize| self.learner.weights[place].get() / WEIGHT_UNIT;
        let importance = |place: usize| self.learner.squared_errors[place].get();
        file::of_risk_network(&compress(TUPLES, weight, importance, BYTE_BUDGET))
    }
}
