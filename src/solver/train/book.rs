//! Writes the 3×3 book from a full solve.

use super::perfect::Solution;
use crate::rules::Size;
use crate::solver::board::Packed;
use crate::solver::book::{ENTRIES, canonical};
use crate::solver::weights::bits::BitWriter;
use crate::solver::weights::{WeightsError, file};

/// A copy of the weights file `base`, with a new book in place of its own.
pub fn with_new_book(base: &[u8]) -> Result<Vec<u8>, WeightsError> {
    let (networks, _) = file::split(base)?;
    let solution = Solution::of(Size::new(3).expect("a size"));
    let entry = |(rows, points): ([usize; 3], f64)| {
        let board = Packed(rows.iter().rfold(0, |board, &row| board << 16 | row as u64));
        (canonical(board), points.round() as i16)
    };
    let mut entries: Vec<_> = solution.likeliest_slides().take(ENTRIES).map(entry).collect();
    // So that each entry is much like the one before it.
    entries.sort_by_key(|(board, _)| board.0);

    let mut bits = BitWriter::default();
    for place in 0..3 {
        bits.series(&entries.iter().map(|(board, _)| board.rows()[place].cast_signed()).collect::<Vec<_>>());
    }
    bits.series(&entries.iter().map(|&(_, points)| points).collect::<Vec<_>>());
    Ok(file::join(&networks, &bits.finish()))
}
