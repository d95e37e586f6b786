//! What perfect play expects from the boards that it meets most, wherever the game can be solved.
//!
//! Self-play settles on a weaker plan than the perfect one, and no search sees far enough to mend
//! that. But perfect play keeps to so few boards that their values can be stored.

use rustc_hash::FxHashMap;

use super::board::Packed;
use super::weights::bits::BitReader;

/// A board's first three rows, which is all that a book's boards have. An entry then fits in eight bytes.
type Key = (u16, u16, u16);

/// A number for each of some boards that have just been slid.
pub(super) struct Book(FxHashMap<Key, i16>);

impl Book {
    /// Reads a series for each row of the boards, and one of their numbers. Any bits make some book.
    pub fn read(bits: &mut BitReader, rows: usize, entries: usize) -> Self {
        let mut boards = vec![Packed(0); entries];
        for place in 0..rows {
            for (board, row) in boards.iter_mut().zip(bits.series(entries)) {
                board.0 |= u64::from(row.cast_unsigned()) << (16 * place);
            }
        }
        Self(boards.into_iter().map(key).zip(bits.series(entries)).collect())
    }

    #[inline]
    pub fn get(&self, board: Packed) -> Option<f32> {
        self.0.get(&key(board)).map(|&number| number.into())
    }
}

const fn key(board: Packed) -> Key {
    let [first, second, third, _] = board.rows();
    (first, second, third)
}
