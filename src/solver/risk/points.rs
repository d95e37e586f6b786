//! From a risk to the further points that a board can expect.

use super::RiskShape;
use crate::rules::{Board, Tile};
use crate::solver::scoring::{points_of_sum, points_of_tiles, sum_of_tiles};

/// Games are followed for this many stages, by when next to none is left.
const STAGES_FOLLOWED: usize = 192;
/// A spawned 4 scored nothing, though it counts as 4 points. One spawn in ten is a 4.
const UNSCORED_PER_SUM: f64 = 0.4 / 2.2;

/// The further points to expect from a board if it comes to `next_stage`.
pub fn points_if_it_survives(shape: &RiskShape, board: &Board, next_stage: u64) -> f64 {
    let (sum, stage_sum) = (sum_of_tiles(board), 1 << shape.stage_rank);
    let scored = points_of_tiles(board);
    let (mut alive, mut expected) = (1.0, 0.0);
    for stage in (next_stage..).take(STAGES_FOLLOWED) {
        let lost = alive * loss_in(shape, stage);
        let unscored = UNSCORED_PER_SUM * (stage * stage_sum).saturating_sub(sum) as f64;
        expected +=
            lost * (points_of_sum(stage * stage_sum) + shape.points_of_small_tiles - unscored - scored);
        alive -= lost;
    }
    expected
}

/// The chance of making `tile` in a game that comes to `next_stage`.
pub fn chance_if_it_survives(shape: &RiskShape, tile: Tile, next_stage: u64) -> f64 {
    let stages = (next_stage..tile.value() >> shape.stage_rank).take(STAGES_FOLLOWED);
    stages.map(|stage| 1.0 - loss_in(shape, stage)).product()
}

fn loss_in(shape: &RiskShape, stage: u64) -> f64 {
    let losses = shape.loss_by_large_tiles;
    losses[(stage.count_ones() as usize).min(losses.len() - 1)]
}
