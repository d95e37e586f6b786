//! Where new tiles appear. Stored games replay through this file, so its results never change.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::size::{MAX_CELLS, MAX_SIDE};
use super::{Board, Cell, Tile};

/// A new tile that a game from elsewhere gives, in place of one that the seed would deal.
///
/// It is one byte, also when stored: the lowest bit marks a 4, then three bits each are the column and the row.
/// In JSON it is `[row, column, value]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "[u8; 3]", try_from = "[u8; 3]")]
pub(crate) struct Spawn(u8);

impl Spawn {
    /// None unless `tile` is a 2 or a 4, and `cell` is on the largest board.
    pub fn new(cell: Cell, tile: Tile) -> Option<Self> {
        let fits = cell.row.max(cell.column) < MAX_SIDE && tile.rank() <= 2;
        fits.then(|| Self((cell.index() as u8) << 1 | (tile.rank() - 1)))
    }

    pub fn from_byte(byte: u8) -> Option<Self> {
        (usize::from(byte >> 1) < MAX_CELLS).then_some(Self(byte))
    }

    pub const fn byte(self) -> u8 {
        self.0
    }

    pub const fn cell(self) -> Cell {
        Cell::from_index((self.0 >> 1) as usize)
    }

    pub const fn tile(self) -> Tile {
        Tile::new(1 + (self.0 & 1))
    }

    /// Puts the tile on `board`, unless its cell is taken or off the board.
    pub(super) fn place(self, board: &mut Board) -> Option<(Cell, Tile)> {
        let cell = self.cell();
        let is_free = board.size().contains(cell) && board.get(cell).is_none();
        is_free.then(|| board.set(cell, self.tile()))?;
        Some((cell, self.tile()))
    }
}

impl From<Spawn> for [u8; 3] {
    fn from(spawn: Spawn) -> Self {
        [spawn.cell().row as u8, spawn.cell().column as u8, spawn.tile().value() as u8]
    }
}

impl TryFrom<[u8; 3]> for Spawn {
    type Error = &'static str;

    fn try_from([row, column, value]: [u8; 3]) -> Result<Self, Self::Error> {
        let cell = Cell { row: row.into(), column: column.into() };
        let spawn = Tile::from_value(value.into()).and_then(|tile| Self::new(cell, tile));
        spawn.ok_or("a spawn is a row, a column, and 2 or 4")
    }
}

impl Board {
    /// The new tile that `luck` gives a board with room for it, outside any game.
    pub(crate) fn tile_by_chance(mut self, luck: u64) -> (Cell, Tile) {
        spawn(&mut self, luck, 0)
    }
}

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
pub(crate) fn below(random: &mut impl Rng, bound: usize) -> usize {
    ((u128::from(random.next_u64()) * bound as u128) >> 64) as usize
}
