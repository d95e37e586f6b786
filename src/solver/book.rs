//! What perfect play expects from the boards that it meets most, wherever the game can be solved.
//!
//! Self-play settles on a weaker plan than the perfect one, and no search sees far enough to mend
//! that. But perfect play keeps to so few boards that their values can be stored.
//!
//! Boards that differ only in the first row make a *group*. A file has, in order:
//! the list of first rows, the commonest first; each group's size; the groups' second, third and fourth rows; for each
//! board, how many first rows of the list lie between the last board's in its group and its own; and the boards' numbers.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::board::Packed;
use super::weights::bits::BitReader;

/// The order of the code for the length of the list of first rows.
pub(super) const ORDER_OF_THE_LENGTH: u32 = 12;

/// A number for each of some boards that have just been slid.
pub(super) struct Book {
    /// By their other rows, the places of the groups' boards.
    groups: FxHashMap<u64, Range<u32>>,
    first_rows: Vec<u16>,
    numbers: Vec<i16>,
}

impl Book {
    /// Any bits make some book.
    pub fn read(bits: &mut BitReader, entries: usize) -> Self {
        let listed = bits.count(ORDER_OF_THE_LENGTH);
        let list = bits.series(listed.into());

        let (order, mut places, mut start) = (bits.order(), Vec::new(), 0);
        while start < entries as u32 {
            let end = (start + 1 + u32::from(bits.count(order))).min(entries as u32);
            places.push(start..end);
            start = end;
        }
        let mut other_rows = vec![0; places.len()];
        for shift in [0, 16, 32] {
            for (rows, row) in other_rows.iter_mut().zip(bits.series(places.len())) {
                *rows |= u64::from(row.cast_unsigned()) << shift;
            }
        }

        let (order, mut first_rows) = (bits.order(), Vec::with_capacity(entries));
        for group in &places {
            let mut rest = list.iter();
            first_rows.extend(
                group
                    .clone()
                    .map(|_| rest.nth(bits.count(order).into()).map_or(0, |row| row.cast_unsigned())),
            );
        }
        Self {
            groups: other_rows.into_iter().zip(places).collect(),
            first_rows,
            numbers: bits.series(entries),
        }
    }

    #[inline]
    pub fn get(&self, board: Packed) -> Option<f32> {
        let [first, ..] = board.rows();
        let &Range { start, end } = self.groups.get(&(board.0 >> 16))?;
        let nth = self.first_rows[start as usize..end as usize].iter().position(|&row| row == first)?;
        Some(self.numbers[start as usize + nth].into())
    }
}
