//! How the risk network of each size is trained.

use crate::rules::Size;
use crate::solver::board::Packed;
use crate::solver::risk::{RiskShape, shape};

/// The cells of the large tiles, the largest first.
pub type Layout = &'static [usize];

pub struct RiskPlan {
    pub shape: &'static RiskShape,
    /// How often a stage is played, by the number of its large tiles.
    pub turns_by_large_tiles: &'static [f32],
    /// The share of starts that are laid out afresh, so that play cannot forget a layout that it avoids.
    pub laid_out_share: f64,
    /// Layouts along an edge. One that is listed twice is laid out twice as often.
    pub snakes: &'static [Layout],
    /// Layouts in a corner.
    pub blocks: &'static [Layout],
    /// The ranks that may be strewn among the large tiles of such a start, each with its chance.
    pub strewn: &'static [(u8, f64)],
    /// The risk of a tile out of order, by the most large tiles that the board will hold before it merges.
    pub disorder_by_large_tiles: &'static [f32],
    /// The same for a tile that is not in its place in a block, which only 4×4 has room for.
    pub outside_a_block_by_large_tiles: &'static [f32],
    /// The same for one that is in neither a block nor a snake.
    pub outside_either_by_large_tiles: &'static [f32],
    /// The same for two equal tiles that have yet to merge.
    pub twins_by_large_tiles: &'static [f32],
    /// With the other weights, these come to less than 7.5 MB.
    pub byte_budget: usize,
}

impl RiskPlan {
    pub fn of(size: Size) -> Option<&'static Self> {
        [&THREE_BY_FOUR, &FOUR_BY_FOUR].into_iter().find(|plan| plan.shape.size() == size)
    }

    /// The stages until a tile above the network's ceiling is due.
    pub const fn stages(&self) -> usize {
        2 << (self.shape.ceiling - self.shape.stage_rank)
    }

    /// A stage begins an eighth of its tile late, when the merges that ended the last one are done.
    #[inline]
    pub fn stage_of(&self, board: Packed) -> usize {
        let rank = self.shape.stage_rank;
        (board.sum().saturating_sub((1 << rank) / 8) >> rank) as usize
    }
}

const THREE_BY_FOUR: RiskPlan = RiskPlan {
    shape: &shape::THREE_BY_FOUR,
    turns_by_large_tiles: &[3.0, 1.5, 1.5, 4.0, 12.0, 2.0],
    laid_out_share: 0.3,
    snakes: &[&[0, 1, 2, 3, 7], &[0, 4, 8, 9, 5]],
    blocks: &[&[0, 1, 4, 5, 8], &[0, 4, 1, 5, 8], &[0, 4, 8, 1, 5], &[0, 4, 5, 1, 2]],
    strewn: &[(7, 0.6), (6, 0.6), (5, 0.2), (4, 0.3), (3, 0.4), (2, 0.5)],
    disorder_by_large_tiles: &[0.0, 0.0, 0.0375, 0.15, 0.5, 0.75],
    outside_a_block_by_large_tiles: &[0.0],
    outside_either_by_large_tiles: &[0.0],
    twins_by_large_tiles: &[0.0],
    byte_budget: 2_380_000,
};

/// Left to itself, self-play builds snakes, so here they cost about what they lose beyond a block. If they cost more, play
/// breaks up a finished snake to escape the charge, and loses more by that.
const FOUR_BY_FOUR: RiskPlan = RiskPlan {
    shape: &shape::FOUR_BY_FOUR,
    turns_by_large_tiles: &[6.0, 2.5, 1.2, 1.2, 3.0, 8.0, 20.0],
    laid_out_share: 0.35,
    snakes: &[SNAKE, SNAKE, TWO_ROWS_ONE_WAY],
    blocks: &[
        &[0, 1, 4, 5, 2, 6],
        &[0, 4, 1, 5, 2, 6],
        &[0, 1, 5, 4, 2, 6],
        &[0, 1, 2, 4, 5, 6],
        &[0, 1, 2, 6, 5, 4],
    ],
    strewn: &[(8, 0.7), (7, 0.7), (6, 0.2), (5, 0.3), (4, 0.4), (3, 0.5), (2, 0.6), (1, 1.0)],
    disorder_by_large_tiles: &[0.0, 0.0, 0.0125, 0.0375, 0.1, 0.3, 0.75],
    outside_a_block_by_large_tiles: &[0.0, 0.0, 0.0, 0.0, 0.0, 0.025, 0.06],
    outside_either_by_large_tiles: &[0.0, 0.0, 0.0, 0.0, 0.0, 0.01, 0.14],
    twins_by_large_tiles: &[0.0, 0.0, 0.004, 0.012, 0.03, 0.08, 0.2],
    byte_budget: 2_350_000,
};

const SNAKE: Layout = &[0, 1, 2, 3, 7, 6];
const TWO_ROWS_ONE_WAY: Layout = &[0, 1, 2, 3, 4, 5];
