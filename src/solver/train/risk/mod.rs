//! Trains the risk network.

mod block;
mod disorder;
mod learner;
mod self_play;
mod starts;

use std::sync::LazyLock;

pub(super) use starts::Start;

use super::compress::compress;
use super::tally::Tally;
use crate::solver::risk::{STAGE_RANK, TUPLES, WEIGHT_UNIT};
use crate::solver::weights::file;
use block::PerfectBlock;
use learner::Learner;
use self_play::SelfPlay;
use starts::Starts;

/// A weight's first step at a rate of 1, for an error of 1 or more.
const FULL_STEP: f32 = 0.2;
/// Training plays no whole games, so each round ends with this many, to show how it is going.
const GAMES_TO_SHOW: usize = 20;
/// The network plays well enough after this many rounds to learn from perfect play in a block.
const ROUNDS_UNGUIDED: u32 = 90;
/// With the other weights, this keeps the packaged crate under 10 MB.
const BYTE_BUDGET: usize = 3_700_000;

static GUIDE: LazyLock<PerfectBlock> = LazyLock::new(|| PerfectBlock::solve(STAGE_RANK));

pub(super) struct RiskTraining {
    pub learner: Learner,
    pub starts: Starts,
}

impl RiskTraining {
    pub fn new() -> Self {
        Self { learner: Learner::new(), starts: Starts::new() }
    }

    /// Plays about `moves` moves and learns from them, after so many `rounds`.
    pub fn self_play(&self, rounds: u32, moves: u64, rate: f32, seed: u64) -> Tally {
        let mut player = SelfPlay::new(&self.learner, rate * FULL_STEP, seed);
        while player.moves() < moves {
            player.learn_a_stage(&self.starts);
            if rounds >= ROUNDS_UNGUIDED {
                player.follow(&GUIDE);
            }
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
