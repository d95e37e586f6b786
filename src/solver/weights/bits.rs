//! Integers in exponential-Golomb codes, which decode without tables and forgive outliers.
//!
//! Bits fill each byte from the top. A code of order `k` writes a number plus 2^k in binary, after
//! one zero for each of its bits beyond `k + 1`.

/// Orders take four bits in the file.
pub const ORDER_BITS: u32 = 4;
/// No valid code starts with more zeros. With the largest order, a code still fits one load.
const MOST_ZEROS: u32 = 20;

pub struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// Whether the reads so far ended in the last byte. Reads past it give zeros, so one check at
    /// the end serves for all of them.
    pub const fn is_at_end(&self) -> bool {
        self.position.div_ceil(8) == self.bytes.len()
    }

    /// The next 57 bits or more, at the top of a word.
    #[inline(always)]
    fn peek(&self) -> u64 {
        let word = match self.bytes.get(self.position / 8..).and_then(<[u8]>::first_chunk) {
            Some(&word) => word,
            None => self.last_word(),
        };
        u64::from_be_bytes(word) << (self.position % 8)
    }

    #[cold]
    fn last_word(&self) -> [u8; 8] {
        std::array::from_fn(|nth| self.bytes.get(self.position / 8 + nth).copied().unwrap_or(0))
    }

    pub fn order(&mut self) -> u32 {
        let order = self.peek() >> (64 - ORDER_BITS);
        self.position += ORDER_BITS as usize;
        order as u32
    }

    #[inline(always)]
    pub fn count(&mut self, order: u32) -> u16 {
        let word = self.peek();
        let length = 2 * (word | 1 << (63 - MOST_ZEROS)).leading_zeros() + order + 1;
        self.position += length as usize;
        (word >> (64 - length)).wrapping_sub(1 << order) as u16
    }

    #[inline(always)]
    pub fn number(&mut self, order: u32) -> i16 {
        let folded = self.count(order);
        (folded >> 1 ^ (folded & 1).wrapping_neg()).cast_signed()
    }

    /// Numbers whose neighbours are alike: an order, and then each as a step from the last.
    pub fn series(&mut self, length: usize) -> Vec<i16> {
        let (order, mut last) = (self.order(), 0_i16);
        let next = |_| {
            last = last.wrapping_add(self.number(order));
            last
        };
        (0..length).map(next).collect()
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub use writing::{BitWriter, best_order, code_length};

#[cfg(not(target_arch = "wasm32"))]
mod writing {
    use super::ORDER_BITS;

    #[derive(Default)]
    pub struct BitWriter {
        bytes: Vec<u8>,
        pending: u64,
        pending_bits: u32,
    }

    impl BitWriter {
        fn push(&mut self, bits: u32, length: u32) {
            self.pending = self.pending << length | u64::from(bits);
            self.pending_bits += length;
            while self.pending_bits >= 8 {
                self.pending_bits -= 8;
                self.bytes.push((self.pending >> self.pending_bits) as u8);
            }
        }

        pub fn order(&mut self, order: u32) {
            self.push(order, ORDER_BITS);
        }

        pub fn count(&mut self, count: u16, order: u32) {
            self.push(code(count, order), length_of_a_count(count, order));
        }

        pub fn number(&mut self, number: i16, order: u32) {
            self.count(folded(number), order);
        }

        /// An order, and then each count.
        pub fn counts(&mut self, counts: &[u16]) {
            let order = best_order_for_counts(counts);
            self.order(order);
            counts.iter().for_each(|&count| self.count(count, order));
        }

        pub fn series(&mut self, numbers: &[i16]) {
            let step = |(number, last): (&i16, &i16)| folded(number.wrapping_sub(*last));
            self.counts(&numbers.iter().zip([&0].into_iter().chain(numbers)).map(step).collect::<Vec<_>>());
        }

        pub fn finish(mut self) -> Vec<u8> {
            self.push(0, 7);
            self.bytes
        }
    }

    /// Folds 0, -1, 1, -2… onto 0, 1, 2, 3…
    fn folded(number: i16) -> u16 {
        (number << 1 ^ number >> 15).cast_unsigned()
    }

    fn code(count: u16, order: u32) -> u32 {
        u32::from(count) + (1 << order)
    }

    fn length_of_a_count(count: u16, order: u32) -> u32 {
        2 * code(count, order).ilog2() + 1 - order
    }

    pub fn code_length(number: i16, order: u32) -> u32 {
        length_of_a_count(folded(number), order)
    }

    fn best_order_for_counts(counts: &[u16]) -> u32 {
        let bits =
            |order| counts.iter().map(|&count| u64::from(length_of_a_count(count, order))).sum::<u64>();
        (0..1 << ORDER_BITS).min_by_key(|&order| bits(order)).unwrap_or(0)
    }

    /// The order that writes `numbers` in the fewest bits.
    pub fn best_order(numbers: &[i16]) -> u32 {
        best_order_for_counts(&numbers.iter().copied().map(folded).collect::<Vec<_>>())
    }
}
