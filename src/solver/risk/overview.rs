//! What no tuple can see, because it takes the whole board.
//!
//! A forced move is the plainest case: only all the lines together can tell that the large tiles are about to shift.

use crate::solver::board::{CellSet, Packed, PackedMoves};

/// A table has three digits, and these are their radices in each.
pub const RADICES: [usize; 4] = [128, 64, 64, 64];

/// With the largest corner at the bottom right, these cells tell the usual shapes of the large tiles apart.
const CELLS_OF_THE_SHAPE: [usize; 5] = [13, 12, 11, 10, 7];
/// Tiles from this rank up take long to merge away.
const LEAST_SLOW_RANK: u8 = 5;
/// The largest sum of small tiles that fits the last table's digits.
const LARGEST_SMALL_SUM: u32 = 1022;

/// The board's digits in each table. They are the same for its rotations and reflections.
#[inline]
pub fn digits(packed_moves: PackedMoves, stage_rank: u8, board: Packed) -> [[u32; 3]; RADICES.len()] {
    let board = packed_moves.greatest_image(board);
    let (empty, large) = (packed_moves.empty_cells(board), CellSet::from_rank(stage_rank, board));
    let [pairs_across, pairs_down] = CellSet::pairs(board).map(|pairs| count_in_bits(pairs, 2));
    let twos_by_a_gap = count_in_bits(CellSet::of_rank(1, board) & empty.neighbours(), 2);
    let small_sum = large.taken_from(board).sum().min(LARGEST_SMALL_SUM);

    // On 3×4 this moves the corner to the last cell.
    let bits = |cells: CellSet| u32::from(cells.bits()) << (4 * (4 - packed_moves.size().rows()));
    let shape = CELLS_OF_THE_SHAPE.into_iter().fold(0, |shape, cell| shape << 1 | bits(large) >> cell & 1);
    let (gaps, slow) = (bits(empty), bits(CellSet::from_rank(LEAST_SLOW_RANK, board)));
    let room = count_in_bits(large, 3) << 3 | count_in_bits(empty, 3);
    [
        // Which ways the board can slide, now and after a spawn.
        [shape << 2 | pairs_across.min(1) << 1 | pairs_down.min(1), gaps >> 7 & 127, gaps & 127],
        // The shape of the room that the slow tiles leave.
        [shape << 1 | u32::from(empty.len() > 1), slow >> 6 & 63, slow & 63],
        // How much room merges can win, and how many cells the sum of the small tiles must keep.
        [
            room,
            pairs_across << 4 | pairs_down << 2 | twos_by_a_gap,
            (small_sum >> LEAST_SLOW_RANK).count_ones(),
        ],
        // How far the stage has come.
        [room, small_sum >> 5, small_sum / 2 % 16],
    ]
}

/// How many cells there are, or the most that so many bits can hold.
#[inline]
fn count_in_bits(cells: CellSet, bits: u32) -> u32 {
    (cells.len() as u32).min((1 << bits) - 1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::board::SYMMETRIES;
    use crate::solver::risk::shape::{FOUR_BY_FOUR, RiskShape};

    fn digits_on(shape: &RiskShape, board: Packed) -> [[u32; 3]; RADICES.len()] {
        digits(PackedMoves::of(shape.size()), shape.stage_rank, board)
    }

    proptest! {
        #![proptest_config(crate::solver::seeded(2000))]

        #[test]
        fn digits_stay_in_their_tables(bits: u64, mask: u64) {
            for shape in RiskShape::ALL {
                let on_the_board = u64::MAX >> (16 * (4 - shape.size().rows()));
                for (digits, radix) in digits_on(shape, Packed(bits & mask & on_the_board)).into_iter().zip(RADICES) {
                    prop_assert!(digits.iter().all(|&digit| (digit as usize) < radix));
                }
            }
        }

        #[test]
        fn a_turned_board_has_the_same_digits(bits: u64, mask: u64, way in 0..SYMMETRIES) {
            let board = Packed(bits & mask);
            prop_assert_eq!(digits_on(&FOUR_BY_FOUR, board.turned(way)), digits_on(&FOUR_BY_FOUR, board));
        }
    }

    #[test]
    fn the_first_table_sees_a_pair_anywhere_but_not_the_ranks_of_small_tiles() {
        let first_digits = |lower_rows: &str| {
            let board = format!("16384 8192 4096 4/2048 8 2 0/{lower_rows}").parse().unwrap();
            digits_on(&FOUR_BY_FOUR, Packed::shrunk(&board, 14))[0]
        };
        let without_a_pair = first_digits("16 4 0 0/4 0 0 0");
        assert_eq!(first_digits("32 2 0 0/8 0 0 0"), without_a_pair);
        assert_ne!(first_digits("16 4 0 0/16 0 0 0"), without_a_pair);
        assert_ne!(first_digits("16 4 0 0/0 4 0 0"), without_a_pair);
    }
}
