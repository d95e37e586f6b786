use std::array::from_fn;

use proptest::prelude::*;

use super::link::power_of_two;
use super::{Features, Indexer, Layout, Tuple};
use crate::solver::board::Packed;
use crate::solver::risk;

/// The features as `Tuple` defines them, found by turning the board itself in each of its eight ways.
fn features_by_definition(side: usize, tuples: &[Tuple], board: Packed) -> Features {
    let mut features = Features::default();
    let mut table_start = 0;
    for (tuple, indices) in tuples.iter().zip(&mut features) {
        for (symmetry, index) in indices.iter_mut().enumerate() {
            let ranks = turned_ranks(board, side, symmetry);
            let mut number = 0;
            for cell in tuple.cells.map(usize::from) {
                let digit = ranks[cell / 4][cell % 4].saturating_sub(tuple.floor).min(tuple.radix - 1);
                number = number * u32::from(tuple.radix) + u32::from(digit);
            }
            *index = table_start + number;
        }
        table_start += tuple.len() as u32;
    }
    features
}

/// Cells outside the square of `side`, such as the one that holds the stage, stay where they are.
fn turned_ranks(board: Packed, side: usize, symmetry: usize) -> [[u8; 4]; 4] {
    let upright: [[u8; 4]; 4] = from_fn(|row| from_fn(|column| board.rank(4 * row + column)));
    let mut square: Vec<Vec<u8>> = upright[..side].iter().map(|row| row[..side].to_vec()).collect();
    if symmetry & 4 != 0 {
        square = (0..side).map(|column| square.iter().map(|row| row[column]).collect()).collect();
    }
    if symmetry & 2 != 0 {
        square.iter_mut().for_each(|row| row.reverse());
    }
    if symmetry & 1 != 0 {
        square.reverse();
    }
    let mut turned = upright;
    for (row, ranks) in turned.iter_mut().zip(&square) {
        row[..side].copy_from_slice(ranks);
    }
    turned
}

proptest! {
    #![proptest_config(crate::solver::seeded(2000))]

    /// With AVX2 these are two pieces of code, and without it they are one. Either can fail here.
    #[test]
    fn both_kinds_of_indexing_follow_the_definition_and_stay_in_the_tables(bits: u64) {
        let points_networks = Layout::ALL.map(|layout| (layout.side, layout.tuples));
        for (side, tuples) in points_networks.into_iter().chain([(4, risk::TUPLES)]) {
            let indexer = Indexer::new(side, tuples);
            let staged = indexer.with_stage(Packed(bits));
            let expected = features_by_definition(side, tuples, staged);

            let (mut fastest, mut portable) = (Features::default(), Features::default());
            indexer.index(Packed(bits), &mut fastest);
            indexer.index_portably(staged, &mut portable);
            prop_assert_eq!(fastest, expected);
            prop_assert_eq!(portable, expected);
            let weights: usize = tuples.iter().map(Tuple::len).sum();
            prop_assert!(indexer.used(&expected).iter().all(|&index| (index as usize) < weights));
        }
    }

    #[test]
    fn a_transposed_board_has_the_same_features(bits: u64) {
        let indexer = Indexer::new(4, risk::TUPLES);
        let [upright, transposed] = [Packed(bits), Packed(bits).transposed()].map(|board| {
            let mut features = Features::default();
            indexer.index(board, &mut features);
            features.as_flattened_mut().sort_unstable();
            features
        });
        prop_assert_eq!(upright, transposed);
    }

    #[test]
    fn the_link_is_close_to_a_power_of_two(exponent in -30.0..30.0_f32) {
        prop_assert!((power_of_two(exponent) / exponent.exp2() - 1.0).abs() < 0.004);
    }
}
