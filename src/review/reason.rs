//! Why a moment mattered. A reason is a fact that the player can check on the board.

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Cell, Direction, Slide, Tile};
use crate::solver::board::SPAWNS;

/// Smaller tiles come and go too quickly to explain anything.
const NOTABLE_MERGE: u64 = 16;
const NOTABLE_CORNER_TILE: u64 = 32;
const NOTABLE_CELLS: usize = 2;

/// Why a key moment mattered. A `tile` is the number on it, and a `chance` is exact and from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The next spawn could end the game, and after the best move that was less likely.
    RiskedLoss {
        /// That it would.
        chance: f32,
    },
    /// The largest tile left its corner, where the best move kept it.
    LeftCorner {
        /// The largest tile.
        tile: u64,
    },
    /// The best move merged a pair that this move split up.
    MissedMerge {
        /// Either tile of the pair.
        tile: u64,
    },
    /// The best move left more cells empty.
    LessRoom {
        /// How many more: two at least.
        cells: usize,
    },
    /// The move was sound, and the spawn made the board much less safe.
    UnluckySpawn {
        /// The tile that spawned.
        tile: u64,
    },
    /// The move was sound, and an unlikely spawn ended the game.
    UnluckyLoss {
        /// That the spawn would end it: a half at most.
        chance: f32,
    },
}

impl Reason {
    /// Whether the spawn was to blame, and not the move.
    pub const fn is_bad_luck(self) -> bool {
        matches!(self, Self::UnluckySpawn { .. } | Self::UnluckyLoss { .. })
    }
}

/// The gravest thing that `played` did wrong and `best` did right, if the board shows one.
pub(super) fn fault(board: &Board, played: Direction, best: Direction) -> Option<Reason> {
    let (played, best) = (board.slide(played)?, board.slide(best)?);
    risked_loss(&played.board, &best.board)
        .or_else(|| left_corner(board, &played.board, &best.board))
        .or_else(|| missed_merge(&played, &best))
        .or_else(|| less_room(&played.board, &best.board))
}

/// The chance that the spawn on a board that has just been slid leaves no move.
pub(super) fn chance_of_loss(slid: &Board) -> f32 {
    let mut empty = slid.empty_cells();
    let (Some(last_cell), None) = (empty.next(), empty.next()) else { return 0.0 };
    let is_fatal = |&(rank, _): &(u8, f64)| {
        let mut full = *slid;
        full.set(last_cell, Tile::new(rank));
        full.is_stuck()
    };
    SPAWNS.into_iter().filter(is_fatal).fold(0.0, |sum, (_, chance)| sum + chance) as f32
}

fn risked_loss(played: &Board, best: &Board) -> Option<Reason> {
    let chance = chance_of_loss(played);
    (chance > chance_of_loss(best)).then_some(Reason::RiskedLoss { chance })
}

fn left_corner(before: &Board, played: &Board, best: &Board) -> Option<Reason> {
    let largest = before.largest().filter(|tile| tile.value() >= NOTABLE_CORNER_TILE)?;
    let last = before.size().side() - 1;
    let corners = [(0, 0), (0, last), (last, 0), (last, last)].map(|(row, column)| Cell { row, column });
    let is_cornered = |board: &Board| corners.iter().any(|&corner| board.get(corner) >= Some(largest));
    let left = is_cornered(before) && is_cornered(best) && !is_cornered(played);
    (left && played.largest() == Some(largest)).then_some(Reason::LeftCorner { tile: largest.value() })
}

fn missed_merge(played: &Slide, best: &Slide) -> Option<Reason> {
    let pair = largest_merged(best).filter(|tile| tile.value() >= NOTABLE_MERGE)?;
    let next_slides = Direction::ALL.into_iter().filter_map(|direction| played.board.slide(direction));
    let made_now_or_next = next_slides.chain([*played]).any(|slide| largest_merged(&slide) >= Some(pair));
    (!made_now_or_next).then_some(Reason::MissedMerge { tile: pair.value() })
}

fn largest_merged(slide: &Slide) -> Option<Tile> {
    slide.paths().filter(|path| path.merged).map(|path| path.tile).max()
}

fn less_room(played: &Board, best: &Board) -> Option<Reason> {
    let cells = best.empty_cells().count().saturating_sub(played.empty_cells().count());
    (cells >= NOTABLE_CELLS).then_some(Reason::LessRoom { cells })
}
