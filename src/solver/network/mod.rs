//! The n-tuple network: a board's value is the sum of one weight for each tuple and symmetry.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod features;
mod layout;
mod link;
#[cfg(test)]
mod tests;

pub(super) use features::{Features, Indexer, SYMMETRIES};
pub(super) use layout::{Layout, Tuple};
pub(super) use link::power_of_two;

use super::board::{Packed, Slider};
use super::search::{Model, Moves};
use crate::rules::Board;

/// What a stored weight of 1 adds to the sum.
pub(super) const WEIGHT_UNIT: f32 = 1.0 / 8192.0;

/// Expects the further points from a board that has just been slid.
pub(super) struct Network {
    pub layout: &'static Layout,
    slider: &'static Slider,
    indexer: Indexer,
    weights: Vec<i16>,
}

impl Network {
    pub fn new(layout: &'static Layout, weights: Vec<i16>) -> Self {
        assert_eq!(weights.len(), layout.len());
        Self {
            layout,
            slider: Slider::of(layout.side),
            indexer: Indexer::new(layout.side, layout.tuples),
            weights,
        }
    }
}

impl Model for Network {
    type Board = Packed;

    const IN_POINTS: bool = true;

    fn convert(&self, board: &Board) -> Packed {
        Packed::shrunk(board, self.layout.ceiling)
    }

    #[inline]
    fn moves(&self) -> &impl Moves<Packed> {
        self.slider
    }

    #[inline]
    fn evaluate(&self, board: Packed) -> f32 {
        let mut features = Features::default();
        self.indexer.index(board, &mut features);
        let sum: i32 =
            self.indexer.used(&features).iter().map(|&index| i32::from(self.weights[index as usize])).sum();
        let ranks_to_go = f32::from(self.layout.ceiling) - f32::from(board.top_rank());
        self.layout.points(sum as f32 * WEIGHT_UNIT - self.layout.rank_bonus * ranks_to_go)
    }

    fn lost(&self, _: Packed) -> f32 {
        0.0
    }

    #[inline]
    fn doubt(&self, value: f32) -> f32 {
        value.abs() * self.layout.doubt
    }
}
