//! A board of up to 4×4 in one word.

use super::Wide;
use crate::rules::Board;

/// The lowest bit of every cell.
pub const LOW_BITS: u64 = 0x1111_1111_1111_1111;
const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// For each byte, which is two cells, the sum of their tiles.
static SUMS_OF_TWO_CELLS: [u32; 256] = {
    let (mut sums, mut byte) = ([0; 256], 0);
    while byte < 256 {
        sums[byte] = (1 << (byte % 16) & !1) + (1 << (byte / 16) & !1);
        byte += 1;
    }
    sums
};

/// Four bits a cell, lowest first, and four cells a row. A smaller board leaves the rest at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Packed(pub u64);

impl Packed {
    /// The largest rank that a cell holds.
    pub const TOP_RANK: u8 = 15;

    /// Packs a board, [shrunk](Wide::shrunk) toward `ceiling`.
    pub fn shrunk(board: &Board, ceiling: u8) -> Self {
        Wide::new(board).shrunk(ceiling).packed()
    }

    /// A table with an entry for every row, made from the board that has only that row.
    pub fn by_row<T>(entry: impl Fn(Self) -> T) -> Box<[T; 1 << 16]> {
        let entries: Box<[T]> = (0..1 << 16).map(Self).map(entry).collect();
        entries.try_into().ok().expect("one entry for each row")
    }

    pub const fn rank(self, cell: usize) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 0xf
    }

    /// Puts a tile in an empty cell.
    pub const fn with(self, cell: usize, rank: u8) -> Self {
        Self(self.0 | (rank as u64) << (4 * cell))
    }

    /// The board with each cell's rank, 0 for an empty one, passed through `change`.
    pub fn map(self, change: impl Fn(u8) -> u8) -> Self {
        (0..16).fold(Self(0), |board, cell| board.with(cell, change(self.rank(cell))))
    }

    /// Spreads the cells to a byte each, which compiles to vector instructions.
    #[inline]
    pub fn top_rank(self) -> u8 {
        let bytes = (u128::from(self.0) | u128::from(self.0 >> 4) << 64).to_le_bytes();
        bytes.into_iter().fold(0, |top, byte| top.max(byte & 0xf))
    }

    /// The sum of the tiles.
    #[inline]
    pub fn sum(self) -> u32 {
        self.0.to_le_bytes().into_iter().map(|byte| SUMS_OF_TWO_CELLS[usize::from(byte)]).sum()
    }

    /// The 4×4 board with left and right swapped.
    pub const fn mirrored(self) -> Self {
        let reversed = ((self.0 & LOW_NIBBLES) << 4 | self.0 >> 4 & LOW_NIBBLES).swap_bytes();
        Self(reversed).flipped()
    }

    /// The 4×4 board with top and bottom swapped.
    pub const fn flipped(self) -> Self {
        const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;
        let halves_swapped = self.0.rotate_left(32);
        Self((halves_swapped & EVEN_ROWS) << 16 | halves_swapped >> 16 & EVEN_ROWS)
    }

    /// The 4×4 board in one of its [symmetries](super::SYMMETRIES).
    #[inline]
    pub const fn turned(self, way: usize) -> Self {
        let board = if way & 1 == 0 { self } else { self.flipped() };
        let board = if way & 2 == 0 { board } else { board.mirrored() };
        if way & 4 == 0 { board } else { board.transposed() }
    }

    pub const fn rows(self) -> [u16; 4] {
        [self.0 as u16, (self.0 >> 16) as u16, (self.0 >> 32) as u16, (self.0 >> 48) as u16]
    }

    /// Swaps cells across the diagonal within each 2×2 block, then the blocks themselves.
    pub const fn transposed(self) -> Self {
        let cells = (self.0 ^ self.0 >> 12) & 0x0000_f0f0_0000_f0f0;
        let board = self.0 ^ cells ^ cells << 12;
        let blocks = (board ^ board >> 24) & 0x0000_0000_ff00_ff00;
        Self(board ^ blocks ^ blocks << 24)
    }
}
