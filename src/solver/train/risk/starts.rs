//! Where episodes start: at any stage of a game, and most often at the stages where games are lost.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::distr::weighted::WeightedIndex;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::solver::board::{Packed, Slider};
use crate::solver::risk::{CEILING, STAGE_RANK};

/// The stages until a 32768 is due.
const STAGES: usize = 64;
/// A stage begins this much past a multiple of 512, when the merges that ended the last one are done.
const SETTLING_SUM: u32 = 64;
const BOARDS_PER_STAGE: usize = 128;
/// How often a stage is played, by the number of its large tiles.
const TURNS_BY_LARGE_TILES: [f32; 7] = [3.0, 1.5, 1.0, 1.0, 1.7, 8.0, 36.0];
/// The share of starts that are laid out afresh, so that play cannot forget a formation that it avoids.
const LAID_OUT_SHARE: f64 = 0.5;
/// The ranks that may be strewn among the large tiles of such a start, each with its chance.
const STREWN: [(u8, f64); 8] =
    [(8, 0.7), (7, 0.7), (6, 0.2), (5, 0.3), (4, 0.4), (3, 0.5), (2, 0.6), (1, 1.0)];
/// A start is the safest of this many, since play with search arrives in better order than greedy play.
const CANDIDATES: usize = 3;
/// The cells of the large tiles, the largest first, in snakes along an edge and in blocks in a corner.
const SNAKES: [[usize; 6]; 2] = [[0, 1, 2, 3, 7, 6], [0, 1, 2, 3, 4, 5]];
const BLOCKS: [[usize; 6]; 4] =
    [[0, 1, 4, 5, 2, 6], [0, 1, 2, 6, 5, 4], [0, 4, 5, 1, 2, 6], [0, 1, 2, 4, 5, 6]];
/// The small tiles of a stage that has just begun.
const FRESH: [(u8, f64); 3] = [(3, 1.0), (2, 1.0), (1, 1.0)];

/// The stage that a board is in. It is 64 once a 32768 is due.
#[inline]
pub fn stage_of(board: Packed) -> usize {
    (board.sum().saturating_sub(SETTLING_SUM) >> STAGE_RANK) as usize
}

/// A board that has just been slid, from which to play one stage. Threads share it without locks.
pub struct Start {
    stage: usize,
    board: AtomicU64,
}

impl Start {
    pub fn get(&self) -> Packed {
        Packed(self.board.load(Relaxed))
    }

    /// Refuses a board that is past the stage, or has no room for a spawn.
    pub fn set(&self, board: Packed) -> Option<()> {
        let is_playable = stage_of(board) <= self.stage && Slider::of(4).empty_cells(board).len() > 0;
        is_playable.then(|| self.board.store(board.0, Relaxed))
    }
}

pub struct Starts {
    /// For each stage, some of the latest boards on which play arrived there.
    pub kept: Vec<Start>,
    turns: WeightedIndex<f32>,
}

impl Starts {
    pub fn new() -> Self {
        let mut random = Random::seed_from_u64(0);
        let stages = (0..STAGES * BOARDS_PER_STAGE).map(|place| place / BOARDS_PER_STAGE);
        let turns = (0..STAGES).map(|stage| TURNS_BY_LARGE_TILES[stage.count_ones() as usize]);
        Self {
            kept: stages.map(|stage| Start { stage, board: laid_out(stage, &mut random).0.into() }).collect(),
            turns: WeightedIndex::new(turns).expect("every stage has turns"),
        }
    }

    /// A stage, and a board from which to play it.
    pub fn pick(&self, risk: impl Fn(Packed) -> f32, random: &mut Random) -> (usize, Packed) {
        let stage = random.sample(&self.turns);
        if stage == 0 {
            return (stage, Packed(0).with(random.random_range(0..16), 1));
        }
        if random.random_bool(LAID_OUT_SHARE) {
            return (stage, laid_out(stage, random));
        }
        let candidates = (0..CANDIDATES).map(|_| self.some_start_of(stage, random).get());
        (stage, candidates.min_by(|&a, &b| risk(a).total_cmp(&risk(b))).expect("there are candidates"))
    }

    /// Keeps a board on which play has finished a stage, in place of an older one.
    pub fn keep(&self, board: Packed, random: &mut Random) {
        let board = board.map(|rank| rank.min(CEILING));
        if stage_of(board) < STAGES {
            self.some_start_of(stage_of(board), random).set(board);
        }
    }

    fn some_start_of(&self, stage: usize, random: &mut Random) -> &Start {
        &self.kept[stage * BOARDS_PER_STAGE + random.random_range(0..BOARDS_PER_STAGE)]
    }
}

/// A start for the last stage with the large tiles in a block, either just begun or well under way.
pub fn beside_a_block(random: &mut Random) -> Packed {
    let small_tiles: &[_] = if random.random() { &FRESH } else { &STREWN };
    with_tiles(STAGES - 1, &BLOCKS, small_tiles, random)
}

fn laid_out(stage: usize, random: &mut Random) -> Packed {
    with_tiles(stage, &[&SNAKES[..], &BLOCKS].concat(), &STREWN, random)
}

/// The stage's large tiles in one of the formations, and small ones anywhere, each rank by its chance.
fn with_tiles(
    stage: usize,
    formations: &[[usize; 6]],
    small_tiles: &[(u8, f64)],
    random: &mut Random,
) -> Packed {
    let ranks = (STAGE_RANK..=CEILING).rev().filter(|rank| stage >> (rank - STAGE_RANK) & 1 == 1);
    let cells = formations.choose(random).expect("there are formations");
    let mut board = cells.iter().zip(ranks).fold(Packed(0), |board, (&cell, rank)| board.with(cell, rank));
    for &(rank, chance) in small_tiles {
        if random.random_bool(chance) {
            let empty = Slider::of(4).empty_cells(board);
            board = board.with(empty.nth(random.random_range(0..empty.len())), rank);
        }
    }
    board
}
