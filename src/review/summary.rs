//! What a review says.

use serde::{Deserialize, Serialize};

use super::{Grade, Reason};
use crate::rules::Direction;

/// The verdict on a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// From 0 to 100, where 100 gave nothing away. Forced moves do not count.
    pub accuracy: f32,
    /// Whether too few moves had anything at stake for the accuracy to mean much. Show no figure then.
    #[serde(default)]
    pub too_short: bool,
    /// Whether the board is too large for a network, which makes every figure rough, and the accuracy no
    /// measure of skill.
    pub approximate: bool,
    /// How many moves [`MoveReview::safety`] looks ahead. It depends on the board's size.
    pub horizon: usize,
    /// One for each move, in order.
    pub moves: Vec<MoveReview>,
    /// Up to five, in the order of play.
    pub key_moments: Vec<KeyMoment>,
}

/// The verdict on one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveReview {
    /// The move that was made.
    pub played: Direction,
    /// The move to make. It is the one played wherever that lost nothing.
    pub best: Direction,
    /// Follows from `loss`, and never from the tile that then spawned.
    pub grade: Grade,
    /// The share of a person's chance of making the next tile that the move gave away, from 0 to 1.
    pub loss: f32,
    /// The share that each direction keeps, in the order of [`Direction::ALL`]: 1 for the best, and
    /// none for a blocked one. It is not a chance.
    pub prospects: [Option<f32>; 4],
    /// The chance that an ordinary player lasts [`Review::horizon`] more moves, from the board after
    /// this move and its spawn.
    pub safety: f32,
}

impl MoveReview {
    /// Whether every other direction was blocked.
    pub fn is_forced(&self) -> bool {
        self.prospects.iter().flatten().count() == 1
    }
}

/// A move that shaped the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KeyMoment {
    /// Its place in [`Review::moves`]. Seek the game there to try it again.
    pub index: usize,
    /// None for a poor move whose fault does not show on the board.
    pub reason: Option<Reason>,
}
