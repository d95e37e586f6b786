//! From a board to the places of a risk network's weights.

use std::array;

use super::{RiskShape, overview};
use crate::solver::board::{Packed, PackedMoves, SYMMETRIES};
use crate::solver::network::{Features, Indexer};

pub struct RiskIndexer {
    shape: &'static RiskShape,
    packed_moves: PackedMoves,
    tuples: Indexer,
    /// Where each table of the overview starts among the weights.
    overview_offsets: [u32; overview::RADICES.len()],
}

impl RiskIndexer {
    pub fn new(shape: &'static RiskShape) -> Self {
        let offset = |nth| shape.table_lengths().take(shape.tuples.len() + nth).sum::<usize>() as u32;
        Self {
            shape,
            packed_moves: PackedMoves::of(shape.size()),
            tuples: Indexer::new(shape.size(), shape.tuples),
            overview_offsets: array::from_fn(offset),
        }
    }

    /// The overview follows the tuples, in a row of its own. It fills that by giving each place twice, which makes its
    /// few weights learn faster than a tuple's many.
    #[inline]
    pub fn features(&self, board: Packed) -> Features {
        let mut features = Features::default();
        self.tuples.index(board, &mut features);
        let digits = overview::digits(self.packed_moves, self.shape.stage_rank, board);
        features[self.tuples.rows()] = array::from_fn(|place| {
            let table = place % digits.len();
            let ([first, second, third], radix) = (digits[table], overview::RADICES[table] as u32);
            self.overview_offsets[table] + (first * radix + second) * radix + third
        });
        features
    }

    /// The rows of features for small tiles, the overview's among them, and those for large tiles.
    #[inline]
    pub fn by_tile_size<'a>(&self, features: &'a Features) -> [&'a [[u32; SYMMETRIES]]; 2] {
        let (large, small) = features[..=self.tuples.rows()].split_at(self.shape.rows_for_large_tiles);
        [small, large]
    }
}
