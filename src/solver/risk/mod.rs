//! The risk networks, for 3×4 and 4×4: how likely a board is to be lost soon.

mod odds;
mod points;
pub(super) mod shape;

pub(super) use odds::Odds;
pub(super) use shape::RiskShape;

use super::board::{Packed, PackedMoves};
use super::formation::{FormationBook, InFormation};
use super::network::{Features, Indexer};
use super::scoring::sum_of_tiles;
use super::search::{Model, Moves, search_packed};
use super::{Advice, Level};
use crate::rules::{Board, Direction, Tile};

/// What a stored weight of 1 adds to a sum.
pub(super) const WEIGHT_UNIT: f32 = 1.0 / 2048.0;

/// Where the book has the move that looks best, a search need only make sure of it.
const SHARE_OF_EFFORT_IN_THE_BOOK: f32 = 0.1;
/// Beside a formation, the network's errors would now and then lure the search from a board in the book to a worse one.
const RISK_OF_LEAVING_THE_BOOK: f32 = 0.01;
/// Making the next tile is worth this much risk, so that the network's noise does not put it off.
const WORTH_OF_THE_NEXT_TILE: f64 = 0.0002;
/// The network hardly tells apart risks that are smaller than this.
const LEAST_DOUBT: f32 = 0.001;

pub(super) struct RiskNetwork {
    shape: &'static RiskShape,
    packed_moves: PackedMoves,
    indexer: Indexer,
    weights: Vec<i16>,
    book: Option<FormationBook>,
}

impl RiskNetwork {
    pub fn new(shape: &'static RiskShape, weights: Vec<i16>, book: Option<FormationBook>) -> Self {
        assert_eq!(weights.len(), shape.len());
        Self { shape, packed_moves: PackedMoves::of(shape.size()), indexer: shape.indexer(), weights, book }
    }

    /// The further points to expect after each direction that is not blocked. The safest has the most.
    pub fn advise(&self, board: &Board, level: Level) -> Advice {
        let packed = Packed::shrunk(board, self.shape.ceiling);
        let question = Question::about(packed, self);
        let values = search_packed(&question, self.shape.ceiling, board, question.budget(packed, level));
        // The book's risks end at the goal's merge, even if the small tiles add up to more by then.
        let sum =
            sum_of_tiles(board) - question.in_formation.map_or(0, |board| board.sum_of_free_cells().into());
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
}

/// Values the boards that may follow one, each as minus its risk, so that higher is better.
struct Question<'a> {
    network: &'a RiskNetwork,
    /// The board in question, if it has a formation.
    in_formation: Option<InFormation>,
}

impl<'a> Question<'a> {
    fn about(board: Packed, network: &'a RiskNetwork) -> Self {
        Self { network, in_formation: network.book.as_ref().and_then(|_| InFormation::find(board)) }
    }

    #[inline]
    fn as_valued(&self, board: Packed) -> Packed {
        self.in_formation.map_or(board, |from| from.to_value_for(board))
    }

    /// A search spends most where there is most to save.
    fn budget(&self, board: Packed, level: Level) -> usize {
        let RiskNetwork { shape, packed_moves, .. } = self.network;
        let glances = packed_moves.legal_slides(board).map(|slid| match self.known(slid.board) {
            Some(value) => (-value, SHARE_OF_EFFORT_IN_THE_BOOK),
            None => (-self.evaluate(slid.board), 1.0),
        });
        let (risk, share) = glances.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let (least, most) = shape.budgets[level as usize];
        (share * (most * risk / shape.risk_for_full_effort).clamp(least, most)) as usize
    }
}

impl Model for Question<'_> {
    type Board = Packed;

    const IN_POINTS: bool = false;

    #[inline]
    fn moves(&self) -> &impl Moves<Packed> {
        &self.network.packed_moves
    }

    #[inline]
    fn evaluate(&self, board: Packed) -> f32 {
        let RiskNetwork { shape, indexer, weights, .. } = self.network;
        let mut features = Features::default();
        indexer.index(self.as_valued(board), &mut features);
        let sums = shape.by_tile_size(&features).map(|places| {
            let weights = places.as_flattened().iter().map(|&place| i32::from(weights[place as usize]));
            weights.sum::<i32>() as f32 * WEIGHT_UNIT
        });
        let risk = Odds::from_sums(sums).risk();
        let added_risk = if self.in_formation.is_some() { RISK_OF_LEAVING_THE_BOOK } else { 0.0 };
        -(risk + (1.0 - risk) * added_risk)
    }

    #[inline]
    fn known(&self, board: Packed) -> Option<f32> {
        self.network.book.as_ref()?.risk(self.as_valued(board)).map(|risk| -risk)
    }

    fn lost(&self, _: Packed) -> f32 {
        -1.0
    }

    #[inline]
    fn doubt(&self, value: f32) -> f32 {
        let risk = -value;
        self.network.shape.relative_doubt * risk * (1.0 - risk) + LEAST_DOUBT
    }
}
