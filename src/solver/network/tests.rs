use std::array::from_fn;

use proptest::prelude::*;

use super::{Features, Indexer, NetworkShape, Tuple};
use crate::rules::Size;
use crate::solver::board::Packed;
use crate::solver::risk::shape::{FOUR_BY_FOUR, RiskShape};

/// The features as `Tuple` defines them, found by turning the board itself in each of its ways.
fn features_by_definition(size: Size, tuples: &[Tuple], board: Packed) -> Vec<u32> {
    let (mut features, mut table_start) = (Vec::new(), 0);
    for tuple in tuples {
        for symmetry in 0..if size.is_square() { 8 } else { 4 } {
            let ranks = turned_ranks(board, size, symmetry);
            let mut number = 0;
            for cell in tuple.cells.map(usize::from) {
                let digit = match ranks[cell / 4][cell % 4] {
                    0 => 0,
                    rank => rank.saturating_sub(tuple.floor).clamp(1, tuple.radix - 1),
                };
                number = number * u32::from(tuple.radix) + u32::from(digit);
            }
            features.push(table_start + number);
        }
        table_start += tuple.len() as u32;
    }
    features
}

/// Cells outside the board, such as the one that holds the stage, stay where they are.
fn turned_ranks(board: Packed, size: Size, symmetry: usize) -> [[u8; 4]; 4] {
    let upright: [[u8; 4]; 4] = from_fn(|row| from_fn(|column| board.rank(4 * row + column)));
    let mut rows: Vec<Vec<u8>> =
        upright[..size.rows()].iter().map(|row| row[..size.columns()].to_vec()).collect();
    if symmetry & 4 != 0 {
        rows = (0..size.columns()).map(|column| rows.iter().map(|row| row[column]).collect()).collect();
    }
    if symmetry & 2 != 0 {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    if symmetry & 1 != 0 {
        rows.reverse();
    }
    let mut turned = upright;
    for (row, ranks) in turned.iter_mut().zip(&rows) {
        row[..size.columns()].copy_from_slice(ranks);
    }
    turned
}

proptest! {
    #![proptest_config(crate::solver::seeded(2000))]

    /// With AVX2 these are two pieces of code, and without it they are one. Either can fail here.
    #[test]
    fn both_kinds_of_indexing_follow_the_definition_and_stay_in_the_tables(bits: u64) {
        let points_networks = NetworkShape::ALL.map(|shape| (shape.size(), shape.tuples, Indexer::of_shape(shape)));
        let risk_networks = RiskShape::ALL.map(|shape| (shape.size(), shape.tuples, Indexer::new(shape.size(), shape.tuples)));
        for (size, tuples, indexer) in points_networks.into_iter().chain(risk_networks) {
            let staged = indexer.with_stage(Packed(bits));
            let expected = features_by_definition(size, tuples, staged);

            let (mut fastest, mut portable) = (Features::default(), Features::default());
            indexer.index(Packed(bits), &mut fastest);
            indexer.index_portably(staged, &mut portable);
            prop_assert_eq!(indexer.used(&fastest), &expected);
            prop_assert_eq!(indexer.used(&portable), &expected);
            let weights: usize = tuples.iter().map(Tuple::len).sum();
            prop_assert!(expected.iter().all(|&index| (index as usize) < weights));
        }
    }

    #[test]
    fn a_transposed_board_has_the_same_features(bits: u64) {
        let indexer = Indexer::new(FOUR_BY_FOUR.size(), FOUR_BY_FOUR.tuples);
        let [upright, transposed] = [Packed(bits), Packed(bits).transposed()].map(|board| {
            let mut features = Features::default();
            indexer.index(board, &mut features);
            features.as_flattened_mut().sort_unstable();
            features
        });
        prop_assert_eq!(upright, transposed);
    }
}
