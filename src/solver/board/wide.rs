//! A board of any size with tiles of any rank, moved line by line.

use std::array;

use super::{SPAWNS, Slid, line};
use crate::rules::{Board, Size};

/// A byte for each cell and a word for each row, with zeros beyond the board's edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wide(pub [u64; 8]);

impl Wide {
    pub fn new(board: &Board) -> Self {
        board
            .tiles()
            .fold(Self([0; 8]), |wide, (cell, tile)| wide.with(8 * cell.row + cell.column, tile.rank()))
    }

    /// Puts a tile in an empty cell.
    const fn with(mut self, cell: usize, rank: u8) -> Self {
        self.0[cell / 8] |= (rank as u64) << (8 * (cell % 8));
        self
    }

    /// For each empty cell, the board with each of [`SPAWNS`] there.
    pub fn spawns(self, size: Size) -> impl Iterator<Item = [Self; 2]> {
        let cells = (0..size.rows()).flat_map(move |row| 8 * row..8 * row + size.columns());
        let empty = cells.filter(move |cell| self.0[cell / 8].to_le_bytes()[cell % 8] == 0);
        empty.map(move |cell| SPAWNS.map(|(rank, _)| self.with(cell, rank)))
    }

    pub fn transposed(self) -> Self {
        let rows = self.0.map(u64::to_le_bytes);
        Self(array::from_fn(|column| u64::from_le_bytes(array::from_fn(|row| rows[row][column]))))
    }

    /// The slides in the order of `Direction::ALL`. A blocked one gives back the same board.
    pub fn slides(self, size: Size) -> [Slid<Self>; 4] {
        let [left, right] = self.slide_rows(size.rows(), size.columns());
        let [up, down] = self.transposed().slide_rows(size.columns(), size.rows());
        let upright = |slid: Slid<Self>| Slid { board: slid.board.transposed(), ..slid };
        [left, right, upright(up), upright(down)]
    }

    fn slide_rows(self, count: usize, length: usize) -> [Slid<Self>; 2] {
        let (mut left, mut right, mut gained) = (self, self, 0.0);
        for row in 0..count {
            let (slid, points) = line::slide(self.0[row]);
            (left.0[row], right.0[row]) = (slid, line::slide_back(self.0[row], length).0);
            gained += points;
        }
        [Slid { board: left, gained }, Slid { board: right, gained }]
    }
}
