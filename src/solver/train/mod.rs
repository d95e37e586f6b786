//! Trains the networks, for `silk2048-cli train`, and writes the books. Not part of the supported API.

mod book;
mod checkpoint;
mod compress;
mod curriculum;
mod fit;
mod formation;
mod learner;
pub mod perfect;
mod risk;
mod self_play;
mod tally;
#[cfg(test)]
mod tests;
mod two_by_four;

use std::num::{NonZeroU16, NonZeroU32};
use std::{io, thread};

use super::network::{NetworkShape, WEIGHT_UNIT};
use super::weights::{WeightsError, file};
use crate::rules::Size;
pub use book::with_new_book;
use learner::Learner;
use risk::{RiskPlan, RiskTraining};
use self_play::self_play;
use tally::Tally;

/// The moves in a round. Each round has its own seeds, so training can stop after any and resume.
pub const ROUND_MOVES: NonZeroU32 = NonZeroU32::new(10_000_000).unwrap();

#[derive(Debug, thiserror::Error)]
pub enum TrainError {
    #[error("{0} has no network to train: use size 2x4, 3, 3x4 or 4")]
    NoNetwork(Size),
    #[error("this is not a whole checkpoint for this network")]
    NotCheckpoint,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// One network under training.
pub struct Trainer {
    training: Training,
    rounds: u32,
}

enum Training {
    Points(Box<Learner>),
    Risk(Box<RiskTraining>),
}

impl Trainer {
    /// For the network of this size.
    pub fn new(size: Size) -> Result<Self, TrainError> {
        let training = match (NetworkShape::of(size), RiskPlan::of(size)) {
            (Some(shape), _) => Training::Points(Learner::new(shape).into()),
            (None, Some(plan)) => Training::Risk(RiskTraining::new(plan).into()),
            (None, None) => return Err(TrainError::NoNetwork(size)),
        };
        Ok(Self { training, rounds: 0 })
    }

    pub const fn rounds(&self) -> u32 {
        self.rounds
    }

    /// Trains for a round, and gives the mean score of the whole games in it.
    ///
    /// On one thread the result is the same on every run.
    pub fn train_round(&mut self, moves: u64, rate: f32, threads: NonZeroU16) -> Option<f64> {
        let threads = u64::from(threads.get());
        let first_seed = u64::from(self.rounds) << u16::BITS;
        let play = |seed| match &self.training {
            Training::Points(learner) => self_play(learner, moves / threads, rate, seed),
            Training::Risk(training) => training.self_play(moves / threads, rate, seed),
        };
        let tally: Tally = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..threads).map(|nth| scope.spawn(move || play(first_seed + nth))).collect();
            workers.into_iter().map(|worker| worker.join().expect("self-play does not panic")).sum()
        });
        self.rounds += 1;
        tally.mean_score()
    }

    /// What should replace `base`, the size's weights file. Its book stays.
    pub fn pack_into(&self, base: &[u8]) -> Result<Vec<u8>, WeightsError> {
        let old = file::Sections::of(base)?;
        let (size, network) = match &self.training {
            Training::Points(learner) => (learner.shape.size(), packed_points_network(learner)),
            Training::Risk(training) => (training.plan.shape.size(), training.packed()),
        };
        if old.size != size {
            return Err(WeightsError::OtherSize(old.size));
        }
        Ok(file::Sections { network: &network, ..old }.to_file())
    }
}

fn packed_points_network(learner: &Learner) -> Vec<u8> {
    let weight = |place: usize| learner.weights[place].get() / WEIGHT_UNIT;
    // The errors that a weight has met count its visits, and count the risky ones more.
    let importance = |place: usize| learner.errors[place][1].get();
    compress::compress(learner.shape.radices(), weight, importance, learner.shape.byte_budget)
}
