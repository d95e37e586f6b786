//! The block: six different large tiles in two rows of three, in a corner of 4×4. It is the safest way to hold them.
//!
//! The least of the six stands farthest from the corner, and is the *goal*: play makes its twin in the ten free
//! cells, and merges the two. The other five are walls, whose ranks do not matter.

pub(super) mod book;
#[cfg(test)]
mod tests;

pub(super) use book::BlockBook;

use super::board::{LOW_BITS, Packed};

/// The cells of an upright block, which is in the top left corner and lies along the top edge.
pub(super) const BLOCK_CELLS: u64 = 0x0fff_0fff;
pub(super) const GOAL_CELL: usize = 6;
/// What the goal's merge adds to an upright board.
pub(super) const GOAL_STEP: u64 = 1 << (4 * GOAL_CELL);
const WALL_CELLS: u64 = BLOCK_CELLS & !(0xf * GOAL_STEP);

/// For each way of turning a board, the lowest bit of the cells that it brings to an upright block's walls.
const WALLS_BY_WAY: [u64; 8] = {
    let (mut walls, mut cell) = ([0; 8], 0);
    while cell < 16 * walls.len() {
        let (way, bit) = (cell / 16, 1 << (4 * (cell % 16)));
        if turned(Packed(bit), way).0 & WALL_CELLS != 0 {
            walls[way] |= bit;
        }
        cell += 1;
    }
    walls
};

/// A rank that a block's least tile may have.
pub(super) struct Goal {
    pub rank: u8,
    /// How many of its boards the book holds.
    pub entries: usize,
}

pub(super) const GOALS: [Goal; 3] = [
    Goal { rank: 7, entries: 40_000 },
    Goal { rank: 8, entries: 190_000 },
    Goal { rank: 9, entries: 360_000 },
];

/// A board with a block.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// The whole board, turned so that the block is upright.
    pub upright: Packed,
    way: usize,
}

impl Block {
    /// None unless the goal is one of the [`GOALS`], and no free cell holds a larger tile.
    #[inline]
    pub fn find(board: Packed) -> Option<Self> {
        let [ones, twos, fours, eights] = [0, 1, 2, 3].map(|bit| board.0 >> bit & LOW_BITS);
        if eights.count_ones() < 5 {
            return None;
        }
        let above_each_goal = [eights, eights & (fours | twos | ones), eights & (fours | twos)];
        GOALS.iter().zip(above_each_goal).find_map(|(goal, larger)| {
            let way = WALLS_BY_WAY.iter().position(|&walls| walls == larger)?;
            let upright = turned(board, way);
            let walls_differ = Packed(upright.0 & WALL_CELLS).sum().count_ones() == 5;
            (upright.rank(GOAL_CELL) == goal.rank && walls_differ).then_some(Self { upright, way })
        })
    }

    pub fn sum_of_free_cells(self) -> u32 {
        Packed(self.upright.0 & !BLOCK_CELLS).sum()
    }

    /// What to value in place of a later board, if this block's goal has merged there: the same free cells, upright,
    /// beside the least goal.
    ///
    /// The next goal may be far riskier, and a search that saw that would put off the merge. The least goal has next to
    /// no risk but that of its first moves, so it shows only how well the merge left the free cells.
    #[inline]
    pub fn once_merged(self, later: Packed) -> Option<Packed> {
        let (block, later) = (self.upright.0 & BLOCK_CELLS, turned(later, self.way));
        (later.0 & BLOCK_CELLS == block + GOAL_STEP).then(|| with_goal(later, GOALS[0].rank))
    }
}

/// An upright board with another rank in the goal's cell.
#[inline]
const fn with_goal(upright: Packed, rank: u8) -> Packed {
    Packed(upright.0 & !(0xf * GOAL_STEP)).with(GOAL_CELL, rank)
}

#[inline]
const fn turned(board: Packed, way: usize) -> Packed {
    let board = if way & 1 == 0 { board } else { board.flipped() };
    let board = if way & 2 == 0 { board } else { board.mirrored() };
    if way & 4 == 0 { board } else { board.transposed() }
}
