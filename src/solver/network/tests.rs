use proptest::prelude::*;

use super::link::power_of_two;
use super::{Features, Indexer, Layout};
use crate::solver::board::Packed;

proptest! {
    #![proptest_config(crate::solver::seeded(2000))]

    #[test]
    fn vector_indexing_matches_the_portable_kind_and_stays_in_the_tables(bits: u64) {
        for layout in Layout::ALL {
            let indexer = Indexer::new(layout);
            let (mut chosen, mut portable) = (Features::default(), Features::default());
            indexer.index(Packed(bits), &mut chosen);
            indexer.index_portably(indexer.with_stage(Packed(bits)), &mut portable);
            prop_assert_eq!(chosen, portable);
            prop_assert!(indexer.used(&chosen).iter().all(|&index| (index as usize) < layout.len()));
        }
    }

    #[test]
    fn a_transposed_board_has_the_same_features(bits: u64) {
        let indexer = Indexer::new(Layout::of(4).unwrap());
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
