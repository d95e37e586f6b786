//! What perfect play expects from the 3×3 boards that it meets most.
//!
//! Self-play settles on a weaker plan than the perfect one, and no search sees far enough to mend
//! that. But perfect play keeps to so few boards that their values can be stored.

use std::collections::HashMap;

use super::board::Packed;
use super::weights::bits::BitReader;

/// As many as the weights file has room for.
pub const ENTRIES: usize = 105_000;

/// The further points from boards that have just been slid.
pub(super) struct Book(HashMap<u64, i16>);

impl Book {
    /// Reads four columns: the three rows of each board, and its points. Any bits make some book.
    pub fn read(bits: &mut BitReader) -> Self {
        let [top, middle, bottom, points] = [(); 4].map(|()| bits.series(ENTRIES));
        let board =
            |nth: usize| [&bottom, &middle, &top].iter().fold(0, |board, rows| board << 16 | row(rows[nth]));
        Self((0..ENTRIES).map(board).zip(points).collect())
    }

    #[inline]
    pub fn points(&self, slid: Packed) -> Option<f32> {
        self.0.get(&canonical(slid).0).map(|&points| points.into())
    }
}

fn row(stored: i16) -> u64 {
    stored.cast_unsigned().into()
}

/// The least of a 3×3 board's rotations and reflections.
pub(super) fn canonical(board: Packed) -> Packed {
    const COLUMN: u64 = 0xf_000f_000f;
    let mirrored = |cells: u64| cells & COLUMN << 4 | (cells & COLUMN) << 8 | cells >> 8 & COLUMN;
    let flipped = |cells: u64| cells & 0xffff_0000 | (cells & 0xffff) << 32 | cells >> 32;
    let least = |cells: u64| cells.min(mirrored(cells)).min(flipped(cells)).min(flipped(mirrored(cells)));
    Packed(least(board.0).min(least(board.transposed().0)))
}
