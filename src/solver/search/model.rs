//! What the search needs to know about a kind of board.

use crate::rules::Size;
use crate::solver::board::{Packed, PackedMoves, Slid, Wide};

/// The rules of the game, for boards that are held as a `B`.
pub trait Moves<B> {
    /// A word that tells boards apart, and is not zero.
    fn key(&self, board: B) -> u64;

    /// The slides in the order of `Direction::ALL`. A blocked one gives back the same board.
    fn slides(&self, board: B) -> [Slid<B>; 4];

    /// For each empty cell, the board with a 2 there and the board with a 4.
    fn spawns(&self, board: B) -> impl Iterator<Item = [B; 2]>;
}

impl Moves<Packed> for PackedMoves {
    fn key(&self, board: Packed) -> u64 {
        board.0
    }

    #[inline(always)]
    fn slides(&self, board: Packed) -> [Slid<Packed>; 4] {
        self.slides(board)
    }

    #[inline]
    fn spawns(&self, board: Packed) -> impl Iterator<Item = [Packed; 2]> {
        self.spawns(board)
    }
}

impl Moves<Wide> for Size {
    fn key(&self, board: Wide) -> u64 {
        let mix = |key: u64, row: u64| (key.rotate_left(29) ^ row).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        board.0.into_iter().fold(0, mix).max(1)
    }

    fn slides(&self, board: Wide) -> [Slid<Wide>; 4] {
        board.slides(*self)
    }

    fn spawns(&self, board: Wide) -> impl Iterator<Item = [Wide; 2]> {
        board.spawns(*self)
    }
}

/// A way to hold and value boards of one size.
pub trait Model {
    type Board: Copy + Eq;

    /// Whether values are expected further points, to which a slide adds those it gains.
    const IN_POINTS: bool;

    fn moves(&self) -> &impl Moves<Self::Board>;

    /// The value of a board that has just been slid.
    fn evaluate(&self, board: Self::Board) -> f32;

    /// The value of such a board, if it is known exactly. It is then searched no further.
    fn known(&self, _: Self::Board) -> Option<f32> {
        None
    }

    /// The value of a board with no move.
    fn lost(&self, board: Self::Board) -> f32;

    /// How far a move can trail one of this value and still, on a closer look, often prove better.
    fn doubt(&self, value: f32) -> f32;
}

/// For a board with tiles above a model's ceiling. Moves follow the true board, and the model sees it shrunk.
pub struct Oversized<'a, M> {
    pub model: &'a M,
    pub size: Size,
    pub ceiling: u8,
}

impl<M: Model<Board = Packed>> Model for Oversized<'_, M> {
    type Board = Wide;

    const IN_POINTS: bool = M::IN_POINTS;

    fn moves(&self) -> &impl Moves<Wide> {
        &self.size
    }

    fn evaluate(&self, board: Wide) -> f32 {
        self.model.evaluate(board.shrunk(self.ceiling).packed())
    }

    /// Shrinking a board keeps its risk, but not its points.
    fn known(&self, board: Wide) -> Option<f32> {
        self.model.known(board.shrunk(self.ceiling).packed()).filter(|_| !M::IN_POINTS)
    }

    fn lost(&self, board: Wide) -> f32 {
        self.model.lost(board.shrunk(self.ceiling).packed())
    }

    fn doubt(&self, value: f32) -> f32 {
        self.model.doubt(value)
    }
}
