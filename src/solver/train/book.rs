//! Writes a book from a full solve.

use super::block::PerfectBlock;
use super::perfect::Solution;
use super::two_by_four;
use crate::solver::block::book::{RISK_SCALE, key_of};
use crate::solver::block::{BlockBook, GOALS, Goal};
use crate::solver::board::{Packed, PackedMoves};
use crate::solver::network::NetworkShape;
use crate::solver::weights::WeightsError;
use crate::solver::weights::bits::BitWriter;
use crate::solver::weights::file::Sections;

/// A copy of the weights file `base`, with a new book in place of its own. That of 3×4 has none, and stays as it is.
pub fn with_new_book(base: &[u8]) -> Result<Vec<u8>, WeightsError> {
    let old = Sections::of(base)?;
    let book = &match NetworkShape::of(old.size) {
        Some(shape) => coded(entries_of_a_small_board(shape), old.size.rows()),
        None if old.size.is_square() => coded(entries_of_the_block(), BlockBook::ROWS),
        None => Vec::new(),
    };
    Ok(Sections { book, ..old }.to_file())
}

fn entries_of_a_small_board(shape: &NetworkShape) -> Vec<(Packed, i16)> {
    let size = shape.size();
    let likeliest: Vec<(Packed, f64)> = if size.is_square() {
        let packed = |rows: [usize; 3]| Packed(rows.iter().rfold(0, |board, &row| board << 16 | row as u64));
        Solution::of(size).likeliest_slides().map(|(rows, points)| (packed(rows), points)).collect()
    } else {
        two_by_four::likeliest_slides(size)
    };
    let packed_moves = PackedMoves::of(size);
    let entry = |&(board, points): &(Packed, f64)| (packed_moves.least_image(board), points.round() as i16);
    likeliest[..shape.book_entries].iter().map(entry).collect()
}

/// What a merge leaves is valued by the least goal, as in play. For that goal itself, a first solve stands in.
fn entries_of_the_block() -> Vec<(Packed, i16)> {
    let [least, others @ ..] = &GOALS;
    let first_solve = PerfectBlock::solve(least.rank, None);
    let solved = PerfectBlock::solve(least.rank, Some(&first_solve));
    let of_others =
        others.iter().flat_map(|goal| entries_of(goal, &PerfectBlock::solve(goal.rank, Some(&solved))));
    entries_of(least, &solved).into_iter().chain(of_others).collect()
}

fn entries_of(goal: &Goal, solved: &PerfectBlock) -> Vec<(Packed, i16)> {
    let entry = |&(board, risk): &(Packed, f32)| (key_of(board), (risk.sqrt() * RISK_SCALE).round() as i16);
    solved.likeliest_slides()[..goal.entries].iter().map(entry).collect()
}

fn coded(mut entries: Vec<(Packed, i16)>, rows: usize) -> Vec<u8> {
    // So that each entry is much like the one before it.
    entries.sort_unstable();
    let mut bits = BitWriter::default();
    for place in 0..rows {
        bits.series(&entries.iter().map(|(board, _)| board.rows()[place].cast_signed()).collect::<Vec<_>>());
    }
    bits.series(&entries.iter().map(|&(_, number)| number).collect::<Vec<_>>());
    bits.finish()
}
