//! The n-tuple network: a board's value is the sum of one weight for each tuple and symmetry.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod features;
mod shape;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;

pub(super) use features::{Features, Indexer};
pub(super) use shape::{NetworkShape, Tuple};

use super::board::{Packed, PackedMoves};
use super::book::Book;
use super::search::{Model, Moves};

/// What a stored weight of 1 adds to the sum.
pub(super) const WEIGHT_UNIT: f32 = 1.0 / 8192.0;

/// Below this share of the prior, a value is bent so that it stays above zero.
const LEAST_PLAIN_SHARE: f32 = 0.005;

/// Expects the further points from a board that has just been slid.
pub(super) struct Network {
    pub shape: &'static NetworkShape,
    packed_moves: PackedMoves,
    indexer: Indexer,
    weights: Vec<i16>,
    /// The points that perfect play expects, by each board's least image.
    book: Book,
}

impl Network {
    pub fn new(shape: &'static NetworkShape, weights: Vec<i16>, book: Book) -> Self {
        assert_eq!(weights.len(), shape.len());
        Self {
            shape,
            packed_moves: PackedMoves::of(shape.size()),
            indexer: Indexer::of_shape(shape),
            weights,
            book,
        }
    }
}

impl Model for Network {
    type Board = Packed;

    const IN_POINTS: bool = true;

    #[inline]
    fn moves(&self) -> &impl Moves<Packed> {
        &self.packed_moves
    }

    #[inline]
    fn evaluate(&self, board: Packed) -> f32 {
        let mut features = Features::default();
        self.indexer.index(board, &mut features);
        let sum: i32 =
            self.indexer.used(&features).iter().map(|&index| i32::from(self.weights[index as usize])).sum();
        let (points, least) =
            (self.shape.points(sum as f32 * WEIGHT_UNIT), LEAST_PLAIN_SHARE * self.shape.prior);
        // Cutting values off at zero would leave nothing to choose by on a board that looks hopeless.
        if points >= least { points } else { least * least / (2.0 * least - points) }
    }

    #[inline]
    fn known(&self, board: Packed) -> Option<f32> {
        self.book.get(self.packed_moves.least_image(board))
    }

    fn lost(&self, _: Packed) -> f32 {
        0.0
    }

    #[inline]
    fn doubt(&self, value: f32) -> f32 {
        value * self.shape.doubt
    }
}
