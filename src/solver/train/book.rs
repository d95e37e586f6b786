//! Writes a book from a full solve.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::formation::PerfectPlay;
use super::perfect::Solution;
use super::two_by_four;
use crate::solver::board::{Packed, PackedMoves};
use crate::solver::book::ORDER_OF_THE_LENGTH;
use crate::solver::formation::book::{ENTRIES, RISK_SCALE, SUM_THAT_FREES_THE_WALLS};
use crate::solver::formation::{Formation, GOALS, LAST_GOAL};
use crate::solver::network::NetworkShape;
use crate::solver::weights::WeightsError;
use crate::solver::weights::bits::BitWriter;
use crate::solver::weights::file::Sections;

/// A copy of the weights file `base`, with a new book in place of its own. That of 3×4 has none, and stays as it is.
pub fn with_new_book(base: &[u8]) -> Result<Vec<u8>, WeightsError> {
    let old = Sections::of(base)?;
    let book = &match NetworkShape::of(old.size) {
        Some(shape) => coded(entries_of_a_small_board(shape)),
        None if old.size.is_square() => coded(entries_of_the_formations()),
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

fn entries_of_the_formations() -> Vec<(Packed, i16)> {
    let mut entries = BTreeMap::new();
    for formation in Formation::ALL {
        // What a merge leaves is valued by the least goal, as in play. For that goal itself, a first solve stands in.
        let first_solve = PerfectPlay::solve(formation, GOALS[0], None, None);
        let least = PerfectPlay::solve(formation, GOALS[0], None, Some(&first_solve));
        let [count_of_the_least, counts @ ..] = ENTRIES[formation as usize];
        add_the_likeliest(&least, count_of_the_least, &mut entries);
        for (&goal, count) in GOALS[1..].iter().zip(counts) {
            let sum_that_frees_the_walls = (goal == LAST_GOAL).then_some(SUM_THAT_FREES_THE_WALLS);
            let perfect = PerfectPlay::solve(formation, goal, sum_that_frees_the_walls, Some(&least));
            add_the_likeliest(&perfect, count, &mut entries);
        }
    }
    entries.into_iter().collect()
}

/// Shifted boards may share a key, which goes to the likeliest.
fn add_the_likeliest(perfect: &PerfectPlay, count: usize, entries: &mut BTreeMap<Packed, i16>) {
    let (mut likeliest, wanted) = (perfect.likeliest_keys(), entries.len() + count);
    while entries.len() < wanted {
        let (key, risk) = likeliest.next().expect("play meets more boards than the book holds");
        entries.entry(key).or_insert((risk.sqrt() * RISK_SCALE).round() as i16);
    }
}

/// In the form that [`Book::read`](crate::solver::book::Book::read) takes.
fn coded(entries: Vec<(Packed, i16)>) -> Vec<u8> {
    let mut uses = BTreeMap::<u16, usize>::new();
    entries.iter().for_each(|(board, _)| *uses.entry(board.rows()[0]).or_default() += 1);
    let mut list: Vec<u16> = uses.keys().copied().collect();
    list.sort_by_key(|row| Reverse(uses[row]));
    let places: BTreeMap<u16, u16> = list.iter().copied().zip(0..).collect();

    // By their other rows, the last one first, each board's place in the list and its number.
    let mut groups = BTreeMap::<[u16; 3], BTreeMap<u16, i16>>::new();
    for (board, number) in entries {
        let [first, second, third, fourth] = board.rows();
        groups.entry([fourth, third, second]).or_default().insert(places[&first], number);
    }
    let gaps = groups.values().flat_map(|group| {
        let firsts_free = [0].into_iter().chain(group.keys().map(|place| place + 1));
        group.keys().zip(firsts_free).map(|(place, first_free)| place - first_free)
    });

    let mut bits = BitWriter::default();
    bits.count(list.len() as u16, ORDER_OF_THE_LENGTH);
    bits.series(&list.into_iter().map(u16::cast_signed).collect::<Vec<_>>());
    bits.counts(&groups.values().map(|group| group.len() as u16 - 1).collect::<Vec<_>>());
    for nth in [2, 1, 0] {
        bits.series(&groups.keys().map(|rows| rows[nth].cast_signed()).collect::<Vec<_>>());
    }
    bits.counts(&gaps.collect::<Vec<_>>());
    bits.series(&groups.values().flat_map(BTreeMap::values).copied().collect::<Vec<_>>());
    bits.finish()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::book::Book;
    use crate::solver::weights::bits::BitReader;

    /// Few rows, so that boards share them.
    fn any_board() -> impl Strategy<Value = Packed> {
        let row = || prop::sample::select(&[0_u64, 1, 0x21, 0x4321, 0x9000, 0xffff]);
        [row(), row(), row(), row()]
            .prop_map(|rows| Packed(rows.iter().fold(0, |board, row| board << 16 | row)))
    }

    proptest! {
        #![proptest_config(crate::solver::seeded(200))]

        #[test]
        fn a_book_reads_back_with_its_boards_and_no_other(
            entries in prop::collection::btree_map(any_board(), any::<i16>(), 0..100),
            other in any_board(),
        ) {
            let bytes = coded(entries.clone().into_iter().collect());
            let mut bits = BitReader::new(&bytes);
            let book = Book::read(&mut bits, entries.len());
            prop_assert!(bits.is_at_end());
            for board in entries.keys().chain([&other]) {
                prop_assert_eq!(book.get(*board), entries.get(board).map(|&number| number.into()));
            }
        }
    }
}
