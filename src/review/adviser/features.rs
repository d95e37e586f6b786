//! What the network is told about a board.

use super::stages::Stages;
use crate::review::player::{Grid, SmallGrid};
use crate::solver::board::Packed;

const CELLS: usize = 16;
const RANKS: usize = 16;
/// Tiles this near the largest are also named by how far below it they are, which holds in every stage.
const LEADING_RANKS: usize = 4;
/// Neighbours further apart in rank than this are all alike.
const WIDEST_STEP: i8 = 4;
const STEPS: usize = 2 * WIDEST_STEP as usize + 1;
/// Each of three rows has four cells with a neighbour below, and likewise for the columns.
const NEIGHBOURS: usize = 24;
/// The sizes that share a network differ in their number of cells.
const SIZES: usize = 4;
const STAGES: usize = 10;
/// Sixteenths of a stage. Small tiles can add up to more than a whole one.
const PROGRESS: usize = 22;

const LEADERS_START: usize = CELLS * RANKS;
const STEPS_START: usize = LEADERS_START + CELLS * LEADING_RANKS;
const STAGES_START: usize = STEPS_START + NEIGHBOURS * STEPS;
const PROGRESS_START: usize = STAGES_START + SIZES * STAGES;
const ROOM_START: usize = PROGRESS_START + PROGRESS;
pub(super) const FEATURES: usize = ROOM_START + CELLS + 1;

/// The facts that hold on one upright board that has just been slid.
pub(super) struct Features {
    pub stage: u64,
    active: [u16; 2 * CELLS + NEIGHBOURS + 3],
    count: usize,
}

impl Features {
    pub fn of(grid: &SmallGrid, slid: Packed) -> Self {
        let ranks: [u8; CELLS] = std::array::from_fn(|cell| slid.rank(cell));
        let stage = stage_of(grid, slid);
        let mut features = Self { stage, active: [0; _], count: 0 };

        let top_rank = slid.top_rank();
        for (cell, &rank) in ranks.iter().enumerate() {
            features.add_if(rank > 0, cell * RANKS + usize::from(rank));
            let below_top = usize::from(top_rank - rank);
            features.add_if(
                rank > 0 && below_top < LEADING_RANKS,
                LEADERS_START + cell * LEADING_RANKS + below_top,
            );
        }
        for nth in 0..NEIGHBOURS / 2 {
            let in_a_row = nth / 3 * 4 + nth % 3;
            let pairs = [(ranks[in_a_row], ranks[in_a_row + 1]), (ranks[nth], ranks[nth + 4])];
            for (way, (first, second)) in pairs.into_iter().enumerate() {
                let step = (first as i8 - second as i8).clamp(-WIDEST_STEP, WIDEST_STEP) + WIDEST_STEP;
                features
                    .add_if(first > 0 && second > 0, STEPS_START + (2 * nth + way) * STEPS + step as usize);
            }
        }

        let size = match grid.size.rows() * grid.size.columns() {
            4 => 0,
            8 => 1,
            9 => 2,
            _ => 3,
        };
        features.add_if(true, STAGES_START + size * STAGES + (stage as usize).min(STAGES - 1));
        let stages = Stages::of(grid.size);
        let start = stage.checked_sub(1).map_or(0, |previous| stages.total(previous));
        let progress = 16 * values(slid).sum::<u64>().saturating_sub(start) / (stages.total(stage) - start);
        features.add_if(true, PROGRESS_START + (progress as usize).min(PROGRESS - 1));
        features.add_if(true, ROOM_START + grid.room(slid));
        features
    }

    pub fn active(&self) -> impl Iterator<Item = usize> {
        self.active[..self.count].iter().map(|&feature| usize::from(feature))
    }

    /// Writes either way, which saves a branch that the processor cannot predict.
    fn add_if(&mut self, holds: bool, feature: usize) {
        self.active[self.count] = feature as u16;
        self.count += usize::from(holds);
    }
}

pub(super) fn stage_of(grid: &SmallGrid, board: Packed) -> u64 {
    Stages::of(grid.size).stage(values(board))
}

/// The value in each cell, with 0 for an empty one.
fn values(board: Packed) -> impl Iterator<Item = u64> + Clone {
    (0..CELLS).map(move |cell| 1 << board.rank(cell) & !1)
}
