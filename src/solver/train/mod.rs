//! Trains the networks, for `silk2048-cli train`, and writes the book. Not part of the supported API.

mod book;
mod checkpoint;
mod compress;
mod curriculum;
mod fit;
mod learner;
pub mod perfect;
mod risk;
mod self_play;
mod tally;
#[cfg(test)]
mod tests;

use std::num::{NonZeroU16, NonZeroU32};
use std::{io, thread};

use super::network::{Layout, WEIGHT_UNIT};
use super::weights::{WeightsError, file};
use crate::rules::Size;
pub use book::with_new_book;
use learner::Learner;
use risk::RiskTraining;
use self_play::self_play;
use tally::Tally;

/// The moves in a round. Each round has its own seeds, so training can stop after any and resume.
pub const ROUND_MOVES: NonZeroU32 = NonZeroU32::new(10_000_000).unwrap();

#[derive(Debug, thiserror::Error)]
pub enum TrainError {
    #[error("{0} has no network to train: use size 3 or 4")]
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
    Points(Learner),
    Risk(RiskTraining),
}

impl Trainer {
    /// For the points network of this size.
    pub fn new(size: Size) -> Result<Self, TrainError> {
        let layout = size.square_side().and_then(Layout::of).ok_or(TrainError::NoNetwork(size))?;
        Ok(Self { training: Training::Points(Learner::new(layout)), rounds: 0 })
    }

    pub fn for_risk_network() -> Self {
        Self { training: Training::Risk(RiskTraining::new()), rounds: 0 }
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
            Training::Risk(training) => training.self_play(self.rounds, moves / threads, rate, seed),
        };
        let tally: Tally = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..threads).map(|nth| scope.spawn(move || play(first_seed + nth))).collect();
            workers.into_iter().map(|worker| worker.join().expect("self-play does not panic")).sum()
        });
        self.rounds += 1;
        tally.mean_score()
    }

    /// What should replace the weights file `base`. The risk network has a file to itself, and a points
    /// network takes the place of the one for its size.
    pub fn pack_into(&self, base: &[u8]) -> Result<Vec<u8>, WeightsError> {
        match &self.training {
            Training::Points(learner) => pack_points_network(learner, base),
            Training::Risk(training) => file::read_risk_network(base).map(|_| training.pack()),
        }
    }
}

fn pack_points_network(learner: &Learner, base: &[u8]) -> Result<Vec<u8>, WeightsError> {
    let (trained, (networks, book)) = (learner.layout, file::split(base)?);
    let weight = |place: usize| learner.weights[place].get() / WEIGHT_UNIT;
    // The errors that a weight has met count its visits, and count the risky ones more.
    let importance = |place: usize| learner.errors[place][1].get();
    let packed = compress::compress(trained.tuples, weight, importance, byte_budget(trained));
    let section = |(layout, old): (&Layout, _)| if layout.side == trained.side { &packed[..] } else { old };
    Ok(file::join(&Layout::ALL.into_iter().zip(networks).map(section).collect::<Vec<_>>(), book))
}

/// A network's share of the weights file. The book takes the rest.
const fn byte_budget(layout: &Layout) -> usize {
    if layout.side == 3 { 520_000 } else { 3_200_000 }
}
