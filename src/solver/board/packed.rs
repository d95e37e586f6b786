//! A 3×3 or 4×4 board in one word, moved by table.

use std::sync::OnceLock;
use std::{array, iter};

use super::{SPAWNS, Slid, line};
use crate::rules::Board;

const TOP_RANK: u8 = 15;
const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// Four bits a cell, lowest first, and four cells a row. A 3×3 board leaves the rest at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed(pub u64);

impl Packed {
    /// Packs a board, halving its largest tiles until none is above `ceiling`, where that can be done.
    ///
    /// Only tiles above a missing rank are halved, so equal tiles stay equal and unequal ones
    /// unequal: the same moves are legal, and the same tiles merge.
    pub fn shrunk(board: &Board, ceiling: u8) -> Self {
        let present = board.tiles().fold(1_u64, |ranks, (_, tile)| ranks | 1 << tile.rank());
        let top = present.ilog2() as u8;
        let missing = (1..top).rev().filter(|rank| present >> rank & 1 == 0);
        let closed =
            missing.take(top.saturating_sub(ceiling).into()).fold(0_u64, |gaps, rank| gaps | 1 << rank);
        board.tiles().fold(Self(0), |packed, (cell, tile)| {
            let gaps_below = (closed & (tile.value() - 1)).count_ones() as u8;
            packed.with(4 * cell.row + cell.column, (tile.rank() - gaps_below).min(TOP_RANK))
        })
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
        (0..16).map(|cell| 1 << self.rank(cell) & !1).sum()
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

/// Both slides of one row, side by side so that one load serves two directions.
#[derive(Clone, Copy)]
struct RowSlides {
    left: u16,
    right: u16,
    gained: f32,
}

/// The moves of packed boards of one size.
pub struct Slider {
    rows: Box<[RowSlides; 1 << 16]>,
    /// The lowest bit of each cell that is on the board.
    cells: u64,
}

impl Slider {
    /// The shared table for a side of 3 or 4.
    pub fn of(side: usize) -> &'static Self {
        static SLIDERS: [OnceLock<Slider>; 2] = [const { OnceLock::new() }; 2];
        SLIDERS[side - 3].get_or_init(|| Self::new(side))
    }

    fn new(side: usize) -> Self {
        // Two tiles of the top rank merge into one of the same, which keeps the move legal.
        let pack = |row: u64| {
            let ranks = row.to_le_bytes().into_iter().take(4);
            ranks.rev().fold(0, |packed, rank| packed << 4 | u16::from(rank.min(TOP_RANK)))
        };
        let rows = Packed::by_row(|row| {
            let bytes = u64::from_le_bytes(array::from_fn(|cell| row.rank(cell)));
            let (left, gained) = line::slide(bytes);
            RowSlides { left: pack(left), right: pack(line::slide_back(bytes, side).0), gained }
        });
        Self { rows, cells: if side == 3 { 0x0111_0111_0111 } else { LOW_BITS } }
    }

    /// The slides in the order of `Direction::ALL`. A blocked one gives back the same board.
    #[inline(always)]
    pub fn slides(&self, board: Packed) -> [Slid<Packed>; 4] {
        let [left, right] = self.slide_rows(board);
        let [up, down] = self.slide_rows(board.transposed());
        let upright = |slid: Slid<Packed>| Slid { board: slid.board.transposed(), ..slid };
        [left, right, upright(up), upright(down)]
    }

    #[inline(always)]
    fn slide_rows(&self, board: Packed) -> [Slid<Packed>; 2] {
        let (mut left, mut right, mut gained) = (0, 0, 0.0);
        for shift in [0, 16, 32, 48] {
            let row = self.rows[(board.0 >> shift) as u16 as usize];
            left |= u64::from(row.left) << shift;
            right |= u64::from(row.right) << shift;
            gained += row.gained;
        }
        [Slid { board: Packed(left), gained }, Slid { board: Packed(right), gained }]
    }

    /// For each empty cell, the board with each of [`SPAWNS`] there.
    #[inline]
    pub fn spawns(&self, board: Packed) -> impl Iterator<Item = [Packed; 2]> {
        self.empty_cells(board).iter().map(move |cell| SPAWNS.map(|(rank, _)| board.with(cell, rank)))
    }

    #[inline]
    pub fn empty_cells(&self, board: Packed) -> CellSet {
        CellSet::empty_among(self.cells, board)
    }
}

/// Some cells of a packed board, as the lowest bit of each.
#[derive(Clone, Copy)]
pub struct CellSet(u64);

impl CellSet {
    /// The empty ones of `cells`, which has the lowest bit of each cell that is on the board.
    #[inline]
    pub const fn empty_among(cells: u64, board: Packed) -> Self {
        let pairs = board.0 | board.0 >> 2;
        Self(!(pairs | pairs >> 1) & cells)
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
