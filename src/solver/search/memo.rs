//! The transposition table: different spawns and slides often lead to the same board.

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: f32,
    depth: u8,
}

/// Values of boards already searched. It serves one question, so that no answer depends on another.
pub(super) struct Memo {
    entries: Vec<Entry>,
    index_shift: u32,
}

impl Memo {
    pub fn with_capacity(capacity: usize) -> Self {
        let length = capacity.max(2).next_power_of_two();
        Self { entries: vec![Entry::default(); length], index_shift: 64 - length.ilog2() }
    }

    /// The board's value, if it has been searched at least this deep.
    #[inline]
    pub fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let entry = self.entries[self.index(key)];
        (entry.key == key && entry.depth >= depth).then_some(entry.value)
    }

    #[inline]
    pub fn set(&mut self, key: u64, depth: u8, value: f32) {
        let index = self.index(key);
        self.entries[index] = Entry { key, value, depth };
    }

    /// Fibonacci hashing, after folding the top rows down so that they too stir every bit.
    #[inline]
    fn index(&self, key: u64) -> usize {
        ((key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.index_shift) as usize
    }
}
