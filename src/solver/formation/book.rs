//! The solved risks of the boards that perfect play meets most beside a formation.

use super::{Formation, GOAL_CELL, GOALS, InFormation, LAST_GOAL, WALLS, all_differ};
use crate::rules::Size;
use crate::solver::board::{CellSet, Packed, PackedMoves};
use crate::solver::book::Book;
use crate::solver::weights::bits::BitReader;

/// The book holds the square root of a risk times this, so that small risks are held more finely.
pub const RISK_SCALE: f32 = 2048.0;
/// How many boards the book holds, for each formation and then each goal.
pub const ENTRIES: [[usize; GOALS.len()]; 2] = [[40_000, 160_000, 320_000], [20_000, 60_000, 180_000]];
/// With the last goal, the walls may go anywhere once the free cells add up to this.
pub const SUM_THAT_FREES_THE_WALLS: u32 = 400;

/// The chance of losing a formation before its goal is merged, or just after. Unlike a network's risk, it has no horizon.
pub struct FormationBook {
    risks: Book,
    packed_moves: PackedMoves,
}

impl FormationBook {
    pub fn read(bits: &mut BitReader) -> Self {
        let risks = Book::read(bits, ENTRIES.as_flattened().iter().sum());
        Self { risks, packed_moves: PackedMoves::of(Size::default()) }
    }

    /// The risk of a board that has just been slid, if it is in the book.
    #[inline]
    pub fn risk(&self, slid: Packed) -> Option<f32> {
        match InFormation::find(slid) {
            Some(in_formation) => self.risk_in_place(in_formation),
            None if has_free_walls(slid) => self.get(key_when_shifted(self.packed_moves, slid)),
            None => None,
        }
    }

    #[inline]
    pub fn risk_in_place(&self, slid: InFormation) -> Option<f32> {
        self.get(key_in_place(slid.formation, slid.upright))
    }

    #[inline]
    fn get(&self, key: Packed) -> Option<f32> {
        Some((self.risks.get(key)? / RISK_SCALE).powi(2).min(1.0))
    }
}

#[inline]
fn has_free_walls(board: Packed) -> bool {
    let walls = CellSet::from_rank(LAST_GOAL + 1, board);
    if walls.len() != WALLS {
        return false;
    }
    let others = walls.taken_from(board);
    others.sum() >= (1 << LAST_GOAL) + SUM_THAT_FREES_THE_WALLS && all_differ(Packed(board.0 ^ others.0))
}

/// The board with all its walls alike, turned so that they are low. So it has a fourth row, as no other key does.
#[inline]
pub fn key_when_shifted(packed_moves: PackedMoves, board: Packed) -> Packed {
    packed_moves.greatest_image(board.map(|rank| rank.min(LAST_GOAL + 1)))
}

/// The formation, the goal and the free cells as three rows with few gaps, which makes the file small.
#[inline]
pub fn key_in_place(formation: Formation, upright: Packed) -> Packed {
    const RANKS: u64 = LAST_GOAL as u64 + 1;
    let number = |first: u64, cells: &[usize]| {
        cells.iter().fold(first, |number, &cell| number * RANKS + u64::from(upright.rank(cell)))
    };
    let [first, second] = formation.cells_beside();
    let upper_rows = number(formation as u64, &[GOAL_CELL, first, second]);
    Packed(upper_rows << 32 | number(0, &[12, 13, 8, 9]) << 16 | number(0, &[14, 10, 15, 11]))
}
