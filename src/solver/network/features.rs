//! From a board to the places of its weights.

use std::array;

use super::layout::{CELLS, MAX_TUPLES, STAGE_CELL, Tuple};
use crate::solver::board::Packed;

/// The rotations and reflections of a square. They all share a tuple's table.
pub const SYMMETRIES: usize = 8;

/// For each tuple and symmetry, an index into the network's weights.
pub type Features = [[u32; SYMMETRIES]; MAX_TUPLES];

/// A tuple laid on the board in every symmetry.
pub(super) struct Placed {
    pub tuple: Tuple,
    /// Where its table starts among the weights.
    pub offset: u32,
    /// The first four cells in each symmetry, and then the last two, padded. Rows of four bytes
    /// make these shuffle masks as they stand.
    pub heads: [[u8; 4]; SYMMETRIES],
    pub tails: [[u8; 4]; SYMMETRIES],
}

/// Finds the features of boards for one network.
pub struct Indexer {
    pub(super) placed: Vec<Placed>,
    /// Where each cell lies in each symmetry.
    images: [[u8; SYMMETRIES]; 16],
    /// The sum of the tiles in each row, if the layout looks at the stage.
    row_sums: Option<Box<[u16; 1 << 12]>>,
    #[cfg(target_arch = "x86_64")]
    pub(super) avx2: Option<super::avx2::Avx2>,
}

impl Indexer {
    /// For tuples whose tables lie end to end, on a square board of this side.
    pub fn new(side: usize, tuples: &[Tuple]) -> Self {
        let mut end = 0;
        let place = |&tuple: &Tuple| {
            let images: [[u8; CELLS]; SYMMETRIES] =
                array::from_fn(|symmetry| tuple.cells.map(|cell| reflect(cell, symmetry, side as u8)));
            let offset = end;
            end += tuple.len() as u32;
            let heads = images.map(|[a, b, c, d, ..]| [a, b, c, d]);
            Placed { tuple, offset, heads, tails: images.map(|[.., e, f]| [e, f, 0, 0]) }
        };
        let has_stages = side == 3;
        let row_sum =
            |row: usize| (0..3).map(|cell| 1_u16 << Packed(row as u64).rank(cell).min(11) & !1).sum();
        Self {
            images: array::from_fn(|cell| array::from_fn(|way| reflect(cell as u8, way, side as u8))),
            row_sums: has_stages.then(|| Box::new(array::from_fn(row_sum))),
            placed: tuples.iter().map(place).collect(),
            #[cfg(target_arch = "x86_64")]
            avx2: super::avx2::Avx2::detect(),
        }
    }

    /// Fills one row of `features` for each tuple. Every index is below the layout's length.
    #[inline]
    pub fn index(&self, board: Packed, features: &mut Features) {
        let board = self.with_stage(board);
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.index(&self.placed, board, features);
        }
        self.index_portably(board, features);
    }

    #[inline]
    pub(super) fn with_stage(&self, board: Packed) -> Packed {
        let Some(row_sums) = &self.row_sums else { return board };
        let sum: u16 = board.rows()[..3].iter().map(|&row| row_sums[usize::from(row & 0xfff)]).sum();
        board.with(STAGE_CELL.into(), (sum / 256).min(15) as u8)
    }

    pub(super) fn index_portably(&self, board: Packed, features: &mut Features) {
        let ranks: [u8; 16] = array::from_fn(|cell| board.rank(cell));
        let seen = self.images.map(|images| images.map(|image| ranks[usize::from(image & 15)]));
        for (placed, indices) in self.placed.iter().zip(features) {
            let Tuple { cells, floor, radix } = placed.tuple;
            let append = |numbers: [u32; SYMMETRIES], cell: u8| {
                let digits =
                    seen[usize::from(cell & 15)].map(|rank| rank.saturating_sub(floor).min(radix - 1));
                array::from_fn(|way| numbers[way] * u32::from(radix) + u32::from(digits[way]))
            };
            *indices = cells.into_iter().fold([0; SYMMETRIES], append).map(|index| placed.offset + index);
        }
    }

    /// The rows of `features` that this layout uses, end to end.
    #[inline]
    pub fn used<'a>(&self, features: &'a Features) -> &'a [u32] {
        features[..self.placed.len()].as_flattened()
    }
}

/// The three bits of `symmetry` flip the rows, flip the columns and swap the two.
fn reflect(cell: u8, symmetry: usize, side: u8) -> u8 {
    if cell % 4 >= side || cell / 4 >= side {
        return cell;
    }
    let flip = |place: u8, bit: usize| if symmetry & bit == 0 { place } else { side - 1 - place };
    let (row, column) = (flip(cell / 4, 1), flip(cell % 4, 2));
    if symmetry & 4 == 0 { 4 * row + column } else { 4 * column + row }
}
