//! Finds the fact on the board that shows why a move is poor or good.

mod faults;
mod merits;
mod outcome;

use serde::{Deserialize, Serialize};

pub(super) use faults::fault;
pub use merits::Merit;
pub(super) use merits::merit;
pub(super) use outcome::chance_of_loss;

use crate::rules::{Board, Cell, Direction};

/// Smaller tiles come and go so quickly that they are named only when nothing else explains a move.
const NOTABLE_TILE: u64 = 16;
/// With this few empty cells, each one counts.
const LITTLE_ROOM: usize = 3;

/// A fact, with the cells to outline while it is on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlined<Fact> {
    /// What the sentence says.
    pub fact: Fact,
    /// On the board before the move. A tile that a merge is yet to make is outlined as its two halves.
    pub cells: Vec<Cell>,
}

impl<Fact> Outlined<Fact> {
    fn new(fact: Fact, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { fact, cells: cells.into_iter().collect() }
    }

    /// Where the outlined tiles are once `direction` has been played on the board `before`.
    pub fn cells_after(&self, before: &Board, direction: Direction) -> Vec<Cell> {
        let Some(slide) = before.slide(direction) else { return self.cells.clone() };
        let mut cells: Vec<_> =
            slide.paths().filter(|path| self.cells.contains(&path.from)).map(|path| path.to).collect();
        cells.sort();
        cells.dedup();
        cells
    }
}
