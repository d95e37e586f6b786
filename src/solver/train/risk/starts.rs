//! Where episodes start: at any stage of a game, and most often at the stages where games are lost.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::distr::weighted::WeightedIndex;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::plan::{Layout, RiskPlan};
use crate::solver::board::{Packed, PackedMoves};

const BOARDS_PER_STAGE: usize = 128;
/// A start is the safest of this many, since play with search arrives in better order than greedy play.
const CANDIDATES: usize = 3;

/// A board that has just been slid, from which to play one stage. Threads share it without locks.
pub struct Start {
    stage: usize,
    board: AtomicU64,
}

impl Start {
    pub fn get(&self) -> Packed {
        Packed(self.board.load(Relaxed))
    }
}

pub struct Starts {
    plan: &'static RiskPlan,
    /// For each stage, some of the latest boards on which play arrived there.
    pub kept: Vec<Start>,
    turns: WeightedIndex<f32>,
}

impl Starts {
    pub fn new(plan: &'static RiskPlan) -> Self {
        let mut random = Random::seed_from_u64(0);
        let stages = (0..plan.stages() * BOARDS_PER_STAGE).map(|place| place / BOARDS_PER_STAGE);
        let turns = (0..plan.stages()).map(|stage| plan.turns_by_large_tiles[stage.count_ones() as usize]);
        Self {
            plan,
            kept: stages
                .map(|stage| Start { stage, board: laid_out(plan, stage, &mut random).0.into() })
                .collect(),
            turns: WeightedIndex::new(turns).expect("every stage has turns"),
        }
    }

    /// A stage, and a board from which to play it.
    pub fn pick(
        &self,
        plan: &RiskPlan,
        risk: impl Fn(Packed) -> f32,
        random: &mut Random,
    ) -> (usize, Packed) {
        let stage = random.sample(&self.turns);
        if stage == 0 {
            return (stage, with_tiles(plan, 0, plan.snakes, &[(1, 1.0)], random));
        }
        if random.random_bool(plan.laid_out_share) {
            return (stage, laid_out(plan, stage, random));
        }
        let candidates = (0..CANDIDATES).map(|_| self.some_start_of(stage, random).get());
        (stage, candidates.min_by(|&a, &b| risk(a).total_cmp(&risk(b))).expect("there are candidates"))
    }

    /// Keeps a board on which play has finished a stage, in place of an older one.
    pub fn keep(&self, board: Packed, random: &mut Random) {
        let board = board.map(|rank| rank.min(self.plan.shape.ceiling));
        let stage = self.plan.stage_of(board);
        if stage < self.plan.stages() {
            self.set(self.some_start_of(stage, random), board);
        }
    }

    /// Refuses a board that is past the start's stage, or has no room for a spawn.
    pub fn set(&self, start: &Start, board: Packed) -> Option<()> {
        let has_room = PackedMoves::of(self.plan.shape.size()).empty_cells(board).len() > 0;
        (has_room && self.plan.stage_of(board) <= start.stage).then(|| start.board.store(board.0, Relaxed))
    }

    fn some_start_of(&self, stage: usize, random: &mut Random) -> &Start {
        &self.kept[stage * BOARDS_PER_STAGE + random.random_range(0..BOARDS_PER_STAGE)]
    }
}

fn laid_out(plan: &RiskPlan, stage: usize, random: &mut Random) -> Packed {
    with_tiles(plan, stage, &[plan.snakes, plan.blocks].concat(), plan.strewn, random)
}

/// The stage's large tiles in one of the layouts, and small ones anywhere, each rank by its chance.
fn with_tiles(
    plan: &RiskPlan,
    stage: usize,
    layouts: &[Layout],
    small_tiles: &[(u8, f64)],
    random: &mut Random,
) -> Packed {
    let (stage_rank, packed_moves) = (plan.shape.stage_rank, PackedMoves::of(plan.shape.size()));
    let ranks = (stage_rank..=plan.shape.ceiling).rev().filter(|rank| stage >> (rank - stage_rank) & 1 == 1);
    let cells = layouts.choose(random).expect("there are layouts");
    let mut board = cells.iter().zip(ranks).fold(Packed(0), |board, (&cell, rank)| board.with(cell, rank));
    for &(rank, chance) in small_tiles {
        if random.random_bool(chance) {
            let empty = packed_moves.empty_cells(board);
            board = board.with(empty.nth(random.random_range(0..empty.len())), rank);
        }
    }
    board
}
