//! What the search needs to know about a kind of board.

use crate::rules::Board;
use crate::solver::board::Slid;

/// A way to hold, move and value boards of one size.
pub trait Model {
    type Board: Copy + Eq;

    /// Whether values are expected further points, to which a slide adds those it gains.
    const IN_POINTS: bool;

    fn convert(&self, board: &Board) -> Self::Board;

    /// A word that tells boards apart, and is not zero.
    fn key(board: Self::Board) -> u64;

    /// The slides in the order of `Direction::ALL`. A blocked one gives back the same board.
    fn slides(&self, board: Self::Board) -> [Slid<Self::Board>; 4];

    /// For each empty cell, the board with a 2 there and the board with a 4.
    fn spawns(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;

    /// The value of a board that has just been slid.
    fn evaluate(&self, board: Self::Board) -> f32;

    /// The value of a board with no move.
    fn lost(&self, board: Self::Board) -> f32;

    /// How far a move can trail one of this value and still, on a closer look, often prove better.
    fn doubt(&self, value: f32) -> f32;
}
