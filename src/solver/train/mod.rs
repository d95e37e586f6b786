//! Trains the networks, for `silk2048-cli train`, and writes the book. Not part of the supported API.

mod book;
mod checkpoint;
mod compress;
mod curriculum;
mod fit;
mod learner;
pub mod perfect;
mod self_play;
#[cfg(test)]
mod tests;

use std::num::{NonZeroU16, NonZeroU32};
use std::{io, thread};

use super::network::Layout;
use super::weights::{WeightsError, file};
use crate::rules::Size;
pub use book::with_new_book;
use learner::Learner;
use self_play::{Tally, self_play};

/// The moves in a round. Each round has its own seeds, so training can stop after any and resume.
pub const ROUND_MOVES: NonZeroU32 = NonZeroU32::new(10_000_000).unwrap();

#[derive(Debug, thiserror::Error)]
pub enum TrainError {
    #[error("{0} has no network to train: use size 3 or 4")]
    NoNetwork(Size),
    #[error("this is not a whole checkpoint for this board size")]
    NotCheckpoint,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// One network under training.
pub struct Trainer {
    learner: Learner,
    rounds: u32,
}

impl Trainer {
    pub fn new(size: Size) -> Result<Self, TrainError> {
        let layout = size.square_side().and_then(Layout::of).ok_or(TrainError::NoNetwork(size))?;
        Ok(Self { learner: Learner::new(layout), rounds: 0 })
    }

    pub const fn rounds(&self) -> u32 {
        self.rounds
    }

    /// Trains for a round, and gives the mean score of the whole games in it.
    ///
    /// On one thread the result is the same on every run.
    pub fn train_round(&mut self, moves: u64, rate: f32, threads: NonZeroU16) -> Option<f64> {
        let (learner, threads) = (&self.learner, u64::from(threads.get()));
        let first_seed = u64::from(self.rounds) << u16::BITS;
        let tally: Tally = thread::scope(|scope| {
            let spawn =
                |nth| scope.spawn(move || self_play(learner, moves / threads, rate, first_seed + nth));
            let workers: Vec<_> = (0..threads).map(spawn).collect();
            workers.into_iter().map(|worker| worker.join().expect("self-play does not panic")).sum()
        });
        self.rounds += 1;
        tally.mean_score()
    }

    /// A copy of the weights file `base`, with this network in place of the one for its size.
    pub fn pack_into(&self, base: &[u8]) -> Result<Vec<u8>, WeightsError> {
        let (trained, (networks, book)) = (self.learner.layout, file::split(base)?);
        let packed = compress::compress(&self.learner, byte_budget(trained));
        let section =
            |(layout, old): (&Layout, _)| if layout.side == trained.side { &packed[..] } else { old };
        Ok(file::join(&Layout::ALL.into_iter().zip(networks).map(section).collect::<Vec<_>>(), book))
    }
}

/// A network's share of the weights file. The book takes the rest.
const fn byte_budget(layout: &Layout) -> usize {
    if layout.side == 3 { 520_000 } else { 3_200_000 }
}
