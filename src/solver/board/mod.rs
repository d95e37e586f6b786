//! Boards built for search. They follow the plain rules, but record no paths and allocate nothing.

mod cell_set;
pub(crate) mod line;
mod moves;
mod packed;
#[cfg(test)]
mod tests;
mod wide;

pub(crate) use cell_set::CellSet;
pub(crate) use moves::PackedMoves;
use packed::LOW_BITS;
pub(crate) use packed::Packed;
pub(super) use wide::Wide;

/// The rotations and reflections of a square.
pub(crate) const SYMMETRIES: usize = 8;

/// The rank of each tile that can spawn, with its chance.
pub(crate) const SPAWNS: [(u8, f64); 2] = [(1, 0.9), (2, 0.1)];

/// A board just after a slide, before the spawn, and the points that the slide made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slid<B> {
    pub board: B,
    pub gained: f32,
}
