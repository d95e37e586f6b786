//! The weights under training, and temporal-coherence learning on them.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::solver::board::SYMMETRIES;
use crate::solver::memory::{huge_vec, prefetch};
use crate::solver::network::{Features, Indexer, NetworkShape};

/// A float that threads share without locks. A race loses one small update, which learning absorbs.
#[derive(Default)]
pub(super) struct Shared(AtomicU32);

impl Shared {
    #[inline]
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline]
    pub fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

pub(super) struct Learner {
    pub shape: &'static NetworkShape,
    pub indexer: Indexer,
    pub weights: Vec<Shared>,
    /// For each weight, the sum of its errors and the sum of their sizes. Kept apart from the
    /// weights, which are read four times as often and so stay denser in the cache.
    pub errors: Vec<[Shared; 2]>,
}

impl Learner {
    pub fn new(shape: &'static NetworkShape) -> Self {
        let (mut weights, mut errors) = (huge_vec(shape.len()), huge_vec(shape.len()));
        weights.resize_with(shape.len(), Default::default);
        errors.resize_with(shape.len(), Default::default);
        Self { shape, indexer: Indexer::of_shape(shape), weights, errors }
    }

    #[inline]
    pub fn prefetch_weights(&self, features: &Features) {
        self.indexer.used(features).iter().for_each(|&index| prefetch(&self.weights, index as usize));
    }

    #[inline]
    pub fn prefetch_errors(&self, features: &Features) {
        self.indexer.used(features).iter().for_each(|&index| prefetch(&self.errors, index as usize));
    }

    #[inline]
    pub fn value(&self, features: &Features) -> f32 {
        // One sum for each symmetry, so that the additions need not wait for each other.
        let mut sums = [0.0; SYMMETRIES];
        for indices in self.indexer.used(features).as_chunks::<SYMMETRIES>().0 {
            for (sum, &index) in sums.iter_mut().zip(indices) {
                *sum += self.weights[index as usize].get();
            }
        }
        self.shape.points(sums.iter().sum())
    }

    /// Moves a board's value toward `target`, and returns the new value.
    ///
    /// A weight whose errors keep one sign learns at the full rate. One whose errors cancel has settled.
    #[inline]
    pub fn learn(&self, features: &Features, target: f32, rate: f32) -> f32 {
        let indices = self.indexer.used(features);
        let value = self.value(features);
        let error = target / self.shape.prior - value / self.shape.prior;
        let step = rate * error / indices.len() as f32;
        let mut total = 0.0;
        for &index in indices {
            let (weight, [sum, size]) = (&self.weights[index as usize], &self.errors[index as usize]);
            let (new_sum, new_size) = (sum.get() + error, size.get() + error.abs() + f32::MIN_POSITIVE);
            let new_weight = weight.get() + step * new_sum.abs() / new_size;
            sum.set(new_sum);
            size.set(new_size);
            weight.set(new_weight);
            total += new_weight;
        }
        self.shape.points(total)
    }
}
