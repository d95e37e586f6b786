//! Games played on by an ordinary player, with spawns that owe nothing to the game's own seed.

mod packed;
mod plain;
mod player;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::rules::Board;
use crate::solver::board::SPAWNS;
use packed::PackedPlay;
use plain::PlainPlay;
pub(super) use plain::choice;

/// The ordinary player, on one way of holding a board.
trait Play {
    type Board: Copy;

    fn convert(&self, board: &Board) -> Self::Board;

    fn spawn(&self, board: Self::Board, draw: Draw) -> Self::Board;

    /// The board after the player's move; none if it is stuck.
    fn slide(&self, board: Self::Board) -> Option<Self::Board>;

    /// Whether there is so much room that playing on would be a waste.
    fn is_out_of_danger(&self, _: Self::Board) -> bool {
        false
    }
}

/// The random bits for one spawn: the high half picks the cell, and the low half the tile.
#[derive(Clone, Copy)]
struct Draw(u64);

impl Draw {
    const fn place(self, empty_cells: usize) -> usize {
        (((self.0 >> 32) * empty_cells as u64) >> 32) as usize
    }

    const fn rank(self) -> u8 {
        let [(common, _), (rare, rare_chance)] = SPAWNS;
        if (self.0 as u32) < (rare_chance * u32::MAX as f64) as u32 { rare } else { common }
    }
}

/// Plays `games` games from a board that has just been slid, and counts those that last `moves` moves.
pub(super) fn survivors(slid: &Board, moves: usize, games: u32, seed: u64) -> u32 {
    match slid.size().side() {
        side @ (3 | 4) => survivors_of(PackedPlay::of(side), slid, moves, games, seed),
        _ => survivors_of(&PlainPlay, slid, moves, games, seed),
    }
}

fn survivors_of(play: &impl Play, slid: &Board, moves: usize, games: u32, seed: u64) -> u32 {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut boards = vec![play.convert(slid); games as usize];
    let mut lost = 0;
    // The games move in step, a short task at a time, so that the processor can overlap their work.
    for _ in 0..moves {
        boards.retain(|board| !play.is_out_of_danger(*board));
        boards.iter_mut().for_each(|board| *board = play.spawn(*board, Draw(random.next_u64())));
        boards.retain_mut(|board| {
            let next = play.slide(*board);
            lost += u32::from(next.is_none());
            *board = next.unwrap_or(*board);
            next.is_some()
        });
    }
    games - lost
}
