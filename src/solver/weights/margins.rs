//! A compact stand-in for a tuple's table.

/// Approximates a table as the sum of three small ones.
///
/// A tuple's six digits make three pairs, and each small table is indexed by two of them. So any two
/// cells meet in some table, at about a fortieth of the full table's size.
pub struct Margins<T> {
    /// The number of values that a pair of digits takes.
    pub pairs: usize,
    /// Indexed by the first and second pair, the first and third, and the second and third.
    pub tables: [Vec<T>; 3],
}

impl<T: Copy> Margins<T> {
    /// For each row of the full table, in order, the term that its entries share and the two that vary.
    pub fn rows(&self) -> impl Iterator<Item = (T, &[T], &[T])> {
        let [shared, by_first, by_second] =
            self.tables.each_ref().map(|table| table.chunks_exact(self.pairs));
        shared.zip(by_first).flat_map(move |(shared, first)| {
            shared.iter().zip(by_second.clone()).map(move |(&shared, second)| (shared, first, second))
        })
    }
}
