//! The exact risks of the boards that perfect play meets most beside a formation.

use super::{Formation, GOAL_CELL, GOALS, InFormation};
use crate::solver::board::Packed;
use crate::solver::book::Book;
use crate::solver::weights::bits::BitReader;

/// The book holds the square root of a risk times this, so that small risks are held more finely.
pub const RISK_SCALE: f32 = 2048.0;
/// How many boards the book holds, for each formation and then each goal.
pub const ENTRIES: [[usize; GOALS.len()]; 2] = [[40_000, 160_000, 320_000], [20_000, 60_000, 180_000]];

/// The chance of losing a formation before its goal is merged, or just after. Unlike a network's risk, it has no horizon.
pub struct FormationBook(Book);

impl FormationBook {
    pub fn read(bits: &mut BitReader) -> Self {
        Self(Book::read(bits, ENTRIES.as_flattened().iter().sum()))
    }

    /// The risk of a board that has just been slid, if it has a formation and is in the book.
    #[inline]
    pub fn risk(&self, slid: Packed) -> Option<f32> {
        let InFormation { formation, upright, .. } = InFormation::find(slid)?;
        let root = self.0.get(key_of(formation, upright))?;
        Some((root / RISK_SCALE).powi(2).min(1.0))
    }
}

/// The formation, the goal and the free cells as three rows with few gaps, which makes the file small.
#[inline]
pub fn key_of(formation: Formation, upright: Packed) -> Packed {
    const RANKS: u64 = GOALS[GOALS.len() - 1] as u64 + 1;
    let number = |first: u64, cells: &[usize]| {
        cells.iter().fold(first, |number, &cell| number * RANKS + u64::from(upright.rank(cell)))
    };
    let [first, second] = formation.cells_beside();
    let upper_rows = number(formation as u64, &[GOAL_CELL, first, second]);
    Packed(upper_rows << 32 | number(0, &[12, 13, 8, 9]) << 16 | number(0, &[14, 10, 15, 11]))
}
