//! From a board to the places of its weights.

use std::array;

use super::shape::{CELLS, NetworkShape, STAGE_CELL, Tuple};
use crate::rules::Size;
use crate::solver::board::{Packed, SYMMETRIES};

const MAX_ROWS: usize = 9;

/// Indices into a network's weights. A row has a tuple in each symmetry of a square, or two tuples in each of
/// the four symmetries of a rectangle. A tuple's symmetries share its table.
pub type Features = [[u32; SYMMETRIES]; MAX_ROWS];

/// The tuples of one row of features, laid on the board in every symmetry.
pub(super) struct Placed {
    /// For each half of the row. They tell apart the same ranks.
    pub tuples: [Tuple; 2],
    /// Where each one's table starts among the weights.
    pub offsets: [u32; SYMMETRIES],
    /// For each half, the digit of each rank.
    pub digits: [[u8; 16]; 2],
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
    /// None if no tuple looks at the stage.
    stage_rank: Option<u8>,
    #[cfg(target_arch = "x86_64")]
    pub(super) avx2: Option<super::avx2::Avx2>,
}

impl Indexer {
    /// For tuples whose tables lie end to end. A rectangle needs them in pairs.
    pub fn new(size: Size, tuples: &[Tuple]) -> Self {
        let images: [[u8; SYMMETRIES]; 16] =
            array::from_fn(|cell| array::from_fn(|way| reflect(cell as u8, way, size)));
        let offset = |nth: usize| tuples[..nth].iter().map(Tuple::len).sum::<usize>() as u32;
        let tuples_in_a_row = if size.is_square() { 1 } else { 2 };
        let place = |first: usize| {
            let halves = [first, first + tuples_in_a_row - 1];
            let nth = |way: usize| halves[way / (SYMMETRIES / 2)];
            let cells: [[u8; CELLS]; SYMMETRIES] =
                array::from_fn(|way| tuples[nth(way)].cells.map(|cell| images[usize::from(cell)][way]));
            Placed {
                tuples: halves.map(|nth| tuples[nth]),
                offsets: array::from_fn(|way| offset(nth(way))),
                digits: halves.map(|nth| array::from_fn(|rank| tuples[nth].digit(rank as u8))),
                heads: cells.map(|[a, b, c, d, ..]| [a, b, c, d]),
                tails: cells.map(|[.., e, f]| [e, f, 0, 0]),
            }
        };
        Self {
            placed: (0..tuples.len()).step_by(tuples_in_a_row).map(place).collect(),
            images,
            stage_rank: None,
            #[cfg(target_arch = "x86_64")]
            avx2: super::avx2::Avx2::detect(),
        }
    }

    pub fn of_shape(shape: &NetworkShape) -> Self {
        Self { stage_rank: Some(shape.stage_rank), ..Self::new(shape.size(), shape.tuples) }
    }

    /// Fills the [used](Self::used) rows of `features`. Every index is below the number of weights.
    #[inline]
    pub fn index(&self, board: Packed, features: &mut Features) {
        let board = self.with_stage(board);
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.index(&self.placed, board, features);
        }
        #[cfg(target_feature = "simd128")]
        super::simd128::index(&self.placed, board, features);
        #[cfg(not(target_feature = "simd128"))]
        self.index_portably(board, features);
    }

    #[inline]
    pub(super) fn with_stage(&self, board: Packed) -> Packed {
        let Some(stage_rank) = self.stage_rank else { return board };
        board.with(STAGE_CELL.into(), (board.sum() >> stage_rank).min(Packed::TOP_RANK.into()) as u8)
    }

    pub(super) fn index_portably(&self, board: Packed, features: &mut Features) {
        const FIRST_HALF: u64 = u32::MAX as u64;
        let ranks: [u8; 16] = array::from_fn(|cell| board.rank(cell));
        let seen =
            self.images.map(|images| u64::from_le_bytes(images.map(|image| ranks[usize::from(image & 15)])));
        for (placed, indices) in self.placed.iter().zip(features) {
            let tuple @ Tuple { radix, .. } = placed.tuples[0];
            let append = |numbers: [u32; SYMMETRIES], place: usize| {
                let [first, second] =
                    [0, 1].map(|half| seen[usize::from(placed.tuples[half].cells[place] & 15)]);
                let ranks = (first & FIRST_HALF | second & !FIRST_HALF).to_le_bytes();
                let digits = ranks.map(|rank| tuple.digit(rank));
                array::from_fn(|way| numbers[way] * u32::from(radix) + u32::from(digits[way]))
            };
            let numbers = (0..CELLS).fold([0; SYMMETRIES], append);
            *indices = array::from_fn(|way| placed.offsets[way] + numbers[way]);
        }
    }

    /// How many rows of features it fills.
    #[inline]
    pub const fn rows(&self) -> usize {
        self.placed.len()
    }

    /// The rows of `features` that this network uses, end to end.
    #[inline]
    pub fn used<'a>(&self, features: &'a Features) -> &'a [u32] {
        features[..self.rows()].as_flattened()
    }
}

/// The three bits of `symmetry` flip the rows, flip the columns and, on a square, swap the two.
fn reflect(cell: u8, symmetry: usize, size: Size) -> u8 {
    let (rows, columns) = (size.rows() as u8, size.columns() as u8);
    if cell % 4 >= columns || cell / 4 >= rows {
        return cell;
    }
    let flip =
        |place: u8, bit: usize, length: u8| if symmetry & bit == 0 { place } else { length - 1 - place };
    let (row, column) = (flip(cell / 4, 1, rows), flip(cell % 4, 2, columns));
    if symmetry & 4 != 0 && size.is_square() { 4 * column + row } else { 4 * row + column }
}
