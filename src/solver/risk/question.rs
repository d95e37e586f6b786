//! How a search from one board weighs the book against the network.

use super::RiskNetwork;
use crate::solver::Level;
use crate::solver::board::Packed;
use crate::solver::formation::InFormation;
use crate::solver::search::{Model, Moves};

/// Where the book has the move that looks best, a search need only make sure of it.
const SHARE_OF_EFFORT_IN_THE_BOOK: f32 = 0.1;
/// Beside a formation, the network's errors would now and then lure the search from a board in the book to a worse one.
const RISK_OF_LEAVING_THE_BOOK: f32 = 0.01;
/// The book's risks end at the goal's merge and the network's go on, so without this the merge would be put off.
const RISK_AFTER_THE_MERGE: f32 = 0.005;
/// The network hardly tells apart risks that are smaller than this.
const LEAST_DOUBT: f32 = 0.001;

/// Values the boards that may follow one, each as minus its risk, so that higher is better.
pub struct Question<'a> {
    network: &'a RiskNetwork,
    start: Start,
}

/// The board in question.
#[derive(Clone, Copy)]
enum Start {
    Unformed,
    /// The search stops at the book's boards, and values a merge as the book does.
    InFormation(InFormation),
    /// The book knows nothing of merging walls, which empty much of the board and often force a move. So the search goes on
    /// through its boards, and the network picks the moment.
    BeforeAWallMerges,
}

impl<'a> Question<'a> {
    pub fn about(board: Packed, network: &'a RiskNetwork) -> Self {
        let start = match network.book.as_ref().and_then(|_| InFormation::find(board)) {
            None => Start::Unformed,
            Some(board) if board.will_soon_merge_a_wall() => Start::BeforeAWallMerges,
            Some(board) => Start::InFormation(board),
        };
        Self { network, start }
    }

    /// The sum of the small tiles whose risk the book counts only until the goal merges.
    pub fn sum_beside_a_formation(&self) -> u32 {
        if let Start::InFormation(board) = self.start { board.sum_of_free_cells() } else { 0 }
    }

    /// A search spends most where there is most to save.
    pub fn budget(&self, board: Packed, level: Level) -> usize {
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

/// The risk of losing to one or the other.
#[inline]
fn either(first: f32, second: f32) -> f32 {
    first + (1.0 - first) * second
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
        let outside_the_book = |board| either(self.network.estimate(board), RISK_OF_LEAVING_THE_BOOK);
        -match self.start {
            Start::InFormation(from) => outside_the_book(from.to_value_for(board)),
            Start::BeforeAWallMerges => match InFormation::find(board) {
                Some(unmerged) => {
                    let known = self.network.book.as_ref().and_then(|book| book.risk_in_place(unmerged));
                    either(known.unwrap_or_else(|| outside_the_book(board)), RISK_AFTER_THE_MERGE)
                }
                None => self.network.estimate(board),
            },
            Start::Unformed => self.network.estimate(board),
        }
    }

    #[inline]
    fn known(&self, board: Packed) -> Option<f32> {
        let board = match self.start {
            Start::Unformed => board,
            Start::InFormation(from) => from.to_value_for(board),
            Start::BeforeAWallMerges => return None,
        };
        self.network.book.as_ref()?.risk(board).map(|risk| -risk)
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
