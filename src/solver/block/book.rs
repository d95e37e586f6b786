//! The exact risks of the boards that perfect play meets most beside a block.

use super::{Block, GOAL_CELL, GOALS};
use crate::solver::board::Packed;
use crate::solver::book::Book;
use crate::solver::weights::bits::BitReader;

/// The book holds the square root of a risk times this, so that small risks are held more finely.
pub const RISK_SCALE: f32 = 2048.0;

/// The chance of losing the block before its goal is merged, or just after. Unlike a network's risk, it has no horizon.
pub struct BlockBook(Book);

impl BlockBook {
    /// Of a [key](key_of).
    pub const ROWS: usize = 3;

    pub fn read(bits: &mut BitReader) -> Self {
        Self(Book::read(bits, Self::ROWS, GOALS.iter().map(|goal| goal.entries).sum()))
    }

    /// The risk of a board that has just been slid, if it has a block and is in the book.
    #[inline]
    pub fn risk(&self, slid: Packed) -> Option<f32> {
        let root = self.0.get(key_of(Block::find(slid)?.upright))?;
        Some((root / RISK_SCALE).powi(2).min(1.0))
    }
}

/// The free cells and the goal as three numbers with few gaps, which makes the file small.
#[inline]
pub fn key_of(upright: Packed) -> Packed {
    const RANKS: u64 = GOALS[GOALS.len() - 1].rank as u64 + 1;
    let number = |cells: &[usize]| {
        cells.iter().fold(0, |number, &cell| number * RANKS + u64::from(upright.rank(cell)))
    };
    Packed(number(&[GOAL_CELL, 3, 7]) << 32 | number(&[12, 13, 8, 9]) << 16 | number(&[14, 10, 15, 11]))
}
