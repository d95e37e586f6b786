//! The two safe ways to hold six different large tiles in the two upper rows of 4×4.
//!
//! The least of the six is the *goal*: play makes its twin in the ten free cells, and merges the two. The other five
//! are *walls*, whose ranks do not matter until then.

pub(super) mod book;
#[cfg(test)]
mod tests;

pub(super) use book::FormationBook;

use super::board::{CellSet, Packed, SYMMETRIES};

pub(super) const GOAL_CELL: usize = 6;
/// What the goal's merge adds to an upright board.
pub(super) const GOAL_STEP: u64 = 1 << (4 * GOAL_CELL);
/// The ranks that a goal may have.
pub(super) const GOALS: [u8; 3] = [7, 8, LAST_GOAL];
/// With six tiles from this rank up, all of them are due to merge.
pub(super) const LAST_GOAL: u8 = 9;
const WALLS: usize = 5;
/// An edge with a smaller tile is soon merged, and can then become a block.
const LEAST_RANK_ON_A_SNAKES_EDGE: u8 = 11;
/// A search can see the goal's merge once the free cells lack no more than this of its twin.
const SUM_WITHIN_SIGHT: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Formation {
    /// Two rows of three in the top left corner. It is the safer.
    Block,
    /// The whole top row, and the right half of the next.
    Snake,
}

impl Formation {
    pub const ALL: [Self; 2] = [Self::Block, Self::Snake];

    /// The cells of the upper rows that it leaves free.
    pub const fn cells_beside(self) -> [usize; 2] {
        match self {
            Self::Block => [3, 7],
            Self::Snake => [4, 5],
        }
    }

    /// All bits of the walls' cells and the goal's.
    pub const fn cells(self) -> u64 {
        let [first, second] = self.cells_beside();
        u32::MAX as u64 & !(0xf << (4 * first) | 0xf << (4 * second))
    }

    pub const fn wall_cells(self) -> u64 {
        self.cells() & !(0xf * GOAL_STEP)
    }

    /// Walls out of order are as safe until the goal merges, but then they cannot merge in their turn.
    #[inline]
    fn has_its_walls_in_order(self, upright: Packed) -> bool {
        let falls = |cells: &[usize]| cells.is_sorted_by(|&a, &b| upright.rank(a) > upright.rank(b));
        let is_a_snakes_edge =
            |edge: [usize; 4]| falls(&edge) && upright.rank(edge[3]) >= LEAST_RANK_ON_A_SNAKES_EDGE;
        all_differ(Packed(upright.0 & self.wall_cells()))
            && match self {
                Self::Block => falls(&[0, 1, 2]) && falls(&[0, 4, 5]) && falls(&[1, 5]),
                Self::Snake => {
                    let is_under_the_edge = upright.rank(7) < LEAST_RANK_ON_A_SNAKES_EDGE;
                    is_under_the_edge && (is_a_snakes_edge([0, 1, 2, 3]) || is_a_snakes_edge([3, 2, 1, 0]))
                }
            }
    }
}

/// Whether no two of these walls can merge.
#[inline]
fn all_differ(walls: Packed) -> bool {
    walls.sum().count_ones() as usize == WALLS
}

/// For each formation and then each way of turning a board, the cells that become its walls.
const WALLS_BY_WAY: [CellSet; 2 * SYMMETRIES] = {
    let (mut walls, mut nth) = ([CellSet::NONE; 2 * SYMMETRIES], 0);
    while nth < 16 * walls.len() {
        let (place, cell) = (nth / 16, nth % 16);
        let (formation, way) = (Formation::ALL[place / SYMMETRIES], place % SYMMETRIES);
        if Packed(0).with(cell, 1).turned(way).0 & formation.wall_cells() != 0 {
            walls[place] = walls[place].with(cell);
        }
        nth += 1;
    }
    walls
};

/// A board whose large tiles stand in a formation.
#[derive(Clone, Copy)]
pub(super) struct InFormation {
    pub formation: Formation,
    /// The whole board, turned so that the formation is upright.
    pub upright: Packed,
    way: usize,
}

impl InFormation {
    /// None unless the goal is one of the [`GOALS`], the walls are in order, and no free cell holds more than the goal.
    #[inline]
    pub fn find(board: Packed) -> Option<Self> {
        let larger_than = |goal: u8| CellSet::from_rank(goal + 1, board);
        if larger_than(GOALS[0]).len() < WALLS {
            return None;
        }
        GOALS.into_iter().find_map(|goal| {
            let larger = larger_than(goal);
            let place = WALLS_BY_WAY.iter().position(|&walls| walls == larger)?;
            let (formation, way) = (Formation::ALL[place / SYMMETRIES], place % SYMMETRIES);
            let upright = board.turned(way);
            let is_one = upright.rank(GOAL_CELL) == goal && formation.has_its_walls_in_order(upright);
            is_one.then_some(Self { formation, upright, way })
        })
    }

    pub fn sum_of_free_cells(self) -> u32 {
        Packed(self.upright.0 & !self.formation.cells()).sum()
    }

    /// Whether the goal is about to merge into the twin of a wall, with a stage still to come.
    ///
    /// Never in a snake. Its next stage is so much riskier that a search would put off the merge.
    pub fn will_soon_merge_a_wall(self) -> bool {
        let (goal, walls) =
            (self.upright.rank(GOAL_CELL), Packed(self.upright.0 & self.formation.wall_cells()));
        self.formation == Formation::Block
            && goal < LAST_GOAL
            && walls.sum() & 2 << goal != 0
            && self.sum_of_free_cells() + SUM_WITHIN_SIGHT >= 1 << goal
    }

    /// What to value in place of a later board. That is the board itself, unless the goal has merged there: then it is
    /// the same free cells, upright, beside the least goal.
    ///
    /// The next goal may be far riskier, and a search that saw that would put off the merge. The least goal has next to
    /// no risk but that of its first moves, so it shows only how well the merge left the free cells.
    #[inline]
    pub fn to_value_for(self, later: Packed) -> Packed {
        let (cells, upright) = (self.formation.cells(), later.turned(self.way));
        if upright.0 & cells != (self.upright.0 & cells) + GOAL_STEP {
            return later;
        }
        Packed(upright.0 & !(0xf * GOAL_STEP)).with(GOAL_CELL, GOALS[0])
    }
}
