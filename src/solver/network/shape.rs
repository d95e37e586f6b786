//! Which cells each network looks at, and how finely.

use crate::rules::Size;
use crate::solver::weights::table::table_length;

/// The cells in a tuple.
pub const CELLS: usize = 6;

/// A board smaller than 4×4 leaves this cell free. It is read as the stage, which grows with the sum of the tiles.
pub const STAGE_CELL: u8 = 15;

/// Six cells whose ranks, read as the digits of one number, pick a weight from a table.
///
/// A table over all sixteen ranks would have 16.7 million weights, so each tuple tells apart only a
/// window of ranks above `floor`, and empty cells. A tile outside the window reads as the nearest one inside.
#[derive(Clone, Copy)]
pub struct Tuple {
    /// Cells of a packed board, the most significant digit first.
    pub cells: [u8; CELLS],
    pub floor: u8,
    pub radix: u8,
}

impl Tuple {
    #[inline]
    pub fn digit(&self, rank: u8) -> u8 {
        rank.saturating_sub(self.floor).min(self.radix - 1).max(rank.min(1))
    }

    /// The number of weights in its table.
    pub const fn len(&self) -> usize {
        table_length(self.pairs())
    }

    /// The number of values that two of its digits take.
    pub const fn pairs(&self) -> usize {
        (self.radix as usize).pow(2)
    }
}

/// The shape of the points network for one board size, and of the book that goes with it.
pub struct NetworkShape {
    rows_and_columns: (usize, usize),
    /// The largest rank that training sees enough of. Boards with larger tiles are shrunk to it.
    pub ceiling: u8,
    /// The points expected from every board before training.
    pub prior: f32,
    /// The share of a move's value by which another can trail and still, on a closer look, prove better.
    pub doubt: f32,
    /// A stage adds one tile of this rank to the sum of the tiles.
    pub stage_rank: u8,
    pub tuples: &'static [Tuple],
    /// The most that its tables may take in the weights file.
    pub byte_budget: usize,
    pub book_entries: usize,
}

impl NetworkShape {
    pub const ALL: [&Self; 2] = [&TWO_BY_FOUR, &THREE_BY_THREE];

    pub fn of(size: Size) -> Option<&'static Self> {
        Self::ALL.into_iter().find(|shape| shape.size() == size)
    }

    pub fn size(&self) -> Size {
        let (rows, columns) = self.rows_and_columns;
        Size::with_shape(rows, columns).expect("a size that can be played")
    }

    /// The points that a sum of weights stands for.
    #[inline]
    pub fn points(&self, sum: f32) -> f32 {
        self.prior * (1.0 + sum)
    }

    /// That of each table, taken as one with three digits.
    pub fn radices(&self) -> impl Iterator<Item = usize> + Clone {
        self.tuples.iter().map(Tuple::pairs)
    }

    /// The number of weights in all its tables, which lie end to end.
    pub fn len(&self) -> usize {
        self.tuples.iter().map(Tuple::len).sum()
    }
}

/// Six cells, with tiles up to the rank `ceiling`.
const fn six(cells: [u8; CELLS], ceiling: u8) -> Tuple {
    Tuple { cells, floor: 0, radix: ceiling + 1 }
}

/// Five cells and the stage. On 3×3, six cells play better at a glance, but worse with search.
const fn by_stage([a, b, c, d, e]: [u8; CELLS - 1], ceiling: u8) -> Tuple {
    six([a, b, c, d, e, STAGE_CELL], ceiling)
}

const TWO_BY_FOUR: NetworkShape = NetworkShape {
    rows_and_columns: (2, 4),
    ceiling: 9,
    prior: 3_000.0,
    doubt: 0.08,
    stage_rank: 6,
    tuples: &[
        six([0, 4, 1, 5, 2, 6], 9),
        six([0, 4, 1, 5, 2, 3], 9),
        by_stage([0, 4, 1, 5, 2], 9),
        by_stage([0, 1, 5, 2, 3], 9),
    ],
    byte_budget: 250_000,
    book_entries: 40_000,
};

const THREE_BY_THREE: NetworkShape = NetworkShape {
    rows_and_columns: (3, 3),
    ceiling: 10,
    prior: 6_000.0,
    doubt: 0.08,
    stage_rank: 8,
    tuples: &[
        by_stage([0, 4, 1, 5, 2], 10),
        by_stage([0, 4, 1, 5, 6], 10),
        by_stage([0, 1, 4, 8, 2], 10),
        by_stage([0, 2, 1, 5, 9], 10),
    ],
    byte_budget: 520_000,
    book_entries: 105_000,
};
