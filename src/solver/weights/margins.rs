//! A compact stand-in for a table of weights.

/// Approximates a table as the sum of three small ones.
///
/// The table's index has three digits, and each small table is indexed by two of them. In a tuple's table a digit is a
/// pair of cells, so any two cells meet in some small table, at about a fortieth of the full table's size.
pub struct Margins<T> {
    pub radix: usize,
    /// Indexed by the first and second digit, the first and third, and the second and third.
    pub tables: [Vec<T>; 3],
}

impl<T: Copy> Margins<T> {
    /// For each row of the full table, in order, the term that its entries share and the two that vary.
    pub fn rows(&self) -> impl Iterator<Item = (T, &[T], &[T])> {
        let [shared, by_first, by_second] =
            self.tables.each_ref().map(|table| table.chunks_exact(self.radix));
        shared.zip(by_first).flat_map(move |(shared, first)| {
            shared.iter().zip(by_second.clone()).map(move |(&shared, second)| (shared, first, second))
        })
    }
}
