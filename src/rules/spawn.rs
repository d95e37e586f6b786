//! Where new tiles appear. Stored games replay through this file, so its results never change.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Board, Cell, Tile};

/// Puts a game's `nth` tile on a board that has room for it.
///
/// Each spawn has a generator of its own, so undo and seeking carry no random state.
pub(super) fn spawn(board: &mut Board, seed: u64, nth: u64) -> (Cell, Tile) {
    // Scrambled first, or seed 8 would replay seed 7's luck one move ahead.
    let stream = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(stream.wrapping_add(nth));

    let place = below(&mut random, board.empty_cells().count());
    let cell = board.empty_cells().nth(place).expect("a slide or an opening leaves room");
    let tile = Tile::new(if below(&mut random, 10) == 0 { 2 } else { 1 });
    board.set(cell, tile);
    (cell, tile)
}

/// Scales raw output by hand, since `rand`'s range sampling may differ between versions.
fn below(random: &mut impl Rng, bound: usize) -> usize {
    ((u128::from(random.next_u64()) * bound as u128) >> 64) as usize
}
