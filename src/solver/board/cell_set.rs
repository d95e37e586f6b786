//! Sets of cells, worked out for all of a packed board at once.

use std::iter;
use std::ops::BitAnd;

use super::{LOW_BITS, Packed};

/// The lowest bit of every cell but those of the last column.
const FIRST_THREE_COLUMNS: u64 = 0x0111_0111_0111_0111;

/// Some cells of a packed board, as the lowest bit of each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CellSet(u64);

impl CellSet {
    pub const NONE: Self = Self(0);

    pub const fn with(self, cell: usize) -> Self {
        Self(self.0 | 1 << (4 * cell))
    }

    /// The empty ones of `cells`, which has the lowest bit of each cell that is on the board.
    #[inline]
    pub const fn empty_among(cells: u64, board: Packed) -> Self {
        let pairs = board.0 | board.0 >> 2;
        Self(!(pairs | pairs >> 1) & cells)
    }

    #[inline]
    pub const fn of_rank(rank: u8, board: Packed) -> Self {
        Self::empty_among(LOW_BITS, Packed(board.0 ^ (rank as u64 * LOW_BITS)))
    }

    /// The tiles of this rank or above. Every other cell is taken at a time, so that each has room to carry.
    #[inline]
    pub fn from_rank(rank: u8, board: Packed) -> Self {
        const EVEN_CELLS: u64 = 0x0101_0101_0101_0101;
        let carries =
            |ranks: u64| ((ranks & (0xf * EVEN_CELLS)) + u64::from(16 - rank) * EVEN_CELLS) >> 4 & EVEN_CELLS;
        Self(carries(board.0) | carries(board.0 >> 4) << 4)
    }

    /// The tiles that have an equal on their right, and those that have one below.
    #[inline]
    pub fn pairs(board: Packed) -> [Self; 2] {
        let tiles = Self::empty_among(LOW_BITS, board).0 ^ LOW_BITS;
        [(4, tiles & FIRST_THREE_COLUMNS), (16, tiles)]
            .map(|(shift, cells)| Self::empty_among(cells, Packed(board.0 ^ board.0 >> shift)))
    }

    /// The cells of 4×4 that share a side with one of these.
    #[inline]
    pub const fn neighbours(self) -> Self {
        Self(
            (self.0 & FIRST_THREE_COLUMNS) << 4
                | self.0 >> 4 & FIRST_THREE_COLUMNS
                | self.0 << 16
                | self.0 >> 16,
        )
    }

    /// The board with these cells emptied.
    #[inline]
    pub const fn taken_from(self, board: Packed) -> Packed {
        Packed(board.0 & !(0xf * self.0))
    }

    /// A bit for each cell, the first cell's lowest.
    #[inline]
    pub const fn bits(self) -> u16 {
        let pairs = (self.0 | self.0 >> 3) & 0x0303_0303_0303_0303;
        let rows = (pairs | pairs >> 6) & 0x000f_000f_000f_000f;
        (rows.wrapping_mul(1 << 48 | 1 << 36 | 1 << 24 | 1 << 12) >> 48) as u16
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cell with `place` others before it, found without a branch to mispredict.
    #[inline]
    pub const fn nth(self, place: usize) -> usize {
        let counts_before = (self.0 << 4).wrapping_mul(LOW_BITS);
        let misses = counts_before ^ (place as u64 * LOW_BITS);
        let pairs = misses | misses >> 2;
        (!(pairs | pairs >> 1) & self.0).trailing_zeros() as usize / 4
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let cell = (self.0 != 0).then_some(self.0.trailing_zeros() as usize / 4)?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
