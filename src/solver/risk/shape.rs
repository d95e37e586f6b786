//! Which cells each risk network looks at, and what is known of play on its size.

use super::overview;
use crate::rules::Size;
use crate::solver::network::Tuple;
use crate::solver::weights::table::table_length;

/// The shape of the risk network for one board size.
///
/// A game is a run of stages, each of which makes one large tile. A stage's number, in binary, tells which large
/// tiles are on the board.
pub struct RiskShape {
    rows_and_columns: (usize, usize),
    /// The largest rank that the tuples tell apart. Boards with larger tiles are shrunk to it.
    pub ceiling: u8,
    /// The rank of the tile that a stage makes, which is the least of the large ones.
    pub stage_rank: u8,
    /// Those for large tiles come first.
    pub tuples: &'static [Tuple],
    /// How many rows of features those fill.
    pub rows_for_large_tiles: usize,
    /// For each level, the evaluations that a search may spend on the safest boards and on the most dangerous.
    pub budgets: [(f32, f32); 3],
    /// The risk from which a board counts among the most dangerous.
    pub risk_for_full_effort: f32,
    /// A move is searched if its odds of losing are within about this share of the best move's.
    pub relative_doubt: f32,
    /// The share of games that play loses in a stage, by its number of large tiles.
    pub loss_by_large_tiles: &'static [f64],
    /// What the small tiles of a lost board have scored, as a rule.
    pub points_of_small_tiles: f64,
}

impl RiskShape {
    pub const ALL: [&Self; 2] = [&THREE_BY_FOUR, &FOUR_BY_FOUR];

    pub fn of(size: Size) -> Option<&'static Self> {
        Self::ALL.into_iter().find(|shape| shape.size() == size)
    }

    pub fn size(&self) -> Size {
        let (rows, columns) = self.rows_and_columns;
        Size::with_shape(rows, columns).expect("a size that can be played")
    }

    /// That of each table, taken as one with three digits. The tuples' tables come first, and then the overview's.
    pub fn radices(&self) -> impl Iterator<Item = usize> + Clone {
        self.tuples.iter().map(Tuple::pairs).chain(overview::RADICES)
    }

    pub fn table_lengths(&self) -> impl Iterator<Item = usize> {
        self.radices().map(table_length)
    }

    /// The number of weights in all its tables, which lie end to end.
    pub fn len(&self) -> usize {
        self.table_lengths().sum()
    }
}

/// Tells apart the tiles below `stage_rank`. Larger ones are all walls to the play around them, so what is
/// learnt beside a 2048 also serves beside a 16384.
const fn small_tiles(cells: [u8; 6], stage_rank: u8) -> Tuple {
    Tuple { cells, floor: 0, radix: stage_rank + 1 }
}

/// Tells apart the tiles from a quarter of the stage's up to the `ceiling`, to keep the walls in order. All smaller tiles
/// are one to it, but not a gap: a large tile can slide back to its place through a gap, and not past a 2.
const fn large_tiles(cells: [u8; 6], stage_rank: u8, ceiling: u8) -> Tuple {
    let floor = stage_rank - 4;
    Tuple { cells, floor, radix: ceiling - floor + 1 }
}

pub const THREE_BY_FOUR: RiskShape = RiskShape {
    rows_and_columns: (3, 4),
    ceiling: 12,
    stage_rank: 8,
    tuples: &[
        large_tiles([0, 4, 1, 5, 2, 3], 8, 12),
        large_tiles([0, 4, 1, 5, 2, 6], 8, 12),
        large_tiles([0, 4, 8, 1, 5, 9], 8, 12),
        large_tiles([4, 5, 6, 7, 0, 1], 8, 12),
        small_tiles([0, 4, 1, 5, 2, 3], 8),
        small_tiles([0, 4, 1, 5, 2, 6], 8),
        small_tiles([0, 4, 8, 1, 5, 9], 8),
        small_tiles([4, 5, 6, 7, 0, 1], 8),
        small_tiles([1, 5, 9, 2, 6, 10], 8),
        small_tiles([8, 4, 0, 1, 2, 3], 8),
    ],
    rows_for_large_tiles: 2,
    budgets: [(0.0, 0.0), (3_000.0, 120_000.0), (8_000.0, 300_000.0)],
    risk_for_full_effort: 0.4,
    relative_doubt: 0.3,
    loss_by_large_tiles: &[0.0, 0.0, 0.007, 0.04, 0.56, 0.98],
    points_of_small_tiles: 1000.0,
};

pub const FOUR_BY_FOUR: RiskShape = RiskShape {
    rows_and_columns: (4, 4),
    ceiling: 14,
    stage_rank: 9,
    tuples: &[
        large_tiles([0, 4, 1, 5, 2, 3], 9, 14),
        large_tiles([0, 4, 1, 5, 2, 6], 9, 14),
        small_tiles([0, 4, 1, 5, 2, 3], 9),
        small_tiles([4, 8, 5, 9, 6, 7], 9),
        small_tiles([0, 4, 1, 5, 2, 6], 9),
        small_tiles([4, 8, 5, 9, 6, 10], 9),
        small_tiles([2, 3, 6, 5, 4, 9], 9),
        small_tiles([0, 1, 2, 5, 9, 10], 9),
    ],
    rows_for_large_tiles: 2,
    budgets: [(0.0, 0.0), (2_500.0, 45_000.0), (6_000.0, 220_000.0)],
    risk_for_full_effort: 0.06,
    relative_doubt: 0.6,
    loss_by_large_tiles: &[0.0, 0.0, 0.00005, 0.0002, 0.001, 0.008, 0.16, 0.95],
    points_of_small_tiles: 2500.0,
};
