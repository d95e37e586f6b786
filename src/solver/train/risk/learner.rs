//! The risk network's weights under training, and Adagrad on them.

use crate::solver::board::{Packed, SYMMETRIES};
use crate::solver::memory::{huge_vec, prefetch};
use crate::solver::network::Features;
use crate::solver::risk::{Odds, RiskIndexer, RiskShape};
use crate::solver::train::learner::Shared;

/// Errors are relative to a board's risk plus this, so that the safest boards count less.
const LOW_RISK: f32 = 0.003;
/// A sudden loss on a safe board is many times its risk, which is too far to go in one step.
const LARGEST_ERROR: f32 = 6.0;

pub(in crate::solver::train) struct Learner {
    indexer: RiskIndexer,
    pub weights: Vec<Shared>,
    /// For each weight, the sum of its squared errors. The larger it is, the smaller the weight's steps.
    pub squared_errors: Vec<Shared>,
}

impl Learner {
    pub fn new(shape: &'static RiskShape) -> Self {
        let zeros = || {
            let mut numbers = huge_vec(shape.len());
            numbers.resize_with(shape.len(), Default::default);
            numbers
        };
        Self { indexer: RiskIndexer::new(shape), weights: zeros(), squared_errors: zeros() }
    }

    #[inline]
    pub fn risk(&self, board: Packed) -> f32 {
        self.odds(&self.indexer.features(board)).risk()
    }

    #[inline]
    fn odds(&self, features: &Features) -> Odds {
        Odds::from_sums(self.indexer.by_tile_size(features).map(|tuples| {
            // One sum for each symmetry, so that the additions need not wait for each other.
            let mut sums = [0.0; SYMMETRIES];
            for places in tuples {
                for (sum, &place) in sums.iter_mut().zip(places) {
                    *sum += self.weights[place as usize].get();
                }
            }
            sums.iter().sum()
        }))
    }

    /// Starts loading what [`learn`](Self::learn) will need for this board.
    #[inline]
    pub fn prefetch(&self, board: Packed) {
        let features = self.indexer.features(board);
        let places = self.indexer.by_tile_size(&features).into_iter().flat_map(<[_]>::as_flattened);
        places.for_each(|&place| prefetch(&self.squared_errors, place as usize));
    }

    /// Moves a board's risk toward `target`.
    #[inline]
    pub fn learn(&self, board: Packed, target: f32, rate: f32) {
        let features = self.indexer.features(board);
        let odds = self.odds(&features);
        let risk = odds.risk();
        let error = (risk - target) / (risk * (1.0 - risk) + LOW_RISK);
        for (tuples, share) in self.indexer.by_tile_size(&features).into_iter().zip(odds.shares()) {
            let error = share * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
            for places in tuples {
                let squares = places.map(|place| self.squared_errors[place as usize].get() + error * error);
                let steps = squares.map(|squares| rate * error / (squares + 1.0).sqrt());
                for ((&place, squares), step) in places.iter().zip(squares).zip(steps) {
                    let weight = &self.weights[place as usize];
                    weight.set(weight.get() + step);
                    self.squared_errors[place as usize].set(squares);
                }
            }
        }
    }
}
