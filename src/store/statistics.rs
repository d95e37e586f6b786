//! What the player's own games on one size add up to.

use super::Summary;
use crate::{Size, Tile};

/// Figures over the fresh and daily games that had no hints or autoplay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    /// Each game's highest score, oldest first.
    pub scores: Vec<u64>,
    /// How many of them made the goal tile.
    pub wins: usize,
    /// The largest tile on any of their boards.
    pub best_tile: Option<Tile>,
    /// The highest score of a game that had no undo.
    pub best_without_undo: u64,
}

impl Statistics {
    /// Sums up `games`, which come latest first.
    pub fn of(games: &[Summary], size: Size) -> Self {
        let own =
            || games.iter().rev().filter(|game| game.board.size() == size && game.is_own && game.moves > 0);
        Self {
            scores: own().map(|game| game.counted_score).collect(),
            wins: own().filter(|game| game.board.is_won()).count(),
            best_tile: own().filter_map(|game| game.board.largest()).max(),
            best_without_undo: own().filter(|game| !game.aids.undo).map(|game| game.score).max().unwrap_or(0),
        }
    }
}
