//! The risk networks, for 3×4 and 4×4: how likely a board is to be lost soon.

mod features;
mod odds;
mod overview;
mod points;
mod question;
pub(super) mod shape;

pub(super) use features::RiskIndexer;
pub(super) use odds::Odds;
pub(super) use shape::RiskShape;

use super::board::{Packed, PackedMoves};
use super::formation::FormationBook;
use super::scoring::sum_of_tiles;
use super::search::search_packed;
use super::{Advice, Level};
use crate::rules::{Board, Direction, Tile};
use question::Question;

/// What a stored weight of 1 adds to a sum.
pub(super) const WEIGHT_UNIT: f32 = 1.0 / 2048.0;

/// Making the next tile is worth this much risk, so that the network's noise does not put it off.
const WORTH_OF_THE_NEXT_TILE: f64 = 0.0002;

pub(super) struct RiskNetwork {
    shape: &'static RiskShape,
    packed_moves: PackedMoves,
    indexer: RiskIndexer,
    weights: Vec<i16>,
    book: Option<FormationBook>,
}

impl RiskNetwork {
    pub fn new(shape: &'static RiskShape, weights: Vec<i16>, book: Option<FormationBook>) -> Self {
        assert_eq!(weights.len(), shape.len());
        Self {
            shape,
            packed_moves: PackedMoves::of(shape.size()),
            indexer: RiskIndexer::new(shape),
            weights,
            book,
        }
    }

    /// The further points to expect after each direction that is not blocked. The safest has the most.
    pub fn advise(&self, board: &Board, level: Level) -> Advice {
        let packed = Packed::shrunk(board, self.shape.ceiling);
        let question = Question::about(packed, self);
        let values = search_packed(&question, self.shape.ceiling, board, question.budget(packed, level));
        // The book's risks end at the goal's merge, even if the small tiles add up to more by then.
        let sum = sum_of_tiles(board) - u64::from(question.sum_beside_a_formation());
        let next_stage = (sum >> self.shape.stage_rank) + 1;
        let at_stake = points::points_if_it_survives(self.shape, board, next_stage);
        let next_tile = board.largest().map(|tile| Tile::new(tile.rank() + 1));
        let later = next_tile.map_or(0.0, |tile| points::chance_if_it_survives(self.shape, tile, next_stage));
        let (mut points, mut chances) = ([None; 4], [None; 4]);
        for (way, direction) in Direction::ALL.into_iter().enumerate() {
            let Some((value, slide)) = values[way].zip(board.slide(direction)) else { continue };
            let (survival, makes_the_tile) = (1.0 + value, slide.board.largest() == next_tile);
            let worth = if makes_the_tile { survival * (1.0 + WORTH_OF_THE_NEXT_TILE) } else { survival };
            points[way] = Some((at_stake * worth).max(slide.gained as f64));
            chances[way] = Some(if makes_the_tile { 1.0 } else { later * survival });
        }
        Advice { next_tile, chances, ..Advice::of_points(points) }
    }

    /// The network's own view of a board that has just been slid.
    #[inline]
    fn estimate(&self, board: Packed) -> f32 {
        let features = self.indexer.features(board);
        let sums = self.indexer.by_tile_size(&features).map(|places| {
            let weights = places.as_flattened().iter().map(|&place| i32::from(self.weights[place as usize]));
            weights.sum::<i32>() as f32 * WEIGHT_UNIT
        });
        Odds::from_sums(sums).risk()
    }
}
