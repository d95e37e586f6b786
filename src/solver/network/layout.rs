//! Which cells each network looks at, and how finely.

use super::link::Link;

/// The cells in a tuple.
pub const CELLS: usize = 6;
/// The most tuples in a layout.
pub const MAX_TUPLES: usize = 8;

/// A 3×3 board leaves this cell free. It is read as the stage: the sum of the tiles, in 256s.
pub const STAGE_CELL: u8 = 15;

/// Six cells whose ranks, read as the digits of one number, pick a weight from a table.
///
/// A table over all sixteen ranks would have 16.7 million weights, so each tuple tells apart only a
/// window of `radix` ranks from `floor` up. Ranks outside it read as the nearest one inside.
#[derive(Clone, Copy)]
pub struct Tuple {
    /// Cells of a packed board, the most significant digit first.
    pub cells: [u8; CELLS],
    pub floor: u8,
    pub radix: u8,
}

impl Tuple {
    /// The number of weights in its table.
    pub const fn len(&self) -> usize {
        (self.radix as usize).pow(CELLS as u32)
    }

    /// The number of values that two of its digits take.
    pub const fn pairs(&self) -> usize {
        (self.radix as usize).pow(2)
    }
}

/// The shape of the network for one board size.
pub struct Layout {
    pub side: usize,
    /// The largest rank that training sees enough of. Boards with larger tiles are shrunk to it.
    pub ceiling: u8,
    /// The points expected from every board before training.
    pub prior: f32,
    pub link: Link,
    /// The share of a move's value by which another can trail and still, on a closer look, prove better.
    pub doubt: f32,
    /// What the search adds to the sum for each rank of the largest tile. Training leaves early boards
    /// overvalued, and without this the solver would put off making its next tile.
    pub rank_bonus: f32,
    pub tuples: &'static [Tuple],
}

impl Layout {
    /// Every network, in the order of the weights file.
    pub const ALL: [&Self; 2] = [&THREE, &FOUR];

    pub fn of(side: usize) -> Option<&'static Self> {
        Self::ALL.into_iter().find(|layout| layout.side == side)
    }

    /// The points that a sum of weights stands for.
    #[inline]
    pub fn points(&self, sum: f32) -> f32 {
        self.prior * self.link.value(sum)
    }

    /// The number of weights in all its tables, which lie end to end.
    pub fn len(&self) -> usize {
        self.tuples.iter().map(Tuple::len).sum()
    }
}

/// Five cells of 3×3 and the stage. Tuples of six cells play better at a glance, but worse with search.
const fn by_stage([a, b, c, d, e]: [u8; CELLS - 1]) -> Tuple {
    Tuple { cells: [a, b, c, d, e, STAGE_CELL], floor: 0, radix: 11 }
}

const THREE: Layout = Layout {
    side: 3,
    ceiling: 10,
    prior: 6_000.0,
    link: Link::Linear,
    doubt: 0.08,
    rank_bonus: 0.0,
    tuples: &[
        by_stage([0, 4, 1, 5, 2]),
        by_stage([0, 4, 1, 5, 6]),
        by_stage([0, 1, 4, 8, 2]),
        by_stage([0, 2, 1, 5, 9]),
    ],
};

/// Tells apart tiles up to 512. Larger ones are all walls to the play around them, so what is
/// learnt beside a 2048 also serves beside a 16384.
const fn small_tiles(cells: [u8; CELLS]) -> Tuple {
    Tuple { cells, floor: 0, radix: 11 }
}

/// Tells apart tiles from 256 to 16384, to keep the walls in order.
const fn large_tiles(cells: [u8; CELLS]) -> Tuple {
    Tuple { cells, floor: 7, radix: 8 }
}

const FOUR: Layout = Layout {
    side: 4,
    ceiling: 14,
    prior: 50_000.0,
    link: Link::Logarithmic,
    doubt: 0.014,
    rank_bonus: 0.14,
    tuples: &[
        small_tiles([0, 4, 1, 5, 2, 3]),
        small_tiles([4, 8, 5, 9, 6, 7]),
        small_tiles([0, 4, 1, 5, 2, 6]),
        small_tiles([4, 8, 5, 9, 6, 10]),
        large_tiles([0, 4, 1, 5, 2, 3]),
        large_tiles([0, 4, 1, 5, 2, 6]),
    ],
};
