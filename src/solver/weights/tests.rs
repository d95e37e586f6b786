use proptest::prelude::*;

use super::bits::{BitReader, BitWriter};
use super::table::read_table;

proptest! {
    #![proptest_config(crate::solver::seeded(500))]

    #[test]
    fn numbers_read_back_in_every_order(numbers: Vec<i16>, order in 0..16_u32) {
        let mut writer = BitWriter::default();
        numbers.iter().for_each(|&number| writer.number(number, order));
        let bytes = writer.finish();
        let mut reader = BitReader::new(&bytes);
        prop_assert_eq!(numbers.iter().map(|_| reader.number(order)).collect::<Vec<_>>(), numbers);
        prop_assert!(reader.is_at_end());
    }

    #[test]
    fn a_series_reads_back(numbers: Vec<i16>) {
        let mut writer = BitWriter::default();
        writer.series(&numbers);
        prop_assert_eq!(BitReader::new(&writer.finish()).series(numbers.len()), numbers);
    }

    /// A checksum stops accidents, but anyone can make a file that passes it.
    #[test]
    fn any_bytes_decode_to_a_table_of_the_right_length(bytes in prop::collection::vec(any::<u8>(), 0..2000)) {
        let (radix, mut weights) = (9, Vec::new());
        read_table(&mut BitReader::new(&bytes), radix, &mut weights);
        prop_assert_eq!(weights.len(), radix.pow(3));
    }
}
