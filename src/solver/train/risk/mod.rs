//! Trains the risk networks.

mod disorder;
mod learner;
mod plan;
mod self_play;
mod starts;

pub(super) use plan::RiskPlan;
pub(super) use starts::Start;

use super::compress::compress;
use super::tally::Tally;
use crate::solver::formation::FormationBook;
use crate::solver::risk::WEIGHT_UNIT;
use crate::solver::weights::{built_in_file, file::Sections};
use learner::Learner;
use self_play::SelfPlay;
use starts::Starts;

/// A weight's first step at a rate of 1, for an error of 1 or more.
const FULL_STEP: f32 = 0.2;
/// Training plays no whole games, so each round ends with this many, to show how it is going.
const GAMES_TO_SHOW: usize = 20;

pub(super) struct RiskTraining {
    pub plan: &'static RiskPlan,
    pub learner: Learner,
    pub starts: Starts,
    /// The built-in one. The network learns to reach it, and to play where it is silent.
    book: Option<FormationBook>,
}

impl RiskTraining {
    pub fn new(plan: &'static RiskPlan) -> Self {
        let (_, file) = built_in_file(plan.shape.size()).expect("a size with a network has a file");
        let book =
            Sections::of(file).and_then(Sections::formation_book).expect("the built-in weights are valid");
        Self { plan, learner: Learner::new(plan.shape), starts: Starts::new(plan), book }
    }

    /// Plays about `moves` moves and learns from them.
    pub fn self_play(&self, moves: u64, rate: f32, seed: u64) -> Tally {
        let mut player = SelfPlay::new(self.plan, &self.learner, self.book.as_ref(), rate * FULL_STEP, seed);
        while player.moves() < moves {
            player.learn_a_stage(&self.starts);
        }
        let mut tally = Tally::default();
        (0..GAMES_TO_SHOW).for_each(|_| tally.add(player.score_of_a_game()));
        tally
    }

    pub fn packed(&self) -> Vec<u8> {
        let weight = |place: usize| self.learner.weights[place].get() / WEIGHT_UNIT;
        let importance = |place: usize| self.learner.squared_errors[place].get();
        compress(self.plan.shape.radices(), weight, importance, self.plan.byte_budget)
    }
}
